"""The end of a round, and of the match."""


class Scoring:
    def go_out(self, seat):
        if self.rules.teams:
            self.notes.add("a team goes out")
        if self.pending:
            self.notes.add("a last draw card")
            self.pay(self.next_seat(seat))
        self.win_round(seat)

    def hand_worth(self, seat):
        return sum(map(self.points, self.hands[seat]))

    def win_round(self, winner):
        self.stop_play()
        seats, team = self.seats_in(), self.team(winner)
        if self.rules.scoring == "lowest":
            for seat in seats:
                self.scores[seat] += self.hand_worth(seat)
        else:
            for seat in team:
                self.scores[seat] += sum(self.hand_worth(s) for s in seats if s not in team)

        totals = [self.scores[seat] for seat in seats]
        if max(totals) < self.rules.target:
            self.pass_the_deal()
        elif self.rules.scoring == "lowest" and self.rules.target > 0:
            self.notes.add("the lowest total wins")
            self.end_match(seat for seat in seats if self.scores[seat] == min(totals))
        else:
            self.end_match(team)

    def stop_play(self):
        self.settle()
        self.exposed.clear()

"""The end of a round, and of the match."""

from ..table import HOME, LOST
from .faces import is_number


class Scoring:
    def go_out(self, seat):
        if self.rules.places:
            self.go_home(seat)
            return
        if self.rules.teams:
            self.notes.add("a team goes out")
        if self.pending:
            self.notes.add("a last draw card")
            self.pay(self.next_seat(seat))
        self.win_round(seat)

    def go_home(self, seat):
        self.home.append(seat)
        self.exposed.discard(seat)
        self.close_challenge()
        if len(self.seats_playing()) == 1:
            self.end_play(self.home[:1])
        else:
            kind = "a number" if is_number(self.top()) else "an action"
            self.notes.add(f"home on {kind if self.color else 'a wild'}")
            self.take_effect(seat, self.top())

    def stop(self):
        """Time is up, and the cheapest hand wins."""
        from_turn = self.order_of_play((self.turn - self.direction) % len(self.seats))
        ranking = sorted(from_turn, key=lambda seat: (self.hand_worth(seat), len(self.hands[seat])))
        if self.rules.places:
            self.notes.add("a stop sends seats home")
            self.home += ranking[:-1]
            self.end_play(self.home[:1])
        else:
            self.win_round(ranking[0], on_time=True)

    def hand_worth(self, seat):
        return sum(map(self.points, self.faces(seat)))

    def win_round(self, winner, on_time=False):
        self.stop_play()
        seats, team = self.seats_in(), self.team(winner)
        if self.rules.scoring == "lowest":
            for seat in seats:
                self.scores[seat] += self.hand_worth(seat) if on_time or seat != winner else 0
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

    def end_play(self, winners):
        """Ends the match in mid-round, with no scoring."""
        self.stop_play()
        self.end_match(winners)

    def standing(self, seat):
        if seat in self.winners or seat in self.out:
            return min(map(super().standing, self.team(seat)))
        if seat in self.home:
            return (HOME, self.home.index(seat))
        if self.rules.target == 0:
            return (LOST, sum(map(self.hand_worth, self.team(seat))))
        return (LOST, self.scores[seat] if self.rules.scoring == "lowest" else -self.scores[seat])

"""Joining the table, and leaving it."""


class Seating:
    def join(self, seat):
        if self.rules.scoring == "lowest":
            self.scores[seat] = max(self.scores[other] for other in [seat, *self.seats_in()])
        self.out.remove(seat)
        if self.phase == "play":
            self.take(seat, self.rules.hand_size)

    def leave(self, seat):
        if self.rules.teams:
            self.notes.add("a partner leaves too")
        for leaver in self.team(seat):
            self.out.append(leaver)
            self.exposed.discard(leaver)
            self.put_hand_under_pile(leaver)
        remaining = [other for other in self.seats_in() if other not in self.home]
        if len(remaining) == len(self.team(seat)):
            self.end_play(self.home[:1] or remaining)
        elif self.phase == "deal":
            self.replace_absent_dealer()
        else:
            self.play_on_without(self.team(seat))

    def play_on_without(self, gone):
        if self.player in gone and self.phase != "respond":
            self.lapse(self.player)
        elif self.turn in gone:
            self.lapse(self.turn)
        elif self.player in gone:
            self.notes.add("the player of a draw card leaves")
            self.player = None
            self.close_challenge()

    def lapse(self, seat):
        """Drops what a seat was in the middle of, and turns to the next."""
        self.give_turn(self.next_seat(seat))
        if self.color is None:
            self.notes.add("a wild lapses")
            self.phase = "color"

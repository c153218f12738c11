"""What a card does, and who is exposed by it."""

from .faces import color_of, symbol_of

MOST_PENDING = 1000


class Playing:
    def play(self, seat, face):
        if seat != self.turn:
            self.notes.add("a jump-in")
        self.exposed.clear()
        self.close_challenge()
        if face in self.bluff_cards and self.rules.draw_four == "challenge" and not self.pending:
            self.prior_color, self.bluff = self.color, self.is_bluff(seat, face)
        self.hands[seat].remove(face)
        self.discards.append(face)
        self.color = color_of(face)
        self.pending = min(self.pending + self.penalty_of(face), MOST_PENDING)
        self.turn = self.player = seat
        self.drawn = None
        if self.hands[seat]:
            self.expose_if_one_card(seat)
            self.take_effect(seat, face)
        else:
            self.go_out(seat)

    def take_effect(self, seat, face):
        match symbol_of(face):
            case _ if not color_of(face):
                self.phase = "color"
            case _ if self.pending:
                self.demand_penalty(seat)
            case "S":
                self.skip_next(seat)
            case "R":
                self.direction = -self.direction
                again = len(self.seats_playing()) == 2 and self.rules.two_player_reverse == "skip"
                self.give_turn(seat if again else self.next_seat(seat))
            case "7" if self.rules.seven_zero:
                self.phase = "target"
            case "0" if self.rules.seven_zero:
                self.rotate_hands()
                self.give_turn(self.next_seat(seat))
            case _:
                self.give_turn(self.next_seat(seat))

    def name_color(self, seat, color):
        self.color = color
        if self.player is None:  # an opening wild, or one that has lapsed
            self.give_turn(seat)
        else:
            self.finish_wild(seat)

    def finish_wild(self, seat):
        if self.pending:
            self.demand_penalty(seat)
        else:
            self.give_turn(self.next_seat(seat))

    def choose_target(self, seat, target):
        self.swap_hands(seat, target)
        self.give_turn(self.next_seat(seat))

    def swap_hands(self, seat, target):
        self.move_hands({seat: self.hands[target], target: self.hands[seat]})

    def rotate_hands(self):
        self.notes.add("hands rotate")
        self.move_hands({self.next_seat(seat): self.hands[seat] for seat in self.seats_playing()})

    def move_hands(self, new_hands):
        for seat, hand in new_hands.items():
            self.hands[seat] = hand
            self.exposed.discard(seat)
            self.expose_if_one_card(seat)

    def expose_if_one_card(self, seat):
        if len(self.hands[seat]) == 1 and self.rules.uno_call != "auto":
            self.exposed.add(seat)

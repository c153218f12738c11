"""What a card does, and who is exposed by it."""

from .faces import color_of, is_number, symbol_of

MOST_PENDING = 1000


class Playing:
    def play(self, seat, face):
        if seat != self.turn:
            self.notes.add("a jump-in")
        may_add_more = self.rules.multi_play and seat == self.turn and self.phase != "drawn"
        has_called = seat == self.called
        if self.phase != "more":
            self.exposed.clear()
        self.lay_down(seat, face)
        if not self.hands[seat]:
            self.go_out(seat)
            return
        if has_called:
            self.notes.add("an early call covers a card")
        else:
            self.expose_if_one_card(seat)
        if may_add_more and is_number(face):
            self.phase, self.player = "more", None
        else:
            self.take_effect(seat, face)

    def lay_down(self, seat, face):
        self.close_challenge()
        if face in self.bluff_cards and self.rules.draw_four == "challenge" and not self.pending:
            self.prior_color, self.bluff = self.color, self.is_bluff(seat, face)
        copies = self.in_number_order(card for card in self.hands[seat] if self.face(card) == face)
        card = self.drawn or copies[0]
        self.hands[seat].remove(card)
        self.discards.append(card)
        self.color = color_of(face)
        self.pending = min(self.pending + self.penalty_of(face), MOST_PENDING)
        self.turn = self.player = seat
        self.drawn = self.called = None

    def take_effect(self, seat, face):
        plays_on = seat not in self.home
        match symbol_of(face):
            case _ if not color_of(face):
                self.phase = "color"
            case _ if self.pending:
                self.demand_penalty(seat)
            case "S":
                self.skip_next(seat)
            case "E":
                self.notes.add("everyone is skipped")
                self.give_turn(seat)
            case "R":
                self.direction = -self.direction
                again = len(self.seats_playing()) == 2 and self.rules.two_player_reverse == "skip"
                self.give_turn(seat if again and plays_on else self.next_seat(seat))
            case "7" if self.rules.seven_zero and plays_on:
                self.phase = "target"
            case "0" if self.rules.seven_zero and plays_on:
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

    def call_uno(self, seat):
        if seat in self.exposed:
            self.exposed.remove(seat)
        else:
            self.called = seat

"""Taking cards, by choice or as a penalty, and the challenge."""

from .faces import color_of


class Drawing:
    def spare_cards(self):
        """What an empty pile is refilled with."""
        return self.discards[:-1]

    def can_draw(self):
        return bool(self.pile or self.spare_cards())

    def can_take(self, seat):
        return self.can_draw()

    def refill_pile(self):
        self.notes.add("the pile is refilled")
        self.pile = self.shuffle(self.spare_cards())
        del self.discards[:-1]

    def take_one(self, seat):
        if not self.pile:
            self.refill_pile()
        card = self.pile.pop(0)
        self.hands[seat].append(card)
        return card

    def take(self, seat, count):
        if count:
            self.exposed.discard(seat)
        for _ in range(count):
            if not self.can_take(seat):
                self.notes.add("cards are forgiven")
                break
            self.take_one(seat)

    def take_until_color(self, seat):
        self.exposed.discard(seat)
        while self.can_take(seat):
            if color_of(self.face(self.take_one(seat))) == self.color:
                self.notes.add("a seat draws to the colour")
                break

    def draw(self, seat):
        self.exposed.clear()
        card = self.take_one(seat)
        while self.rules.draw_until and self.can_take(seat):
            if self.may_play(seat, self.face(card)):
                break
            card = self.take_one(seat)
        self.phase, self.drawn = "drawn", card

    def demand_penalty(self, seat):
        if self.prior_color or self.stacking() != "off":
            self.phase, self.turn = "respond", self.next_seat(seat)
        else:
            self.pay_and_lose_turn(self.next_seat(seat))

    def pay(self, seat):
        self.take(seat, self.pending)

    def pay_and_lose_turn(self, seat):
        self.pay(seat)
        self.give_turn(self.next_seat(seat))

    def accept(self, seat):
        self.exposed.clear()
        self.pay_and_lose_turn(seat)

    def challenge(self, seat):
        self.exposed.clear()
        if self.bluff:
            self.notes.add("a bluff is caught")
            self.pay(self.player)
            self.give_turn(seat)
        else:
            self.notes.add("a challenge fails")
            self.pay(seat)
            self.take(seat, 2)
            self.give_turn(self.next_seat(seat))

    def close_challenge(self):
        self.prior_color, self.bluff = None, False

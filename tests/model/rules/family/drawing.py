"""Taking cards, by choice or as a penalty, and the challenge."""


class Drawing:
    def spare_cards(self):
        """What an empty pile is refilled with."""
        return self.discards[:-1]

    def can_draw(self):
        return bool(self.pile or self.spare_cards())

    def take_one(self, seat):
        if not self.pile:
            self.notes.add("the pile is refilled")
            self.pile = self.shuffle(self.spare_cards())
            del self.discards[:-1]
        card = self.pile.pop(0)
        self.hands[seat].append(card)
        return card

    def take(self, seat, count):
        if count:
            self.exposed.discard(seat)
        for _ in range(count):
            if not self.can_draw():
                self.notes.add("cards are forgiven")
                break
            self.take_one(seat)

    def draw(self, seat):
        self.exposed.clear()
        card = self.take_one(seat)
        while self.rules.draw_until and self.can_draw() and not self.may_play(seat, card):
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

"""The deal and the opening card."""

from ..table import LEFT, RIGHT
from .faces import color_of, is_among, symbol_of


class Dealing:
    def deal(self):
        self.deal_hands([self.rules.hand_size for _ in self.seats])
        self.direction = LEFT
        openers = self.opening_cards(self.rules.opening_card) or self.opening_cards("any")
        while self.face(self.pile[0]) not in openers:
            self.notes.add("an opening card goes under the pile")
            self.pile.append(self.pile.pop(0))
        self.discards = [self.pile.pop(0)]
        self.color = color_of(self.top())
        self.give_turn(self.left_of(self.dealer))
        self.open_with(self.top())

    def opening_cards(self, allowed):
        return {face for face in map(self.face, self.pile) if is_among(face, allowed)} - set(
            self.bluff_cards
        )

    def open_with(self, face):
        if not color_of(face):
            self.notes.add("an opening wild")
            self.phase = "color"
        elif symbol_of(face) == "R":
            self.notes.add("an opening Reverse")
            self.direction = RIGHT
            dealer_leads = self.rules.opening_reverse == "dealer"
            self.turn = self.dealer if dealer_leads else self.next_seat(self.dealer)
        elif symbol_of(face) == "S" or self.penalty_of(face):
            self.notes.add("an opening card costs a turn")
            self.pending = self.penalty_of(face)
            self.pay_and_lose_turn(self.turn)

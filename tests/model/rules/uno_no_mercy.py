"""UNO No Mercy."""

from types import MappingProxyType

from .family.faces import color_of, symbol_of
from .family.game import PRINTED_RULES, UnoFamily, edition_options
from .table import require

COPIES = dict.fromkeys("0123456789", 2) | {"S": 3, "R": 3, "D": 3, "D4": 2, "A": 3, "E": 2}
WILD_COPIES = {"WR4": 8, "W6": 4, "W10": 4, "WC": 8}
KNOCK_OUT_POINTS = 250


class UnoNoMercy(UnoFamily):
    name = "uno_no_mercy"
    defaults = MappingProxyType(edition_options() | {"target": 0, "mercy": 25})
    fixed = MappingProxyType(
        PRINTED_RULES
        | {
            "opening_card": "number",
            "draw_until": True,
            "must_play": "drawn",
            "seven_zero": True,
            "draw_four": "free",
            "stacking": "up",
        }
    )
    optional_keys = MappingProxyType(
        UnoFamily.optional_keys
        | {"knocked_out": None, "aside": None, "prior_color": None, "bluff": False}
    )
    penalties = MappingProxyType({"D": 2, "D4": 4, "WR4": 4, "W6": 6, "W10": 10})

    def __init__(self, seed, **options):
        super().__init__(seed, **options)
        self.knocked_out, self.aside = [], []

    def make_deck(self):
        copies = {color + symbol: COPIES[symbol] for color in "RGBY" for symbol in COPIES}
        return [face for face, count in (copies | WILD_COPIES).items() for _ in range(count)]

    def check_options(self):
        super().check_options()
        require(not 0 < self.rules.mercy <= self.rules.hand_size, "mercy is within the deal")

    def deal(self):
        self.knocked_out, self.aside = [], []
        super().deal()

    # Its own cards

    def lay_down(self, seat, face):
        super().lay_down(seat, face)
        if symbol_of(face) == "A":
            for card in self.in_number_order(self.hands[seat]):
                if color_of(card) == self.color:
                    self.notes.add("Discard All takes other cards")
                    self.hands[seat].remove(card)
                    self.discards.insert(-1, card)
        elif face == "WR4":
            self.direction = -self.direction

    def take_effect(self, seat, face):
        super().take_effect(seat, face)
        if face == "WC":
            self.turn = self.next_seat(seat)

    def finish_wild(self, seat):
        if self.top() == "WC":
            self.take_until_color(seat)
            self.give_turn(self.next_seat(seat))
        elif self.top() == "WR4" and len(self.seats_playing()) == 2:
            self.notes.add("Reverse Draw Four falls on its player")
            self.phase = "respond"
        else:
            super().finish_wild(seat)

    # Mercy

    def seats_playing(self):
        return [seat for seat in super().seats_playing() if seat not in self.knocked_out]

    def is_full(self, seat):
        return 0 < self.rules.mercy <= len(self.hands[seat])

    def can_take(self, seat):
        return super().can_take(seat) and not self.is_full(seat)

    def apply(self, move, seat):
        super().apply(move, seat)
        if gone := self.knock_out_full_hands():
            self.play_on_without(gone)

    def knock_out_full_hands(self):
        full = [seat for seat in self.seats if self.is_full(seat)]
        for seat in full:
            self.notes.add("a seat is knocked out")
            self.knocked_out.append(seat)
            self.aside += self.in_number_order(self.hands[seat])
            self.hands[seat] = []
        return full

    def play_on_without(self, gone):
        if len(self.seats_playing()) == 1:
            self.notes.add("the last seat in the round wins it")
            self.win_round(*self.seats_playing())
        else:
            super().play_on_without(gone)

    def leave(self, seat):
        if seat in self.knocked_out:
            self.notes.add("a knocked-out seat leaves")
            self.knocked_out.remove(seat)
        super().leave(seat)

    def spare_cards(self):
        return super().spare_cards() + self.aside

    def refill_pile(self):
        if self.aside:
            self.notes.add("cards set aside are reshuffled")
        super().refill_pile()
        self.aside = []

    def win_round(self, winner, on_time=False):
        self.knock_out_full_hands()  # by a last draw card
        super().win_round(winner, on_time)

    def hand_worth(self, seat):
        return KNOCK_OUT_POINTS if seat in self.knocked_out else super().hand_worth(seat)

    # Saves and views

    def save(self):
        return super().save() | {"knocked_out": self.knocked_out, "aside": self.aside}

    def hidden_from(self, viewer):
        return super().hidden_from(viewer) | {"aside": ["?"] * len(self.aside)}

"""UNO Flip. A card is its light face and its dark one, as in `R1/P3`."""

from types import MappingProxyType

from .family.faces import color_of, symbol_of
from .family.game import PRINTED_RULES, UnoFamily, edition_options

# The backs of the copies of each light face, in red, green, blue and yellow.
BACKS = {
    "1": ("P3 V2", "O5 OF", "VE VE", "W PE"),
    "2": ("OR VD5", "TD5 TE", "O8 P6", "T1 T8"),
    "3": ("WC P7", "PF V2", "V8 T2", "PD5 V1"),
    "4": ("OF VD5", "P8 T9", "V1 TD5", "PD5 VF"),
    "5": ("P2 T5", "O7 T4", "OR P9", "V9 T8"),
    "6": ("O9 PE", "WC P5", "VR TE", "WC OE"),
    "7": ("O1 V5", "O6 T2", "O3 OE", "O2 V6"),
    "8": ("VR T7", "PR T9", "T4 TR", "O2 P1"),
    "9": ("V5 TR", "OD5 PR", "O5 VF", "V4 T5"),
    "D1": ("P3 P4", "O6 T6", "P6 T6", "P1 V8"),
    "S": ("W OD5", "O9 V4", "P9 T1", "O3 TF"),
    "R": ("V3 T7", "O1 P7", "W O4", "W TF"),
    "F": ("P8 V3", "WC T3", "V6 V7", "O8 P4"),
}
WILD_BACKS = {"W": "P5 PF V7 T3", "W2": "O4 O7 P2 V9"}
DARK_COLORS = ("pink", "teal", "orange", "purple")
OTHER_SIDE = {"light": "dark", "dark": "light"}


def showing(side, card):
    """A card as a view writes it when one side is in sight."""
    light, dark = card.split("/")
    return f"{light}/?" if side == "light" else f"?/{dark}"


class UnoFlip(UnoFamily):
    name = "uno_flip"
    defaults = MappingProxyType(edition_options("draw_until", "must_play", "stacking"))
    fixed = MappingProxyType(PRINTED_RULES | {"opening_reverse": "dealer"})
    optional_keys = MappingProxyType(UnoFamily.optional_keys | {"side": "light"})
    penalties = MappingProxyType({"D1": 1, "D5": 5, "W2": 2})
    special_points = MappingProxyType({"D1": 10, "E": 30, "W": 40, "WC": 60})
    bluff_cards = ("W2", "WC")
    side = "light"

    def make_deck(self):
        backs = {
            color + symbol: row[column]
            for column, color in enumerate("RGBY")
            for symbol, row in BACKS.items()
        } | WILD_BACKS
        return [f"{light}/{dark}" for light in backs for dark in backs[light].split()]

    def face(self, card):
        light, dark = card.split("/")
        return light if self.side == "light" else dark

    @property
    def colors(self):
        return super().colors if self.side == "light" else DARK_COLORS

    def deal(self):
        self.side = "light"
        super().deal()

    # The Flip

    def flip(self):
        self.side = OTHER_SIDE[self.side]
        self.notes.add(f"a Flip to {self.side}")
        self.discards.reverse()
        self.pile.reverse()
        self.color = color_of(self.top())

    def open_with(self, face):
        if symbol_of(face) == "F":
            self.notes.add("an opening Flip")
            self.flip()
            self.phase = "play" if self.color else "color"
        else:
            super().open_with(face)

    def take_effect(self, seat, face):
        if symbol_of(face) != "F":
            super().take_effect(seat, face)
            return
        self.flip()
        if self.color:
            self.give_turn(self.next_seat(seat))
        else:
            self.notes.add("a Flip shows a wild")
            self.phase = "color"

    def go_out(self, seat):
        if self.top() == "WC":
            self.close_challenge()
            self.phase = "color"
            return
        if symbol_of(self.top()) == "F":
            self.notes.add("a last Flip")
            self.flip()
        super().go_out(seat)

    # Wild Draw Color

    def finish_wild(self, seat):
        if not self.hands[seat]:
            self.notes.add("a last Wild Draw Color")
            self.pay(self.next_seat(seat))
            self.win_round(seat)
        elif self.prior_color:
            self.demand_penalty(seat)
        else:
            super().finish_wild(seat)

    def pay(self, seat):
        if self.top() == "WC":
            self.take_until_color(seat)
        else:
            super().pay(seat)

    # Saves and views

    def save(self):
        return super().save() | {"side": self.side}

    def hidden_from(self, viewer):
        fields = super().hidden_from(viewer)
        if self.pile:
            fields["draw"][0] = showing(OTHER_SIDE[self.side], self.pile[0])
        if self.discards:
            covered = ["?"] * (len(self.discards) - 1)
            fields["discard"] = [*covered, showing(self.side, self.discards[-1])]
        if viewer is None or self.phase in ("deal", "over"):
            return fields
        for seat in self.seats:
            side = self.side if seat == viewer else OTHER_SIDE[self.side]
            fields[f"hand{seat}"] = [showing(side, card) for card in self.hands[seat]]
            if self.drawn and seat == self.turn == viewer:
                fields["drawn"] = showing(side, self.drawn)
        return fields

"""UNO's own deck, with Swap Hands, Shuffle Hands and the custom cards, from docs/uno.md."""

from types import MappingProxyType

from .family.faces import color_of
from .family.game import PRINTED_RULES, UnoFamily
from .table import LEFT, require

CUSTOM_CARDS = ("C1", "C2", "C3")
EXTRA_WILDS = {"swap": ("WS", *CUSTOM_CARDS), "shuffle": ("WH", *CUSTOM_CARDS), "classic": ()}


class Uno(UnoFamily):
    name = "uno"
    defaults = MappingProxyType(
        PRINTED_RULES | {"deck": "swap", "custom1": "none", "custom2": "none", "custom3": "none"}
    )
    penalties = MappingProxyType({"D": 2, "W4": 4})
    special_points = MappingProxyType(dict.fromkeys(["WS", "WH", *CUSTOM_CARDS], 40))
    bluff_cards = ("W4",)

    def make_deck(self):
        symbols = ["0"] + [symbol for symbol in "123456789SRD" for _ in range(2)]
        colored = [color + symbol for color in "RGBY" for symbol in symbols]
        return [*colored, *["W"] * 4, *["W4"] * 4, *EXTRA_WILDS[self.rules.deck]]

    def check_options(self):
        super().check_options()
        for card in CUSTOM_CARDS:
            verbs = [verb for verb, *_ in self.steps(card)]
            require(not verbs or self.rules.deck != "classic", "that deck has no custom cards")
            require("dare" not in verbs[:-1], "a dare is the last step")
            require(not {"skip", "again"} <= set(verbs), "skip and again exclude each other")

    def steps_of_top(self):
        return [] if self.player in self.home else self.steps(self.top())

    def steps(self, face):
        """What a wild does, with each step as its words, such as `["draw", "next", "2"]`."""
        if face in CUSTOM_CARDS:
            text = getattr(self.rules, f"custom{face[1]}")
        else:
            text = {"WS": "swap", "WH": "shuffle"}.get(face, "none")
        return [] if text == "none" else [step.split(":") for step in text.split("+")]

    def moves_on_turn(self, seat):
        if self.phase == "dare":
            return {"done", "forfeit"}
        may_decline = self.phase == "target" and self.top() == "WS"
        return super().moves_on_turn(seat) | ({"pass"} if may_decline else set())

    def apply(self, move, seat):
        match self.phase, move:
            case ("target", "pass") | ("dare", "done"):
                self.ask_for_color()
            case "dare", "forfeit":
                *_, count = self.steps_of_top()[-1]
                self.take(seat, int(count))
                self.ask_for_color()
            case _:
                super().apply(move, seat)

    def take_effect(self, seat, face):
        if color_of(face):
            super().take_effect(seat, face)
        elif any("swap" in step or "target" in step for step in self.steps_of_top()):
            self.phase = "target"
        else:
            self.run_steps(seat, target=None)

    def choose_target(self, seat, target):
        if color_of(self.top()):
            super().choose_target(seat, target)
        else:
            self.run_steps(seat, target)

    def run_steps(self, seat, target):
        self.ask_for_color()
        for step in self.steps_of_top():
            self.notes.add(f"the step {':'.join(step[:2])}")
            match step:  # `show` changes no state, and `skip` and `again` wait for the colour
                case "draw", who, count:
                    for victim in self.seats_meant(who, seat, target):
                        self.take(victim, int(count))
                case ["swap"]:
                    self.swap_hands(seat, target)
                case ["rotate"]:
                    self.rotate_hands()
                case ["shuffle"]:
                    self.shuffle_hands(seat)
                case ["reverse"]:
                    self.direction = -self.direction
                case "dare", who, _:
                    self.phase = "dare"
                    [self.turn] = self.seats_meant(who, seat, target)

    def seats_meant(self, who, seat, target):
        others = self.order_of_play(seat)[:-1]
        fewest = min(len(self.hands[other]) for other in others)
        return {
            "self": [seat],
            "next": others[:1],
            "target": [target],
            "others": others,
            "fewest": [other for other in others if len(self.hands[other]) == fewest],
        }[who]

    def shuffle_hands(self, player):
        seats = self.around(player, LEFT, self.seats_playing())
        cards = self.shuffle(self.in_number_order(c for seat in seats for c in self.hands[seat]))
        self.move_hands({seat: cards[place :: len(seats)] for place, seat in enumerate(seats)})

    def ask_for_color(self):
        self.phase, self.turn = "color", self.player

    def finish_wild(self, seat):
        if ["again"] in self.steps_of_top():
            self.give_turn(seat)
        elif ["skip"] in self.steps_of_top():
            self.skip_next(seat)
        else:
            super().finish_wild(seat)

    def play_on_without(self, gone):
        if self.phase == "dare" and self.turn in gone and self.player not in gone:
            self.notes.add("a dared seat leaves")
            self.ask_for_color()
        else:
            super().play_on_without(gone)

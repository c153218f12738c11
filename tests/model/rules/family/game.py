"""A match and its turns. A subclass has the deck and the special cards."""

from types import MappingProxyType

from ..table import LEFT, Table, require
from .dealing import Dealing
from .drawing import Drawing
from .faces import color_of, is_number, symbol_of
from .legal import Legal
from .playing import Playing
from .scoring import Scoring
from .seating import Seating

PRINTED_RULES = {
    "players": 4,
    "hand_size": 7,
    "target": 500,
    "scoring": "winner",
    "teams": False,
    "opening_reverse": "right",
    "two_player_reverse": "skip",
    "draw_four": "challenge",
    "uno_call": "manual",
    "uno_penalty": 2,
    "stacking": "off",
    "draw_until": False,
    "must_play": "off",
    "seven_zero": False,
    "jump_in": False,
    "opening_card": "any",
    "last_card": "any",
    "multi_play": False,
    "places": False,
    "late_join": False,
    "referee": False,
    "open_partners": False,
}
COMMON_OPTIONS = (
    "players",
    "hand_size",
    "target",
    "scoring",
    "uno_call",
    "uno_penalty",
    "referee",
    "late_join",
)


def edition_options(*names):
    """The options that every edition takes, and those named, with their defaults in UNO."""
    return {name: PRINTED_RULES[name] for name in COMMON_OPTIONS + names}


class UnoFamily(Legal, Dealing, Drawing, Playing, Scoring, Seating, Table):
    optional_keys = MappingProxyType({"called": None, "home": None})
    colors = ("red", "green", "blue", "yellow")
    penalties = MappingProxyType({})  # the cards that each symbol makes the next seat take
    special_points = MappingProxyType({})  # other action cards are worth 20, and other wilds 50
    bluff_cards = ()  # the wilds that are not meant to be played while holding the colour

    def __init__(self, seed, **options):
        super().__init__(seed, **options)
        self.scores = [0 for _ in self.seats]
        self.discards = []  # top last
        self.color = None
        self.exposed = set()
        self.home = []
        self.settle()

    def check_options(self):
        rules = self.rules
        require(rules.players * rules.hand_size <= 100, "at most 100 cards are dealt")
        if rules.teams:
            require(rules.players >= 4 and rules.players % 2 == 0, "teams need an even 4 or more")
            require(rules.scoring == "winner", "teams need scoring=winner")
            require(not rules.places and not rules.late_join, "those need teams=off")
        if rules.places:
            require(rules.target == 0 and rules.scoring == "winner", "places need a single round")
        require(rules.teams or not rules.open_partners, "open_partners needs teams")

    def seats_playing(self):
        return [seat for seat in self.seats_in() if seat not in self.home]

    def face(self, card):
        """The face that is in play, which is what a move names."""
        return card

    def faces(self, seat):
        return [self.face(card) for card in self.hands[seat]]

    def top(self):
        return self.face(self.discards[-1])

    def points(self, face):
        if not color_of(face):
            return self.special_points.get(face, 50)
        symbol = symbol_of(face)
        return int(symbol) if is_number(face) else self.special_points.get(symbol, 20)

    def penalty_of(self, face):
        return self.penalties.get(symbol_of(face), 0)

    def worth_in_cut(self, card):
        return self.points(self.face(card))

    def team(self, seat):
        """The seat, and then its partner if it has one."""
        opposite = (seat + len(self.seats) // 2) % len(self.seats)
        return [seat, opposite] if self.rules.teams else [seat]

    # What a move does

    def apply(self, move, seat):
        had_called = seat == self.called
        match move:
            case "deal":
                self.deal()
            case "draw":
                self.draw(seat)
            case "pass":
                self.pass_turn(seat)
            case "accept":
                self.accept(seat)
            case "challenge":
                self.challenge(seat)
            case "uno":
                self.call_uno(seat)
            case "done":
                self.player = seat
                self.take_effect(seat, self.top())
            case "leave":
                self.leave(seat)
            case "join":
                self.join(seat)
            case "penalty":
                self.take(seat, self.rules.uno_penalty)
            case "stop":
                self.stop()
            case _ if move in self.colors:
                self.name_color(seat, move)
            case _ if move.startswith("catch"):
                self.take(int(move.removeprefix("catch")), self.rules.uno_penalty)
            case _ if move.startswith("target"):
                self.choose_target(seat, int(move.removeprefix("target")))
            case _:
                self.play(seat, move)
        if had_called:
            self.called = None

    def settle(self):
        """Forgets all that belongs to one turn or one card."""
        self.pending = 0
        self.drawn = self.player = self.called = None
        self.close_challenge()

    def give_turn(self, seat):
        self.settle()
        self.phase, self.turn = "play", seat

    def skip_next(self, seat):
        self.give_turn(self.next_seat(self.next_seat(seat)))

    def pass_turn(self, seat):
        if self.phase == "play":
            self.exposed.clear()
        self.give_turn(self.next_seat(seat))

    # Saves and views

    def save(self):
        return super().save() | {
            "discard": self.discards,
            "color": self.color,
            "direction": "left" if self.direction == LEFT else "right",
            "scores": self.scores,
            "pending": self.pending,
            "exposed": sorted(self.exposed),
            "drawn": self.drawn,
            "player": self.player,
            "prior_color": self.prior_color,
            "bluff": self.bluff,
            "called": self.called,
            "home": self.home,
        }

    def shares_secrets(self, seat, viewer):
        return viewer in (self.team(seat) if self.rules.open_partners else [seat])

    def hidden_from(self, viewer):
        fields = super().hidden_from(viewer)
        if self.drawn and not self.shares_secrets(self.turn, viewer):
            fields["drawn"] = "?"
        if self.prior_color and not self.shares_secrets(self.player, viewer):
            fields["bluff"] = "?"
        return fields

"""The library's constants, as enums whose members are also their lower-case names."""

from __future__ import annotations

from enum import Enum
from typing import Any, TypeVar


class Named(str, Enum):
    """A member equals its text, such as "red", and `code` is its number in the C headers."""

    code: int

    def __new__(cls, text: str, code: int = 0) -> Named:
        member = str.__new__(cls, text)
        member._value_ = text
        member.code = code
        return member

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


_Named = TypeVar("_Named", bound=Named)
_tables: dict[type, dict[int, Any]] = {}


def by_code(kind: type[_Named]) -> dict[int, _Named]:
    if kind not in _tables:
        _tables[kind] = {member.code: member for member in kind}
    return _tables[kind]


class Game(Named):
    """A game. `blef` is Liar's Poker with other options."""

    UNO = "uno", 1
    LIARS_POKER = "liars_poker", 2


class Phase(Named):
    """What the seat on turn has to decide."""

    DEAL = "deal", 1
    PLAY = "play", 2
    DRAWN = "drawn", 3
    TARGET = "target", 4
    DARE = "dare", 5
    COLOR = "color", 6
    RESPOND = "respond", 7
    PICK = "pick", 8
    BID = "bid", 9
    OVER = "over", 10


class Viewer(Named):
    """Who looks at the table from no seat."""

    SPECTATOR = "spectator", -3
    ALL_SEEING = "all_seeing", -4


class OptionType(Named):
    """The shape of an option's value."""

    NUMBER = "number", 1
    SWITCH = "switch", 2
    CHOICE = "choice", 3
    LIST = "list", 4


class MoveKind(Named):
    """What kind of decision a move is."""

    CARD = "card", 1
    COLOR = "color", 2
    DRAW = "draw", 3
    PASS = "pass", 4
    ACCEPT = "accept", 5
    CHALLENGE = "challenge", 6
    DONE = "done", 7
    FORFEIT = "forfeit", 8
    DEAL = "deal", 9
    UNO = "uno", 10
    TARGET = "target", 11
    CATCH = "catch", 12
    CLAIM = "claim", 13
    PICK = "pick", 14
    LEAVE = "leave", 15


class Color(Named):
    """A colour in UNO."""

    RED = "red", 0
    GREEN = "green", 1
    BLUE = "blue", 2
    YELLOW = "yellow", 3


class Direction(Named):
    """The direction of play. Its `code` is what to add to a seat to reach the next."""

    LEFT = "left", 1
    RIGHT = "right", -1


class DrawReason(Named):
    """Why a seat drew."""

    CHOICE = "choice", 1
    PENALTY = "penalty", 2
    BLUFF = "bluff", 3
    FAILED_CHALLENGE = "failed_challenge", 4
    CAUGHT = "caught", 5
    CUSTOM = "custom", 6
    FORFEIT = "forfeit", 7


class Suit(Named):
    """A suit in Liar's Poker."""

    CLUBS = "clubs", 0
    DIAMONDS = "diamonds", 1
    HEARTS = "hearts", 2
    SPADES = "spades", 3


class ClaimKind(Named):
    """A kind of claim, named as in the `hands` option."""

    SINGLE = "single", 0
    PAIR = "pair", 1
    TWO_PAIR = "two_pair", 2
    THREE = "three", 3
    STRAIGHT = "straight", 4
    FLUSH = "flush", 5
    FULL_HOUSE = "full_house", 6
    FOUR = "four", 7
    STRAIGHT_FLUSH = "straight_flush", 8
    MANY = "many", 9


class Role(Named):
    """What a card does for a claim."""

    NATURAL = "natural", 1
    WILD = "wild", 2
    MISSING = "missing", 3
    SPARE = "spare", 4


class EventKind(Named):
    """What happened. Later releases may add kinds, so skip those that you do not know."""

    CUT = "cut", 1
    ROUND = "round", 2
    DEALT = "dealt", 3
    TURNED = "turned", 4
    PUT_BACK = "put_back", 5
    PICKED = "picked", 6
    PLAYED = "played", 7
    DREW = "drew", 8
    PASSED = "passed", 9
    SKIPPED = "skipped", 10
    REVERSED = "reversed", 11
    COLOR = "color", 12
    TARGET = "target", 13
    HAND_MOVED = "hand_moved", 14
    RECEIVED = "received", 15
    SHOWN = "shown", 16
    RESHUFFLED = "reshuffled", 17
    DARED = "dared", 18
    ANSWERED = "answered", 19
    EXPOSED = "exposed", 20
    SAFE = "safe", 21
    CALLED = "called", 22
    CAUGHT = "caught", 23
    PENDING = "pending", 24
    ACCEPTED = "accepted", 25
    CHALLENGED = "challenged", 26
    CLAIMED = "claimed", 27
    VERDICT = "verdict", 28
    WENT_OUT = "went_out", 29
    SCORED = "scored", 30
    OUT = "out", 31
    RETURNED = "returned", 32
    VOIDED = "voided", 33
    TURN = "turn", 34
    WON = "won", 35


class Status(Named):
    """Why a call was refused."""

    NULL = "null", 1
    RANGE = "range", 2
    BUFFER = "buffer", 3
    MEMORY = "memory", 4
    STRUCT_SIZE = "struct_size", 5
    NOT_A_STATE = "not_a_state", 6
    WRONG_GAME = "wrong_game", 7
    NO_SUCH_SEAT = "no_such_seat", 8
    NO_SUCH_CARD = "no_such_card", 9
    TOO_MANY_CARDS = "too_many_cards", 10
    HIDDEN = "hidden", 11
    NOT_A_VIEW = "not_a_view", 12
    NO_SUCH_BOT = "no_such_bot", 13
    NO_SUCH_MOVE = "no_such_move", 100
    MATCH_OVER = "match_over", 101
    SEAT_OUT = "seat_out", 102
    NOT_YOUR_TURN = "not_your_turn", 103
    WRONG_PHASE = "wrong_phase", 104
    CARD_NOT_HELD = "card_not_held", 105
    CARD_DOES_NOT_FIT = "card_does_not_fit", 106
    ONLY_DRAWN_CARD = "only_drawn_card", 107
    BLUFF_FORBIDDEN = "bluff_forbidden", 108
    MUST_PLAY = "must_play", 109
    MUST_DRAW = "must_draw", 110
    NOTHING_TO_DRAW = "nothing_to_draw", 111
    CANNOT_STACK = "cannot_stack", 112
    CANNOT_CHALLENGE = "cannot_challenge", 113
    BAD_TARGET = "bad_target", 114
    NOT_EXPOSED = "not_exposed", 115
    CLAIM_TOO_WEAK = "claim_too_weak", 116
    PICK_PAST_FAN = "pick_past_fan", 117
    SYNTAX = "syntax", 200
    ENCODING = "encoding", 201
    TOO_LONG = "too_long", 202
    UNKNOWN_GAME = "unknown_game", 203
    UNKNOWN_KEY = "unknown_key", 204
    DUPLICATE_KEY = "duplicate_key", 205
    MISSING_KEY = "missing_key", 206
    BAD_VALUE = "bad_value", 207
    CONFLICT = "conflict", 208
    BAD_POSITION = "bad_position", 209
    NO_SEED = "no_seed", 210
    CHECKSUM = "checksum", 211
    VERSION = "version", 212
    CUT_OFF = "cut_off", 213

# Generated from the C headers by ./dev generate. Do not edit.
# ruff: noqa: E501
# fmt: off
"""The library's constants, as enums whose members are also their lower-case names."""

from ._named import ListsFour, Named


class CardSymbol(Named):
    """What is printed on a card. Since 1.1."""

    NUMBER = "number", 1
    """only a number, or in Liar's Poker a rank"""
    SKIP = "skip", 2
    REVERSE = "reverse", 3
    DRAW = "draw", 4
    """the next seat takes `figure` cards"""
    WILD = "wild", 5
    """a wild that does nothing else"""
    SWAP = "swap", 6
    SHUFFLE = "shuffle", 7
    CUSTOM = "custom", 8
    """`figure` says which, from 1"""
    JOKER = "joker", 9
    BLANK = "blank", 10
    """it counts for nothing"""
    SKIP_EVERYONE = "skip_everyone", 11
    FLIP = "flip", 12
    DRAW_COLOR = "draw_color", 13
    """the next seat draws until the colour that is named comes"""
    DISCARD_ALL = "discard_all", 14
    REVERSE_DRAW = "reverse_draw", 15
    """play reverses, and the next seat takes `figure` cards"""
    ROULETTE = "roulette", 16


class ClaimKind(Named):
    """The kinds of claim, in their default order. A flush is claimed only where `hands` lists it."""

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


class Color(Named, metaclass=ListsFour):
    """Colours. A wild has none."""

    RED = "red", 0
    GREEN = "green", 1
    BLUE = "blue", 2
    YELLOW = "yellow", 3
    PINK = "pink", 4
    """this and the rest are on the dark side of UNO Flip. Since 1.1"""
    TEAL = "teal", 5
    """Since 1.1"""
    ORANGE = "orange", 6
    """Since 1.1"""
    PURPLE = "purple", 7
    """Since 1.1"""


class Direction(Named):
    """The direction of play. Add it to a seat's number to reach the next seat."""

    LEFT = "left", 1
    RIGHT = "right", -1


class DrawReason(Named):
    """Why a seat drew, in a `CR_EVENT_DREW`."""

    CHOICE = "choice", 1
    PENALTY = "penalty", 2
    """a Draw Two, a Wild Draw Four or a stack of them"""
    BLUFF = "bluff", 3
    FAILED_CHALLENGE = "failed_challenge", 4
    CAUGHT = "caught", 5
    CUSTOM = "custom", 6
    FORFEIT = "forfeit", 7
    REFEREE = "referee", 8
    """Since 1.1"""
    JOINING = "joining", 9
    """Since 1.1"""
    ROULETTE = "roulette", 10
    """these cards are turned up for all to see. Since 1.1"""


class EventKind(Named):
    """The kinds of event. Each comment says which fields of `cr_event` the kind uses. Later releases
    may add kinds, so skip any that you do not know."""

    CUT = "cut", 1
    """`seat` cut `card`"""
    ROUND = "round", 2
    """`seat` gathered all cards to deal round `value`; play goes left"""
    DEALT = "dealt", 3
    """`seat` was dealt `card`"""
    TURNED = "turned", 4
    """`card` opened the discards; `value` is the colour in force"""
    PUT_BACK = "put_back", 5
    """the turned `card` went under the pile"""
    PICKED = "picked", 6
    """`seat` picked `card` from place `value`"""
    PLAYED = "played", 7
    """`seat` played `card`; `value` is the colour in force"""
    DREW = "drew", 8
    """`seat` drew `card`; `value` is a `CR_DRAW_` reason"""
    PASSED = "passed", 9
    """`seat` passed"""
    SKIPPED = "skipped", 10
    """`seat` missed its turn"""
    REVERSED = "reversed", 11
    """play now goes in direction `value`"""
    COLOR = "color", 12
    """`seat` named colour `value`"""
    TARGET = "target", 13
    """`seat` named `other`"""
    HAND_MOVED = "hand_moved", 14
    """`seat` gave all `value` cards to `other`, or to be shuffled"""
    RECEIVED = "received", 15
    """after all hands moved: `seat` got `card`, from `other` if any"""
    SHOWN = "shown", 16
    """`seat` showed `card` to `other`, or with no `other` to all"""
    RESHUFFLED = "reshuffled", 17
    """`value` discards, all but the top one, became the pile"""
    DARED = "dared", 18
    """`other` dared `seat` with `card`; refusing costs `value` cards"""
    ANSWERED = "answered", 19
    """`seat` did the dare if `value` is 1, else forfeited"""
    EXPOSED = "exposed", 20
    """`seat` can be caught"""
    SAFE = "safe", 21
    """`seat` can no longer be caught"""
    CALLED = "called", 22
    """`seat` called UNO; `value` is 1 for an early call"""
    CAUGHT = "caught", 23
    """`seat` caught `other`"""
    PENDING = "pending", 24
    """`value` cards are now owed; 0 once drawn or dropped"""
    ACCEPTED = "accepted", 25
    """`seat` accepted `value` cards"""
    CHALLENGED = "challenged", 26
    """`seat` challenged `other`"""
    CLAIMED = "claimed", 27
    """`seat` made the claim whose move is `value`"""
    VERDICT = "verdict", 28
    """`seat` lost to `other`; `value` is 1 if it was a bluff"""
    WENT_OUT = "went_out", 29
    """`seat` emptied its hand, which ends the round"""
    SCORED = "scored", 30
    """`seat` has a score or count of `value`, changed by `change`"""
    OUT = "out", 31
    """`seat` is out; if `value` is 1 it left"""
    RETURNED = "returned", 32
    """all `value` cards of `seat` went under the pile, unseen"""
    VOIDED = "voided", 33
    """the round is void; its claims and common cards are gone"""
    TURN = "turn", 34
    """the game waits for `seat`, in phase `value`"""
    WON = "won", 35
    """`seat` won the match, which is over"""
    CALL_ENDED = "call_ended", 36
    """the early call of `seat` ended; `value` is 1 if used. Since 1.1"""
    HOME = "home", 37
    """`seat` finished, in place `value`. Since 1.1"""
    JOINED = "joined", 38
    """`seat` is in the match. Since 1.1"""
    PENALIZED = "penalized", 39
    """the referee gave `seat` a penalty. Since 1.1"""
    STOPPED = "stopped", 40
    """time is up, and `seat` has the best hand. Since 1.1"""
    COMMON = "common", 41
    """`card` was turned up as a common card. Since 1.1"""
    FLIPPED = "flipped", 42
    """all flipped; `card` is on top, of colour `value`. Since 1.1"""
    FACE = "face", 43
    """for each card after a flip: `seat` holds `card`. Since 1.1"""
    BACK = "back", 44
    """for each card of a changed hand: its back is `card`. Since 1.1"""
    PILE_BACK = "pile_back", 45
    """the top of the pile now shows `card`, or is gone. Since 1.1"""
    DISCARDED = "discarded", 46
    """`seat` put `card` under the card that it just played. Since 1.1"""
    KNOCKED_OUT = "knocked_out", 47
    """`seat` set all `value` cards aside, and sits out. Since 1.1"""
    OUTLASTED = "outlasted", 48
    """`seat` is the last in the round, which ends it. Since 1.1"""


class Game(Named):
    """The number of a game. Games count from 1, without gaps."""

    UNO = "uno", 1
    LIARS_POKER = "liars_poker", 2
    UNO_FLIP = "uno_flip", 3
    """Since 1.1"""
    UNO_NO_MERCY = "uno_no_mercy", 4
    """Since 1.1"""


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
    JOIN = "join", 16
    """Since 1.1"""
    PENALTY = "penalty", 17
    """Since 1.1"""
    STOP = "stop", 18
    """Since 1.1"""


class OptionType(Named):
    """The shape of an option's value."""

    NUMBER = "number", 1
    """`min` to `max`, or a word from `choices`"""
    SWITCH = "switch", 2
    """"off" or "on" """
    CHOICE = "choice", 3
    """one of `choices`"""
    LIST = "list", 4
    """"none", or up to `max_items` of `choices` joined by `separator`"""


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
    MORE = "more", 11
    """under `multi_play`. Since 1.1"""


class Role(Named):
    """What a card does for a claim."""

    NATURAL = "natural", 1
    """it is a card that the claim names"""
    WILD = "wild", 2
    """it stands for one"""
    MISSING = "missing", 3
    """a named card that is not there, with no wild left for it"""
    SPARE = "spare", 4
    """one too many of a named rank, which spoils an exact claim"""


class Side(Named):
    """The sides of the cards of UNO Flip. Since 1.1."""

    LIGHT = "light", 0
    DARK = "dark", 1


class Status(Named):
    """The result of a call. A code never changes its meaning, and later releases may add more. Codes 1
    to 99 mean that the call was wrong, 100 to 199 that a move is illegal, and 200 to 299 that a text
    is bad."""

    NULL = "null", 1
    """a pointer that is needed is null"""
    RANGE = "range", 2
    """a number is out of range"""
    BUFFER = "buffer", 3
    """the buffer is too short"""
    MEMORY = "memory", 4
    """an allocation failed"""
    STRUCT_SIZE = "struct_size", 5
    """the `size` field of a struct was not set"""
    NOT_A_STATE = "not_a_state", 6
    """the memory holds no state"""
    WRONG_GAME = "wrong_game", 7
    """the call is for another game"""
    NO_SUCH_SEAT = "no_such_seat", 8
    """the table has no such seat or viewer"""
    NO_SUCH_CARD = "no_such_card", 9
    """the deck has no such card"""
    TOO_MANY_CARDS = "too_many_cards", 10
    """more cards, or copies of one, than the deck has"""
    HIDDEN = "hidden", 11
    """the answer is hidden from this view"""
    NOT_A_VIEW = "not_a_view", 12
    """the call needs a view"""
    NO_SUCH_BOT = "no_such_bot", 13
    """the game has no such bot"""
    NOT_A_MEMORY = "not_a_memory", 14
    """the bytes hold no `cr_memory`. Since 1.1"""
    OTHER_VIEWER = "other_viewer", 15
    """the memory is another seat's. Since 1.1"""
    OUT_OF_STEP = "out_of_step", 16
    """the memory is of another moment or match. Since 1.1"""
    NEEDS_MEMORY = "needs_memory", 17
    """the call needs a seat's memory, and has none. Since 1.1"""
    NO_SUCH_MOVE = "no_such_move", 100
    """these rules have no such move or claim"""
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
    BAD_LAST_CARD = "bad_last_card", 118
    """`last_card` rules it out. Since 1.1"""
    NOT_SAME_NUMBER = "not_same_number", 119
    """it cannot join the cards just played. Since 1.1"""
    ALREADY_CALLED = "already_called", 120
    """an early call of UNO still stands. Since 1.1"""
    SEAT_HOME = "seat_home", 121
    """the seat has finished, and has its place. Since 1.1"""
    SEAT_IN = "seat_in", 122
    """only a seat that is out can join. Since 1.1"""
    KNOCKED_OUT = "knocked_out", 123
    """the seat sits out until the next deal. Since 1.1"""
    WRONG_SIDE = "wrong_side", 124
    """that face or colour is not in play. Since 1.1"""
    SYNTAX = "syntax", 200
    """a word that makes no sense there"""
    ENCODING = "encoding", 201
    """UTF-16, or a NUL byte"""
    TOO_LONG = "too_long", 202
    """more than `CR_MAX_TEXT` bytes"""
    UNKNOWN_GAME = "unknown_game", 203
    UNKNOWN_KEY = "unknown_key", 204
    DUPLICATE_KEY = "duplicate_key", 205
    MISSING_KEY = "missing_key", 206
    BAD_VALUE = "bad_value", 207
    CONFLICT = "conflict", 208
    """options that contradict each other"""
    BAD_POSITION = "bad_position", 209
    """a position that the rules rule out"""
    NO_SEED = "no_seed", 210
    """neither the text nor the caller has a seed"""
    CHECKSUM = "checksum", 211
    """a save is cut short or damaged"""
    VERSION = "version", 212
    """a save of a later format"""
    CUT_OFF = "cut_off", 213
    """the last line of a log is incomplete"""


class Suit(Named):
    """Suits."""

    CLUBS = "clubs", 0
    DIAMONDS = "diamonds", 1
    HEARTS = "hearts", 2
    SPADES = "spades", 3


class Viewer(Named):
    """Seats are numbered from 0. A set of seats is a number with the bit `1 << seat` for each. These
    constants can stand in place of a seat."""

    SPECTATOR = "spectator", -3
    """as a viewer: sees no hand"""
    ALL_SEEING = "all_seeing", -4
    """as a viewer: sees everything"""

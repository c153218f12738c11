"""The C library as ctypes sees it. No other module touches ctypes.

Numbers and strings must have passed `_arguments` before they come here.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_char, c_double, c_int32, c_size_t, c_uint32, c_uint64, sizeof
from typing import Any, TypeAlias, TypeVar

from ._enums import Status, by_code
from ._errors import Error, refusal
from ._locate import library_path

MAX_SEATS = 16
MAX_CARDS = 208
MAX_MOVES = 1094
SEED_SIZE = 32
ON_TURN = -2
CARD_NONE = -1
CARD_HIDDEN = -2
MOVE_NONE = -1
MOVE_LEAVE = 32767
UNO_SEAT_LEFT = -1
STYLE_SHORT = 0
STYLE_ENGLISH = 1
OBSERVATION_VERSION = 1
MAX_SLOTS = 1048576
ILLEGAL_REFUSE = 0
ILLEGAL_FORFEIT = 1

Function: TypeAlias = Callable[..., int]
RawState: TypeAlias = "ctypes.Array[c_uint64]"


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Sized(ctypes.Structure):
    """A struct that may grow, and so starts with its size."""

    _fields_ = _fields(c_uint32, "size")

    def __init__(self) -> None:
        super().__init__(sizeof(self))


class ErrorInfo(Sized):
    _fields_ = (
        _fields(c_int32, "status")
        + _fields(c_uint32, "line column offset move_number")
        + _fields(c_char * 32, "key other_key")
        + _fields(c_char * 48, "word")
        + _fields(c_char * 320, "message")
    )


class OptionInfo(Sized):
    _fields_ = _fields(c_int32, "type min max max_items reserved") + _fields(
        ctypes.c_char_p, "name choices separator default_value help"
    )


class MoveInfo(Sized):
    _fields_ = _fields(c_int32, "kind card color seat place")


class ClaimInfo(Sized):
    _fields_ = _fields(c_int32, "kind cards rank second_rank suit")


class Totals(Sized):
    _fields_ = (
        _fields(c_uint32, "reserved")
        + _fields(c_uint64, "games unfinished shared rounds moves moves_squared")
        + _fields(c_uint64 * MAX_SEATS, "bot_wins bot_wins_squared seat_wins seat_wins_squared")
        + _fields(c_uint64 * MAX_SEATS, "bot_scores")
    )


class ObservationField(Sized):
    _fields_ = _fields(c_int32, "offset length max") + _fields(ctypes.c_char_p, "name")


class BatchSettings(Sized):
    _fields_ = (
        _fields(c_uint32, "slots max_moves")
        + _fields(c_int32, "version on_illegal reserved")
        + _fields(ctypes.POINTER(ctypes.c_char_p), "bots")
    )


class BatchArrays(Sized):
    _fields_ = (
        _fields(c_uint32, "reserved")
        + _fields(ctypes.c_void_p, "seats observations masks rewards ended truncated forfeited")
        + _fields(ctypes.c_void_p, "final_observations final_states")
    )


class BatchProgress(Sized):
    _fields_ = _fields(c_uint32, "matches moves waits rewarded")


class SeatMove(ctypes.Structure):
    _fields_ = _fields(c_int32, "seat move") + _fields(c_int32 * 2, "reserved")


class Event(ctypes.Structure):
    _fields_ = _fields(c_int32, "kind seat other card value change") + _fields(
        c_int32 * 2, "reserved"
    )


class ClaimPart(ctypes.Structure):
    _fields_ = _fields(c_int32, "role index card rank suit") + _fields(c_int32 * 3, "reserved")


class GameRow(ctypes.Structure):
    _fields_ = (
        _fields(c_uint64, "game")
        + _fields(c_uint32, "winners rounds moves")
        + _fields(c_int32 * MAX_SEATS, "scores")
        + _fields(c_int32 * 3, "reserved")
    )


TYPES: dict[str, Any] = {
    "v": None,
    "i": c_int32,
    "u": c_uint32,
    "q": c_uint64,
    "z": c_size_t,
    "s": ctypes.c_char_p,
    "p": ctypes.c_void_p,
}

# Each function's result and parameters, as letters of TYPES. A test compares them to the headers.
SIGNATURES = {
    "cr_version": "s:",
    "cr_status_message": "s:i",
    "cr_seed_from_number": "i:qp",
    "cr_option_count": "i:i",
    "cr_option_describe": "i:iip",
    "cr_rules_parse": "i:spp",
    "cr_rules_free": "v:p",
    "cr_rules_format": "i:ppzp",
    "cr_rules_option": "i:pspzp",
    "cr_rules_game": "i:p",
    "cr_rules_players": "i:p",
    "cr_rules_move_count": "i:p",
    "cr_rules_deck": "i:ppzp",
    "cr_state_size": "z:",
    "cr_state_init": "i:ppp",
    "cr_state_copy": "i:pp",
    "cr_state_free": "v:p",
    "cr_state_equal": "i:pp",
    "cr_state_hash": "q:p",
    "cr_state_rules": "p:p",
    "cr_state_phase": "i:p",
    "cr_state_turn": "i:p",
    "cr_state_dealer": "i:p",
    "cr_state_round": "i:p",
    "cr_state_winners": "u:p",
    "cr_state_out": "i:ppzp",
    "cr_state_hand_size": "i:pi",
    "cr_state_draw_size": "i:p",
    "cr_state_hand": "i:pipzp",
    "cr_legal_moves": "i:pipzp",
    "cr_check_move": "i:pii",
    "cr_apply": "i:piip",
    "cr_seats_to_move": "i:ppzp",
    "cr_seats_to_ask": "i:ppzp",
    "cr_timeout_move": "i:pip",
    "cr_move_describe": "i:pip",
    "cr_state_view": "i:pip",
    "cr_state_viewer": "i:p",
    "cr_view_sample": "i:ppp",
    "cr_move_events": "i:piiipzp",
    "cr_state_parse": "i:szppp",
    "cr_record_parse": "i:szpppzpp",
    "cr_state_format": "i:ppzp",
    "cr_move_parse": "i:pspp",
    "cr_move_format": "i:piipzp",
    "cr_cards_parse": "i:pspzpp",
    "cr_card_format": "i:iiipzp",
    "cr_event_format": "i:ppppzp",
    "cr_uno_card_color": "i:i",
    "cr_uno_card_rank": "i:i",
    "cr_uno_direction": "i:p",
    "cr_uno_top": "i:p",
    "cr_uno_discards": "i:ppzp",
    "cr_uno_color": "i:p",
    "cr_uno_prior_color": "i:p",
    "cr_uno_pending": "i:p",
    "cr_uno_player": "i:p",
    "cr_uno_drawn": "i:p",
    "cr_uno_exposed": "u:p",
    "cr_uno_score": "i:pi",
    "cr_uno_points": "i:pzp",
    "cr_uno_score_round": "i:pippzp",
    "cr_poker_card_rank": "i:i",
    "cr_poker_card_suit": "i:i",
    "cr_poker_card_is_wild": "i:pi",
    "cr_poker_count": "i:pi",
    "cr_poker_claims": "i:ppzp",
    "cr_poker_challenger": "i:p",
    "cr_poker_loser": "i:p",
    "cr_claim_count": "i:p",
    "cr_claim_describe": "i:pip",
    "cr_claim_compare": "i:piip",
    "cr_claim_check": "i:pipzppzp",
    "cr_claim_odds": "i:pipzip",
    "cr_poker_odds": "i:ppzp",
    "cr_bot_name": "s:ii",
    "cr_bot_help": "s:ii",
    "cr_bot_move": "i:pispp",
    "cr_experiment_new": "i:pspupp",
    "cr_experiment_free": "v:p",
    "cr_simulate": "i:pqqpp",
    "cr_experiment_start": "i:pqp",
    "cr_experiment_record": "i:pqpzp",
    "cr_observation_size": "i:pi",
    "cr_observation_describe": "i:piip",
    "cr_observe": "i:piipzp",
    "cr_action_count": "i:p",
    "cr_action_mask": "i:pipzp",
    "cr_batch_new": "i:ppppp",
    "cr_batch_free": "v:p",
    "cr_batch_observe": "i:pp",
    "cr_batch_step": "i:ppzpp",
    "cr_batch_get": "i:pzpp",
    "cr_batch_set": "i:pzppp",
}


class _Library:
    """Binds each function when it is first used. Other threads run during these calls."""

    def __init__(self, path: str) -> None:
        self._handle = ctypes.CDLL(path)

    def __getattr__(self, name: str) -> Function:
        if name not in SIGNATURES:
            raise AttributeError(name)
        result, parameters = SIGNATURES[name].split(":")
        function = self._handle[name]
        function.restype = TYPES[result]
        function.argtypes = [TYPES[letter] for letter in parameters]
        setattr(self, name, function)
        return function


_path = library_path()
lib = _Library(_path)

# The calls of the plain loop take less time than releasing the interpreter's lock, or converting
# arguments by `argtypes`, would. So they do neither, and take only arrays, references and ints.
_direct = ctypes.PyDLL(_path)
direct_apply: Function = _direct["cr_apply"]
direct_phase: Function = _direct["cr_state_phase"]
direct_turn: Function = _direct["cr_state_turn"]
_direct_legal_moves: Function = _direct["cr_legal_moves"]

# Memory for one state, which Python frees. Words rather than bytes give it its alignment.
blank_state: Callable[[], RawState] = c_uint64 * (lib.cr_state_size() // sizeof(c_uint64))

Int32, UInt32, Double = c_int32, c_uint32, c_double
Size, Pointer = c_size_t, ctypes.c_void_p
reference = byref
_SHORT_BUFFER = Status.BUFFER.code


def decode(data: bytes) -> str:
    return data.decode(errors="replace")


def static_text(function: Callable[..., Any], *arguments: int) -> str | None:
    data = function(*arguments)
    return None if data is None else decode(data)


VERSION = static_text(lib.cr_version) or ""


def failure(status: int, context: str = "") -> Error:
    """The exception for a status, with what was being done in front of the library's words."""
    if status == Status.MEMORY.code:
        raise MemoryError
    message = static_text(lib.cr_status_message, status)
    return refusal(by_code(Status)[status], f"{context}: {message}" if context else f"{message}")


def check(status: int) -> None:
    if status:
        raise failure(status)


def explained(function: Function, source: str | bytes = b"") -> Function:
    """Wraps a function whose last parameter is a `cr_error` about `source`, to raise that."""

    def call(*arguments: object) -> int:
        info = ErrorInfo()
        status = function(*arguments, byref(info))
        if status in (0, _SHORT_BUFFER) or not info.message:
            return status
        error = failure(status)
        error.args = (decode(info.message),)
        if info.line:
            error.line, error.column, error.offset = info.line, info.column, info.offset
            if isinstance(source, str):
                error.offset = len(str.encode(source)[: info.offset].decode(errors="ignore"))
        error.move_number = info.move_number or None
        error.key = decode(info.key) or None
        error.other_key = decode(info.other_key) or None
        error.word = decode(info.word) or None
        raise error

    return call


_Struct = TypeVar("_Struct", bound=Sized)


def get_struct(kind: type[_Struct], function: Function, *arguments: object) -> _Struct:
    """Calls a function whose last parameter is a struct to fill."""
    struct = kind()
    check(function(*arguments, byref(struct)))
    return struct


def get_number(kind: Any, function: Function, *arguments: object) -> Any:
    """Calls a function whose last parameter is a number to set."""
    number = kind()
    check(function(*arguments, byref(number)))
    return number.value


def get_state(function: Function, *arguments: object) -> RawState:
    """Calls a function whose last parameter is a state to write."""
    state = blank_state()
    check(function(*arguments, state))
    return state


def _fill(kind: Any, capacity: int, function: Function, arguments: tuple[object, ...]) -> Any:
    count = c_size_t()
    buffer = (kind * capacity)()
    status = function(*arguments, buffer, capacity, byref(count))
    if status == _SHORT_BUFFER:
        # ctypes makes a class for each length of array, so keep to a few lengths.
        capacity = 1 << count.value.bit_length()
        buffer = (kind * capacity)()
        status = function(*arguments, buffer, capacity, byref(count))
    check(status)
    return buffer[: count.value]


def get_list(kind: Any, function: Function, *arguments: object, guess: int = 128) -> list[Any]:
    """Calls a function that ends in a buffer, its capacity and a count."""
    items: list[Any] = _fill(kind, guess, function, arguments)
    return items


def get_text(function: Function, *arguments: object, guess: int = 1024) -> str:
    """Calls a function that ends in a text buffer, its capacity and a length."""
    return decode(_fill(c_char, guess, function, arguments))


def int_array(numbers: Sequence[int]) -> ctypes.Array[c_int32]:
    return (c_int32 * len(numbers))(*numbers)


def string_array(strings: Sequence[bytes | None]) -> ctypes.Array[ctypes.c_char_p]:
    return (ctypes.c_char_p * len(strings))(*strings)


def seats_in(bits: int) -> list[int]:
    return [seat for seat in range(bits.bit_length()) if bits >> seat & 1]


def optional(number: int) -> int | None:
    """None for the -1 that stands for no seat, rank or place."""
    return None if number < 0 else number


def seed_from_number(number: int) -> bytes:
    seed = (c_char * SEED_SIZE)()
    check(lib.cr_seed_from_number(number, seed))
    return bytes(seed)


@contextmanager
def _allocated(free: Function) -> Iterator[ctypes.c_void_p]:
    pointer = ctypes.c_void_p()
    try:
        yield pointer
    finally:
        free(pointer)


def parse_rules(data: bytes, source: str) -> RawState:
    """A state that serves only to carry the rules, so that they need no freeing."""
    with _allocated(lib.cr_rules_free) as rules:
        check(explained(lib.cr_rules_parse, source)(data, byref(rules)))
        return get_state(lib.cr_state_init, rules, bytes(SEED_SIZE))


def rules_in(state: RawState) -> object:
    """A pointer to the rules inside a state, which keeps that state alive."""
    return byref(state, lib.cr_state_rules(state) - ctypes.addressof(state))


def parse_state(data: bytes, source: str | bytes, seed: bytes) -> RawState:
    with _allocated(lib.cr_state_free) as state:
        check(explained(lib.cr_state_parse, source)(data, len(data), seed, byref(state)))
        return get_state(lib.cr_state_copy, state)


_Move = TypeVar("_Move")
_MOVE_CAPACITY = c_size_t.from_param(MAX_MOVES)

# Taking a buffer off a list is atomic, so threads and signal handlers never share one.
_spare_move_buffers: list[tuple[Any, ...]] = []


def legal_moves(state: RawState, seat: int, moves: Sequence[_Move]) -> list[_Move]:
    """The entries of `moves` at the numbers that are legal."""
    try:
        spare = _spare_move_buffers.pop()
    except IndexError:
        buffer, count = (c_int32 * MAX_MOVES)(), c_size_t()
        spare = buffer, memoryview(buffer).cast("B").cast("i"), count, byref(count)
    buffer, numbers, count, count_pointer = spare
    status = _direct_legal_moves(state, seat, buffer, _MOVE_CAPACITY, count_pointer)
    if status:
        raise failure(status)
    legal = [moves[number] for number in numbers[: count.value]]
    _spare_move_buffers.append(spare)
    return legal


def check_claim(rules: object, claim: int, cards: Sequence[int]) -> tuple[bool, list[ClaimPart]]:
    holds = c_int32()
    arguments = rules, claim, int_array(cards), len(cards), byref(holds)
    parts = get_list(ClaimPart, lib.cr_claim_check, *arguments, guess=32)
    return bool(holds.value), parts


@contextmanager
def experiment(rules: object, bots: bytes, seed: bytes, max_moves: int) -> Iterator[object]:
    with _allocated(lib.cr_experiment_free) as handle:
        check(explained(lib.cr_experiment_new)(rules, bots, seed, max_moves, byref(handle)))
        yield handle


def simulate(handle: object, first: int, count: int, rows: bool) -> tuple[Totals, list[GameRow]]:
    totals = Totals()
    buffer = (GameRow * (1 << count.bit_length()))() if rows else None
    check(lib.cr_simulate(handle, first, count, byref(totals), buffer))
    return totals, [] if buffer is None else buffer[:count]

"""Calls into the C library. Only this module and its declarations in `_abi` touch ctypes.

Numbers and strings must have passed `_arguments` before they come here.
"""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_char, c_double, c_int32, c_size_t, c_uint32, c_uint64, sizeof
from typing import Any, TypeAlias, TypeVar

from . import _abi
from ._abi import MAX_SLOTS as MAX_SLOTS
from ._enums import Status
from ._errors import Error, refusal
from ._locate import library_path
from ._named import by_code

SEED_SIZE = sizeof(_abi.cr_seed)
EVENT_SIZE = sizeof(_abi.cr_event)

Function: TypeAlias = Callable[..., int]
RawState: TypeAlias = "ctypes.Array[c_uint64]"


class _Library:
    """Binds each function when it is first used. Other threads run during these calls."""

    def __init__(self, path: str) -> None:
        self._handle = ctypes.CDLL(path)

    def __getattr__(self, name: str) -> Function:
        if name not in _abi.SIGNATURES:
            raise AttributeError(name)
        function = self._handle[name]
        function.restype, *function.argtypes = _abi.SIGNATURES[name]
        setattr(self, name, function)
        return function


_path = library_path()
lib = _Library(_path)

# The calls of the plain loop take less time than releasing the interpreter's lock, or converting
# arguments by `argtypes`, would. So they do neither, and take only arrays, references and ints.
# PyPy has no `PyDLL`, and always releases the lock.
_direct = getattr(ctypes, "PyDLL", ctypes.CDLL)(_path)
direct_apply: Function = _direct["cr_apply"]
direct_phase: Function = _direct["cr_state_phase"]
direct_turn: Function = _direct["cr_state_turn"]
direct_legal_moves: Function = _direct["cr_legal_moves"]
# ctypes converts a negative int only at its second try, so this one is converted in advance.
DIRECT_ON_TURN: object = c_int32.from_param(_abi.ON_TURN)
DIRECT_MAX_MOVES: object = c_size_t.from_param(_abi.MAX_MOVES)

# Room for one state or memory, which Python frees. Words rather than bytes give it its alignment.
blank_state: Callable[[], RawState] = c_uint64 * (lib.cr_state_size() // sizeof(c_uint64))
blank_memory: Callable[[], RawState] = c_uint64 * (lib.cr_memory_size() // sizeof(c_uint64))

Int32, UInt32, Double = c_int32, c_uint32, c_double
Size, Pointer = c_size_t, ctypes.c_void_p
reference = byref


def decode(data: bytes) -> str:
    return data.decode(errors="replace")


def static_text(function: Callable[..., Any], *arguments: int) -> str | None:
    data = function(*arguments)
    return None if data is None else decode(data)


VERSION = static_text(lib.cr_version) or ""


def failure(status: int, context: str = "") -> Error:
    """The exception for a status, with what was being done in front of the library's words."""
    if status == _abi.ERR_MEMORY:
        raise MemoryError
    message = static_text(lib.cr_status_message, status)
    return refusal(by_code(Status)[status], f"{context}: {message}" if context else f"{message}")


def check(status: int) -> None:
    if status:
        raise failure(status)


def explained(function: Function, source: str | bytes = b"") -> Function:
    """Wraps a function whose last parameter is a `cr_error` about `source`, to raise that."""

    def call(*arguments: object) -> int:
        info = _abi.cr_error()
        status = function(*arguments, byref(info))
        if status in (0, _abi.ERR_BUFFER) or not info.message:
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


_Struct = TypeVar("_Struct", bound=_abi.Sized)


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


def get_memory(function: Function, *arguments: object) -> RawState:
    """Calls a function whose last parameter is a seat's memory to write."""
    memory = blank_memory()
    check(function(*arguments, memory))
    return memory


def _fill(
    kind: Any, capacity: int, function: Function, arguments: tuple[object, ...]
) -> tuple[Any, int]:
    count = c_size_t()
    buffer = (kind * capacity)()
    status = function(*arguments, buffer, capacity, byref(count))
    if status == _abi.ERR_BUFFER:
        # ctypes makes a class for each length of array, so keep to a few lengths.
        capacity = 1 << count.value.bit_length()
        buffer = (kind * capacity)()
        status = function(*arguments, buffer, capacity, byref(count))
    check(status)
    return buffer, count.value


def get_list(kind: Any, function: Function, *arguments: object, guess: int = 128) -> list[Any]:
    """Calls a function that ends in a buffer, its capacity and a count."""
    buffer, count = _fill(kind, guess, function, arguments)
    items: list[Any] = buffer[:count]
    return items


def get_text(function: Function, *arguments: object, guess: int = 1024) -> str:
    """Calls a function that ends in a text buffer, its capacity and a length."""
    buffer, length = _fill(c_char, guess, function, arguments)
    return decode(buffer[:length])


def get_events(function: Function, *arguments: object) -> bytes:
    """Calls a function that ends in a buffer of events, and gives them end to end."""
    buffer, count = _fill(_abi.cr_event, 64, function, arguments)
    return bytes(buffer)[: count * EVENT_SIZE]


def int_array(numbers: Sequence[int]) -> ctypes.Array[c_int32]:
    return (c_int32 * len(numbers))(*numbers)


def string_array(strings: Sequence[bytes | None]) -> ctypes.Array[ctypes.c_char_p]:
    return (ctypes.c_char_p * len(strings))(*strings)


def pointer_array(rooms: Sequence[RawState | None]) -> object:
    """The caller must keep the rooms alive for as long as the array is used."""
    addresses = (None if room is None else ctypes.addressof(room) for room in rooms)
    return (ctypes.c_void_p * len(rooms))(*addresses)


def copy_memory(data: bytes) -> RawState:
    """A memory whose bytes the library has written somewhere else."""
    return type(blank_memory()).from_buffer_copy(data)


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


MoveRoom: TypeAlias = tuple[object, memoryview, object, c_size_t]


def move_room() -> MoveRoom:
    """Room for `direct_legal_moves`: a pointer and a view for the moves, and then their count."""
    numbers, count = (c_int32 * _abi.MAX_MOVES)(), c_size_t()
    return byref(numbers), memoryview(numbers).cast("B").cast("i"), byref(count), count


def bot_policies(
    states: Sequence[RawState], arguments: tuple[object, ...], chances: memoryview
) -> None:
    """Fills a buffer of doubles with a row of chances for each state."""
    block = bytearray().join(map(bytes, states))
    first, out = c_uint64.from_buffer(block), c_double.from_buffer(chances)
    results = byref(out), chances.nbytes // sizeof(out), byref(c_size_t())
    check(lib.cr_bot_policies(byref(first), len(states), *arguments, *results))


def check_claim(
    rules: object, claim: int, cards: Sequence[int]
) -> tuple[bool, list[_abi.cr_claim_part]]:
    holds = c_int32()
    arguments = rules, claim, int_array(cards), len(cards), byref(holds)
    parts = get_list(_abi.cr_claim_part, lib.cr_claim_check, *arguments, guess=_abi.MAX_CLAIM_PARTS)
    return bool(holds.value), parts


@contextmanager
def experiment(
    rules: object, bots: bytes, seed: bytes, max_moves: int, choices: int
) -> Iterator[object]:
    with _allocated(lib.cr_experiment_free) as handle:
        new = explained(lib.cr_experiment_new_with)
        check(new(rules, bots, seed, max_moves, choices, byref(handle)))
        yield handle


def count_move(state: object, seat: int, move: int) -> list[int]:
    counts = (Int32 * _abi.COUNTS)()
    check(lib.cr_count_move(state, seat, move, counts))
    return counts[:]


def simulate(
    handle: object, first: int, count: int, rows: bool
) -> tuple[_abi.cr_totals, list[_abi.cr_game_row]]:
    totals = _abi.cr_totals()
    buffer = (_abi.cr_game_row * (1 << count.bit_length()))() if rows else None
    check(lib.cr_simulate(handle, first, count, byref(totals), buffer))
    return totals, [] if buffer is None else buffer[:count]

"""A match as its start and its moves."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from . import _abi, _native
from ._arguments import document
from ._moves import SeatMove
from ._native import lib
from ._rules import rules_of
from ._seeds import Seed, seed_bytes
from ._state import State, make_state


@dataclass(frozen=True, slots=True)
class Record:
    """A state, and the moves made from it."""

    start: State
    moves: tuple[SeatMove, ...]

    def states(self) -> Iterator[State]:
        """The start, and then the state after each move."""
        state = self.start
        yield state
        for seat, move in self.moves:
            state = state.apply(move, seat)
            yield state

    @property
    def end(self) -> State:
        """The state after the last move."""
        state = self.start
        for seat, move in self.moves:
            state = state.apply(move, seat)
        return state

    def dumps(self) -> str:
        """A log: a save, a `moves` line and one move a line. More such lines may be appended."""
        moves = "".join(f"{seat}:{move}\n" for seat, move in self.moves)
        return f"{self.start.dumps()}\nmoves\n{moves}"

    def __repr__(self) -> str:
        return f"<Record of {len(self.moves)} moves from {self.start!r}>"


def load_record(text: str | bytes, seed: Seed = None) -> Record:
    """Reads a text as `loads` does, but keeps its start and its moves apart."""
    return parse_record(text, seed_bytes(seed))


def parse_record(text: str | bytes, key: bytes | None) -> Record:
    """With no key, a text that has no seed of its own is refused with the status `no_seed`."""
    data, raw = document(text), _native.blank_state()
    parse = _native.explained(lib.cr_record_parse, text)
    moves = _native.get_list(_abi.cr_seat_move, parse, data, len(data), key, raw, guess=4096)
    rules = rules_of(raw)
    seat_move = cache(lambda seat, number: SeatMove(seat, rules.move(number)))
    return Record(make_state(raw, rules), tuple(seat_move(made.seat, made.move) for made in moves))

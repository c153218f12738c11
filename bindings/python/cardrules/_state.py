"""A match at one moment: starting or loading one, moving in it, and looking at it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import Any, SupportsIndex, final, overload

from . import _abi, _native
from ._abi import MOVE_NONE, ON_TURN
from ._arguments import INT32_MAX, c_string, document, integer, wrong_type
from ._enums import Game, Status, Viewer
from ._errors import Error, IllegalMove, refusal
from ._events import Event, unpack_events
from ._native import (
    DIRECT_MAX_MOVES,
    DIRECT_ON_TURN,
    blank_state,
    direct_apply,
    direct_legal_moves,
    lib,
)
from ._options import OptionLike
from ._picture import picture, summary
from ._remembered import Remembered, raw_memory
from ._rules import Move, MoveLike, Rules, bots, rules_of
from ._seeds import Seed, seed_bytes
from ._table import Table

MOST_TRIALS = 1_000_000

_allocate = object.__new__

# Up to this many, a bare loop has listed the moves before a slice or a comprehension is set up.
_FEW_MOVES = 6

# Taking a room off a list is atomic, so threads and signal handlers never share one.
_spare_rooms: list[_native.MoveRoom] = []


@final
class State(Table):
    """A match at one moment, or one viewer's knowledge of it. `new` and `loads` make one.

    States are immutable, hashable and picklable. `str(state)` is a picture of the table with
    every hand that the state knows; `repr(state)` holds no secret. Wherever a seat moves, None
    is the seat on turn, and a move is a `Move`, its number or its text.
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("a State comes from cardrules.new() or cardrules.loads()")

    # The next two are the inner loop of every search, so they call no helper on their usual path.

    def legal_moves(self, seat: SupportsIndex | None = None) -> list[Move]:
        """A seat's legal moves in number order. A view answers only for its own seat."""
        rules = self._rules
        mover = DIRECT_ON_TURN if seat is None else rules._seat(seat)
        try:
            room = _spare_rooms.pop()
        except IndexError:
            room = _native.move_room()
        to_numbers, numbers, to_count, count = room
        status = direct_legal_moves(self._raw, mover, to_numbers, DIRECT_MAX_MOVES, to_count)
        if status:
            raise _native.failure(status)
        moves, end = rules._moves, count.value
        if end > _FEW_MOVES:
            legal = list(itemgetter(*numbers[:end])(moves))
        else:
            legal, index = [], 0
            while index < end:
                legal.append(moves[numbers[index]])
                index += 1
        _spare_rooms.append(room)
        return legal

    def apply(self, move: MoveLike, seat: SupportsIndex | None = None) -> State:
        """The state after a move. Raises `IllegalMove` if the rules forbid it."""
        rules = self._rules
        if type(move) is not Move or move.rules is not rules:
            move = rules.move(move)
        mover = DIRECT_ON_TURN if seat is None else rules._seat(seat)
        raw = blank_state()
        status = direct_apply(self._raw, mover, move, raw)
        if status:
            raise self._refusal(status, self._mover(seat), move)
        state = _allocate(State)
        state._raw = raw
        state._rules = rules
        return state

    def check_move(self, move: MoveLike, seat: SupportsIndex | None = None) -> None:
        """Raises what `apply` would for an illegal move. A view answers for its own seat."""
        move, mover = self._rules.move(move), self._mover(seat)
        if status := lib.cr_check_move(self._raw, mover, move):
            raise self._refusal(status, mover, move)

    def is_legal(self, move: MoveLike, seat: SupportsIndex | None = None) -> bool:
        """Whether the rules allow a move now. Text that names no move raises `ParseError`."""
        try:
            self.check_move(move, seat)
        except IllegalMove:
            return False
        return True

    def seats_to_move(self) -> list[int]:
        """The seats that have a legal move, in asking order.

        With jump-ins that tells who holds a card, so it is for the host alone.
        """
        return _native.get_list(_native.Int32, lib.cr_seats_to_move, self._raw)

    def seats_to_ask(self) -> list[int]:
        """Whom a driver with no clock asks, judged from what the whole table can see.

        Each seat but the last may wait, and the first move made starts the asking anew. An
        exposed seat on turn stands first, to call or wait, as well as last.
        """
        return _native.get_list(_native.Int32, lib.cr_seats_to_ask, self._raw)

    def asked_moves(self, index: SupportsIndex) -> list[Move]:
        """The moves to offer the seat at `index` in `seats_to_ask()`; if none, skip it. Since 1.1.

        They are its legal moves, but a seat on turn that is asked ahead of the others may only
        call. A view answers only for its own seat.
        """
        place = integer(index, "the index", 0, INT32_MAX)
        numbers = _native.get_list(_native.Int32, lib.cr_asked_moves, self._raw, place)
        return [self._rules._moves[number] for number in numbers]

    def timeout_move(self, seat: SupportsIndex | None = None) -> Move:
        """A safe move to make for the seat on turn when its time is up."""
        number: int = _native.get_number(
            _native.Int32, lib.cr_timeout_move, self._raw, self._mover(seat)
        )
        return self._rules._moves[number]

    def bot_move(
        self,
        bot: str,
        seat: SupportsIndex | None = None,
        seed: Seed = None,
        *,
        memory: Remembered | None = None,
    ) -> Move | None:
        """What a bot would do, from the seat's view, the seed and any `Memory` of the seat's.

        None means that it would wait, which the seat on turn never does.
        """
        name = c_string(bot, "a bot's name")
        arguments = self._raw, self._mover(seat), name, raw_memory(memory), seed_bytes(seed)
        with self._naming_bots(bot):
            number: int = _native.get_number(_native.Int32, lib.cr_bot_move_with_memory, *arguments)
        return None if number == MOVE_NONE else self._rules._moves[number]

    def bot_policy(
        self, bot: str, seat: SupportsIndex | None = None, seed: Seed = None, *, trials: int = 200
    ) -> dict[Move, float]:
        """The chance of each move that a bot may make; what they lack of 1, it waits. Since 1.1.

        The chances are exact for `random`, and for `eager`, `expert` and `hard` in Liar's Poker.
        Any other bot is asked `trials` times, with luck that comes from the seed.
        """
        moves = self._rules._moves
        arguments = self._raw, self._mover(seat), c_string(bot, "a bot's name"), seed_bytes(seed)
        times = integer(trials, "trials", 1, MOST_TRIALS)
        with self._naming_bots(bot):
            chances = _native.get_list(
                _native.Double, lib.cr_bot_policy, *arguments, times, guess=_abi.MAX_MOVES
            )
        return {moves[number]: chance for number, chance in enumerate(chances) if chance}

    def view(self, seat: SupportsIndex | Viewer) -> State:
        """What a seat, or a `SPECTATOR`, may know. It is safe to send to them."""
        if seat is Viewer.ALL_SEEING:
            raise refusal(Status.NO_SUCH_SEAT, "only the full state sees everything, never a view")
        raw = _native.get_state(lib.cr_state_view, self._raw, self._viewer(seat))
        return make_state(raw, self._rules)

    def sample(self, seed: Seed = None) -> State:
        """A full state drawn uniformly from those that fit this view, with a new key."""
        raw = _native.get_state(lib.cr_view_sample, self._raw, seed_bytes(seed))
        return make_state(raw, self._rules)

    @overload
    def events(
        self, move: MoveLike, seat: SupportsIndex | None, viewer: SupportsIndex | Viewer
    ) -> list[Event]: ...

    @overload
    def events(self, move: MoveLike, *, viewer: SupportsIndex | Viewer) -> list[Event]: ...

    def events(
        self,
        move: MoveLike,
        seat: SupportsIndex | None = None,
        viewer: SupportsIndex | Viewer | None = None,
    ) -> list[Event]:
        """What a move would bring about, in order, as `viewer` would see it.

        The viewer must be given. Events tell what the move would turn up, so pass them on only
        once it is made.
        """
        move, mover = self._rules.move(move), self._mover(seat)
        return unpack_events(self._rules, self._packed_events(move, mover, self._viewer(viewer)))

    def odds(self) -> list[float]:
        """Liar's Poker: each claim's exact chance from the cards this view sees, by move number."""
        claims = len(self._rules._require(Game.LIARS_POKER).claims)
        return _native.get_list(_native.Double, lib.cr_poker_odds, self._raw, guess=claims)

    def dumps(self) -> str:
        """A save: one checksummed line. That of a full state holds every secret."""
        return _native.get_text(lib.cr_state_format, self._raw)

    @contextmanager
    def _naming_bots(self, bot: str) -> Iterator[None]:
        """Makes the error for an unknown bot list the known ones."""
        try:
            yield
        except Error as error:
            if error.status is not Status.NO_SUCH_BOT:
                raise
            message = f"{self.game} has no bot {bot[:40]!r}; try {', '.join(bots(self._rules))}"
            raise refusal(error.status, message) from None

    def _packed_events(self, move: Move, mover: int, viewer: int) -> bytes:
        try:
            return _native.get_events(lib.cr_move_events, self._raw, mover, move, viewer)
        except IllegalMove as error:
            raise self._refusal(error.status.code, mover, move) from None

    def _mover(self, seat: SupportsIndex | None) -> int:
        return ON_TURN if seat is None else self._rules._seat(seat)

    def _viewer(self, viewer: SupportsIndex | Viewer | None) -> int:
        if isinstance(viewer, Viewer):
            return viewer.code
        if viewer is None or isinstance(viewer, str):
            raise wrong_type("the viewer", "a seat, SPECTATOR or ALL_SEEING", viewer)
        return self._rules._seat(viewer, "the viewer's seat")

    def _refusal(self, status: int, mover: int, move: Move) -> Error:
        seat = self.turn if mover == ON_TURN else mover
        return _native.failure(status, f"{move}" if seat is None else f"{move} by seat {seat}")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return bool(lib.cr_state_equal(self._raw, other._raw))

    def __hash__(self) -> int:
        return lib.cr_state_hash(self._raw)

    def __str__(self) -> str:
        return picture(self)

    def __repr__(self) -> str:
        return f"<State {summary(self)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return loads, (self.dumps(),)

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self


def checked_state(state: State) -> State:
    if not isinstance(state, State):
        raise wrong_type("the state", "a State", state)
    return state


def make_state(raw: _native.RawState, rules: Rules) -> State:
    """Takes over the memory, which nothing may write to again."""
    state = _allocate(State)
    state._raw = raw
    state._rules = rules
    return state


def new(rules: Rules | str, /, seed: Seed = None, **options: OptionLike) -> State:
    """Starts a match, such as `new("uno", players=3, stacking="same")`.

    With no seed, 256 bits from the system decide its shuffles. A seed that is a number repeats a
    game, but can be guessed.
    """
    rules = Rules(rules, **options)
    return make_state(_native.get_state(lib.cr_state_init, rules._c, seed_bytes(seed)), rules)


def loads(text: str | bytes, seed: Seed = None) -> State:
    """Reads rules, a position, a record, a save, a log or a view, and plays any moves in it.

    `seed` serves when the text has none; without either, the system gives one.
    """
    raw = _native.parse_state(document(text), text, seed_bytes(seed))
    return make_state(raw, rules_of(raw))

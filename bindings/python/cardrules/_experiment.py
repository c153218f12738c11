"""An endless, numbered series of matches, and playing some of them."""

from __future__ import annotations

import hashlib
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial, reduce
from itertools import groupby
from operator import add
from typing import Any, NamedTuple, TypeAlias

from . import _abi, _native
from ._arguments import c_string
from ._enums import Status
from ._errors import Error
from ._moves import SeatMove
from ._native import lib
from ._records import Record, load_record
from ._rules import MoveLike, Rules
from ._state import State, make_state
from ._tally import GameRow, Tally, seating

Bot: TypeAlias = str | Callable[[State], MoveLike | None]


class Played(NamedTuple):
    tally: Tally
    rows: list[GameRow]
    seconds: float


def bot_name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


@dataclass(frozen=True, slots=True)
class Experiment:
    """The library plays it when all its bots are names, and otherwise only deals."""

    rules: Rules
    bots: tuple[Bot, ...]
    seed: bytes
    max_moves: int

    @property
    def has_functions(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    def open(self) -> AbstractContextManager[object]:
        """The library's experiment, in which any bot will do as the stand-in for a function."""
        names = ",".join(bot if isinstance(bot, str) else "random" for bot in self.bots)
        encoded = c_string(names, "a bot's name")
        return _native.experiment(self.rules._c, encoded, self.seed, self.max_moves)

    def play(self, first: int, count: int, keep_rows: bool) -> Played:
        started = time.perf_counter()
        players = self.rules.players
        with self.open() as handle:
            if self.has_functions:
                games = [self._outcome(handle, game) for game in range(first, first + count)]
                rows = [row for row, _ in games]
                deals = groupby(games, key=lambda outcome: outcome[0].game // players)
                tally = reduce(add, (Tally.of_deal(list(deal)) for _, deal in deals))
            else:
                totals, raw_rows = _native.simulate(handle, first, count, keep_rows)
                tally = Tally.of_totals(totals, players)
                rows = [_read_row(raw, players) for raw in raw_rows]
        return Played(tally, rows if keep_rows else [], time.perf_counter() - started)

    def record(self, game: int) -> Record:
        with self.open() as handle:
            if self.has_functions:
                start = self._start(handle, game)
                return Record(start, tuple(made for made, _ in self._steps(start, game)))
            text = _native.get_text(lib.cr_experiment_record, handle, game, guess=1 << 16)
            return load_record(text)

    def _start(self, handle: object, game: int) -> State:
        return make_state(_native.get_state(lib.cr_experiment_start, handle, game), self.rules)

    def _outcome(self, handle: object, game: int) -> tuple[GameRow, list[int] | None]:
        """Plays a game, and gives its row and each seat's place."""
        state = self._start(handle, game)
        moves = 0
        for _, reached in self._steps(state, game):
            state = reached
            moves += 1
        scores = tuple(map(state.score, range(state.players)))
        return GameRow(game, tuple(state.winners), state.round, moves, scores), state.places

    def _steps(self, state: State, game: int) -> Iterator[tuple[SeatMove, State]]:
        seated = dict(zip(seating(game, state.players), self.bots, strict=True))
        # Named bots get a seed of their own, which tells them nothing of the shuffles.
        seed = hashlib.sha256(self.seed + game.to_bytes(8, "little")).digest()
        for _ in range(self.max_moves):
            if state.is_over:
                return
            made = _next_move(state, seated, seed, game)
            state = state.apply(made.move, made.seat)
            yield made, state


def _next_move(state: State, seated: dict[int, Bot], seed: bytes, game: int) -> SeatMove:
    *others, on_turn = state.seats_to_ask()
    for index, seat in enumerate(others):
        offered = state.asked_moves(index)
        made = _ask(seated[seat], state, seat, seed, game) if offered else None
        # A bot sees only its view, so on turn it may answer with a move that it is offered later.
        if made and (seat != on_turn or made.move in offered):
            return made
    made = _ask(seated[on_turn], state, on_turn, seed, game)
    if made is None:
        name = bot_name(seated[on_turn])
        raise TypeError(f"bot {name} in game {game}: the seat on turn needs a move, not None")
    return made


def _ask(bot: Bot, state: State, seat: int, seed: bytes, game: int) -> SeatMove | None:
    if isinstance(bot, str):
        move: MoveLike | None = state.bot_move(bot, seat, seed)
    else:
        move = _call(bot, state.view(seat), game)
    if move is None:
        return None
    try:
        state.check_move(move, seat)
    except (Error, TypeError) as error:
        error.args = (f"bot {bot_name(bot)} in game {game}: {error}",)
        raise
    return SeatMove(seat, state.rules.move(move))


def _call(bot: Callable[[State], MoveLike | None], view: State, game: int) -> MoveLike | None:
    """An exception keeps its type and arguments, since the caller may be waiting to catch it."""
    try:
        return bot(view)
    except Exception as error:
        where = f"raised by bot {bot_name(bot)} in game {game}, in seat {view.viewer}"
        if sys.version_info >= (3, 11):
            error.add_note(where)
            raise
        # Python 3.10 has no notes, but it prints an exception's cause.
        note = RuntimeError(where)
        note.__cause__ = error.__cause__ or error.__context__
        raise error from note


def _read_row(raw: _abi.cr_game_row, players: int) -> GameRow:
    winners = tuple(_native.seats_in(raw.winners))
    return GameRow(raw.game, winners, raw.rounds, raw.moves, tuple(raw.scores[:players]))


def play_range(version: str, *task: Any) -> Played:
    """What a worker runs: the caller's version, and then `make_task`'s plain values.

    This name and its first parameter stay the same in every release, so that any worker can refuse.
    """
    if version != _native.VERSION:
        raise Error(
            f"a worker has cardrules {_native.VERSION} but the caller has {version}, and their "
            "bots may play differently; install the same version on both",
            Status.VERSION,
        )
    rules, bots, seed, max_moves, first, count, keep_rows, _ = task
    return Experiment(Rules(rules), bots, seed, max_moves).play(first, count, keep_rows)


def make_task(experiment: Experiment, first: int, count: int, rows: bool) -> Callable[[], Played]:
    """The arguments go in a partial, where Dask won't take a tuple of bots for a call to make.

    The last one makes each task unique. Dask runs equal tasks as one, so a run that was stopped
    would otherwise cancel the work of another with the same seed.
    """
    settings = str(experiment.rules), experiment.bots, experiment.seed, experiment.max_moves
    return partial(play_range, _native.VERSION, *settings, first, count, rows, uuid.uuid4().hex)

"""An endless, numbered series of matches, and playing some of them."""

from __future__ import annotations

import hashlib
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, fields
from functools import partial, reduce
from itertools import groupby, pairwise
from operator import add
from typing import Any, NamedTuple

from . import _abi, _native
from ._arguments import c_string
from ._enums import Status
from ._errors import Error
from ._moves import SeatMove
from ._native import lib
from ._players import Bot, Player, next_move
from ._records import Record, load_record
from ._rules import Rules
from ._state import State, make_state
from ._tally import CountedRow, GameRow, Tally, seating


class Job(NamedTuple):
    """A range of games to play."""

    first: int
    end: int
    keeps_rows: bool
    block: int
    """The games are tallied in blocks of this many, which are numbered from game 0."""


class Played(NamedTuple):
    tally: Tally
    parts: list[tuple[int, Tally]]
    """The same games by block, each after its number."""
    rows: list[GameRow]
    seconds: float


@dataclass(frozen=True)
class Experiment:
    """The library plays it when all its bots are names, and otherwise only deals."""

    rules: Rules
    bots: tuple[Bot, ...]
    seed: bytes
    max_moves: int
    independent_deals: bool = False
    counts: bool = False

    @property
    def has_functions(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    @property
    def deal_size(self) -> int:
        """How many games are played on each deal."""
        return 1 if self.independent_deals else self.rules.players

    def open(self) -> AbstractContextManager[object]:
        """The library's experiment, in which any bot will do as the stand-in for a function."""
        names = ",".join(bot if isinstance(bot, str) else "random" for bot in self.bots)
        encoded = c_string(names, "a bot's name")
        choices = (
            self.independent_deals * _abi.EXPERIMENT_INDEPENDENT_DEALS
            | self.counts * _abi.EXPERIMENT_KEEP_COUNTS
        )
        return _native.experiment(self.rules._c, encoded, self.seed, self.max_moves, choices)

    def play(self, job: Job) -> Played:
        started = time.perf_counter()
        play = self._play_in_python if self.has_functions else self._play_in_library
        cuts = range(job.first - job.first % job.block + job.block, job.end, job.block)
        parts, rows = [], []
        with self.open() as handle:
            for first, end in pairwise([job.first, *cuts, job.end]):
                tally, own_rows = play(handle, range(first, end), job.keeps_rows)
                parts.append((first // job.block, tally))
                rows += own_rows
        whole = reduce(add, (tally for _, tally in parts))
        return Played(whole, parts, rows, time.perf_counter() - started)

    def record(self, game: int) -> Record:
        with self.open() as handle:
            if self.has_functions:
                start = self._start(handle, game)
                return Record(start, tuple(made for made, _ in self._steps(start, game)))
            text = _native.get_text(lib.cr_experiment_record, handle, game, guess=1 << 16)
            return load_record(text)

    def _play_in_library(
        self, handle: object, games: range, keep_rows: bool
    ) -> tuple[Tally, list[GameRow]]:
        totals, rows = _native.simulate(handle, games.start, len(games), keep_rows)
        return Tally.of_totals(totals, self.rules.players), list(map(self._read_row, rows))

    def _read_row(self, raw: _abi.cr_game_row) -> GameRow:
        winners, scores = _native.seats_in(raw.winners), raw.scores[: self.rules.players]
        row = GameRow(raw.game, tuple(winners), raw.rounds, raw.moves, tuple(scores))
        return CountedRow.of(row, raw.counts) if self.counts else row

    def _play_in_python(
        self, handle: object, games: range, keep_rows: bool
    ) -> tuple[Tally, list[GameRow]]:
        outcomes = [self._outcome(handle, game) for game in games]
        deals = groupby(outcomes, key=lambda outcome: outcome[0].game // self.deal_size)
        tally = reduce(add, (Tally.of_deal(list(deal)) for _, deal in deals))
        return tally, [row for row, _ in outcomes] if keep_rows else []

    def _start(self, handle: object, game: int) -> State:
        return make_state(_native.get_state(lib.cr_experiment_start, handle, game), self.rules)

    def _outcome(self, handle: object, game: int) -> tuple[GameRow, list[int] | None]:
        """Plays a game, and gives its row and each seat's place."""
        state = self._start(handle, game)
        moves, counts = 0, [0] * _abi.COUNTS
        for (seat, move), reached in self._steps(state, game):
            if self.counts:
                counts = list(map(add, counts, _native.count_move(state._raw, seat, move)))
            state = reached
            moves += 1
        scores = tuple(map(state.score, range(state.players)))
        row = GameRow(game, tuple(state.winners), state.round, moves, scores)
        return CountedRow.of(row, counts) if self.counts else row, state.places

    def _steps(self, state: State, game: int) -> Iterator[tuple[SeatMove, State]]:
        seed = hashlib.sha256(self.seed + game.to_bytes(8, "little")).digest()
        seated = zip(seating(game, state.players), self.bots, strict=True)
        players = {seat: Player(bot, state, seat, game, seed) for seat, bot in seated}
        for _ in range(self.max_moves):
            if state.is_over:
                return
            made = next_move(state, players)
            for player in players.values():
                player.witness(state, made)
            state = state.apply(made.move, made.seat)
            yield made, state

    # Pickles hold the values alone, as those of 1.0.0 do.

    def __getstate__(self) -> list[Any]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, values: list[Any]) -> None:
        Experiment.__init__(self, *values)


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
    (rules, *settings), job, _ = task
    return Experiment(Rules(rules), *settings).play(Job(*job))


def make_task(experiment: Experiment, job: Job) -> Callable[[], Played]:
    """The arguments go in a partial, where Dask won't take a tuple of bots for a call to make.

    The last one makes each task unique. Dask runs equal tasks as one, so a run that was stopped
    would otherwise cancel the work of another with the same seed.
    """
    rules, *settings = experiment.__getstate__()
    return partial(play_range, _native.VERSION, (str(rules), *settings), (*job,), uuid.uuid4().hex)

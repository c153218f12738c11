"""Matches between bots, and what they came to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from typing import SupportsIndex, final

from . import _scheduling
from ._arguments import UINT64_MAX, integer, listed, wrong_type
from ._enums import Status
from ._errors import refusal
from ._experiment import Bot, Experiment, bot_name
from ._records import Record
from ._rules import Rules
from ._seeds import Seed, repeatable, seed_bytes
from ._tally import GameRow, Interval, Tally, length_interval, rate_interval

MOST_MOVES = 10_000_000
_MOST_THREADS = 10_000
_RANGES_IN_AN_EXECUTOR = 64


@final
class Simulation:
    """What `simulate` found. Tuples have an entry for each bot, or if so named for each seat.

    Results are equal when their experiments and all their numbers are.
    """

    __slots__ = ("_experiment", "_rows", "_seed", "_short_deal", "_tally")

    def __init__(
        self,
        experiment: Experiment,
        seed: int | bytes,
        tally: Tally,
        short_deal: int,
        rows: tuple[GameRow, ...],
    ) -> None:
        self._experiment = experiment
        self._seed = seed
        self._tally = tally
        self._short_deal = short_deal
        self._rows = rows

    @property
    def rules(self) -> Rules:
        return self._experiment.rules

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names."""
        return tuple(map(bot_name, self._experiment.bots))

    @property
    def seed(self) -> int | bytes:
        """The seed that repeats this result, also when none was given."""
        return self._seed

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def unfinished(self) -> int:
        """The games stopped at `max_moves`, which nobody won."""
        return self._tally.unfinished

    @property
    def shared(self) -> int:
        """The games with several winners, each of which counts a win."""
        return self._tally.shared

    @property
    def rounds(self) -> int:
        """The rounds of all games together."""
        return self._tally.rounds

    @property
    def moves(self) -> int:
        """The moves of all games together."""
        return self._tally.moves

    @property
    def scores(self) -> tuple[int, ...]:
        """The final scores of all games together; in Liar's Poker, the final counts."""
        return self._tally.bot_scores

    @property
    def wins(self) -> tuple[int, ...]:
        return self._tally.bot_wins

    @property
    def seat_wins(self) -> tuple[int, ...]:
        return self._tally.seat_wins

    @property
    def win_rate(self) -> tuple[float, ...]:
        """Wins over all games, the unfinished ones too."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    def seat_win_rate(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.seat_wins)

    @property
    def mean_place(self) -> tuple[float, ...] | None:
        """The average place, from 1, in the finished games. Since 1.1.

        It is None if no game was finished, or if the result was pickled by 1.0.0.
        """
        return self._per_finished_game(self._tally.bot_places)

    @property
    def seat_mean_place(self) -> tuple[float, ...] | None:
        return self._per_finished_game(self._tally.seat_places)

    @property
    def mean_moves(self) -> float:
        return self.moves / self.games

    @property
    def rows(self) -> tuple[GameRow, ...]:
        """One row for each game if `rows=True` was given, else none."""
        return self._rows

    def win_rate_interval(self, confidence: float = 0.95) -> tuple[Interval, ...]:
        """Intervals that allow for games on one deal not being independent."""
        return self._intervals(self.wins, self._tally.bot_wins_squared, confidence)

    def seat_win_rate_interval(self, confidence: float = 0.95) -> tuple[Interval, ...]:
        return self._intervals(self.seat_wins, self._tally.seat_wins_squared, confidence)

    def mean_moves_interval(self, confidence: float = 0.95) -> Interval:
        players, ceiling = self.rules.players, self._experiment.max_moves
        return length_interval(self._tally, self._short_deal, players, confidence, ceiling)

    def record(self, game: SupportsIndex) -> Record:
        """Plays one game of the series again, by its number from 0. It may lie beyond `games`."""
        return self._experiment.record(integer(game, "a game's number", 0, UINT64_MAX))

    def _per_finished_game(self, totals: tuple[int, ...]) -> tuple[float, ...] | None:
        finished = self.games - self.unfinished
        return tuple(total / finished for total in totals) if totals and finished else None

    def _intervals(
        self, totals: tuple[int, ...], squares: tuple[int, ...], confidence: float
    ) -> tuple[Interval, ...]:
        return tuple(
            rate_interval(wins, squared, self.games, len(totals), confidence)
            for wins, squared in zip(totals, squares, strict=True)
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Simulation):
            return NotImplemented
        return self._experiment == other._experiment and self._tally == other._tally

    def __hash__(self) -> int:
        return hash(self._tally)

    def __repr__(self) -> str:
        rates = zip(self.bots, self.win_rate, self.win_rate_interval(), strict=True)
        parts = [f"{bot} {rate:.1%} ({low:.1%} to {high:.1%})" for bot, rate, (low, high) in rates]
        if self.unfinished:
            parts.append(f"{self.unfinished} unfinished")
        return f"<Simulation of {self.games} games of {self.rules}: {', '.join(parts)}>"


def simulate(
    rules: Rules | str,
    bots: Iterable[Bot],
    games: SupportsIndex,
    seed: Seed = None,
    threads: SupportsIndex | None = None,
    executor: Executor | None = None,
    *,
    max_moves: SupportsIndex = 1_000_000,
    rows: bool | Callable[[GameRow], object] = False,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Plays matches between bots, which rotate through the seats on the same deals.

    Args:
        bots: One for each seat: a name, or a function that takes its seat's view and returns a
            move. Off turn, it may return None to wait.
        seed: With the rules and bots it decides every number, however the work is shared out.
        threads: How many ranges of games run at once. The default is one for each core, 1 if a bot
            is a function, and 64 with an executor.
        executor: Any `concurrent.futures` executor, to run the ranges instead of threads.
        max_moves: A game stops unfinished after this many moves.
        rows: True keeps a `GameRow` for each game. A function gets each instead, in order.
        progress: Gets the result so far, without rows, after each range.

    The callbacks run in the calling thread. An exception from one, or Ctrl-C, stops the run.
    """
    rules = Rules(rules)
    games = integer(games, "games", 1, UINT64_MAX)
    seed = repeatable(seed)
    cap = integer(max_moves, "max_moves", 1, MOST_MOVES)
    experiment = Experiment(rules, _checked_bots(bots, rules), seed_bytes(seed), cap)
    if not (isinstance(rows, bool) or callable(rows)):
        raise wrong_type("rows", "a bool or a function", rows)
    if not (progress is None or callable(progress)):
        raise wrong_type("progress", "a function", progress)
    workers = _workers(experiment, threads, executor)

    ranges = _scheduling.play_ranges(experiment, games, rows is not False, *workers)
    kept: list[GameRow] = []
    take_row = rows if callable(rows) else kept.append
    with closing(ranges):
        tally = None
        for played in ranges:
            tally = played.tally if tally is None else tally + played.tally
            short_deal = played.tally.moves if played.tally.games < rules.players else 0
            for row in played.rows:
                take_row(row)
            if progress is not None:
                progress(Simulation(experiment, seed, tally, short_deal, ()))
    assert tally is not None
    return Simulation(experiment, seed, tally, short_deal, tuple(kept))


def check_bot(bot: Bot, rules: Rules) -> None:
    """Refuses a bot that could not play, before any work has started."""
    if isinstance(bot, str):
        if not re.fullmatch(r"\s*[^\s,;#]+\s*", bot):
            raise refusal(Status.NO_SUCH_BOT, f"{bot[:40]!r} is not one bot's name")
        with Experiment(rules, (bot,) * rules.players, seed_bytes(0), 1).open():
            pass
    elif not callable(bot):
        raise wrong_type("a bot", "a name or a function", bot)


def _checked_bots(bots: Iterable[Bot], rules: Rules) -> tuple[Bot, ...]:
    checked = tuple(listed(bots, "bots"))
    for bot in checked:
        check_bot(bot, rules)
    if len(checked) != rules.players:
        message = f"{rules} needs {rules.players} bots, one for each seat, but got {len(checked)}"
        raise refusal(Status.RANGE, message)
    return checked


def _workers(
    experiment: Experiment, threads: SupportsIndex | None, executor: Executor | None
) -> tuple[_scheduling.Submit, int, float]:
    """What runs the ranges, how many at once, and how long each should take."""
    count = None if threads is None else integer(threads, "threads", 1, _MOST_THREADS)
    if executor is not None:
        if not isinstance(executor, Executor):
            raise wrong_type("executor", "an Executor, such as client.get_executor()", executor)
        return executor.submit, count or _RANGES_IN_AN_EXECUTOR, _scheduling.REMOTE_SECONDS
    if experiment.has_functions and count in (None, 1):
        return _scheduling.in_this_thread, 1, _scheduling.LOCAL_SECONDS
    return _scheduling.in_new_thread, count or _scheduling.core_count(), _scheduling.LOCAL_SECONDS

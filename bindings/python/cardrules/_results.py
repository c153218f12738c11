"""What a simulation came to."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Literal, SupportsIndex, TypeAlias, final

from ._arguments import UINT64_MAX, integer, wrong_type
from ._enums import Status
from ._errors import refusal
from ._experiment import Experiment
from ._pairing import Blocks, Difference, paired_difference
from ._players import bot_name
from ._records import Record
from ._rules import Rules
from ._tally import MEASURES, Counts, GameRow, Interval, Tally, mean_interval, rate_interval

Deals: TypeAlias = Literal["rotated", "independent"]


@final
class Simulation:
    """What `simulate` found. Tuples have an entry for each bot, or if so named for each seat.

    Results are equal when their experiments and all their numbers are.
    """

    __slots__ = ("_blocks", "_experiment", "_rows", "_seed", "_short_deal", "_tally")

    def __init__(
        self,
        experiment: Experiment,
        seed: int | bytes,
        tally: Tally,
        short_deal: dict[str, int],
        blocks: Blocks | None,
        rows: tuple[GameRow, ...],
    ) -> None:
        """`short_deal` has the measures of a last deal that lacks some games, if there is one."""
        self._experiment = experiment
        self._seed = seed
        self._tally = tally
        self._short_deal = short_deal
        self._blocks = blocks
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
    def deals(self) -> Deals:
        """Whether each deal was played once for every seat, or just once. Since 1.1."""
        return "independent" if self._experiment.independent_deals else "rotated"

    @property
    def counts(self) -> Counts | None:
        """The turns and cards of all games together, if they were counted. Since 1.1."""
        return Counts(*self._tally.counts) if self._experiment.counts else None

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
        return self.mean_interval("moves", confidence)

    def mean(self, measure: str) -> float:
        """The "moves", "turns", "cards_played" or "cards_drawn" of an average game. Since 1.1."""
        return self._tally.measure(self._checked_measure(measure))[0] / self.games

    def mean_interval(self, measure: str, confidence: float = 0.95) -> Interval:
        short_deal = self._short_deal.get(self._checked_measure(measure), 0)
        ceiling = self._experiment.max_moves if measure in ("moves", "turns") else math.inf
        deal_size = self._experiment.deal_size
        return mean_interval(self._tally, measure, short_deal, deal_size, confidence, ceiling)

    def mean_difference(
        self, baseline: Simulation, measure: str, confidence: float = 0.95
    ) -> Difference:
        """This run's mean less the baseline's, paired by deal. Since 1.1."""
        _checked_baseline(baseline)._checked_measure(self._checked_measure(measure))
        return self._difference(baseline, lambda tally: tally.measure(measure)[0], confidence)

    def win_rate_difference(
        self, baseline: Simulation, confidence: float = 0.95
    ) -> tuple[Difference, ...]:
        """The same for the win rates, as far as both tables go. Since 1.1."""
        return self._rate_differences(baseline, lambda tally: tally.bot_wins, confidence)

    def seat_win_rate_difference(
        self, baseline: Simulation, confidence: float = 0.95
    ) -> tuple[Difference, ...]:
        return self._rate_differences(baseline, lambda tally: tally.seat_wins, confidence)

    def record(self, game: SupportsIndex) -> Record:
        """Plays one game of the series again, by its number from 0. It may lie beyond `games`."""
        return self._experiment.record(integer(game, "a game's number", 0, UINT64_MAX))

    def _checked_measure(self, measure: str) -> str:
        if measure not in MEASURES:
            message = f"a measure is one of {', '.join(MEASURES)}, not {measure!r:.40}"
            raise refusal(Status.RANGE, message)
        if measure != "moves" and self.counts is None:
            raise refusal(Status.RANGE, f"{measure} were not counted; simulate with counts=True")
        return measure

    def _difference(
        self, baseline: Simulation, total_of: Callable[[Tally], int], confidence: float
    ) -> Difference:
        if self._blocks is None or baseline._blocks is None:
            raise refusal(Status.RANGE, "a difference needs both simulations to have paired=True")
        return paired_difference(self._blocks, baseline._blocks, total_of, confidence)

    def _rate_differences(
        self, baseline: Simulation, wins_of: Callable[[Tally], tuple[int, ...]], confidence: float
    ) -> tuple[Difference, ...]:
        def difference(index: int) -> Difference:
            return self._difference(baseline, lambda tally: wins_of(tally)[index], confidence)

        players = min(self.rules.players, _checked_baseline(baseline).rules.players)
        return tuple(map(difference, range(players)))

    def _per_finished_game(self, totals: tuple[int, ...]) -> tuple[float, ...] | None:
        finished = self.games - self.unfinished
        return tuple(total / finished for total in totals) if totals and finished else None

    def _intervals(
        self, totals: tuple[int, ...], squares: tuple[int, ...], confidence: float
    ) -> tuple[Interval, ...]:
        return tuple(
            rate_interval(wins, squared, self.games, self._experiment.deal_size, confidence)
            for wins, squared in zip(totals, squares, strict=True)
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Simulation):
            return NotImplemented
        return self._experiment == other._experiment and self._tally == other._tally

    def __hash__(self) -> int:
        return hash(self._tally)

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        """A pickle of 1.0.0 has no blocks, and only the moves of its short deal."""
        for name, value in ({"_blocks": None} | state[1]).items():
            setattr(self, name, value)
        if isinstance(moves := state[1]["_short_deal"], int):
            self._short_deal = {"moves": moves}

    def __repr__(self) -> str:
        rates = zip(self.bots, self.win_rate, self.win_rate_interval(), strict=True)
        parts = [f"{bot} {rate:.1%} ({low:.1%} to {high:.1%})" for bot, rate, (low, high) in rates]
        if self.unfinished:
            parts.append(f"{self.unfinished} unfinished")
        return f"<Simulation of {self.games} games of {self.rules}: {', '.join(parts)}>"


def _checked_baseline(baseline: Simulation) -> Simulation:
    if not isinstance(baseline, Simulation):
        raise wrong_type("the baseline", "a Simulation", baseline)
    return baseline

"""The integers that a range of games comes to, and the intervals that follow from them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import astuple, dataclass, field, fields
from operator import add
from statistics import NormalDist
from typing import Any, NamedTuple

from . import _abi
from ._arguments import wrong_type
from ._enums import Status
from ._errors import refusal


class Counts(NamedTuple):
    """What happened in a game, beside its moves. Since 1.1."""

    turns: int
    cards_played: int
    cards_drawn: int


MEASURES = "moves", *Counts._fields


class GameRow(NamedTuple):
    """What one game came to. With P players, bot `b` had seat `(b + game) % P`."""

    game: int
    winners: tuple[int, ...]
    """The seats that won; none if the game is unfinished."""
    rounds: int
    moves: int
    scores: tuple[int, ...]
    """By seat. In Liar's Poker, the final counts."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The seat of each bot."""
        return seating(self.game, len(self.scores))

    @property
    def counts(self) -> Counts | None:
        """None unless the simulation was asked for counts. Since 1.1."""
        return getattr(self, "_counts", None)


class CountedRow(GameRow):
    """Its counts are not among its items, so it unpacks as any row does."""

    _counts: Counts

    @classmethod
    def of(cls, row: GameRow, counts: Iterable[int]) -> CountedRow:
        counted = cls(*row)
        counted._counts = Counts(*counts)
        return counted


class Interval(NamedTuple):
    """A confidence interval."""

    low: float
    high: float


def seating(game: int, players: int) -> tuple[int, ...]:
    return tuple((bot + game) % players for bot in range(players))


@dataclass(frozen=True)
class Tally:
    """The fields of `cr_totals`, as integers that cannot overflow."""

    games: int
    unfinished: int
    shared: int
    rounds: int
    moves: int
    moves_squared: int
    bot_wins: tuple[int, ...]
    bot_wins_squared: tuple[int, ...]
    seat_wins: tuple[int, ...]
    seat_wins_squared: tuple[int, ...]
    bot_scores: tuple[int, ...]
    # A result that 1.0.0 pickled has no places, and still equals the same run made today.
    bot_places: tuple[int, ...] = field(default=(), compare=False)
    seat_places: tuple[int, ...] = field(default=(), compare=False)
    counts: tuple[int, ...] = (0,) * _abi.COUNTS
    counts_squared: tuple[int, ...] = (0,) * _abi.COUNTS

    @classmethod
    def of_totals(cls, totals: _abi.cr_totals, players: int) -> Tally:
        values: list[Any] = []
        for each in fields(cls):
            value = getattr(totals, each.name)
            length = players if each.name.startswith(("bot_", "seat_")) else None
            values.append(value if isinstance(value, int) else tuple(value[:length]))
        return cls(*values)

    @classmethod
    def of_deal(cls, games: list[tuple[GameRow, list[int] | None]]) -> Tally:
        """Sums up the games on one deal. Each comes with its seats' places, if it was finished."""
        rows = [row for row, _ in games]
        placed = [(row.seats, places) for row, places in games if places]
        players = range(len(rows[0].scores))
        moves = sum(row.moves for row in rows)
        counts = tuple(sum(r.counts[kind] for r in rows if r.counts) for kind in range(_abi.COUNTS))
        bot_wins = tuple(sum(row.seats[bot] in row.winners for row in rows) for bot in players)
        seat_wins = tuple(sum(seat in row.winners for row in rows) for seat in players)
        return cls(
            games=len(rows),
            unfinished=sum(not row.winners for row in rows),
            shared=sum(len(row.winners) > 1 for row in rows),
            rounds=sum(row.rounds for row in rows),
            moves=moves,
            moves_squared=moves**2,
            bot_wins=bot_wins,
            bot_wins_squared=tuple(wins**2 for wins in bot_wins),
            seat_wins=seat_wins,
            seat_wins_squared=tuple(wins**2 for wins in seat_wins),
            bot_scores=tuple(sum(row.scores[row.seats[bot]] for row in rows) for bot in players),
            bot_places=tuple(sum(places[seats[b]] for seats, places in placed) for b in players),
            seat_places=tuple(sum(places[seat] for _, places in placed) for seat in players),
            counts=counts,
            counts_squared=tuple(count**2 for count in counts),
        )

    def measure(self, name: str) -> tuple[int, int]:
        """The total of "moves" or of a count, and the sum of its squares over the deals."""
        if name == "moves":
            return self.moves, self.moves_squared
        kind = Counts._fields.index(name)
        return self.counts[kind], self.counts_squared[kind]

    def __add__(self, other: Tally) -> Tally:
        pairs = ((getattr(self, each.name), getattr(other, each.name)) for each in fields(self))
        sums: list[Any] = [a + b if isinstance(a, int) else tuple(map(add, a, b)) for a, b in pairs]
        return Tally(*sums)

    # Pickles hold the values alone, as those of 1.0.0 do.

    def __getstate__(self) -> tuple[Any, ...]:
        return astuple(self)

    def __setstate__(self, values: tuple[Any, ...]) -> None:
        Tally.__init__(self, *values)


def critical_value(confidence: float) -> float:
    if not isinstance(confidence, int | float):
        raise wrong_type("confidence", "a number", confidence)
    if not 0 < confidence < 1:
        raise refusal(Status.RANGE, "confidence must lie between 0 and 1, as 0.95 does")
    return -NormalDist().inv_cdf((1 - confidence) / 2)


def rate_interval(wins: int, squared: int, games: int, players: int, confidence: float) -> Interval:
    """Wilson's interval, for as many independent games as would vary as much as these deals."""
    z = critical_value(confidence)
    deals, rate = games / players, wins / games

    # The variance of a deal's share of wins, as a fraction of the most it can be: that of deals
    # which are all won or all lost. A few such deals are imagined, so that it is never 0.
    most = wins * (games - wins) * players
    spread = min(1, max(0, squared * games - wins**2 * players) / most) if most else 1
    worth = deals * (deals + z * z) / (deals * spread + z * z)

    centre = (rate * worth + z * z / 2) / (worth + z * z)
    margin = z * math.sqrt(rate * (1 - rate) * worth + z * z / 4) / (worth + z * z)
    return Interval(max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin)))


def mean_interval(
    tally: Tally, name: str, short_deal: int, deal_size: int, confidence: float, ceiling: float
) -> Interval:
    """The normal interval for a measure's mean, from 0 to `ceiling`. A deal is one observation.

    `short_deal` is the total of a last deal that lacks some games. It is low for that reason
    alone, so the variance comes from the whole deals.
    """
    z = critical_value(confidence)
    deals = tally.games // deal_size
    if deals < 2:
        return Interval(0.0, float(ceiling))
    total, squared = tally.measure(name)
    variance = ((squared - short_deal**2) * deals - (total - short_deal) ** 2) / deals / (deals - 1)
    mean, margin = total / tally.games, z * math.sqrt(variance / deal_size / tally.games)
    return Interval(max(0.0, mean - margin), min(float(ceiling), mean + margin))

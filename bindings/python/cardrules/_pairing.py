"""Paired differences between two simulations, from their totals in blocks of deals."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ._tally import Interval, Tally, critical_value

_MOST_BLOCKS = 512


class Difference(NamedTuple):
    """One result less another, and a confidence interval for that. Since 1.1."""

    change: float
    interval: Interval


class Blocks(NamedTuple):
    """A simulation's totals for each run of `deals` deals, which is a power of two."""

    deals: int
    tallies: tuple[Tally, ...]

    @classmethod
    def for_deals(cls, deals: int) -> Blocks:
        return cls(1 << ((deals - 1) // _MOST_BLOCKS).bit_length(), ())

    def extended(self, parts: Iterable[tuple[int, Tally]]) -> Blocks:
        """Takes the games that come next. Each part has the number of the block that it is in."""
        tallies = list(self.tallies)
        for block, tally in parts:
            tallies[block:] = [sum(tallies[block:], tally)]
        return Blocks(self.deals, tuple(tallies))


def paired_difference(
    ours: Blocks, theirs: Blocks, total_of: Callable[[Tally], int], confidence: float
) -> Difference:
    """The normal interval for the difference of two means, with each block as one observation.

    Luck that the two sides of a block share cancels out. Deals that only one side played still
    count, so the runs may differ in their games and their tables.
    """
    z = critical_value(confidence)
    deals = max(ours.deals, theirs.deals)
    change = 0.0
    pulls: defaultdict[int, float] = defaultdict(float)
    for sign, side in (1, ours), (-1, theirs):
        games = sum(tally.games for tally in side.tallies)
        mean = sum(map(total_of, side.tallies)) / games
        change += sign * mean
        for block, tally in enumerate(side.tallies):
            pull = (total_of(tally) - mean * tally.games) / games
            pulls[block * side.deals // deals] += sign * pull
    if any(len(side.tallies) * side.deals <= deals for side in (ours, theirs)):
        return Difference(change, Interval(-math.inf, math.inf))
    margin = z * math.sqrt(sum(pull**2 for pull in pulls.values()) * len(pulls) / (len(pulls) - 1))
    return Difference(change, Interval(change - margin, change + margin))

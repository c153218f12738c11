"""What the reports of a simulation measure, and how surely."""

from __future__ import annotations

import math

from .. import Interval, Simulation
from .._tally import MEASURES

CONFIDENCE = 0.95
INTERVAL = f"{CONFIDENCE:.0%} interval"


def has_rivals(result: Simulation) -> bool:
    """Between copies of one bot, only the seats' rates say anything."""
    return len(set(result.bots)) > 1


def measures(result: Simulation) -> tuple[str, ...]:
    return MEASURES if result.counts else ("moves",)


def telling_measures(results: list[Simulation]) -> list[str]:
    """Leaves out those that are 0 throughout, such as the cards played in a game of claims."""
    return [name for name in measures(results[0]) if any(each.mean(name) for each in results)]


def for_json(interval: Interval) -> list[float | None]:
    """JSON has no infinity, so an open end is null."""
    return [end if math.isfinite(end) else None for end in interval]

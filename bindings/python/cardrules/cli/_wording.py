"""Numbers and lists in English."""

from __future__ import annotations

from collections.abc import Iterable

_RARE = 0.0005


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined(items: Iterable[object], word: str = "and") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def chance(odds: float) -> str:
    """A percentage that is 0% or 100% only when that is certain."""
    if odds in (0, 1):
        return f"{odds:.0%}"
    if odds < _RARE:
        return "under 0.1%"
    return "over 99.9%" if odds >= 1 - _RARE else f"{odds:.1%}"

"""A move with its seat."""

from __future__ import annotations

from typing import NamedTuple

# Pickles made by 1.0.0 look for `Claim` here.
from ._move_parts import Claim as Claim
from ._rules import Move


class SeatMove(NamedTuple):
    """A move with the seat that made it. It prints as a record writes it, such as "1:uno"."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{self.seat}:{self.move}"

"""Moves, and their parts."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeAlias

from . import _native
from ._cards import Card, optional_card
from ._enums import ClaimKind, Color, MoveKind, Suit, by_code
from ._native import lib
from ._numbered import Numbered

if TYPE_CHECKING:
    from ._rules import Rules

MoveLike: TypeAlias = SupportsIndex | str


@dataclass(frozen=True, slots=True)
class Claim:
    """A claim of Liar's Poker, taken apart. Ranks run from 2 to 14, the ace."""

    kind: ClaimKind
    size: int
    """How many cards it names."""
    rank: int | None
    """The only rank, the high pair, the three, or the top of a run."""
    second_rank: int | None
    """The low pair, the pair, or the foot of a run: the ace in A-5."""
    suit: Suit | None


class Move(Numbered):
    """One decision by one seat: `int(move)` is its number, and `str(move)` its short form.

    Parts that its kind does not have are None.
    """

    rules: Rules

    @cached_property
    def english(self) -> str:
        """Such as "wild draw four" or "four kings"."""
        return self._format(_native.STYLE_ENGLISH)

    @cached_property
    def kind(self) -> MoveKind:
        return by_code(MoveKind)[self._info.kind]

    @cached_property
    def card(self) -> Card | None:
        """The card played."""
        return optional_card(self.rules.game, self._info.card)

    @cached_property
    def color(self) -> Color | None:
        """The colour named."""
        return by_code(Color).get(self._info.color)

    @cached_property
    def seat(self) -> int | None:
        """The seat named as target, or caught."""
        return _native.optional(self._info.seat)

    @cached_property
    def place(self) -> int | None:
        """The place picked in the fan."""
        return _native.optional(self._info.place)

    @cached_property
    def claim(self) -> Claim | None:
        """The claim made."""
        if self.kind is not MoveKind.CLAIM:
            return None
        info = _native.get_struct(_native.ClaimInfo, lib.cr_claim_describe, self.rules._c, self)
        return Claim(
            kind=by_code(ClaimKind)[info.kind],
            size=info.cards,
            rank=_native.optional(info.rank),
            second_rank=_native.optional(info.second_rank),
            suit=by_code(Suit).get(info.suit),
        )

    @cached_property
    def _info(self) -> _native.MoveInfo:
        return _native.get_struct(_native.MoveInfo, lib.cr_move_describe, self.rules._c, self)

    @cached_property
    def _short(self) -> str:
        return self._format(_native.STYLE_SHORT)

    def _format(self, style: int) -> str:
        return _native.get_text(lib.cr_move_format, self.rules._c, self, style)

    def __str__(self) -> str:
        return self._short

    def __reduce__(self) -> tuple[Any, ...]:
        return self.rules.move, (int(self),)


class SeatMove(NamedTuple):
    """A move with the seat that made it. It prints as a record writes it, such as "1:uno"."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{self.seat}:{self.move}"


def make_move(rules: Rules, number: int) -> Move:
    move = int.__new__(Move, number)
    # Unlike writing to `vars(move)`, this keeps the interpreter's fast way to read an attribute.
    object.__setattr__(move, "rules", rules)
    return move

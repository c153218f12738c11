"""Taking a move apart. `Move` itself is beside `Rules`, since each leads to the other."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from . import _abi, _native
from ._cards import Card, optional_card
from ._enums import ClaimKind, Color, Game, MoveKind, Suit
from ._named import by_code
from ._native import lib
from ._numbered import Numbered


class _Numbering(Protocol):
    """As much of its rules as gives a move's number a meaning."""

    _c: object
    _game: Game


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


class MoveParts(Numbered):
    rules: _Numbering

    @cached_property
    def english(self) -> str:
        """Such as "wild draw four" or "four kings"."""
        return self._format(_abi.STYLE_ENGLISH)

    @cached_property
    def kind(self) -> MoveKind:
        return by_code(MoveKind)[self._info.kind]

    @cached_property
    def card(self) -> Card | None:
        """The card played."""
        return optional_card(self.rules._game, self._info.card)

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
        info = _native.get_struct(_abi.cr_claim_info, lib.cr_claim_describe, self.rules._c, self)
        return Claim(
            kind=by_code(ClaimKind)[info.kind],
            size=info.cards,
            rank=_native.optional(info.rank),
            second_rank=_native.optional(info.second_rank),
            suit=by_code(Suit).get(info.suit),
        )

    @cached_property
    def _info(self) -> _abi.cr_move_info:
        return _native.get_struct(_abi.cr_move_info, lib.cr_move_describe, self.rules._c, self)

    @cached_property
    def _short(self) -> str:
        return self._format(_abi.STYLE_SHORT)

    def _format(self, style: int) -> str:
        return _native.get_text(lib.cr_move_format, self.rules._c, self, style)

    def __str__(self) -> str:
        return self._short

"""Cards, and their parts."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any

from . import _abi, _native
from ._enums import CardSymbol, Color, Game, Suit
from ._named import by_code
from ._native import lib
from ._numbered import Numbered


class Card(Numbered):
    """A card: `int(card)` is its number, and `str(card)` its short form, such as "R5" or "As".

    In UNO Flip it is one face of a card. Parts that it does not have are None, as are all those
    of a hidden card.
    """

    game: Game

    @property
    def is_hidden(self) -> bool:
        """Whether this stands for a card that the viewer cannot see. It prints as "?"."""
        return self == _abi.CARD_HIDDEN

    @cached_property
    def english(self) -> str:
        """Such as "red 5" or "ace of spades"."""
        return _native.get_text(lib.cr_card_format, self.game.code, self, _abi.STYLE_ENGLISH)

    @cached_property
    def symbol(self) -> CardSymbol | None:
        """What is printed on it. Since 1.1."""
        return by_code(CardSymbol).get(self._part("symbol"))

    @cached_property
    def figure(self) -> int | None:
        """The figure on an UNO card: 5 on a red 5, and 4 on a Wild Draw Four. Since 1.1."""
        return _native.optional(self._part("figure"))

    @cached_property
    def rank(self) -> int | None:
        """UNO: 0 to 9, then Skip, Reverse and Draw Two. Liar's Poker: 2 to 14, the ace.

        Any other card, such as a wild, a Flip or a joker, has none.
        """
        return _native.optional(self._part("rank"))

    @cached_property
    def color(self) -> Color | None:
        """The colour of an UNO card that is not wild."""
        return by_code(Color).get(self._part("color"))

    @cached_property
    def suit(self) -> Suit | None:
        """The suit of a card of Liar's Poker."""
        return by_code(Suit).get(self._part("suit"))

    @cached_property
    def points(self) -> int | None:
        """What an UNO card scores when it is left in a hand. Since 1.1."""
        return _native.optional(self._part("points"))

    def _part(self, name: str) -> int:
        if self.is_hidden:
            return -1
        return int(getattr(describe_card(self.game, int(self)), name))

    @cached_property
    def _short(self) -> str:
        return _native.get_text(lib.cr_card_format, self.game.code, self, _abi.STYLE_SHORT)

    def __str__(self) -> str:
        return self._short

    def __reduce__(self) -> tuple[Any, ...]:
        return card_of, (self.game, int(self))


@cache
def card_of(game: Game, number: int) -> Card:
    card = int.__new__(Card, number)
    object.__setattr__(card, "game", game)
    return card


def optional_card(game: Game, number: int) -> Card | None:
    return None if number == _abi.CARD_NONE else card_of(game, number)


def describe_card(game: Game, number: int) -> _abi.cr_card_info:
    return _native.get_struct(_abi.cr_card_info, lib.cr_card_describe, game.code, number)

"""Cards of either game."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any

from . import _native
from ._enums import Color, Game, Suit, by_code
from ._native import lib
from ._numbered import Numbered


class Card(Numbered):
    """A card: `int(card)` is its number, and `str(card)` its short form, such as "R5" or "As"."""

    game: Game

    @property
    def is_hidden(self) -> bool:
        """Whether this stands for a card that the viewer cannot see. It prints as "?"."""
        return self == _native.CARD_HIDDEN

    @cached_property
    def english(self) -> str:
        """Such as "red 5" or "ace of spades"."""
        return _native.get_text(lib.cr_card_format, self.game.code, self, _native.STYLE_ENGLISH)

    @cached_property
    def rank(self) -> int | None:
        """UNO: 0 to 9, then Skip, Reverse and Draw Two; None for a wild. Else 2 to 14, the ace."""
        rank = lib.cr_uno_card_rank if self.game is Game.UNO else lib.cr_poker_card_rank
        return _native.optional(rank(self))

    @cached_property
    def color(self) -> Color | None:
        """The colour of an UNO card that is not wild."""
        return by_code(Color).get(lib.cr_uno_card_color(self)) if self.game is Game.UNO else None

    @cached_property
    def suit(self) -> Suit | None:
        """The suit of a card of Liar's Poker."""
        return None if self.game is Game.UNO else by_code(Suit).get(lib.cr_poker_card_suit(self))

    @cached_property
    def _short(self) -> str:
        return _native.get_text(lib.cr_card_format, self.game.code, self, _native.STYLE_SHORT)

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
    return None if number == _native.CARD_NONE else card_of(game, number)

"""Reading cards as callers give them: as text, numbers, cards or the moves that play them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import SupportsIndex, TypeAlias

from . import _abi, _native
from ._arguments import INT32_MAX, c_string, integer, wrong_type
from ._cards import Card, card_of, describe_card
from ._enums import Game, Status
from ._errors import refusal, without_place
from ._move_parts import MoveParts
from ._native import lib

CardLike: TypeAlias = SupportsIndex | str
CardsLike: TypeAlias = str | Iterable[CardLike]


class Deck:
    """Reads the cards of `_game`. A subclass says which of them there are."""

    __slots__ = ("_game",)
    _game: Game

    def card(self, card: CardLike) -> Card:
        """The card of this deck with a number or a name, or the one that a move plays."""
        if isinstance(card, str):
            cards = self.cards(card)
            if len(cards) != 1:
                raise refusal(Status.SYNTAX, f"{card[:40]!r} is not one card")
            return cards[0]
        if isinstance(card, MoveParts):
            if card.card is None:
                raise refusal(Status.NO_SUCH_CARD, f"the move {card} plays no card")
            card = card.card
        if isinstance(card, Card):
            if card.game is not self._game:
                raise refusal(Status.NO_SUCH_CARD, f"{card} is a card of {card.game}")
            card = int(card)
        return card_of(self._game, self._card_number(card))

    def cards(self, cards: CardsLike) -> list[Card]:
        """Reads cards from text, or from a list. They must all be in the deck at once."""
        if isinstance(cards, str):
            parse = _native.explained(self._parse_cards, cards)
            numbers = _native.get_list(_native.Int32, parse, c_string(cards, "cards"))
            return [card_of(self._game, number) for number in numbers]
        if isinstance(cards, bytes | bytearray | Mapping) or not isinstance(cards, Iterable):
            raise wrong_type("cards", "text or a list", cards)
        # One card more than any deck has is enough to be refused.
        listed = islice(cards, _abi.MAX_CARDS + 1)
        with without_place():
            return self.cards(",".join(str(self.card(card)) for card in listed))

    @abstractmethod
    def _parse_cards(self, *arguments: object) -> int: ...

    @abstractmethod
    def _card_number(self, card: SupportsIndex) -> int: ...


class AnyDeck(Deck):
    """Whichever of a game's decks has the cards."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def _parse_cards(self, *arguments: object) -> int:
        return lib.cr_game_cards_parse(self._game.code, *arguments)

    def _card_number(self, card: SupportsIndex) -> int:
        number = integer(card, "a card's number", 0, INT32_MAX, Status.NO_SUCH_CARD)
        describe_card(self._game, number)
        return number

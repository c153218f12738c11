"""Scoring UNO that is played with real cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Final, SupportsIndex, TypeAlias

from . import _abi, _native
from ._arguments import INT32_MAX, integer, listed
from ._cards import Card
from ._decks import CardsLike
from ._enums import Game, Status
from ._errors import Error, refusal
from ._native import lib
from ._rules import Rules, game_cards


class _NoHand(Enum):
    KNOCKED_OUT = _abi.UNO_KNOCKED_OUT

    def __repr__(self) -> str:
        return f"cardrules.{self.name}"


KNOCKED_OUT: Final = _NoHand.KNOCKED_OUT
"""On a score sheet, the hand of a seat that UNO No Mercy knocked out of the round. Since 1.1."""

HandLeft: TypeAlias = SupportsIndex | CardsLike | _NoHand | None


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """The scores after a round."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """The seats that have won the match; none while it goes on."""


def uno_points(cards: CardsLike, game: Rules | str = "uno") -> int:
    """What a hand is worth. Its cards may be from any one of the game's decks."""
    return _points(game_cards(Rules(game)._require(Game.UNO), cards))


def _points(cards: list[Card]) -> int:
    return sum(card.points or 0 for card in cards)


def uno_score_round(
    scores: Iterable[SupportsIndex],
    hands: Iterable[HandLeft],
    went_out: SupportsIndex,
    rules: Rules | str | None = None,
) -> ScoreSheet:
    """Adds a round to a score sheet.

    `hands` has, for each seat, the cards left or their points; `KNOCKED_OUT`; or None if the seat
    has left the match. The rules default to those of UNO for as many players as there are scores.
    """
    before = [integer(score, "a score", 0, INT32_MAX) for score in listed(scores, "scores")]
    rules = Rules("uno", players=len(before)) if rules is None else Rules(rules)._require(Game.UNO)
    points = [_hand_points(rules, hand) for hand in listed(hands, "hands")]
    if not len(before) == len(points) == rules.players:
        message = f"there are {len(before)} scores and {len(points)} hands for {rules}"
        raise refusal(Status.RANGE, message)
    seat = rules._seat(went_out, "the seat that went out")
    if points[seat]:
        raise refusal(Status.RANGE, f"seat {seat} went out, so its hand must be empty or 0")
    sheet = _native.int_array(before)
    arguments = rules._c, seat, _native.int_array(points), sheet, len(sheet)
    try:
        winners = _native.get_number(_native.UInt32, lib.cr_uno_score_round, *arguments)
    except Error as error:
        if error.status is not Status.RANGE:
            raise
        raise refusal(error.status, f"no match of {rules} has these scores and points") from None
    return ScoreSheet(tuple(sheet), tuple(_native.seats_in(winners)))


def _hand_points(rules: Rules, hand: HandLeft) -> int:
    if hand is None:
        return _abi.UNO_SEAT_LEFT
    if hand is KNOCKED_OUT:
        if not rules.options.get("mercy"):
            raise refusal(Status.RANGE, f"{rules} knocks no seat out")
        return _abi.UNO_KNOCKED_OUT
    if isinstance(hand, Iterable):
        return _points(rules.cards(hand))
    if isinstance(hand, Card):
        return _points(rules.cards([hand]))
    return integer(hand, "a hand's points", 0, INT32_MAX)

"""Settling claims of Liar's Poker without a state."""

from __future__ import annotations

from dataclasses import dataclass
from typing import SupportsIndex

from . import _abi, _native
from ._arguments import integer
from ._cards import Card, optional_card
from ._decks import CardsLike
from ._enums import Game, Role, Status, Suit
from ._errors import refusal
from ._named import by_code
from ._native import lib
from ._rules import Move, MoveLike, Rules


@dataclass(frozen=True, slots=True)
class ClaimPart:
    """One card of a verdict."""

    role: Role
    card: Card | None
    index: int | None
    """The card's place among those given. Like `card`, it is None for a missing one."""
    rank: int | None
    suit: Suit | None
    """With `rank`, what the claim names here. Either is None where any will do."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a claim fares against the cards on the table. It is true when the claim holds."""

    claim: Move
    holds: bool
    parts: tuple[ClaimPart, ...]
    """One for each card that the claim names, and then the spare ones."""

    def __bool__(self) -> bool:
        return self.holds


def _claim(claim: MoveLike, rules: Rules | str) -> Move:
    move = Rules(rules)._require(Game.LIARS_POKER).move(claim)
    if move.claim is None:
        raise refusal(Status.NO_SUCH_MOVE, f"{move} is not a claim")
    return move


def check_claim(claim: MoveLike, cards: CardsLike, rules: Rules | str = "liars_poker") -> Verdict:
    """Settles a claim against all the cards on the table, given as text or as a list.

    Every joker among them counts, even under `own_jokers`.
    """
    claim = _claim(claim, rules)
    holds, parts = _native.check_claim(claim.rules._c, claim, claim.rules.cards(cards))
    return Verdict(claim, holds, tuple(_part(claim.rules.game, part) for part in parts))


def _part(game: Game, raw: _abi.cr_claim_part) -> ClaimPart:
    return ClaimPart(
        role=by_code(Role)[raw.role],
        card=optional_card(game, raw.card),
        index=_native.optional(raw.index),
        rank=_native.optional(raw.rank),
        suit=by_code(Suit).get(raw.suit),
    )


def claim_odds(
    claim: MoveLike, known: CardsLike, unknown: SupportsIndex, rules: Rules | str = "liars_poker"
) -> float:
    """The exact chance that a claim holds, given the cards you see and how many you don't.

    Under `own_jokers` the known jokers count and the unknown ones do not.
    """
    claim = _claim(claim, rules)
    cards = claim.rules.cards(known)
    unseen = integer(unknown, "the number of unknown cards", 0, len(claim.rules.deck) - len(cards))
    arguments = claim.rules._c, claim, _native.int_array(cards), len(cards), unseen
    odds: float = _native.get_number(_native.Double, lib.cr_claim_odds, *arguments)
    return odds


def compare_claims(a: MoveLike, b: MoveLike, rules: Rules | str = "liars_poker") -> int:
    """-1, 0 or 1 as `a` is weaker than `b`, equal to it or stronger."""
    a, b = _claim(a, rules), _claim(b, rules)
    order: int = _native.get_number(_native.Int32, lib.cr_claim_compare, a.rules._c, a, b)
    return order

"""The exact value of a round of two-seat blef with one card each, as docs/rl.md gives it.

What one seat's strategy gets against a best reply is a bound on the value. The two strategies here
give the same bound from both sides, which proves it. All 552 deals and all 88 claims are tried.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from .rules.claims import holds
from .rules.liars_poker import BLEF, LiarsPoker

GAME = LiarsPoker(0, players=2, **BLEF)
CLAIMS = GAME.possible_claims
OPENER, RESPONDER = 0, 1


def opener(rank, claims):
    """Claims its own card, but bluffs with a nine or a ten. It challenges any raise."""
    return "challenge" if claims else {"9": "A", "T": "Q"}.get(rank, rank)


def responder(rank, claims):
    """Raises its own rank to a pair, and a lower one to its own if that is a jack or better."""
    if claims == [rank]:
        return rank * 2
    if len(claims) == 1 and rank in "JQKA" and CLAIMS[rank].strength > CLAIMS[claims[0]].strength:
        return rank
    return "challenge"


@cache
def winnings(claim, cards):
    """What a claim wins its maker if it is challenged."""
    return 1 if holds(CLAIMS[claim], cards, GAME.rules) else -1


def best_reply(seat, strategy):
    """What a seat wins on average by the best play against its rival's strategy."""

    def on_own_turn(card, rival_cards, claims):
        to_beat = CLAIMS[claims[-1]].strength if claims else ()
        raises = [claim.name for claim in CLAIMS.values() if claim.strength > to_beat]
        totals = [on_rivals_turn(card, rival_cards, [*claims, claim]) for claim in raises]
        if claims:
            totals.append(-showdown(card, rival_cards, claims))
        return max(totals)

    def on_rivals_turn(card, rival_cards, claims):
        holding = defaultdict(list)
        for rival_card in rival_cards:
            holding[strategy(rival_card[0], claims)].append(rival_card)
        total = showdown(card, holding.pop("challenge", []), claims)
        return total + sum(on_own_turn(card, holding[move], [*claims, move]) for move in holding)

    def showdown(card, rival_cards, claims):
        return sum(winnings(claims[-1], frozenset([card, other])) for other in rival_cards)

    start = on_own_turn if seat == OPENER else on_rivals_turn
    total = sum(start(card, set(GAME.deck) - {card}, []) for card in GAME.deck)
    return Fraction(total, len(GAME.deck) * (len(GAME.deck) - 1))


def test_the_opener_can_hold_its_loss_to_five_in_69():
    assert best_reply(RESPONDER, opener) == Fraction(5, 69)


def test_the_opener_can_do_no_better():
    assert best_reply(OPENER, responder) == Fraction(-5, 69)

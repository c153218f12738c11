"""The claims of docs/liars-poker.md: which there are, their order, and when one holds."""

from collections import Counter
from itertools import combinations, permutations, product
from typing import NamedTuple

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SET_SIZES = {"single": 1, "pair": 2, "three": 3, "four": 4}


class Claim(NamedTuple):
    name: str
    kind: str
    strength: tuple  # orders the claims of one kind
    ranks: str  # one for each card that it names
    suit: str = ""


def is_wild(card, rules):
    return card == "joker" or (card[0] == "2" and rules.wild == "deuces")


def runs(ranks, rules):
    """Each run's strength and its ranks."""
    if rules.ace_low:
        yield (RANKS.index("5"), 5), "A2345"
    for low, high in combinations(range(len(ranks)), 2):
        run = ranks[low : high + 1]
        if len(run) == 5 or (len(run) > 5 and rules.long_runs):
            yield (RANKS.index(run[-1]), len(run)), run


def claims_of_kind(kind, rules, wilds):
    ranks = RANKS[rules.low_rank - 2 :]
    height = RANKS.index
    match kind:
        case "single" | "pair" | "three" | "four":
            for rank in ranks:
                cards = rank * SET_SIZES[kind]
                yield Claim(cards, kind, (height(rank),), cards)
        case "two_pair":
            for low, high in combinations(ranks, 2):
                cards = high * 2 + low * 2
                yield Claim(cards, kind, (height(high), height(low)), cards)
        case "full_house":
            for triple, pair in permutations(ranks, 2):
                cards = triple * 3 + pair * 2
                yield Claim(cards, kind, (height(triple), height(pair)), cards)
        case "straight" | "straight_flush":
            for strength, run in runs(ranks, rules):
                for suit in SUITS if kind == "straight_flush" else [""]:
                    yield Claim(f"{run[0]}-{run[-1]}{suit}", kind, strength, run, suit)
        case "flush" if rules.flush == "top":
            for top, suit in product(ranks[4:], SUITS):
                yield Claim(f"flush-{top}{suit}", kind, (height(top),), top, suit)
        case "flush":
            for suit in SUITS:
                yield Claim(f"flush-{suit}", kind, (), "", suit)
        case "many":
            for size in range(5, 4 * rules.decks + wilds + 1):
                for rank in ranks:
                    yield Claim(f"{size}x{rank}", kind, (size, height(rank)), rank * size)


def all_claims(rules, deck):
    """Each claim by its name, with a strength that compares across kinds."""
    wilds = sum(is_wild(card, rules) for card in deck)
    claims = {}
    for place, kind in enumerate(rules.hands.split(",")):
        for claim in claims_of_kind(kind, rules, wilds):
            suit = SUITS.index(claim.suit) if rules.suit_order else 0
            claims[claim.name] = claim._replace(strength=(place, *claim.strength, suit))
    return claims


def missing_from_flush(top, there):
    """How many wilds a flush takes, given its top card, if any, and the ranks of its suit."""
    if not top:
        return 5 - there.total()
    no_higher = sum(there[rank] for rank in RANKS[: RANKS.index(top) + 1])
    return 5 - min(no_higher, 5 if there[top] else 4)


def holds(claim, cards, rules):
    wilds = sum(is_wild(card, rules) for card in cards)
    naturals = [card for card in cards if not is_wild(card, rules) and card != "blank"]
    there = Counter(rank for rank, suit in naturals if claim.suit in ("", suit))
    if claim.kind == "flush":
        return missing_from_flush(claim.ranks, there) <= wilds
    named = Counter(claim.ranks)
    covered = (named - there).total() <= wilds
    exact = all(there[rank] <= named[rank] for rank in named)
    return covered and (exact or not rules.exact or claim.kind in ("straight", "straight_flush"))

"""Saying what is drawn gives each thing that can happen the chance that real shuffles give it."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import sqrt

import pytest

import cardrules
from cardrules import ALL_SEEING, Chance, Error, EventKind, IllegalMove, Status

# Seat 2 holds every card that is not named, so the pile is only what `draw` says.
UNO = "uno players=3 uno_call=auto hand1=G1,G2 hand2=* "
FLIP = "uno_flip players=3 uno_call=auto hand2=* "
SEEDS = 2000


def next_move(state, move):
    """A "." stands for what the seat on turn does when its time is up."""
    seat, _, text = move.rpartition(":")
    return state.timeout_move() if text == "." else text, int(seat) if seat else None


def story(state, moves):
    """All that happens in the moves, with the cards as they lie."""
    told = ()
    for move in moves:
        made = next_move(state, move)
        told += tuple(state.events(*made, ALL_SEEING))
        state = state.apply(*made)
    return told


def endings(chance, depth=None):
    """Each way to go on choosing, with its odds."""
    if not chance.outcomes or depth == 0:
        yield chance, (), Fraction(1)
        return
    total = sum(outcome.copies for outcome in chance.outcomes)
    for outcome in chance.outcomes:
        for end, cards, odds in endings(chance.choose(outcome), depth and depth - 1):
            yield end, (outcome.card, *cards), odds * outcome.copies / total


def stories(state, moves, settled=(0, 0)):
    """The odds of every story, by choosing."""
    if not moves:
        return {(): 1}
    found = Counter()
    for end, _, odds in endings(Chance(state, *next_move(state, moves[0]), settled)):
        for rest, later in stories(end.state, moves[1:], end.settled).items():
            found[(*end.events(ALL_SEEING), *rest)] += odds * later
    return found


def assert_fits(counts, odds):
    """Pearson's statistic is within four standard deviations of what chance would give."""
    assert set(counts) <= set(odds) and len(odds) > 1
    statistic = sum((counts[key] - SEEDS * p) ** 2 / (SEEDS * p) for key, p in odds.items())
    assert statistic < len(odds) - 1 + 4 * sqrt(2 * (len(odds) - 1))


ORDERS = {
    "draws": (UNO + "hand0=B1,B2 discard=R5 draw=", "Y1,Y1,R2,W", ". . . . . ."),
    "penalty": (UNO + "hand0=RD,B2 discard=R5 draw=", "Y1,Y1,Y2,W", "RD ."),
    "draw until": (UNO + "draw_until=on hand0=B1,B2 discard=R5 draw=", "Y1,Y1,R2,Y3,W", ". . ."),
    "a hand under the pile": (
        UNO + "hand0=B1,B2 discard=R5 draw=",
        "Y1,Y2",
        "1:leave . . . . . . .",
    ),
    "roulette": (
        "uno_no_mercy players=3 mercy=0 hand0=WC,B2 hand1=G1,G2 hand2=* discard=R5 draw=",
        "Y1,Y1,B3,G4,G5",
        "WC green",
    ),
    "a pile that shows its top, turned over and back": (
        FLIP + "hand0=RF/P8,G1/OF hand1=Y4/VF,Y3/V1 discard=R5/P2,R1/P3 draw=B2/O8,",
        "B1/VE,B1/VE,B3/T2,G7/O6",
        "RF . . . .",
    ),
    "a pile turned over twice": (
        FLIP + "hand0=RF/P8,G1/OF hand1=G3/PF,Y3/V1 discard=R5/P2,R1/P3 draw=B2/O8,",
        "B1/VE,B3/T2,G7/O6",
        "RF PF . . . .",
    ),
    "draw to a colour": (
        FLIP + "side=dark hand0=R3/WC,G1/OF hand1=Y4/VF,Y3/V1 discard=R1/P3 draw=B2/O8,",
        "B1/VE,B1/VE,B3/T2,G7/O6",
        "WC teal accept",
    ),
}


@pytest.mark.parametrize("name", ORDERS)
def test_the_odds_are_exactly_those_of_every_order_of_the_pile(name):
    position, pile, moves = ORDERS[name]
    orders = list(permutations(pile.split(",")))
    expected = Counter()
    for order in orders:
        state = cardrules.loads(position + ",".join(order), seed=1)
        expected[story(state, moves.split())] += Fraction(1, len(orders))
    assert len(expected) > 1
    assert stories(cardrules.loads(position + pile, seed=1), moves.split()) == expected


SHUFFLES = {
    "a reshuffle within a penalty": (UNO + "hand0=RD,B2 discard=Y1,Y1,Y2,R5 draw=B7", "RD ."),
    "shuffled hands": (
        "uno players=2 deck=shuffle hand0=WH,B1,B1 hand1=G1,G2 discard=R5",
        "WH red",
    ),
    "a reshuffle that shows a back": (
        FLIP + "hand0=G1/OF,G3/PF hand1=Y4/VF discard=B1/VE,B1/VE,B3/T2,G7/O6,R1/P3 draw=none",
        "draw",
    ),
}


@pytest.mark.parametrize("name", SHUFFLES)
def test_the_odds_are_those_of_shuffles_in_mid_round(name):
    position, moves = SHUFFLES[name]
    states = [cardrules.loads(position, seed) for seed in range(SEEDS)]
    counts = Counter(story(state, moves.split()) for state in states)
    assert_fits(counts, stories(states[0], moves.split()))


@pytest.mark.parametrize(
    ("position", "move", "kinds"),
    [
        ("blef players=2", "deal", [EventKind.CUT] * 2),
        ("blef players=2 dealer=0 round=3 jokers=2", "deal", [EventKind.DEALT] * 2),
        ("blef players=2 fan=on phase=pick hand0=none hand1=As", "pick7", [EventKind.PICKED]),
    ],
)
def test_the_odds_are_those_of_real_cuts_deals_and_picks(position, move, kinds):
    odds, counts = Counter(), Counter()
    for _, cards, share in endings(Chance(cardrules.loads(position), move), len(kinds)):
        odds[tuple(card.rank for card in cards)] += share
    for seed in range(SEEDS):
        events = story(cardrules.loads(position, seed), [move])
        counts[tuple(e.card.rank for e in events if e.kind in kinds)[: len(kinds)]] += 1
    assert_fits(counts, odds)


def chosen(chance, cards):
    for card in cards.split():
        chance = chance.choose(card)
    return chance


def test_an_opening_card_that_is_put_back_stays_under_the_pile():
    start = cardrules.loads("uno players=2 hand_size=2 dealer=1")
    dealt = chosen(Chance(start, "deal"), "R1 G1 R2 G2 W4 R5")
    assert [str(card) for card in dealt.state.hand(0)] == ["R1", "R2"]
    assert dealt.settled == (0, 1)
    outcomes = Chance(dealt.state, "draw", settled=dealt.settled).outcomes
    assert {str(each): each.copies for each in outcomes}["W4"] == 3


def test_mistakes_are_named():
    state = cardrules.loads(UNO + "hand0=B1,B2 discard=R5 draw=Y1,Y2")
    chance = Chance(state, "draw")
    for mistake, status, words in [
        (lambda: chance.choose("R9"), Status.NO_SUCH_CARD, "R9 cannot come next"),
        (lambda: chosen(chance, "Y1 Y2"), Status.TOO_MANY_CARDS, "takes no more cards"),
        (lambda: chance.state, Status.HIDDEN, "needs another card"),
        (lambda: chance.events(0), Status.HIDDEN, "needs another card"),
        (lambda: Chance(state, "draw", settled=(2, 1)), Status.RANGE, "a pile of 2"),
        (lambda: Chance(state.view(0), "draw"), Status.HIDDEN, "view"),
    ]:
        with pytest.raises(Error, match=words) as caught:
            mistake()
        assert caught.value.status is status
    with pytest.raises(IllegalMove):
        Chance(state, "W")


def test_a_move_under_way_can_be_pickled():
    chance = Chance(cardrules.new("uno_flip"), "deal").choose("B1/VE")
    assert pickle.loads(pickle.dumps(chance)).outcomes == chance.outcomes

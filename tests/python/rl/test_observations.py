"""Observations and masks of single states, against the manual's account of them."""

import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import cardrules
from cardrules import Status, rl

MANUAL = (Path(__file__).parents[3] / "docs/rl.md").read_text("utf-8")

COLORS = ["red", "green", "blue", "yellow", "pink", "teal", "orange", "purple"]
TABLES = [
    "uno players=2 deck=classic target=0 draw_four=honest uno_call=auto",
    "uno players=3 hand_size=3 target=120 stacking=any jump_in=on seven_zero=on",
    "uno players=10 hand_size=2 target=900 teams=on deck=shuffle custom1=dare:target:3",
    "uno_flip players=3 hand_size=3 target=200 uno_call=early stacking=same",
    "uno_no_mercy players=4 hand_size=3 target=900 uno_call=early mercy=9",
    "liars_poker players=3 cards=2 ace_low=on",
    "liars_poker players=16 decks=4 cards=1",
    "blef players=5 max_cards=2",
]


def one_hot(value, values):
    return [int(value == each) for each in values]


def tally(cards, faces):
    counts = Counter(cards)
    return [counts[face] for face in range(faces)]


def uno_fields(view, seat, seats, faces=59, colors=COLORS[:4], deck=112):
    target = view.rules.options["target"]
    phases = ["deal", "play", "drawn", "target", "dare", "color", "respond", "over"]
    return {
        "hand": tally(view.hand(seat), faces),
        "drawn": one_hot(view.drawn, range(faces)),
        "top": one_hot(view.top, range(faces)),
        "discards": tally(view.discards, faces),
        "color": one_hot(view.color, colors),
        "prior_color": one_hot(view.prior_color, colors),
        "phase": one_hot(view.phase, phases),
        "reversed": [view.direction == "right"],
        "pending": [min(view.pending, deck)],
        "draw_size": [view.draw_size],
        "hand_sizes": [view.hand_sizes[each] for each in seats],
        "scores": [target and min(255, 255 * view.scores[each] // target) for each in seats],
        "seated": [each not in view.out for each in seats],
        "exposed": [each in view.exposed for each in seats],
        "turn": one_hot(view.turn, seats),
        "player": one_hot(view.player, seats),
        "dealer": one_hot(view.dealer, seats),
    }


def flip_fields(view, seat, seats):
    fields = uno_fields(view, seat, seats, faces=107, colors=COLORS)
    del fields["discards"]
    return fields | {
        "called": one_hot(view.called, seats),
        "dark": [view.side == "dark"],
        "pile_back": one_hot(view.pile_back, range(107)),
        "backs": [copies for each in seats[1:] for copies in tally(view.backs(each), 107)],
    }


def no_mercy_fields(view, seat, seats):
    return uno_fields(view, seat, seats, faces=68, deck=168) | {
        "called": one_hot(view.called, seats),
        "knocked_out": [each in view.knocked_out for each in seats],
        "aside_size": [view.aside_size],
    }


def poker_fields(view, seat, seats):
    makers = {int(move): 1 + seats.index(maker) for maker, move in view.claims}
    last = view.claims[-1].move.claim if view.claims else None
    kinds = "single pair two_pair three straight flush full_house four straight_flush many"
    return {
        "hand": tally(view.hand(seat), 52),
        "claims": [makers.get(claim, 0) for claim in range(len(view.rules.claims))],
        "last_kind": one_hot(last and last.kind, kinds.split()),
        "last_rank": one_hot(last and last.rank, range(2, 15)),
        "last_second_rank": one_hot(last and last.second_rank, range(2, 15)),
        "last_suit": one_hot(last and last.suit, ["clubs", "diamonds", "hearts", "spades"]),
        "last_size": [last.size if last else 0],
        "phase": one_hot(view.phase, ["deal", "pick", "bid", "over"]),
        "hand_sizes": [view.hand_sizes[each] for each in seats],
        "counts": [view.counts[each] for each in seats],
        "turn": one_hot(view.turn, seats),
        "dealer": one_hot(view.dealer, seats),
        "challenger": one_hot(view.challenger, seats),
        "loser": one_hot(view.loser, seats),
    }


FIELDS = {
    "uno": uno_fields,
    "uno_flip": flip_fields,
    "uno_no_mercy": no_mercy_fields,
    "liars_poker": poker_fields,
}


def states_of(rules, count):
    chance = random.Random(rules)
    state = cardrules.new(rules, seed=0)
    for step in range(count):
        yield state, chance.randrange(state.players)
        if state.is_over:
            state = cardrules.new(rules, seed=step)
            continue
        seat = chance.choice(state.seats_to_move())
        moves = state.legal_moves(seat)
        if len(moves) > 1 and chance.random() < 0.9:
            moves = [move for move in moves if move.kind != "draw"]
        state = state.apply("leave" if chance.random() < 0.003 else chance.choice(moves), seat)


@pytest.mark.parametrize("rules", TABLES)
def test_an_observation_is_what_the_manual_says_of_the_seats_view(rules):
    layout = rl.observation_fields(rules)
    for state, seat in states_of(rules, 600):
        seats = [(seat + left) % state.players for left in range(state.players)]
        expected = FIELDS[state.game](state.view(seat), seat, seats)
        observation = rl.observe(state, seat)
        assert observation.dtype == np.uint8
        assert observation.tolist() == [entry for run in expected.values() for entry in run]
        assert list(layout) == list(expected)
        assert all(observation[f.slice].tolist() == expected[name] for name, f in layout.items())


@pytest.mark.parametrize(
    ("heading", "rules", "names"),
    [
        ("### UNO", "uno players=7 multi_play=on", {"P": 7, "F": 59}),
        ("### UNO Flip", "uno_flip players=7", {"P": 7, "B": 107 * 6, "F": 107, "colors": 8}),
        ("### UNO No Mercy", "uno_no_mercy players=7", {"P": 7, "F": 68}),
        (
            "### Liar's Poker",
            "liars_poker players=5 decks=2",
            {"P": 5, "decks": 2, "deck": 104, "F": 54},
        ),
    ],
)
def test_the_manuals_tables_are_the_layouts(heading, rules, names):
    names = {**names, "C": len(cardrules.Rules(rules).claims)}
    section = MANUAL.split(heading + "\n")[1].split("\n#")[0]
    names |= {"H": (names["P"] - 1) * names["F"], "D": names["P"] * names["F"]}
    names |= {"K": names["P"] * names.get("colors", 4)}
    rows = re.findall(r"^\| `(\w+)` \| (\w+) \| (\w+) \|", section, re.M)
    documented = [(name, *(int(names.get(n, n)) for n in numbers)) for name, *numbers in rows]
    fields = rl.observation_fields(rules, version=rl.OBSERVATION_NEWEST)
    assert documented == [(name, field.length, field.max) for name, field in fields.items()]


@pytest.mark.parametrize("rules", TABLES)
def test_a_mask_has_the_legal_moves_and_waiting_for_those_asked_off_turn(rules):
    for state, seat in states_of(rules, 200):
        waits = seat != state.turn and seat in state.seats_to_ask()
        expected = [*state.legal_moves(seat), *[len(state.rules.moves)] * waits]
        mask = rl.action_mask(state, seat)
        assert mask.dtype == np.int8
        assert np.flatnonzero(mask).tolist() == expected


def test_the_seat_on_turn_is_the_default():
    state = cardrules.loads("uno players=2 hand0=R1 hand1=G1,G2 discard=G5 turn=1")
    assert np.array_equal(rl.observe(state), rl.observe(state, 1))
    assert np.flatnonzero(rl.action_mask(state)).tolist() == [14, 15, 63]


@pytest.mark.parametrize("function", [rl.observe, rl.action_mask])
def test_wrong_calls_are_refused(function):
    state = cardrules.loads("uno players=2 seed=1 moves deal")
    for arguments, status in [
        ((state.view(0), 1), Status.HIDDEN),
        ((state.view(cardrules.SPECTATOR), 0), Status.HIDDEN),
        ((state, 2), Status.NO_SUCH_SEAT),
    ]:
        with pytest.raises(cardrules.Error) as caught:
            function(*arguments)
        assert caught.value.status is status
    with pytest.raises(TypeError, match="must be a State"):
        function("uno")

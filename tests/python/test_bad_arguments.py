"""No wrong type, large number or NUL crashes, leaks, or passes for something else."""

import contextlib
import ctypes
import dataclasses
import gc
import itertools
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import cardrules
from cardrules import Rules

UNO = cardrules.loads("uno players=2 seed=1 hand0=R0,R1,W4 hand1=G1,G2 discard=R3")
EVENT = UNO.events("R1", viewer=0)[0]

# Each call with arguments that it accepts.
CALLS = {
    "new": (lambda rules, seed, n: cardrules.new(rules, seed, players=n), "uno", 1, 3),
    "option value": (lambda value: Rules("uno", stacking=value), "same"),
    "option list": (lambda steps: Rules("uno", custom1=steps), ["swap"]),
    "option name": (lambda name: Rules("uno", **{name: 3}), "players"),
    "loads": (cardrules.loads, "uno", 1),
    "load_record": (cardrules.load_record, "uno moves deal", 1),
    "options": (cardrules.options, "uno"),
    "bots": (cardrules.bots, "uno"),
    "game_info": (cardrules.game_info, "uno"),
    "game_cards": (cardrules.game_cards, "uno", [1, "WH"]),
    "move": (UNO.rules.move, 1),
    "card": (UNO.rules.card, 1),
    "card text": (UNO.rules.card, "R1"),
    "cards": (UNO.rules.cards, [1, "R2"]),
    "is_wild": (UNO.rules.is_wild, 1),
    "hand": (UNO.hand, 1),
    "score": (UNO.score, 1),
    "asked_moves": (UNO.asked_moves, 0),
    "legal_moves": (UNO.legal_moves, 0),
    "apply": (UNO.apply, 1, 0),
    "apply text": (UNO.apply, "R1", 0),
    "check_move": (UNO.check_move, 1, 0),
    "timeout_move": (UNO.timeout_move, 0),
    "bot_move": (UNO.bot_move, "eager", 0, 1),
    "view": (UNO.view, 1),
    "sample": (UNO.view(0).sample, 1),
    "events": (UNO.events, 1, 0, 1),
    "sentence": (EVENT.sentence, ["a", "b"]),
    "narrate": (lambda names: cardrules.narrate([EVENT], names), ["a", "b"]),
    "parse_moves": (UNO.rules.parse_moves, "wild blue"),
    "event fields": (lambda n, m: str(dataclasses.replace(EVENT, seat=n, value=m)), 1, 0),
    "check_claim": (cardrules.check_claim, "KK", "Ks Kh", "liars_poker"),
    "claim_odds": (cardrules.claim_odds, 1, [1, "Ks"], 3, "liars_poker"),
    "compare_claims": (cardrules.compare_claims, 1, "KK", "blef"),
    "uno_points": (cardrules.uno_points, [1, "R2"], "uno"),
    "uno_score_round": (cardrules.uno_score_round, [0, 1], [0, 1], 0, "uno players=2"),
    "simulate": (
        lambda *given: cardrules.simulate(*given[:-1], max_moves=given[-1]),
        *("blef players=2", ["eager", "eager"], 2, 1, 1, 100),
    ),
    "record": (lambda game: cardrules.simulate("blef", ["eager"] * 4, 1).record(game), 1),
}


def spoilt(good):
    """Values that a careless conversion would turn into `good`, and some that are just wrong."""
    yield from (object(), 1.0, float("nan"), True, {1: 1}, 10**5000, -(10**5000))
    if isinstance(good, int):
        yield from (good + 2**64, good - 2**64, good - 2**32, float(good), [[good]], b"\1")
    elif isinstance(good, str):
        yield from (good + "\0", good + "\0 junk", good + "\ud800", good + " ?" * 2000, [[good]])
    else:
        yield from ([bad, *good[1:]] for bad in spoilt(good[0]))
        yield from (bytes(len(good)), 1)


def spoilt_calls(name):
    function, *arguments = CALLS[name]
    for place, good in enumerate(arguments):
        for bad in spoilt(good):
            yield function, [*arguments[:place], bad, *arguments[place + 1 :]]


@pytest.mark.parametrize("name", CALLS)
def test_each_spoilt_argument_is_refused_in_a_short_message(name):
    function, *arguments = CALLS[name]
    function(*arguments)
    for function, arguments in spoilt_calls(name):
        with pytest.raises((TypeError, cardrules.Error)) as caught:
            function(*arguments)
        assert len(str(caught.value)) < 400 and str(caught.value).isprintable()


def test_a_number_does_not_wrap_at_32_bits():
    for attempt in (
        lambda: UNO.apply(1 + 2**32),
        lambda: UNO.hand(2**32),
        lambda: UNO.rules.cards([2**32]),
        lambda: cardrules.new("uno", players=3 + 2**32),
        lambda: cardrules.claim_odds("K", "", 1 + 2**32),
        lambda: cardrules.uno_score_round([2**32, 0], [0, 1], 0),
        lambda: cardrules.simulate("blef", ["eager"] * 4, 1, max_moves=1 + 2**32),
    ):
        with pytest.raises(cardrules.Error):
            attempt()
    assert cardrules.new("uno", seed=2**32) != cardrules.new("uno", seed=0)


def test_numpy_values_will_do():
    assert UNO.apply(np.int8(1), np.uint64(0)) == UNO.apply(np.str_("R1"))
    assert cardrules.new("uno", np.uint64(1), players=np.int64(3)) == cardrules.loads(
        "uno players=3", 1
    )
    assert cardrules.uno_points(np.array([1, 2])) == 3


@pytest.mark.parametrize("value", ["same players=3", "same # x", "", ["same jump_in=on"]])
def test_an_option_value_cannot_bring_in_other_text(value):
    with pytest.raises(cardrules.ParseError) as caught:
        Rules("uno", stacking=value)
    assert caught.value.key == "stacking"


def test_an_endless_list_of_cards_is_refused():
    for count in cardrules.uno_points, UNO.rules.cards:
        with pytest.raises(cardrules.Error):
            count(itertools.repeat("R1"))


@pytest.mark.parametrize("kind", [cardrules.State, cardrules.Move, cardrules.Card])
def test_only_the_library_makes_states_moves_and_cards(kind):
    with pytest.raises(TypeError, match="comes from"):
        kind()


def allocate_and_fail():
    for text in "uno # " + "x" * 1000, "uno players=0", "uno seed=1 moves deal, deal":
        for load in Rules, cardrules.loads, cardrules.load_record:
            with contextlib.suppress(cardrules.Error):
                load(text)
    for bot in "eager", "nobody":
        with contextlib.suppress(cardrules.Error):
            cardrules.simulate("blef players=2", [bot, lambda view: view.legal_moves()[-1]], 1)


def heap_growth(repeats):
    """Bytes that the C allocator has handed out and not got back, by glibc's own count."""
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = type(
        "Info", (ctypes.Structure,), {"_fields_": [("n", ctypes.c_size_t * 10)]}
    )
    used = []
    for _ in range(2):
        for _ in range(repeats):
            allocate_and_fail()
        gc.collect()
        used.append(mallinfo().n[7])
    return used[1] - used[0]


def test_calls_that_allocate_leak_nothing_whether_or_not_they_fail():
    program = "import test_bad_arguments as t; print(t.heap_growth(200))"
    growth = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parent)
    assert int(growth) < 200 * 64


@pytest.mark.parametrize("one", [UNO.rules.card("R1"), UNO.rules.move("R1")], ids=repr)
def test_a_card_or_move_does_not_pass_for_a_seat_or_a_count(one):
    for call in (
        UNO.hand,
        UNO.view,
        lambda seat: UNO.apply(0, seat),
        lambda unknown: cardrules.claim_odds("K", "As", unknown),
        lambda penalty: Rules("uno", uno_penalty=penalty),
    ):
        with pytest.raises(TypeError, match=type(one).__name__):
            call(one)


def test_a_move_is_a_card_only_if_it_plays_one():
    assert cardrules.uno_points([UNO.rules.move("W4")]) == 50
    with pytest.raises(cardrules.Error, match="plays no card"):
        cardrules.check_claim("K", [Rules("liars_poker").move("K")])
    with pytest.raises(cardrules.Error, match="from 0 to 58, not 63"):
        UNO.rules.card(63)

"""States as values, and playing with them."""

import copy
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardrules
from cardrules import Phase

UNO = (
    "uno players=3 seed=1 hand0=R5,W4,B1 hand1=G1,G2 hand2=R3,Y7 discard=R3 draw=B7 scores=0,120,5"
)
POKER = "liars_poker players=2 seed=1 hand0=As,2c hand1=Kd,Ah"


def names(items):
    return " ".join(map(str, items))


def play_first_moves(seed):
    state = cardrules.new("uno", players=3, seed=seed)
    while not state.is_over:
        state = state.apply(state.legal_moves()[0])
    return state


def test_a_match_of_uno_ends_at_500():
    state = play_first_moves(42)
    assert [seat for seat, score in enumerate(state.scores) if score >= 500] == state.winners != []
    assert (state.phase, state.turn, state.legal_moves()) == (Phase.OVER, None, [])
    assert f"won by seat {state.winners[0]}" in repr(state)


def test_a_match_of_liars_poker_ends_with_one_seat():
    state, choose = cardrules.new("liars_poker", players=5, seed=3), random.Random(3).choice
    while not state.is_over:
        state = state.apply(choose(state.legal_moves()))
    assert [seat for seat, count in enumerate(state.counts) if count] == state.winners
    assert sorted(state.out + state.winners) == [0, 1, 2, 3, 4] and len(state.winners) == 1


def test_a_seed_decides_the_match_and_no_seed_is_never_the_same():
    assert (
        cardrules.new("uno", seed=7) == cardrules.loads("uno seed=7") == cardrules.loads("uno", 7)
    )
    assert cardrules.loads("uno seed=7", seed=8) == cardrules.new("uno", seed=7)
    key = bytes(range(32))
    assert cardrules.new("uno", seed=key) == cardrules.loads(f"uno seed={key.hex()}")
    assert cardrules.new("uno") != cardrules.new("uno")
    assert cardrules.loads("uno") != cardrules.loads("uno")


def test_a_move_is_a_move_a_card_a_number_or_text():
    state = cardrules.loads(UNO)
    forms = [state.legal_moves()[0], state.hand(0)[0], 5, "R5", "red 5"]
    assert {state.apply(form) for form in forms} == {cardrules.loads(UNO + " moves R5")}
    assert state == cardrules.loads(UNO)


def test_an_uno_table_can_be_read():
    state = cardrules.loads(UNO).apply("W4").apply("blue")
    assert (state.game, state.players, state.round, state.dealer) == ("uno", 3, 1, 2)
    assert (state.phase, state.turn, state.player, state.pending) == ("respond", 1, 0, 4)
    assert (state.color, state.prior_color, state.direction) == ("blue", "red", "left")
    assert (names(state.discards), str(state.top), names(state.hand(0))) == ("R3 W4", "W4", "R5 B1")
    assert (state.hand_sizes, state.draw_size, state.scores) == ([2, 2, 2], 112 - 8, [0, 120, 5])
    assert (state.drawn, state.exposed, state.out, state.winners) == (None, [], [], [])


def test_a_poker_table_can_be_read():
    state = cardrules.loads(POKER + " moves K, AAA, challenge")
    assert (names(state.claims), state.claims[1].move.claim.kind) == ("0:K 1:AAA", "three")
    assert (state.challenger, state.loser, state.counts) == (0, 0, [1, 2])


def test_a_table_lacks_what_belongs_to_the_other_game():
    assert not hasattr(cardrules.loads(POKER), "scores")
    with pytest.raises(AttributeError, match="liars_poker"):
        _ = cardrules.loads(UNO).counts


@pytest.mark.parametrize(
    ("move", "seat", "status"),
    [
        ("G1", None, "card_not_held"),
        ("B1", None, "card_does_not_fit"),
        ("draw", 1, "not_your_turn"),
        ("accept", None, "wrong_phase"),
        (91, None, "no_such_move"),
    ],
)
def test_an_illegal_move_says_why_however_it_is_tried(move, seat, status):
    state = cardrules.loads(UNO)
    for attempt in state.apply, state.check_move, lambda *given: state.events(*given, 0):
        with pytest.raises(cardrules.IllegalMove, match=str(move)) as caught:
            attempt(move, seat)
        assert caught.value.status == status
    assert not state.is_legal(move, seat)


def test_leaving_is_legal_but_never_listed():
    state = cardrules.loads(UNO)
    assert state.is_legal("leave", 1) and state.legal_moves(1) == []
    assert state.apply("leave", 1).out == [1]


def test_the_host_learns_who_may_move_and_a_driver_whom_to_ask():
    state = cardrules.loads(UNO + " jump_in=on")
    assert (state.seats_to_move(), state.seats_to_ask()) == ([2, 0], [1, 2, 0])
    assert state.apply("R3", seat=2).exposed == [2]


def test_a_timed_out_seat_draws():
    state = cardrules.loads(UNO)
    assert str(state.timeout_move()) == "draw"
    with pytest.raises(cardrules.IllegalMove):
        state.timeout_move(1)


def test_a_bot_moves_on_turn_and_waits_off_turn():
    state = cardrules.loads(UNO)
    assert str(state.bot_move("eager", seed=1)) == "R5"
    assert state.bot_move("eager", 1) is None
    with pytest.raises(cardrules.Error, match=r"no bot 'odds'.*heuristic"):
        state.bot_move("odds")


@pytest.mark.parametrize("text", ["uno", UNO, UNO + " moves draw", POKER + " moves K"])
def test_states_and_views_are_values(text):
    full = cardrules.loads(text)
    for state in full, full.view(0), full.view(cardrules.SPECTATOR):
        twins = [pickle.loads(pickle.dumps(state)), copy.deepcopy(state), copy.copy(state)]
        assert {state, *twins, cardrules.loads(state.dumps())} == {state}
        assert state.dumps().encode() in pickle.dumps(state)
    assert full != full.view(0) and full != full.dumps()


def test_a_state_cannot_be_changed():
    state = cardrules.loads(UNO)
    for name in "turn", "rules", "anything":
        with pytest.raises(AttributeError):
            setattr(state, name, 1)
    state.legal_moves().clear()
    state.scores.clear()
    assert (names(state.legal_moves()), state.scores) == ("R5 W4 draw", [0, 120, 5])


def test_a_state_outlives_the_cache_of_rules():
    state = cardrules.loads(UNO)
    for target in range(300):
        cardrules.Rules("uno", target=target)
    assert state.apply(cardrules.loads(UNO).legal_moves()[0]).top.english == "red 5"


def test_threads_do_not_disturb_each_other():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(play_first_moves, range(16)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [play_first_moves(seed) for seed in range(16)]


def test_repr_holds_no_secret():
    assert (
        repr(cardrules.loads(UNO)) == "<State uno players=3: round 1, phase play, seat 0 to move>"
    )


def test_the_picture_of_an_uno_view():
    assert str(cardrules.loads(UNO).view(1)).splitlines() == [
        "uno players=3: round 1, phase play, seat 0 to move, seen by seat 1",
        "top R3, color red, direction left, 104 to draw",
        "> seat 0  score   0  ? ? ?",
        "  seat 1  score 120  G1 G2",
        "  seat 2  score   5  ? ?  (dealer)",
    ]


def test_the_picture_of_a_challenge():
    assert str(cardrules.loads(POKER + " moves K, AAA, challenge")).splitlines() == [
        "liars_poker players=2: round 1, phase deal, seat 0 to move",
        "claims 0:K 1:AAA, seat 0 challenged and seat 0 lost",
        "> seat 0  count 1  2c As  (dealer)",
        "  seat 1  count 2  Kd Ah",
    ]


def test_the_picture_names_no_loser_if_the_position_has_none():
    state = cardrules.loads("blef players=2 phase=deal round=1 claims=K challenger=1")
    assert str(state).splitlines()[1] == "claims 0:K, seat 1 challenged"

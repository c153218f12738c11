"""`Batch` as Python sees it. The C suite checks its play against a plain loop."""

import copy
import gc
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cardrules
from cardrules import Batch, Status, rl

ARRAYS = "observations masks seats rewards ended truncated forfeited final_observations"
QUICK = "uno players=3 hand_size=2 target=0 jump_in=on"


def snapshot(batch):
    slots = range(len(batch))
    arrays = {name: getattr(batch, name).tolist() for name in ARRAYS.split()}
    return arrays, [(batch.state(slot), batch.final_state(slot)) for slot in slots]


def play(batch, steps):
    for _ in range(steps):
        batch.step(batch.masks.argmax(axis=1))
    return batch


def test_the_arrays_have_their_documented_shapes_and_types():
    batch = Batch("uno players=3", 5, 1)
    arrays = {name: getattr(batch, name) for name in ARRAYS.split()}
    assert {name: (array.shape, array.dtype.name) for name, array in arrays.items()} == {
        "observations": ((5, 255 + 7 * 3), "uint8"),
        "masks": ((5, 92), "int8"),
        "seats": ((5,), "int32"),
        "rewards": ((5, 3), "float32"),
        "ended": ((5,), "bool"),
        "truncated": ((5,), "bool"),
        "forfeited": ((5,), "bool"),
        "final_observations": ((5, 255 + 7 * 3), "uint8"),
    }
    assert repr(batch) == "<Batch of 5 slots of uno players=3: learner, learner, learner>"


@pytest.mark.parametrize(
    ("rules", "wait"),
    [
        ("uno", 91),
        ("uno uno_call=auto jump_in=on", 91),
        ("uno uno_call=auto", None),
        ("blef", None),
    ],
)
def test_waiting_is_an_action_only_where_there_are_moves_off_turn(rules, wait):
    batch = Batch(rules, 1)
    assert batch.wait == wait
    assert batch.masks.shape[1] == len(batch.rules.moves) + (wait is not None)


def test_a_step_that_ends_a_match_tells_how_and_shows_the_next():
    batch = Batch("uno players=2 target=0", 2, 1)
    position = cardrules.loads(f"{batch.rules} hand0=G1,G2 hand1=R1 discard=R5 turn=1")
    batch.set_state(1, position)
    batch.step([63, 1])
    assert batch.rewards.tolist() == [[0, 0], [-1, 1]]
    assert batch.ended.tolist() == [False, True]
    assert (batch.final_state(0), batch.final_state(1)) == (None, position.apply("R1"))
    assert np.array_equal(batch.final_observations[1], rl.observe(position.apply("R1"), 1))
    assert np.array_equal(batch.observations[1], rl.observe(batch.state(1)))
    assert min(batch.state(1).hand_sizes) == 7


def test_a_seed_decides_everything_and_reset_starts_it_again():
    batch = Batch(QUICK, 8, 5, bots="random")
    first = snapshot(play(batch, 40))
    batch.reset(5)
    assert snapshot(batch) == snapshot(Batch(QUICK, 8, 5, bots="random"))
    assert snapshot(play(batch, 40)) == first
    assert Batch(QUICK, 1, 6).state(0) != Batch(QUICK, 1, 5).state(0)
    assert Batch(QUICK, 1).state(0) != Batch(QUICK, 1).state(0)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))]
)
def test_a_copy_goes_on_as_the_batch_would_and_apart_from_it(duplicate):
    batch = play(Batch(QUICK, 40, 3, bots=[None, "random", None], max_moves=25), 23)
    assert batch.ended.any()
    before = snapshot(batch)
    twin = duplicate(batch)
    assert snapshot(twin) == before
    play(twin, 60)
    assert snapshot(batch) == before
    assert snapshot(play(batch, 60)) == snapshot(twin)


@pytest.mark.parametrize(
    ("action", "status", "words"),
    [
        (64, Status.MUST_DRAW, r"slot 2: action 64 \(pass\) by seat 0: "),
        (91, Status.WRONG_PHASE, r"slot 2: action 91 \(wait\) by seat 0: "),
        (92, Status.NO_SUCH_MOVE, "slot 2: action 92 is not from 0 to 91"),
        (-1, Status.NO_SUCH_MOVE, "slot 2: action -1 is not"),
        (32767, Status.NO_SUCH_MOVE, "slot 2: action 32767 is not"),
        (2**32 + 63, Status.NO_SUCH_MOVE, "slot 2: action 4294967359 is not"),
    ],
)
def test_an_illegal_action_is_refused_whole_and_names_its_slot(action, status, words):
    batch = Batch("uno players=2", 4, 1)
    batch.set_state(2, cardrules.loads("uno players=2 hand0=G1,G2 hand1=R1,R2 discard=R5"))
    before = snapshot(batch)
    actions = batch.masks.argmax(axis=1)
    actions[2:] = action, -5
    with pytest.raises(cardrules.IllegalMove, match=words) as caught:
        batch.step(actions)
    assert (caught.value.slot, caught.value.status) == (2, status)
    assert snapshot(batch) == before


@pytest.mark.parametrize(
    "dress",
    [
        lambda actions: actions.tolist(),
        lambda actions: tuple(cardrules.Rules("uno").moves[action] for action in actions),
        lambda actions: actions.astype(np.uint8),
        lambda actions: actions.astype(np.uint64),
        lambda actions: actions.astype(">i4"),
        lambda actions: np.repeat(actions.astype(np.int32), 3)[::3],
        lambda actions: actions[::-1].astype(np.int32)[::-1],
        lambda actions: np.frombuffer(b"\0" + actions.astype(np.int32).tobytes(), np.int32, -1, 1),
    ],
)
def test_actions_may_be_integers_of_any_width_order_or_stride(dress):
    batch, plain = Batch("uno", 9, 2), Batch("uno", 9, 2)
    batch.step(dress(batch.masks.argmax(axis=1)))
    assert snapshot(batch) == snapshot(play(plain, 1))


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        (None, TypeError, "not None"),
        ([63.0, 63.0], TypeError, "not float64"),
        ([True, True], TypeError, "not bool"),
        (["draw", "draw"], TypeError, "must be integers"),
        ([63, 2**70], TypeError, "up to 64 bits"),
        (63, cardrules.Error, r"shape \(2,\), not \(\)"),
        ([], cardrules.Error, r"shape \(2,\), not \(0,\)"),
        ([63], cardrules.Error, r"shape \(2,\), not \(1,\)"),
        ([[63], [63]], cardrules.Error, r"shape \(2,\), not \(2, 1\)"),
    ],
)
def test_actions_of_a_wrong_type_or_shape_change_nothing(actions, error, words):
    batch = Batch(QUICK, 2, 1)
    before = snapshot(batch)
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert snapshot(batch) == before


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"n": 0}, cardrules.Error, "n must be from 1 to 1048576, not 0"),
        ({"n": 2**40}, cardrules.Error, "n must be from 1"),
        ({"n": 2.0}, TypeError, "n must be an integer"),
        ({"seed": "1"}, TypeError, "a seed must be"),
        ({"bots": "odds"}, cardrules.Error, "uno has no bot 'odds'; choose random, eager"),
        ({"bots": ["eager"]}, cardrules.Error, "needs 3 entries in bots"),
        ({"bots": [None, "eager", 5]}, TypeError, "a bot's name must be text"),
        ({"bots": {1: "eager"}}, TypeError, "bots must be a list"),
        ({"max_moves": 0}, cardrules.Error, "max_moves must be from 1"),
        ({"on_illegal": "ignore"}, cardrules.Error, 'must be "raise" or "forfeit"'),
        ({"version": 0}, cardrules.Error, "version must be"),
        ({"threads": 0}, cardrules.Error, "threads must be from 1 to 10000, not 0"),
        ({"threads": True}, TypeError, "threads must be an integer, not bool"),
        ({"threads": None}, TypeError, "threads must be an integer"),
    ],
)
def test_wrong_arguments_are_named(arguments, error, words):
    with pytest.raises(error, match=words):
        Batch(**{"rules": QUICK, "n": 1, **arguments})


def test_a_state_that_does_not_suit_is_refused():
    batch = Batch(QUICK, 1, 1)
    before = snapshot(batch)
    over = cardrules.loads(f"{QUICK} moves 0:leave, 1:leave")
    for slot, state, words in [
        (0, cardrules.new("uno"), "the state has the rules uno players=4"),
        (0, batch.state(0).view(0), "needs a full state"),
        (0, over, "stops before any learner is asked"),
        (1, batch.state(0), "a slot must be from 0 to 0"),
    ]:
        with pytest.raises(cardrules.Error, match=words):
            batch.set_state(slot, state)
    assert snapshot(batch) == before


def test_with_bots_in_every_seat_a_step_needs_no_actions_and_plays_whole_matches():
    batch = Batch("blef players=2", 50, 1, bots=["eager", "random"])
    batch.step()
    assert batch.ended.all()
    assert (batch.seats == -1).all()
    assert np.sort(batch.rewards).tolist() == [[-1, 1]] * 50


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        ("uno players=2 target=0", ["heuristic", "eager"]),
        ("uno players=2 target=0", ["eager", "eager"]),
        ("blef players=2 max_cards=2", ["eager", "random"]),
    ],
)
def test_a_bot_wins_as_often_from_one_seat_as_in_a_simulation_that_rotates_them(rules, bots):
    games = 20_000
    batch = Batch(rules, games, 1, bots=bots)
    batch.step()
    expected = cardrules.simulate(rules, bots, games, seed=1, threads=1).win_rate[0]
    four_deviations = 4 * (2 * 0.25 / games) ** 0.5
    assert (batch.rewards[:, 0] > 0).mean() == pytest.approx(expected, abs=four_deviations)


def test_nothing_done_to_the_arrays_harms_the_batch():
    batch, plain = Batch(QUICK, 4, 1), Batch(QUICK, 4, 1)
    with pytest.raises(ValueError, match="does not own its data"):
        batch.observations.resize(1, refcheck=False)
    with pytest.raises(AttributeError):
        batch.masks = None
    batch.masks.fill(1)
    batch.step(plain.masks.argmax(axis=1))
    assert snapshot(batch) == snapshot(play(plain, 1))
    observations = batch.observations
    del batch
    gc.collect()
    assert np.array_equal(observations, plain.observations)


def test_threads_that_share_a_batch_take_turns():
    batch, alone = (Batch("blef", 20, 1, bots=["random"] * 4) for _ in range(2))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: batch.step(), range(40)))
    assert snapshot(batch) == snapshot(play(alone, 40))


@pytest.mark.parametrize(
    ("missing", "works", "fails"),
    [
        ("numpy", "cardrules.new('uno')", "cardrules.Batch('uno', 1)"),
        ("numpy", "cardrules.Batch", "import cardrules.rl"),
        ("gymnasium", "from cardrules import rl; cardrules.Batch('uno', 1)", "rl.gym_env('uno')"),
        ("pettingzoo", "from cardrules import rl; rl.vector_env('uno', 1)", "rl.aec_env('uno')"),
    ],
)
def test_a_missing_package_is_needed_only_when_used_and_its_extra_is_named(missing, works, fails):
    code = f"import sys; sys.modules[{missing!r}] = None; import cardrules; {works}; print('ok')"
    run = subprocess.run([sys.executable, "-c", f"{code}; {fails}"], capture_output=True, text=True)
    assert run.stdout == "ok\n"
    assert 'pip install ".[rl]"' in run.stderr.splitlines()[-1]

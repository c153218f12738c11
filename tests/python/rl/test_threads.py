"""A batch whose steps are shared among threads does just what one thread would."""

import copy
import gc
import os
import pickle
import signal
import threading
import time

import gymnasium
import numpy as np
import pytest
from test_batch import QUICK, play, snapshot

import cardrules
from cardrules import Batch, rl
from cardrules._crew import Crew


def at_random(observations, masks, rng):
    return np.where(masks, rng.random(masks.shape), -1).argmax(axis=1)


@pytest.mark.parametrize("threads", [2, 3, 20])
@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (QUICK, {"on_illegal": "forfeit", "max_moves": 12}),
        ("blef players=2", {"bots": ["eager", "random"]}),
        ("uno_flip players=2 hand_size=2 target=0", {"version": 3, "skip_forced": True}),
        (QUICK, {"bots": [[None, at_random, "eager"], [None, "heuristic", None]]}),
    ],
)
def test_the_number_of_threads_changes_nothing(rules, options, threads):
    shared, alone = (Batch(rules, 7, 1, **options, threads=count) for count in (threads, 1))
    rng = np.random.default_rng(1)
    for _ in range(30):
        actions = at_random(None, alone.masks, rng)
        if "on_illegal" in options:
            actions[rng.integers(7)] = 0
        shared.step(actions)
        alone.step(actions)
        assert snapshot(shared) == snapshot(alone)
    assert shared.memories(6) == alone.memories(6)


@pytest.mark.parametrize("illegal", [[0], [5], [3, 5]])
def test_an_illegal_action_in_any_share_stops_all_and_names_the_first_slot(illegal):
    batch = Batch(QUICK, 6, 1, threads=3)
    before, actions = snapshot(batch), batch.masks.argmax(axis=1)
    actions[illegal] = batch.masks[illegal].argmin(axis=1)
    with pytest.raises(cardrules.IllegalMove, match=f"slot {illegal[0]}: ") as caught:
        batch.step(actions)
    assert caught.value.slot == illegal[0]
    assert snapshot(batch) == before
    assert snapshot(play(batch, 3)) == snapshot(play(Batch(QUICK, 6, 1), 3))


@pytest.mark.parametrize("duplicate", [copy.copy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_has_as_many_threads(duplicate):
    batch = play(Batch(QUICK, 4, 1, threads=2), 3)
    twin = duplicate(batch)
    assert twin.threads == 2
    assert snapshot(play(twin, 9)) == snapshot(play(batch, 9))


def test_the_caller_is_one_of_the_threads_and_the_others_end_with_the_batch():
    before = set(threading.enumerate())
    batch = play(Batch(QUICK, 3, 1, threads=8), 1)
    started = set(threading.enumerate()) - before
    assert len(started) == 2
    del batch
    gc.collect()
    for thread in started:
        thread.join(10)
        assert not thread.is_alive()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_steps_on():
    batch, expected = play(Batch(QUICK, 4, 1, threads=2), 1), snapshot(play(Batch(QUICK, 4, 1), 2))
    if (child := os.fork()) == 0:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(20)
        is_right = False
        try:
            is_right = snapshot(play(batch, 1)) == expected
        finally:
            os._exit(not is_right)
    assert os.waitpid(child, 0)[1] == 0


def test_ctrl_c_waits_for_the_threads_that_are_at_work():
    finished = []

    def task(slots):
        if slots.start == 0:
            raise KeyboardInterrupt
        time.sleep(0.05)
        finished.append(slots)

    with pytest.raises(KeyboardInterrupt):
        Crew(4, 2).run(task)
    assert finished == [range(2, 4)]


@pytest.mark.parametrize("mode", ["SameStep", "NextStep"])
def test_a_vector_environment_takes_threads_and_keeps_them_in_its_spec(mode):
    alone = rl.vector_env(QUICK, 5, autoreset_mode=mode)
    shared = gymnasium.make_vec(rl.vector_env(QUICK, 5, autoreset_mode=mode, threads=2).spec)
    assert shared.unwrapped._batch.threads == 2
    np.testing.assert_equal(shared.reset(seed=1), alone.reset(seed=1))
    for _ in range(30):
        actions = alone.action_masks().argmax(axis=1)
        np.testing.assert_equal(shared.step(actions)[:4], alone.step(actions)[:4])

"""The loops that are timed from Python.

Each returns its seconds for one unit of work, except those named `..._ratio`. Those time two things
by turns, and compare the best pass of each.
"""

import json
import os
import random
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from timeit import timeit

import numpy as np

import cardrules
from cardrules.cli._app import run

DUEL = "uno players=2 deck=classic target=0 draw_four=honest uno_call=auto"

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FIRST_RELEASE = "3da9fde"


def python_move(rounds=1000):
    """The README's loop, with its dealing."""
    rules = cardrules.Rules(DUEL)
    moves = 0
    start = perf_counter()
    for seed in range(rounds):
        state = cardrules.new(rules, seed=seed)
        while not state.is_over:
            state = state.apply(state.legal_moves()[0])
            moves += 1
    return (perf_counter() - start) / moves


def batch_step(slots=1024, steps=200):
    """Only the steps are timed, with the observations and masks that they write."""
    batch = cardrules.Batch(DUEL, slots, 1)
    generator = np.random.default_rng(1)
    keenness = np.where(np.arange(batch.masks.shape[1]) < 63, 4, 2)  # cards before draw and pass
    spent = 0.0
    for _ in range(steps):
        scores = generator.random(batch.masks.shape, dtype="f4") + keenness * batch.masks
        actions = scores.argmax(1).astype(np.int32)
        start = perf_counter()
        batch.step(actions)
        spent += perf_counter() - start
    return spent / (slots * steps)


@cache
def _long_log(moves):
    start = state = cardrules.new("uno players=4 target=100000", seed=1)
    made = []
    for number in range(moves):
        made.append(cardrules.SeatMove(state.turn, state.bot_move("heuristic", seed=number)))
        state = state.apply(made[-1].move)
    return cardrules.Record(start, tuple(made)).dumps()


def replay_move(moves=30_000, log=None):
    """The command `replay`, from reading a log of four players to writing to no terminal."""
    with TemporaryDirectory() as folder, open(os.devnull, "w") as sink, redirect_stdout(sink):
        path = Path(folder, "match.log")
        path.write_text(log or _long_log(moves))
        start = process_time()
        status = run(["replay", str(path)])
        spent = process_time() - start
    assert status == 0
    return spent / moves


def _rlcard_steps(rounds):
    import rlcard

    env = rlcard.make("uno", config={"seed": 1})
    choose = random.Random(1).choice
    steps, spent = 0, 0.0
    for _ in range(rounds):
        state, _ = env.reset()
        while not env.is_over():
            action = choose(list(state["legal_actions"]))
            start = perf_counter()
            state, _ = env.step(action)
            spent += perf_counter() - start
            steps += 1
    return spent, steps


def rlcard_step(rounds=100):
    spent, steps = _rlcard_steps(rounds)
    return spent / steps


def rlcard_round(rounds=100):
    return _rlcard_steps(rounds)[0] / rounds


def _crazy_eights():
    import pyspiel

    return pyspiel.load_game("crazy_eights", {"players": 2, "use_special_cards": True})


def openspiel_round(rounds=300):
    """Cards are numbered below drawing and passing, so the first legal action is the eager one."""
    game = _crazy_eights()
    choose = random.Random(1).choice
    start = perf_counter()
    for _ in range(rounds):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(choose(actions) if state.is_chance_node() else actions[0])
    return (perf_counter() - start) / rounds


def _best_ratio(above, below, passes):
    times = [(above(), below()) for _ in range(passes)]
    return min(first for first, _ in times) / min(second for _, second in times)


def python_loop_ratio():
    """How many times as fast a move of the Python loop is as RLCard's `env.step`."""
    return _best_ratio(lambda: rlcard_step(10), lambda: python_move(70), passes=40)


def batch_threads_ratio(slots=16_384, steps=20):
    """How many times as fast a batch steps with two threads as with one."""
    alone, shared = (cardrules.Batch(DUEL, slots, 1, threads=count) for count in (1, 2))

    def timed(batch):
        spent = 0.0
        for _ in range(steps):
            actions = batch.masks.argmax(1).astype(np.int32)
            start = perf_counter()
            batch.step(actions)
            spent += perf_counter() - start
        return spent

    # At first all slots are at the same point of a round, which makes for untypical steps.
    for batch in [alone, shared] * 5:
        timed(batch)
    ratio = _best_ratio(lambda: timed(alone), lambda: timed(shared), passes=9)
    assert np.array_equal(alone.observations, shared.observations)
    return ratio


def javascript_ratio(rules=DUEL, bots=("eager", "eager"), games=200_000):
    """How many times as long `simulate` takes in Node as on one thread. It needs `./dev npm`."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    moves = set()

    def in_node():
        print(json.dumps([rules, bots, games, 1]), file=node.stdin)
        seconds, made = json.loads(node.stdout.readline())
        moves.add(made)
        return seconds

    def natively():
        moves.add(cardrules.simulate(rules, bots, games, seed=1, threads=1).moves)

    with subprocess.Popen(["node", HERE / "simulate.mjs"], **pipes) as node:
        ratio = _best_ratio(in_node, lambda: timeit(natively, number=1), passes=9)
    assert len(moves) == 1, "the two played different games"
    return ratio


def _first_release():
    """Builds the package of 1.0.0 from the checkout's history, once, and returns its folder."""
    folder = ROOT / "build" / FIRST_RELEASE
    if not folder.exists():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
        source = f"git+{ROOT.as_uri()}@{FIRST_RELEASE}"
        subprocess.run([*install, "--no-deps", "--no-build-isolation", source], check=True)
    return folder


def replay_ratio(moves=30_000):
    """How many times as fast `replay` narrates as it did in 1.0.0."""

    def timed(*folders):
        code = f"import loops, sys; print(loops.replay_move({moves}, sys.stdin.read()))"
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [*folders, HERE]))}
        command = [sys.executable, "-c", code]
        return float(
            subprocess.check_output(command, input=_long_log(moves), env=environment, text=True)
        )

    return _best_ratio(lambda: timed(_first_release()), timed, passes=3)

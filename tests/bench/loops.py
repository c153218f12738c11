"""The loops that are timed from Python. Each returns its seconds for one unit of work."""

import random
from time import perf_counter

import numpy as np

import cardrules

DUEL = "uno players=2 deck=classic target=0 draw_four=honest uno_call=auto"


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

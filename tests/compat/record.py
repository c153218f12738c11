"""Writes into a folder what the installed release of the Python package leaves behind.

Run it once for each release: `python tests/compat/record.py tests/compat/1.1.0`. It must itself
run on 1.0.0. tests/python/test_releases.py holds later releases to what it wrote.
"""

import enum
import hashlib
import inspect
import pickle
import sys
from pathlib import Path

import numpy as np

import cardrules
from cardrules import rl

STEPS = 60


def first_legal(masks):
    return np.argmax(masks, axis=-1)


def step_batch(batch):
    batch.step(first_legal(batch.masks))
    return batch.seats, batch.observations, batch.masks, batch.rewards, batch.ended


def step_aec(env):
    seen, reward, ended, cut_short, _ = env.last()
    env.step(None if ended or cut_short else first_legal(seen["action_mask"]))
    if not env.agents:
        env.reset()
    return seen["observation"], reward, ended


def step_gym(env):
    seen, reward, ended, cut_short, _ = env.step(first_legal(env.action_masks()))
    if ended or cut_short:
        env.reset()
    return seen, reward, ended


def step_vector(env):
    seen, rewards, ended, _, _ = env.step(first_legal(env.action_masks()))
    return seen, rewards, ended


def play_on(learner):
    """Steps a batch or an environment, and gives a digest of all that the steps return."""
    steps = {"Batch": step_batch, "AecEnv": step_aec, "GymEnv": step_gym, "VectorEnv": step_vector}
    step = steps[type(learner).__name__]
    returned = [[np.asarray(part).tolist() for part in step(learner)] for _ in range(STEPS)]
    return hashlib.sha256(repr(returned).encode()).hexdigest()


def learners(rules):
    """Those with no bot, and those with one. A later release may change a bot's moves."""
    alone = [cardrules.Batch(rules, 2, seed=1), rl.aec_env(rules)]
    if hasattr(cardrules, "Memory"):
        alone.append(cardrules.Batch(rules, 2, seed=1, version=3))
    with_bots = [
        cardrules.Batch(rules, 2, seed=1, bots="eager"),
        rl.gym_env(rules),
        rl.vector_env(rules, 2),
    ]
    for learner in alone + with_bots:
        if not isinstance(learner, cardrules.Batch):
            learner.reset(seed=1)
        play_on(learner)
    return alone, with_bots


def describe(name, value):
    """A line for a name, for each of its parameters, and for each of its members."""
    yield name
    if isinstance(value, enum.Enum):
        yield f"{name} = {value.value!r}"
    elif inspect.isfunction(value):
        for place, each in enumerate(inspect.signature(value).parameters.values()):
            by_place = f" at {place}" if each.kind <= each.VAR_POSITIONAL else ""
            yield f"{name}({each.name}){by_place}{' optional' * (each.default is not each.empty)}"
    elif inspect.isclass(value):
        for member in dir(value):
            is_ours = not any(hasattr(base, member) for base in (int, str, tuple, ValueError))
            is_built_by_callers = member == "__init__" and value in (
                cardrules.Batch,
                cardrules.Rules,
            )
            if is_built_by_callers or (is_ours and member[0] != "_"):
                yield from describe(f"{name}.{member}", inspect.getattr_static(value, member))


def names():
    return [
        line
        for module in (cardrules, rl)
        for name in module.__all__
        for line in describe(f"{module.__name__}.{name}", getattr(module, name))
    ]


def main(folder):
    kept = []
    for game in cardrules.Game:
        alone, with_bots = learners(f"{game.value} players=2")
        kept += [(pickle.dumps(each), play_on(each)) for each in alone]
        kept += [(pickle.dumps(each), None) for each in with_bots]
    (folder / "learners.pickle").write_bytes(pickle.dumps(kept))
    (folder / "python-names").write_text("\n".join(names()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

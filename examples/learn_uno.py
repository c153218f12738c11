"""Learns to play two-player UNO against `eager`, by policy gradient (REINFORCE) on a Batch.

The policy gives each legal action a score, a weighted sum of a few counts read off the observation,
and picks by softmax. The weights start at zero and are taught by nothing but wins and losses.

Run it with `python examples/learn_uno.py`; it needs NumPy.
"""

from __future__ import annotations

import argparse
import time

import numpy as np
from numpy.typing import NDArray

import cardrules
from cardrules import Color, Move, rl

Array = NDArray[np.float32]

RULES = cardrules.Rules("uno players=2 deck=classic target=0 draw_four=honest uno_call=auto")
BOTS = [None, "eager"]
LEARNER = 0
FIELDS = rl.observation_fields(RULES)
SLOTS = 1000
STEPS_PER_UPDATE = 10
LEARNING_RATE = 0.1


def color_of(move: Move) -> Color | None:
    return move.color if move.card is None else move.card.color


def rank_of(move: Move) -> int | None:
    return None if move.card is None else move.card.rank


def kind_of(move: Move) -> str:
    """Actions of one kind share their weights, so what is learned of red holds for blue."""
    if (rank := rank_of(move)) is not None:
        return "number" if rank <= 9 else str(move)[1:]
    if move.card is not None:
        return str(move) if move.card in RULES.deck else "other"
    return "other" if move.color is None else "color"


ACTIONS = RULES.moves
FACES = ACTIONS[: FIELDS["hand"].length]
KIND_NAMES, KINDS = np.unique([kind_of(move) for move in ACTIONS], return_inverse=True)

# Each has a row for every action, with a 1 for the faces, or the colour, that go with it.
SAME_COLOR = np.uint8([[color_of(a) == color_of(f) is not None for f in FACES] for a in ACTIONS])
SAME_RANK = np.uint8([[rank_of(a) == rank_of(f) is not None for f in FACES] for a in ACTIONS])
SAME_COLOR_ATTACK = SAME_COLOR * np.uint8([(rank_of(face) or 0) > 9 for face in FACES])
IN_COLOR = np.uint8([[color_of(action) == color for color in Color] for action in ACTIONS])
FACTS = 10


def facts_of(batch: cardrules.Batch, slots: NDArray[np.intp], actions: NDArray[np.intp]) -> Array:
    """A row of numbers, each about 1 in size, for each pair of a slot and an action."""
    observations = batch.observations[slots]

    def count(field: str, table: NDArray[np.uint8]) -> Array:
        counts = np.einsum("ij,ij->i", observations[:, FIELDS[field].slice], table[actions])
        return counts.astype(np.float32)

    mine, theirs = observations[:, FIELDS["hand_sizes"].slice].T.astype(np.float32)
    same_color = count("hand", SAME_COLOR)
    columns = [
        np.ones_like(mine),
        same_color / 2,
        same_color > 1,
        count("hand", SAME_COLOR_ATTACK),
        count("hand", SAME_RANK) - 1,
        count("discards", SAME_COLOR) / 8,
        count("color", IN_COLOR),
        mine <= 2,
        theirs <= 2,
        (mine - theirs) / 5,
    ]
    return np.stack(columns, axis=1, dtype=np.float32)


def choose(
    batch: cardrules.Batch, weights: Array, generator: np.random.Generator, traces: Array | None
) -> NDArray[np.intp]:
    """Samples an action for each slot, and adds to its trace the gradient of the log-chance."""
    slots, actions = np.nonzero(batch.masks)
    starts = np.searchsorted(slots, np.arange(len(batch)))
    facts = facts_of(batch, slots, actions)
    scores = (facts * weights[KINDS[actions]]).sum(axis=1)
    chances = np.exp(scores - np.maximum.reduceat(scores, starts)[slots])
    chances /= np.add.reduceat(chances, starts)[slots]

    # The highest of the scores with Gumbel noise added is a sample of their softmax.
    noisy = np.full(batch.masks.shape, -np.inf, np.float32)
    noisy[slots, actions] = scores + generator.gumbel(size=len(scores))
    chosen = noisy.argmax(axis=1)

    if traces is not None:
        terms = ((actions == chosen[slots]) - chances)[:, None] * facts
        places = (slots * len(weights) + KINDS[actions])[:, None] * FACTS + np.arange(FACTS)
        np.add.at(traces.reshape(-1), places.ravel(), terms.ravel())
    return chosen


def train(updates: int, seed: int, generator: np.random.Generator) -> Array:
    batch = cardrules.Batch(RULES, SLOTS, seed, bots=BOTS)
    weights = np.zeros((len(KIND_NAMES), FACTS), np.float32)
    traces = np.zeros((SLOTS, *weights.shape), np.float32)
    mean_square = np.zeros_like(weights)
    baseline, games = 0.0, 0

    for update in range(1, updates + 1):
        gradient = np.zeros_like(weights)
        for _ in range(STEPS_PER_UPDATE):
            batch.step(choose(batch, weights, generator, traces))
            stopped = batch.ended | batch.truncated
            advantages = batch.rewards[stopped, LEARNER] - baseline
            gradient += np.einsum("i,ijk->jk", advantages, traces[stopped])
            traces[stopped] = 0
            baseline += float(advantages.sum()) / 10_000
            games += len(advantages)

        # RMSProp, at a rate that falls to nothing.
        mean_square += (gradient**2 - mean_square) / min(update, 100)
        rate = LEARNING_RATE * (1 - (update - 1) / updates)
        weights += rate * gradient / (np.sqrt(mean_square) + 1e-6)
        if update % max(updates // 10, 1) == 0:
            print(f"{games:9,} games: lately winning {(1 + baseline) / 2:.1%}", flush=True)
    return weights


def count_wins(weights: Array, each: int, seed: int, generator: np.random.Generator) -> int:
    """Counts the first `each` games of every slot. The first to finish would be the short ones."""
    batch = cardrules.Batch(RULES, SLOTS, seed, bots=BOTS)
    played = np.zeros(SLOTS, int)
    wins = 0
    while played.min() < each:
        batch.step(choose(batch, weights, generator, None))
        wins += int(np.count_nonzero((batch.rewards[:, LEARNER] > 0) & (played < each)))
        played += batch.ended | batch.truncated
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--updates", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--games", type=int, default=100_000, help="to test on; %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    given = parser.parse_args()
    if given.updates < 0 or given.games < 1 or not 0 <= given.seed < 2**63:
        parser.error("--updates and --seed must be from 0, --seed below 2**63 and --games from 1")

    generator = np.random.default_rng(given.seed)
    began = time.monotonic()
    weights = train(given.updates, 2 * given.seed, generator)
    print(f"trained in {time.monotonic() - began:.0f} s")

    each = -(-given.games // SLOTS)
    games = each * SLOTS
    rate = count_wins(weights, each, 2 * given.seed + 1, generator) / games
    margin = 1.96 * (rate * (1 - rate) / games) ** 0.5
    print(
        f"won {rate:.1%} of {games:,} fresh games against eager "
        f"(95% interval: {rate - margin:.1%} to {rate + margin:.1%})"
    )


if __name__ == "__main__":
    main()

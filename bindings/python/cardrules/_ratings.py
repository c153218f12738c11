"""Elo ratings that fit the scores of a round robin, and how far they can be trusted."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ._extras import require

# A lead of 400 points means odds of ten to one.
_POINTS = 400 / math.log(10)
_MOST_ITERATIONS = 10_000


class Ratings(NamedTuple):
    points: tuple[float, ...]
    errors: tuple[float, ...]
    """Their standard errors."""


def fit_ratings(
    bots: int, scores: Mapping[tuple[int, int], Sequence[float]], games: Sequence[int]
) -> Ratings:
    """Fits the model of Bradley and Terry, so that the mean rating is 0.

    Each pair of bots has played the same groups of deals. `games` has the size of each group, and
    `scores` what the first bot of the pair made in it. Only whole groups count as independent.
    """
    choix, np = require("choix", "ratings"), require("numpy", "ratings")

    # Each pair is given half a win each way, or a bot that never lost would have no rating.
    wins = (1 - np.eye(bots)) / 2
    for (one, other), made in scores.items():
        wins[one, other] += sum(made)
        wins[other, one] += sum(games) - sum(made)
    strengths = choix.ilsr_pairwise_dense(wins, max_iter=_MOST_ITERATIONS)

    # The sandwich estimate: how much the groups surprise the model, over how firm its fit is.
    information, imagined = np.zeros((2, bots, bots))
    surprises = np.zeros((len(games), bots))
    for (one, other), made in scores.items():
        sides = np.eye(bots)[one] - np.eye(bots)[other]
        chance = 1 / (1 + math.exp(-strengths @ sides))
        information += np.outer(sides, sides) * (sum(games) + 1) * chance * (1 - chance)
        imagined += np.outer(sides, sides) * (chance**2 + (1 - chance) ** 2) / 2
        surprises += np.outer(np.array(made) - chance * np.array(games), sides)
    # Only differences are known. Adding a constant pins the mean, and changes nothing else.
    inverse = np.linalg.inv(information + 1)
    spread = surprises.T @ surprises * len(games) / max(1, len(games) - 1) + imagined
    errors = np.sqrt(np.diag(inverse @ spread @ inverse))
    return Ratings(tuple((strengths * _POINTS).tolist()), tuple((errors * _POINTS).tolist()))

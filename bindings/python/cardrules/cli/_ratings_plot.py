"""A tournament as a picture: the ratings, beside what each bot scored against each other."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, BinaryIO

from .. import Tournament
from ._measures import CONFIDENCE
from ._plot import DOTS_PER_INCH, error_bars
from ._wording import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_INCHES_FOR_A_BOT = 0.55
# A cell that is this far from an even score is too dark for black figures.
_DARK = 0.3


def draw_ratings(file: BinaryIO, file_format: str, result: Tournament) -> None:
    from matplotlib.figure import Figure

    side = max(3, len(result.bots) * _INCHES_FOR_A_BOT)
    figure = Figure(figsize=(side + 6, side + 1.8), layout="constrained")
    ratings, scores = figure.subplots(1, 2, sharey=True, width_ratios=[5, side])
    _draw_points(ratings, result)
    _draw_scores(scores, result)
    figure.suptitle(
        f"{result.rules}\n{counted(result.games, 'game')} for each pair; "
        f"seed {result.seed!s}; {CONFIDENCE:.0%} intervals",
        wrap=True,
    )
    figure.savefig(file, format=file_format, dpi=DOTS_PER_INCH)


def _draw_points(panel: Axes, result: Tournament) -> None:
    intervals = result.rating_interval(CONFIDENCE)
    ratings = [result.ratings[bot] for bot in result.ranking]
    errors = error_bars(ratings, [intervals[bot] for bot in result.ranking])
    panel.errorbar(ratings, range(len(ratings)), xerr=errors, fmt="o", markersize=4, capsize=4)
    for row, rating in enumerate(ratings):
        label = f"{round(rating):+}"
        panel.annotate(label, (rating, row), (0, 7), textcoords="offset points", ha="center")
    panel.set_yticks(range(len(ratings)), [result.bots[bot] for bot in result.ranking])
    panel.margins(x=0.1)
    panel.spines[["top", "right"]].set_visible(False)
    panel.grid(axis="x", alpha=0.3)
    panel.set_title("Ratings")
    panel.set_xlabel("Elo points above the mean")


def _draw_scores(panel: Axes, result: Tournament) -> None:
    table = [[result.scores[bot][rival] for rival in result.ranking] for bot in result.ranking]
    shades = [[math.nan if score is None else score for score in row] for row in table]
    panel.imshow(shades, cmap="RdBu", vmin=0, vmax=1, aspect="auto")
    for row, scores in enumerate(table):
        for column, score in enumerate(scores):
            if score is not None:
                ink = "white" if abs(score - 0.5) > _DARK else "black"
                panel.text(column, row, f"{score:.0%}", ha="center", va="center", color=ink)
    names = [result.bots[bot] for bot in result.ranking]
    panel.set_xticks(range(len(names)), names, rotation=35, ha="right", rotation_mode="anchor")
    panel.set_title("Score against each rival")

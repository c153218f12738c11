"""A simulation as a picture: how long its games are, and who wins them."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, BinaryIO

from .. import Interval, Simulation
from .._extras import require
from ._failure import Failure
from ._findings import even_share
from ._measures import CONFIDENCE, has_rivals
from ._sweep import Sweep
from ._wording import counted, joined

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FORMATS = "png", "svg", "pdf"
_MARKERS = "osD^vPX*"
_GROUP_WIDTH = 0.7
_LABEL_WIDTH = 16
DOTS_PER_INCH = 150


def plot_format(path: str) -> str:
    """Refuses a plot that could not be drawn, before any game is played for it."""
    suffix = os.path.splitext(path)[1][1:].lower()
    if suffix not in _FORMATS:
        endings = joined((f".{name}" for name in _FORMATS), "or")
        raise Failure(f"the name of a plot must end in {endings}, which {path} does not")
    require("matplotlib", "plot")
    return suffix


def draw(file: BinaryIO, file_format: str, sweep: Sweep, results: list[Simulation]) -> None:
    from matplotlib.figure import Figure

    panels = 3 if has_rivals(results[0]) else 2
    marks = sum(result.rules.players + 1 for result in results)
    panel_width = min(max(4.5, marks * 0.16, len(results) * 0.8), 14)
    figure = Figure(figsize=(panel_width * panels + 1, 4.8), layout="constrained")
    axes = [figure.add_subplot(1, panels, index + 1) for index in range(panels)]

    _draw_length(axes[0], results)
    seats = [(r.seat_win_rate, r.seat_win_rate_interval(CONFIDENCE)) for r in results]
    largest = max(results, key=lambda result: result.rules.players)
    seat_names = [f"seat {seat}" for seat in range(largest.rules.players)]
    _draw_rates(axes[1], "Wins by seat", seat_names, seats, results)
    if has_rivals(results[0]):
        bots = [(r.win_rate, r.win_rate_interval(CONFIDENCE)) for r in results]
        _draw_rates(axes[2], "Wins by bot", largest.bots, bots, results)

    labels = ["\n".join(map(_label, setting.values)) for setting in sweep.settings]
    for panel in axes:
        panel.set_xticks(
            range(len(results)) if sweep.options else [], labels if sweep.options else []
        )
        panel.set_xlim(-0.6, len(results) - 0.4)
        panel.set_xlabel("\n".join(sweep.options))
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(axis="y", alpha=0.3)
        panel.set_axisbelow(True)
    figure.suptitle(_title(sweep, results[0]), wrap=True)
    figure.savefig(file, format=file_format, dpi=DOTS_PER_INCH)


def _draw_length(panel: Axes, results: list[Simulation]) -> None:
    means = [result.mean_moves for result in results]
    errors = error_bars(means, [result.mean_moves_interval(CONFIDENCE) for result in results])
    bars = panel.bar(range(len(means)), means, 0.6, yerr=errors, capsize=4, color="lightsteelblue")
    panel.bar_label(bars, [f"{mean:,.1f}" for mean in means], padding=3)
    panel.margins(y=0.1)
    panel.set_title("Length")
    panel.set_ylabel("moves a game")


def _draw_rates(
    panel: Axes,
    title: str,
    names: Sequence[str],
    groups: list[tuple[tuple[float, ...], tuple[Interval, ...]]],
    results: list[Simulation],
) -> None:
    from matplotlib.ticker import PercentFormatter

    for index, name in enumerate(names):
        points = [
            (place + ((index + 0.5) / len(rates) - 0.5) * _GROUP_WIDTH, rates[index], spans[index])
            for place, (rates, spans) in enumerate(groups)
            if index < len(rates)
        ]
        places, heights, intervals = zip(*points, strict=True)
        # Copies of one bot look alike, and have one line in the legend.
        first = names.index(name)
        panel.errorbar(
            places,
            heights,
            error_bars(heights, intervals),
            fmt=_MARKERS[first % len(_MARKERS)],
            color=f"C{first}",
            capsize=3,
            label=name if index == first else None,
        )
    starts = [place - _GROUP_WIDTH / 2 for place in range(len(results))]
    ends = [start + _GROUP_WIDTH for start in starts]
    shares = [even_share(result) for result in results]
    panel.hlines(shares, starts, ends, colors="grey", linestyles="dashed", label="even share")
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.set_title(title)
    panel.set_ylabel("games won")
    panel.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small")


def error_bars(values: Sequence[float], intervals: Sequence[Interval]) -> list[list[float]]:
    pairs = list(zip(values, intervals, strict=True))
    return [
        [value - low for value, (low, _) in pairs],
        [high - value for value, (_, high) in pairs],
    ]


def _label(value: str) -> str:
    """A list is broken between its items."""
    spaced = value.replace(",", ", ").replace("+", "+ ")
    return textwrap.fill(spaced, _LABEL_WIDTH).replace(" ", "")


def _title(sweep: Sweep, result: Simulation) -> str:
    shared = (
        field for field in str(result.rules).split() if field.split("=")[0] not in sweep.options
    )
    games = counted(result.games, "game") + (" for each setting" if sweep.options else "")
    return (
        f"{' '.join(shared)}\n{games}, played by {joined(dict.fromkeys(result.bots))}; "
        f"seed {result.seed!s}; {CONFIDENCE:.0%} intervals"
    )

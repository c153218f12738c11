"""How each setting of a sweep differs from the first, deal by deal."""

from __future__ import annotations

import math

from .. import Difference, Simulation
from ._measures import CONFIDENCE, INTERVAL, for_json, has_rivals, measures, telling_measures
from ._screen import show, show_table
from ._sweep import Sweep


def show_differences(sweep: Sweep, results: list[Simulation]) -> None:
    baseline, names = results[0], telling_measures(results)
    headings = [*(name.replace("_", " ") for name in names), "seat 0 wins"]
    if has_rivals(baseline):
        headings.append(f"{baseline.bots[0]} wins")

    def cells(result: Simulation) -> list[str]:
        means = (result.mean_difference(baseline, name, CONFIDENCE) for name in names)
        rates = [result.seat_win_rate_difference(baseline, CONFIDENCE)[0]]
        if has_rivals(baseline):
            rates.append(result.win_rate_difference(baseline, CONFIDENCE)[0])
        return [*(_cell(mean, ",.2f") for mean in means), *(_cell(rate, ".1%") for rate in rates)]

    others = zip(sweep.settings[1:], results[1:], strict=True)
    show(f"Paired differences from {sweep.label(sweep.settings[0])}, with {INTERVAL}s", "bold")
    show_table(
        [*sweep.options, *headings],
        ([*setting.values, *cells(result)] for setting, result in others),
        "<" * len(sweep.options) + ">" * len(headings),
    )


def report_differences(result: Simulation, baseline: Simulation) -> dict[str, object]:
    means = {
        f"mean_{name}": _entry(result.mean_difference(baseline, name, CONFIDENCE))
        for name in measures(result)
    }
    return {
        **means,
        "win_rate": list(map(_entry, result.win_rate_difference(baseline, CONFIDENCE))),
        "seat_win_rate": list(map(_entry, result.seat_win_rate_difference(baseline, CONFIDENCE))),
    }


def _cell(difference: Difference, style: str) -> str:
    margin = difference.interval.high - difference.change
    shown = format(margin, style) if math.isfinite(margin) else "?"
    return f"{difference.change:+{style}} +/- {shown}"


def _entry(difference: Difference) -> dict[str, object]:
    return {"change": difference.change, "interval": for_json(difference.interval)}

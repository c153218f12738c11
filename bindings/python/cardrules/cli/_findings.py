"""What a simulation came to, as tables and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from .. import Interval, Simulation, __version__
from ._differences import report_differences, show_differences
from ._measures import CONFIDENCE, INTERVAL, for_json, has_rivals, measures, telling_measures
from ._screen import show, show_json, show_table
from ._sweep import Sweep
from ._wording import counted, joined

_COLUMNS = "wins", INTERVAL, "place"


def even_share(result: Simulation) -> float:
    """What each seat would win if none had an edge. Shared and unfinished games move it."""
    return sum(result.seat_win_rate) / result.rules.players


def uneven_seats(result: Simulation) -> tuple[list[int], list[int]]:
    """The seats that win more than an even share, and those that win less.

    The risk of a false alarm is split among the seats, so it does not grow with the table.
    """
    intervals = result.seat_win_rate_interval(1 - (1 - CONFIDENCE) / result.rules.players)
    share = even_share(result)
    ahead = [seat for seat, (low, _) in enumerate(intervals) if low > share]
    behind = [seat for seat, (_, high) in enumerate(intervals) if high < share]
    return ahead, behind


def show_findings(sweep: Sweep, results: list[Simulation]) -> None:
    for index, result in enumerate(results):
        if index:
            show()
        _show_result(result)
    if sweep.options:
        show()
        _show_comparison(sweep, results)
    if len(results) > 1:
        show()
        show_differences(sweep, results)


def report_findings(sweep: Sweep, results: list[Simulation], interrupted: bool) -> None:
    # The keys "sweep" and "value" have room for only one option.
    only = sweep.options[0] if len(sweep.options) == 1 else None
    entries = [
        {
            "rules": str(result.rules),
            "value": result.rules.options[only] if only else None,
            "values": {name: result.rules.options[name] for name in sweep.options},
            **_entry(result),
            "differences": report_differences(result, results[0]) if index else None,
        }
        for index, result in enumerate(results)
    ]
    show_json(
        {
            "version": __version__,
            "seed": results[0].seed,
            "confidence": CONFIDENCE,
            "sweep": only,
            "swept": sweep.options,
            "deals": results[0].deals,
            "interrupted": interrupted,
            "results": entries,
        }
    )


def _show_result(result: Simulation) -> None:
    show(str(result.rules), "bold")
    games = f"{counted(result.games, 'game')} played by {joined(dict.fromkeys(result.bots))}"
    deals = " on independent deals" if result.deals == "independent" else ""
    show(f"{games}{deals}, with --seed {result.seed!s}")
    seats = _rows(
        [str(seat) for seat in range(result.rules.players)],
        result.seat_win_rate,
        result.seat_win_rate_interval(CONFIDENCE),
        result.seat_mean_place,
    )
    if has_rivals(result):
        intervals = result.win_rate_interval(CONFIDENCE)
        bots = _rows(result.bots, result.win_rate, intervals, result.mean_place)
        rows = ([*bot, "", *seat] for bot, seat in zip(bots, seats, strict=True))
        show_table(["bot", *_COLUMNS, " ", "seat", *_COLUMNS], rows, "<>>><>>>>")
    else:
        show_table(["seat", *_COLUMNS], seats, ">>>>")
    show(
        f"A game took {result.mean_moves:,.1f} moves ({_length_interval(result)}) "
        f"in {result.rounds / result.games:,.1f} rounds."
    )
    if counted_measures := telling_measures([result])[1:]:
        means = (f"{result.mean(name):,.1f} {name.replace('_', ' ')}" for name in counted_measures)
        show(f"It had {joined(means)}.")
    show(f"Fairness: {_fairness(result)}.")
    if result.shared:
        show(f"In {counted(result.shared, 'game')} several seats won, and each counts a win.")
    if result.unfinished:
        show(f"{counted(result.unfinished, 'game')} reached --max-moves, and nobody won.", "yellow")


def _show_comparison(sweep: Sweep, results: list[Simulation]) -> None:
    rows = (
        [
            *setting.values,
            f"{result.mean_moves:,.1f}",
            _length_interval(result),
            "" if result is results[0] else f"{result.mean_moves / results[0].mean_moves - 1:+.1%}",
            f"{min(result.seat_win_rate):.1%} to {max(result.seat_win_rate):.1%}",
            _fairness(result),
        ]
        for setting, result in zip(sweep.settings, results, strict=True)
    )
    show(f"Length and fairness by {joined(sweep.options)}", "bold")
    show_table(
        [*sweep.options, "moves", INTERVAL, "change", "seats win", "fairness"],
        rows,
        align="<" * len(sweep.options) + ">>>><",
    )


def _rows(
    names: Sequence[str],
    rates: Iterable[float],
    intervals: Iterable[Interval],
    mean_places: Iterable[float] | None,
) -> list[list[str]]:
    places = [f"{place:.2f}" for place in mean_places] if mean_places else ["-"] * len(names)
    return [
        [name, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", place]
        for name, rate, (low, high), place in zip(names, rates, intervals, places, strict=True)
    ]


def _length_interval(result: Simulation) -> str:
    low, high = result.mean_moves_interval(CONFIDENCE)
    return f"{low:,.1f} to {high:,.1f}"


def _fairness(result: Simulation) -> str:
    sides = zip(uneven_seats(result), ("ahead", "behind"), strict=True)
    found = [
        f"seat{'s' * (len(seats) > 1)} {joined(seats)} {side}" for seats, side in sides if seats
    ]
    return "; ".join(found) or "no edge found"


def _entry(result: Simulation) -> dict[str, object]:
    bot_intervals = result.win_rate_interval(CONFIDENCE)
    seat_intervals = result.seat_win_rate_interval(CONFIDENCE)
    ahead, behind = uneven_seats(result)
    return {
        "games": result.games,
        "unfinished": result.unfinished,
        "shared": result.shared,
        "rounds": result.rounds,
        "moves": result.moves,
        **(result.counts._asdict() if result.counts else {}),
        **{f"mean_{name}": result.mean(name) for name in measures(result)},
        **{
            f"mean_{name}_interval": for_json(result.mean_interval(name, CONFIDENCE))
            for name in measures(result)
        },
        "bots": result.bots,
        "wins": result.wins,
        "win_rate": result.win_rate,
        "win_rate_interval": bot_intervals,
        "mean_place": result.mean_place,
        "seat_wins": result.seat_wins,
        "seat_win_rate": result.seat_win_rate,
        "seat_win_rate_interval": seat_intervals,
        "seat_mean_place": result.seat_mean_place,
        "seats_ahead": ahead,
        "seats_behind": behind,
    }

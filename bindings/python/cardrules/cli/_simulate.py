"""`cardrules simulate`: matches between bots, under one set of rules or several."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from functools import partial
from typing import Annotated, BinaryIO, Literal

import typer

from .. import Simulation
from .. import simulate as run_games
from .._abi import DEFAULT_MOVE_LIMIT
from ._cluster import workers_at
from ._failure import Failure
from ._findings import report_findings, show_findings
from ._flags import Json, MaxMoves, Plot, Scheduler, Seed, Threads, Words, seed_to_print
from ._plot import draw, plot_format
from ._progress import progress_bar
from ._reading import STANDARD_STREAM
from ._rows import RowWriter
from ._screen import complain
from ._seating import bot_names
from ._sweep import Sweep, plan
from ._wording import counted
from ._writing import is_same_file, output_to

_USUAL_GAMES = 10_000
# Bots that work out the odds of every claim take far longer over a match.
_USUAL_GAMES_WITH_CLAIMS = 1000


def simulate(
    words: Words,
    bots: Annotated[
        str | None,
        typer.Option(
            "--bots", metavar="NAME,...", help="Who plays. The last fills the seats that are left."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            "--games",
            "-n",
            metavar="N",
            help=f"Games for each value: by default {_USUAL_GAMES}, "
            f"or {_USUAL_GAMES_WITH_CLAIMS} of a game with claims.",
        ),
    ] = None,
    seed: Seed = None,
    max_moves: MaxMoves = DEFAULT_MOVE_LIMIT,
    deals: Annotated[
        Literal["rotated", "independent"] | None,
        typer.Option(
            "--deals",
            help="Play each deal once for every seat, or just once. "
            "It is the second by default if one bot has every seat.",
        ),
    ] = None,
    no_counts: Annotated[
        bool, typer.Option("--no-counts", help="Go faster by not counting turns and cards.")
    ] = False,
    csv: Annotated[
        str | None,
        typer.Option("--csv", metavar="FILE", help="Write a row for each game; - is the output."),
    ] = None,
    plot: Plot = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Compare bots, seats or house rules over many matches.

    "cardrules rules GAME" lists a game's options and bots. Give options several values to
    compare them.

    \b
    cardrules simulate uno --bots heuristic,eager --games 100000
    cardrules simulate uno stacking=off,same,any --plot stacking.png
    """
    sweep = plan(" ".join(words), bot_names(bots))
    if csv == "/dev/stdout":  # The report makes way for the rows, as it does with "-".
        csv = STANDARD_STREAM
    if csv == STANDARD_STREAM and as_json:
        raise Failure("--csv - and --json would both write to the output; give --csv a file")
    if csv is not None and plot is not None and is_same_file(csv, plot):
        raise Failure("--csv and --plot name the same file")
    file_format = "" if plot is None else plot_format(plot)
    seed = seed_to_print(seed)
    if games is None:
        games = _USUAL_GAMES_WITH_CLAIMS if sweep.settings[0].rules.claims else _USUAL_GAMES

    if deals is None:
        # Copies of one bot would play the same game in every rotation.
        deals = "rotated" if len(set(sweep.settings[0].bots)) > 1 else "independent"

    results: list[Simulation] = []

    def report(interrupted: bool) -> None:
        played = Sweep(sweep.options, sweep.settings[: len(results)])
        with redirect_stdout(sys.stderr) if csv == STANDARD_STREAM else nullcontext():
            if as_json:
                report_findings(played, results, interrupted)
            else:
                show_findings(played, results)

    try:
        with output_to(plot) as picture:
            with (
                output_to(csv) as table,
                workers_at(scheduler) as executor,
            ):
                run = partial(
                    run_games,
                    seed=seed,
                    threads=threads,
                    executor=executor,
                    max_moves=max_moves,
                    deals=deals,
                )
                _run_sweep(run, sweep, games, not no_counts, table, results)
            if picture is not None:
                draw(picture, file_format, sweep, results)
    except KeyboardInterrupt:
        if results:
            report(interrupted=True)
            played, planned = sum(each.games for each in results), games * len(sweep.settings)
            complain(f"interrupted after {played:,} of {counted(planned, 'game')}")
        raise
    report(interrupted=False)


def _run_sweep(
    run: Callable[..., Simulation],
    sweep: Sweep,
    games: int,
    counts: bool,
    table: BinaryIO | None,
    results: list[Simulation],
) -> None:
    """Keeps `results` up to date as it goes, so that they outlive a Ctrl-C."""
    writer = None if table is None else RowWriter(table, sweep, counts)
    rows_fill_the_screen = table is not None and table.isatty()
    with progress_bar(games * len(sweep.settings), hidden=rows_fill_the_screen) as advance:

        def keep(index: int, label: str, so_far: Simulation) -> None:
            results[index:] = [so_far]
            advance(label, games * index + so_far.games)

        for index, setting in enumerate(sweep.settings):
            run(
                setting.rules,
                setting.bots,
                games,
                rows=False if writer is None else partial(writer.write, setting),
                progress=partial(keep, index, sweep.label(setting) or "playing"),
                counts=counts,
                paired=len(sweep.settings) > 1,
            )
    if table is not None:
        table.flush()

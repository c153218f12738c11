"""`cardrules tournament`: a round robin between bots, and their ratings."""

from __future__ import annotations

import math
from typing import Annotated

import typer

from .. import Rules, Tournament, __version__, bots
from .. import tournament as play_round_robin
from .._abi import DEFAULT_MOVE_LIMIT
from .._tournament import whole_deals
from ._cluster import workers_at
from ._failure import Failure
from ._flags import Json, MaxMoves, Plot, Scheduler, Seed, Threads, Words, seed_to_print
from ._measures import CONFIDENCE, INTERVAL
from ._plot import plot_format
from ._progress import progress_bar
from ._ratings_plot import draw_ratings
from ._screen import show, show_json, show_table
from ._seating import bot_names, check_bot, read_rules
from ._wording import counted
from ._writing import output_to


def tournament(
    words: Words,
    names: Annotated[
        str | None,
        typer.Option("--bots", metavar="NAME,...", help="Who plays: by default all the bots."),
    ] = None,
    games: Annotated[
        int, typer.Option("--games", "-n", metavar="N", help="Games for each pair of bots.")
    ] = 1000,
    seed: Seed = None,
    max_moves: MaxMoves = DEFAULT_MOVE_LIMIT,
    plot: Plot = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Rate bots by having each play every other.

    The table has two seats, unless you set players to another even number.

    \b
    cardrules tournament uno target=0 --plot ratings.png
    cardrules tournament blef --bots odds,honest,eager
    """
    rules = read_rules(" ".join(words), seats=2)
    entrants = _entrants(rules, bot_names(names))
    file_format = "" if plot is None else plot_format(plot)
    total = whole_deals(games, rules) * math.comb(len(entrants), 2)
    with output_to(plot) as picture:
        with workers_at(scheduler) as executor, progress_bar(total) as advance:
            result = play_round_robin(
                rules,
                entrants,
                games,
                seed_to_print(seed),
                threads,
                executor,
                max_moves=max_moves,
                progress=lambda played: advance("playing", played),
            )
        if picture is not None:
            draw_ratings(picture, file_format, result)
    if as_json:
        _report(result)
    else:
        _show(result)


def _entrants(rules: Rules, names: list[str]) -> list[str]:
    for name in dict.fromkeys(names):
        check_bot(rules, name)
        if names.count(name) > 1:
            raise Failure(f"--bots names {name} twice, but a bot can enter only once")
    return names or list(bots(rules))


def _show(result: Tournament) -> None:
    show(str(result.rules), "bold")
    show(f"{counted(result.games, 'game')} for each pair of bots, with --seed {result.seed!s}")
    intervals = result.rating_interval(CONFIDENCE)
    rows = (
        [
            str(place),
            result.bots[bot],
            f"{round(result.ratings[bot]):+}",
            " to ".join(f"{round(end):+}" for end in intervals[bot]),
            *(_percent(result.scores[bot][rival]) for rival in result.ranking),
        ]
        for place, bot in enumerate(result.ranking, 1)
    )
    rivals = [f"v {place}" for place in range(1, len(result.bots) + 1)]
    show_table(["", "bot", "rating", INTERVAL, *rivals], rows, "><>>" + ">" * len(rivals))
    if result.unfinished:
        stopped = counted(result.unfinished, "game")
        show(f"{stopped} reached --max-moves, and each counts as a draw.", "yellow")


def _percent(score: float | None) -> str:
    return "-" if score is None else f"{score:.1%}"


def _report(result: Tournament) -> None:
    show_json(
        {
            "version": __version__,
            "seed": result.seed,
            "confidence": CONFIDENCE,
            "rules": str(result.rules),
            "games": result.games,
            "unfinished": result.unfinished,
            "bots": result.bots,
            "ratings": result.ratings,
            "rating_interval": result.rating_interval(CONFIDENCE),
            "scores": result.scores,
        }
    )

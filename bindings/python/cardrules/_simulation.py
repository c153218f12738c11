"""Matches between bots, and what they came to."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from typing import SupportsIndex

from . import _scheduling
from ._abi import DEFAULT_MOVE_LIMIT, MAX_MOVE_LIMIT
from ._arguments import UINT64_MAX, integer, listed, wrong_type
from ._enums import Status
from ._errors import refusal
from ._experiment import Experiment, Job
from ._pairing import Blocks
from ._players import Bot
from ._results import Deals, Simulation
from ._rules import Rules
from ._seeds import Seed, repeatable, seed_bytes
from ._tally import MEASURES, GameRow

MOST_THREADS = 10_000
_RANGES_IN_AN_EXECUTOR = 64


def simulate(
    rules: Rules | str,
    bots: Iterable[Bot],
    games: SupportsIndex,
    seed: Seed = None,
    threads: SupportsIndex | None = None,
    executor: Executor | None = None,
    *,
    max_moves: SupportsIndex = DEFAULT_MOVE_LIMIT,
    rows: bool | Callable[[GameRow], object] = False,
    progress: Callable[[Simulation], object] | None = None,
    deals: Deals = "rotated",
    counts: bool = False,
    paired: bool = False,
) -> Simulation:
    """Plays matches between bots, which rotate through the seats.

    Args:
        bots: One for each seat: a name, or a function that takes its seat's view and returns a
            move. Off turn, it may return None to wait. If it has a parameter `rng` or `memory` with
            no default, it gets a `random.Random` or its seat's `Memory`.
        seed: With the rules and bots it decides every number, however the work is shared out.
        threads: How many ranges of games run at once. The default is one for each core, 1 if a bot
            is a function, and 64 with an executor.
        executor: Any `concurrent.futures` executor, to run the ranges instead of threads.
        max_moves: A game stops unfinished after this many moves.
        rows: True keeps a `GameRow` for each game. A function gets each instead, in order.
        progress: Gets the result so far, without rows, after each range.
        deals: "rotated" plays each deal once for every seat, and "independent" just once, which
            suits a table with one bot in every seat. Since 1.1.
        counts: Counts turns and cards too. The games are the same, but slower. Since 1.1.
        paired: Keeps what the result needs to give its differences from another. Since 1.1.

    The callbacks run in the calling thread. An exception from one, or Ctrl-C, stops the run.
    """
    rules = Rules(rules)
    games = integer(games, "games", 1, UINT64_MAX)
    seed = repeatable(seed)
    cap = integer(max_moves, "max_moves", 1, MAX_MOVE_LIMIT)
    if deals not in ("rotated", "independent"):
        raise refusal(Status.RANGE, 'deals must be "rotated" or "independent"')
    for name, choice in ("counts", counts), ("paired", paired):
        if not isinstance(choice, bool):
            raise wrong_type(name, "a bool", choice)
    choices = deals == "independent", counts
    experiment = Experiment(rules, _checked_bots(bots, rules), seed_bytes(seed), cap, *choices)
    if not (isinstance(rows, bool) or callable(rows)):
        raise wrong_type("rows", "a bool or a function", rows)
    if not (progress is None or callable(progress)):
        raise wrong_type("progress", "a function", progress)
    workers = _workers(experiment, threads, executor)

    deal_size = experiment.deal_size
    blocks = Blocks.for_deals(-(-games // deal_size)) if paired else None
    whole = Job(0, games, rows is not False, blocks.deals * deal_size if blocks else games)
    ranges = _scheduling.play_ranges(experiment, whole, *workers)
    kept: list[GameRow] = []
    take_row = rows if callable(rows) else kept.append
    with closing(ranges):
        tally = None
        for played in ranges:
            tally = played.tally if tally is None else tally + played.tally
            blocks = blocks and blocks.extended(played.parts)
            is_short = played.tally.games < deal_size
            short_deal = {name: played.tally.measure(name)[0] for name in MEASURES if is_short}
            for row in played.rows:
                take_row(row)
            if progress is not None:
                progress(Simulation(experiment, seed, tally, short_deal, blocks, ()))
    assert tally is not None
    return Simulation(experiment, seed, tally, short_deal, blocks, tuple(kept))


def check_bot(bot: Bot, rules: Rules) -> None:
    """Refuses a bot that could not play, before any work has started."""
    if isinstance(bot, str):
        if not re.fullmatch(r"\s*[^\s,;#]+\s*", bot):
            raise refusal(Status.NO_SUCH_BOT, f"{bot[:40]!r} is not one bot's name")
        with Experiment(rules, (bot,) * rules.players, seed_bytes(0), 1).open():
            pass
    elif not callable(bot):
        raise wrong_type("a bot", "a name or a function", bot)


def _checked_bots(bots: Iterable[Bot], rules: Rules) -> tuple[Bot, ...]:
    checked = tuple(listed(bots, "bots"))
    for bot in checked:
        check_bot(bot, rules)
    if len(checked) != rules.players:
        message = f"{rules} needs {rules.players} bots, one for each seat, but got {len(checked)}"
        raise refusal(Status.RANGE, message)
    return checked


def _workers(
    experiment: Experiment, threads: SupportsIndex | None, executor: Executor | None
) -> tuple[_scheduling.Submit, int, float]:
    """What runs the ranges, how many at once, and how long each should take."""
    count = None if threads is None else integer(threads, "threads", 1, MOST_THREADS)
    if executor is not None:
        if not isinstance(executor, Executor):
            raise wrong_type("executor", "an Executor, such as client.get_executor()", executor)
        return executor.submit, count or _RANGES_IN_AN_EXECUTOR, _scheduling.REMOTE_SECONDS
    if experiment.has_functions and count in (None, 1):
        return _scheduling.in_this_thread, 1, _scheduling.LOCAL_SECONDS
    return _scheduling.in_new_thread, count or _scheduling.core_count(), _scheduling.LOCAL_SECONDS

"""Cuts an experiment into ranges of games, and keeps workers busy with a bounded number of them."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeAlias

from ._experiment import Experiment, Job, Played, make_task

# How long a range should take: short enough for Ctrl-C and a progress bar, and long enough to
# hide the cost of handing it over.
LOCAL_SECONDS = 0.05
REMOTE_SECONDS = 0.5

_ROWS_IN_FLIGHT = 32_000
_GROWTH = 8
_RANGES_FOR_EACH_WORKER = 8
_WAITING_FOR_EACH_WORKER = 4

Submit: TypeAlias = Callable[[Callable[[], Played]], "Future[Played]"]


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_this_thread(task: Callable[[], Played]) -> Future[Played]:
    """Runs a task at once, where a debugger and Ctrl-C can reach it."""
    future: Future[Played] = Future()
    future.set_result(task())
    return future


def in_new_thread(task: Callable[[], Played]) -> Future[Played]:
    """Runs a task in a daemon thread.

    A call into C cannot be interrupted, and after Ctrl-C the interpreter would not exit until a
    `ThreadPoolExecutor` had finished its slowest game.
    """
    future: Future[Played] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(task())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name="cardrules", daemon=True).start()
    return future


class _RangeSize:
    """Learns how many games to put in a range. Ranges hold whole deals."""

    def __init__(self, deal: int, games: int, workers: int, seconds: float, rows: bool) -> None:
        self.games = deal
        self._deal = deal
        self._seconds = seconds
        self._fair_share = games / (workers * _RANGES_FOR_EACH_WORKER)
        self._most = _ROWS_IN_FLIGHT // workers if rows else games

    def learn(self, played: Played) -> None:
        timely = played.tally.games * self._seconds / max(played.seconds, 1e-9)
        # A short run is still shared out, but not in crumbs.
        wanted = min(timely, max(self._fair_share, timely / 10), self._most)
        trusted = max(self.games, played.tally.games * _GROWTH)
        self.games = max(1, int(min(wanted, trusted)) // self._deal) * self._deal


def _next_of(finished: SimpleQueue[Future[Played]]) -> Future[Played]:
    while True:
        # Without a timeout, Windows would not deliver Ctrl-C during the wait.
        with suppress(Empty):
            return finished.get(timeout=0.2)


def play_ranges(
    experiment: Experiment, whole: Job, submit: Submit, workers: int, seconds: float
) -> Generator[Played, None, None]:
    """Yields the ranges in order. Closing it cancels those that have not started.

    A last deal that lacks some games is a range of its own.
    """
    deal, games = experiment.deal_size, whole.end
    size = _RangeSize(deal, games, workers, seconds, whole.keeps_rows)
    in_order: deque[Future[Played]] = deque()
    running: set[Future[Played]] = set()
    # `concurrent.futures.wait` would miss the futures that an executor's shutdown cancels.
    finished: SimpleQueue[Future[Played]] = SimpleQueue()
    first = 0
    try:
        while first < games or in_order:
            while (
                first < games
                and len(running) < workers
                and len(in_order) < workers * _WAITING_FOR_EACH_WORKER
            ):
                left = games - first
                count = min(size.games, left - left % deal) or left
                future = submit(
                    make_task(experiment, whole._replace(first=first, end=first + count))
                )
                in_order.append(future)
                running.add(future)
                future.add_done_callback(finished.put)
                first += count
            if in_order[0] not in running:
                yield in_order.popleft().result()
                continue
            future = _next_of(finished)
            running.remove(future)
            size.learn(future.result())
    finally:
        for future in in_order:
            future.cancel()

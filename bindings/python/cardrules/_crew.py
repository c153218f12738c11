"""The threads that share the slots of a batch."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

_Result = TypeVar("_Result")


class Crew:
    """Gives each thread a range of slots, and always the same one, which keeps its cache warm.

    The first range is the calling thread's. The other threads end when the crew is collected.
    """

    def __init__(self, slots: int, threads: int) -> None:
        size = min(slots, threads)
        self._ranges = [range(slots * i // size, slots * (i + 1) // size) for i in range(size)]
        self._hire()

    def _hire(self) -> None:
        self._process = os.getpid()
        self._workers = [ThreadPoolExecutor(1, "cardrules") for _ in self._ranges[1:]]

    def run(self, task: Callable[[range], _Result]) -> list[_Result]:
        """What the task gives for each range. No thread is still at work when this ends."""
        if self._process != os.getpid():  # A fork takes no threads along.
            self._hire()
        own, *others = self._ranges
        try:
            futures = [
                worker.submit(task, slots)
                for worker, slots in zip(self._workers, others, strict=True)
            ]
            return [task(own), *[future.result() for future in futures]]
        except BaseException:
            self._wait()
            raise

    def _wait(self) -> None:
        """A call into C cannot be stopped, and its batch must be left alone until it returns."""
        while True:
            with suppress(KeyboardInterrupt):
                for worker in self._workers:
                    worker.submit(lambda: None).result()
                return

"""The threads that share the slots of a batch.

A step may take under a millisecond, so its work goes through bare queues: the futures of a
`ThreadPoolExecutor` cost twice as much to hand over.
"""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

_Result = TypeVar("_Result")

# A task, and where to put what it returns or raises. None ends the thread.
_Inbox: TypeAlias = "SimpleQueue[tuple[Callable[[range], Any], SimpleQueue[Any]] | None]"


def _serve(inbox: _Inbox, slots: range) -> None:
    for task, outbox in iter(inbox.get, None):
        try:
            outbox.put(task(slots))
        except BaseException as error:
            outbox.put(error)


class Crew:
    """Gives each thread a range of slots, and always the same one, which keeps its cache warm.

    The first range is the calling thread's. The other threads end when the crew is collected.
    """

    def __init__(self, slots: int, threads: int) -> None:
        size = min(slots, threads)
        self._ranges = [range(slots * i // size, slots * (i + 1) // size) for i in range(size)]
        self._hire()

    def _hire(self) -> None:
        inboxes: list[_Inbox] = []
        for slots in self._ranges[1:]:
            inbox: _Inbox = SimpleQueue()
            inboxes.append(inbox)
            weakref.finalize(self, inbox.put, None).atexit = False
            threading.Thread(None, _serve, "cardrules", (inbox, slots), daemon=True).start()
        self._inboxes, self._process = inboxes, os.getpid()

    def run(self, task: Callable[[range], _Result]) -> list[_Result]:
        """What the task gives for each range, in any order. It leaves no thread at work."""
        if self._process != os.getpid():  # A fork takes no threads along.
            self._hire()
        try:
            results = self._share(task)
        except BaseException:
            self._wait()
            raise
        for result in results:
            if isinstance(result, BaseException):
                raise result
        return results

    def _share(self, task: Callable[[range], _Result]) -> list[_Result]:
        outbox: SimpleQueue[_Result] = SimpleQueue()
        for inbox in self._inboxes:
            inbox.put((task, outbox))
        return [task(self._ranges[0]), *[outbox.get() for _ in self._inboxes]]

    def _wait(self) -> None:
        """A call into C cannot be stopped, and its batch must be left alone until it returns."""
        while True:
            with suppress(KeyboardInterrupt):
                self._share(lambda _: None)
                return

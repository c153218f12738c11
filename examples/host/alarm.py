"""A timer whose action takes its turn with the moves of a table."""

import asyncio
import time
from collections.abc import Awaitable, Callable

# The event loop does not keep a task alive by itself.
_tasks: set[asyncio.Task[None]] = set()


class Alarm:
    """Runs an action while it holds a lock. It can be cleared until the action has begun."""

    def __init__(self, lock: asyncio.Lock, action: Callable[[], Awaitable[None]]) -> None:
        self._lock = lock
        self._action = action
        self._sleeper: asyncio.Task[None] | None = None
        self.deadline: float | None = None
        """When it will ring, in seconds since 1970, or None if it is not set."""

    def set(self, seconds: float) -> None:
        """Starts the timer, unless it is already running."""
        if self._sleeper is None:
            self.deadline = time.time() + seconds
            self._sleeper = asyncio.create_task(self._ring(seconds))
            _tasks.add(self._sleeper)
            self._sleeper.add_done_callback(_tasks.discard)

    def clear(self) -> None:
        if self._sleeper is not None:
            self._sleeper.cancel()
        self._sleeper = self.deadline = None

    async def _ring(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        async with self._lock:
            self._sleeper = self.deadline = None
            await self._action()

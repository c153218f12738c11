"""The time limit of a round, which counts only while the table is playing."""

import time

from alarm import Alarm


class RoundClock:
    """Sets an alarm for the end of the round, and remembers the time left while it is paused."""

    def __init__(self, alarm: Alarm, length: float, left: float | None) -> None:
        """`left` is what remained of the round when the host last stopped, if that is known."""
        self._alarm = alarm
        self._length = length
        self._left = length if left is None else min(left, length)

    @property
    def deadline(self) -> float | None:
        return self._alarm.deadline

    @property
    def seconds_left(self) -> float:
        return self._left if self.deadline is None else max(0, self.deadline - time.time())

    def run(self) -> None:
        self._alarm.set(self._left)

    def pause(self) -> None:
        self._left = self.seconds_left
        self._alarm.clear()

    def reset(self) -> None:
        self._left = self._length
        self._alarm.clear()

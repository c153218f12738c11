"""One match at a time, as PettingZoo's and Gymnasium's single environments both play."""

from __future__ import annotations

from copy import copy
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._arguments import integer
from .._batch import Batch
from .._enums import Status
from .._errors import refusal
from .._memory import Memory
from .._numbered import Numbered
from .._state import State
from ._spaces import draw_seed

RENDER_MODES = ["ansi", "human"]


class Episode:
    """A batch of one slot that stays with a match once it has stopped."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise refusal(Status.RANGE, 'render_mode must be "ansi", "human" or None')
        self.batch = batch
        self._render_mode = render_mode
        self._has_begun = False

    def begin(self, generator: np.random.Generator, options: dict[str, Any] | None) -> None:
        seed = draw_seed(generator)
        if options and "state" in options:
            # A state that is refused must not cost the match under way.
            batch = copy(self.batch)
            batch.reset(seed)
            batch.set_state(0, options["state"], options.get("memories", ()))
            self.batch = batch
        else:
            self.batch.reset(seed)
        self._has_begun = True

    def require_reset(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("call reset() first")

    @property
    def has_stopped(self) -> bool:
        self.require_reset()
        return bool(self.batch.ended[0] or self.batch.truncated[0])

    @property
    def state(self) -> State:
        final_state = self.batch.final_state(0) if self.has_stopped else None
        return self.batch.state(0) if final_state is None else final_state

    @property
    def memories(self) -> dict[int, Memory]:
        return self.batch.final_memories(0) if self.has_stopped else self.batch.memories(0)

    @property
    def mask(self) -> NDArray[np.int8]:
        mask: NDArray[np.int8] = self.batch.masks[0]
        return np.zeros_like(mask) if self.has_stopped else mask.copy()

    def step(self, action: SupportsIndex) -> None:
        if self.has_stopped:
            raise ResetNeeded("the match has stopped; call reset()")
        last = self.batch.masks.shape[1] - 1
        if isinstance(action, Numbered):
            action = int(self.batch.rules.move(action))
        self.batch.step([integer(action, "an action", 0, last, Status.NO_SUCH_MOVE)])

    def render(self, seat: int | None) -> str | None:
        """Draws a seat's view, or with None the whole table."""
        if self._render_mode is None:
            return None
        picture = str(self.state if seat is None else self.state.view(seat))
        if self._render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

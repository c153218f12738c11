"""The Gymnasium environment."""

from __future__ import annotations

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._rules import Rules
from .._state import State
from ._episode import RENDER_MODES, Episode
from ._setup import Settings, batch_for_one_learner
from ._spaces import action_space, observation_space
from ._specs import single_spec


class GymEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One learner against bots. An episode is a match, until the learner has won or lost it."""

    def __init__(self, rules: Rules, settings: Settings, render_mode: str | None) -> None:
        batch = batch_for_one_learner(rules, 1, settings)
        self._episode = Episode(batch, render_mode)
        self.rules = rules
        self.seat = batch.bots.index(None)
        self.wait = batch.wait
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}
        self.render_mode = render_mode
        self.observation_space = observation_space(batch)
        self.action_space = action_space(batch)
        self.spec = single_spec(batch, settings, render_mode)

    @property
    def game_state(self) -> State:
        """The full state, with every secret."""
        return self._episode.state

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that is open now; all zeros once the episode is over."""
        return self._episode.mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts a match, or with `options={"state": state}` goes on from there."""
        super().reset(seed=seed)
        self._episode.begin(self.np_random, options)
        return self._observe(), {"action_mask": self.action_masks()}

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        self._episode.step(action)
        batch = self._episode.batch
        info = {"action_mask": self.action_masks(), "forfeited": bool(batch.forfeited[0])}
        reward = float(batch.rewards[0, self.seat])
        return self._observe(), reward, bool(batch.ended[0]), bool(batch.truncated[0]), info

    def render(self) -> Any:
        """The table as the learner sees it."""
        return self._episode.render(self.seat)

    def _observe(self) -> NDArray[np.uint8]:
        if self.render_mode == "human":
            self.render()
        batch = self._episode.batch
        rows = batch.final_observations if self._episode.has_stopped else batch.observations
        return np.array(rows[0])

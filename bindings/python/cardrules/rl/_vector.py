"""The Gymnasium vector environment."""

from __future__ import annotations

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import vector
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._arguments import integer
from .._enums import Status
from .._errors import refusal
from .._native import MAX_SLOTS
from .._rules import Rules
from ._setup import Settings, batch_for_one_learner
from ._spaces import action_space, draw_seed, observation_space
from ._specs import vector_spec

_Step: TypeAlias = tuple[
    NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
]


def _checked_mode(given: AutoresetMode | str) -> AutoresetMode:
    for mode in AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP:
        if given in (mode, mode.value):
            return mode
    message = f'autoreset_mode must be "SameStep" or "NextStep", not {given!r:.40}'
    raise refusal(Status.RANGE, message)


class VectorEnv(vector.VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Many environments in one batch. Every array that is returned is a new one.

    With same-step reset, a step that ends an episode returns the first observation of the next,
    and puts the last one in `info["final_obs"]`. With next-step reset it returns the last one,
    and the following step ignores that environment's action and starts the new episode.
    """

    # With next-step reset, the environments whose episodes ended in the last step.
    _resting: NDArray[np.bool_] | None = None

    def __init__(
        self,
        rules: Rules,
        num_envs: SupportsIndex,
        settings: Settings,
        mode: AutoresetMode | str,
        threads: SupportsIndex,
    ) -> None:
        mode = _checked_mode(mode)
        self.num_envs = integer(num_envs, "num_envs", 1, MAX_SLOTS)
        self._batch = batch_for_one_learner(rules, self.num_envs, settings, threads)
        self._has_begun = False
        self.rules = rules
        self.seat = self._batch.bots.index(None)
        self.wait = self._batch.wait
        self.metadata = {"autoreset_mode": mode, "render_modes": []}
        self.spec = vector_spec(self._batch, settings, mode)
        self.single_observation_space = observation_space(self._batch)
        self.single_action_space = action_space(self._batch)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each environment, with 1 for each action that is open now."""
        self._require_reset()
        masks = self._batch.masks.copy()
        if self._resting is not None:
            masks[self._resting] = 0
        return masks

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts a match in every environment. One seed serves them all."""
        if options and (unmet := {"reset_mask", "state"} & options.keys()):
            raise refusal(Status.RANGE, f"a vector environment has no option {min(unmet)!r}")
        super().reset(seed=seed)
        self._batch.reset(draw_seed(self.np_random))
        self._has_begun = True
        if self.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP:
            self._resting = np.zeros(self.num_envs, bool)
        return self._batch.observations.copy(), self._info()

    def step(self, actions: ArrayLike) -> _Step:
        self._require_reset()
        if self._resting is not None:
            return self._step_or_restart(actions, self._resting)
        self._batch.step(actions)
        observations, rewards, ended, truncated = self._outcome()
        info = self._info()
        if (stopped := ended | truncated).any():
            info |= self._final_info(stopped)
        return observations, rewards, ended, truncated, info

    def _step_or_restart(self, actions: ArrayLike, resting: NDArray[np.bool_]) -> _Step:
        """The batch has already begun a resting slot's next match, so that slot only stays put."""
        batch = self._batch
        batch._step_all_but(np.flatnonzero(resting).tolist(), actions)
        observations, rewards, ended, truncated = self._outcome()
        self._resting = stopped = ended | truncated
        observations[stopped] = batch.final_observations[stopped]
        info = self._info() | {"forfeited": batch.forfeited.copy(), "_forfeited": ~resting}
        return observations, rewards, ended, truncated, info

    def _outcome(
        self,
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        batch = self._batch
        rewards = batch.rewards[:, self.seat].astype(np.float64)
        return batch.observations.copy(), rewards, batch.ended.copy(), batch.truncated.copy()

    def _require_reset(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("call reset() first")

    # Gymnasium pairs each key of an info with `_key`, which says which environments have it.

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "_action_mask": np.ones(self.num_envs, bool)}

    def _final_info(self, stopped: NDArray[np.bool_]) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        rows = self._batch.final_observations[stopped]
        for slot, row in zip(np.flatnonzero(stopped), rows, strict=True):
            observations[slot] = row
        return {
            "final_obs": observations,
            "_final_obs": stopped.copy(),
            "final_info": {
                "action_mask": np.zeros_like(self._batch.masks),
                "_action_mask": stopped.copy(),
                "forfeited": self._batch.forfeited.copy(),
                "_forfeited": stopped.copy(),
            },
            "_final_info": stopped,
        }

"""The PettingZoo environment."""

from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from .._arguments import UINT64_MAX, integer
from .._batch import Batch
from .._enums import Status
from .._errors import refusal
from .._observations import observe
from .._rules import Rules
from .._state import State
from ._episode import RENDER_MODES, Episode
from ._setup import Settings
from ._spaces import action_space, observation_space


class AecEnv(AECEnv):  # type: ignore[misc]
    """Seat N is the agent `player_N`, which is terminated as soon as it has won or lost."""

    def __init__(self, rules: Rules, settings: Settings, render_mode: str | None) -> None:
        super().__init__()
        batch = Batch(rules, 1, 0, **settings)
        self._episode = Episode(batch, render_mode)
        # It is made at the first reset, so that copies made before then deal different games.
        self._generator: np.random.Generator | None = None
        self.rules = rules
        self.wait = batch.wait
        self.render_mode = render_mode
        self.metadata = {
            "name": f"cardrules_{rules.game}_v{batch.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.agents: list[str] = []
        self.action_spaces = {agent: action_space(batch) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(batch),
                action_mask=spaces.Box(0, 1, batch.masks.shape[1:], np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = observation_space(batch, rules.players)

    @property
    def game_state(self) -> State:
        """The full state, with every secret."""
        return self._episode.state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Starts a match, or with `options={"state": state}` goes on from there."""
        generator = self._generator or np.random.default_rng()
        if seed is not None:
            generator = np.random.default_rng(integer(seed, "a seed", 0, UINT64_MAX))
        self._episode.begin(generator, options)
        self._generator = generator
        out = options["state"].out if options and "state" in options else []
        self.agents = [agent for seat, agent in enumerate(self.possible_agents) if seat not in out]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_and_show()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._episode.require_reset()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._episode.require_reset()
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The mask is all zeros unless the agent is the one to act."""
        if agent not in self.possible_agents:
            message = f"{agent!r:.40} is no agent; they are player_0 to {self.possible_agents[-1]}"
            raise refusal(Status.NO_SUCH_SEAT, message)
        seat = self.possible_agents.index(agent)
        batch, mask = self._episode.batch, self._episode.mask
        if agent == self.agent_selection and seat == batch.seats[0] and mask.any():
            return {"observation": batch.observations[0].copy(), "action_mask": mask}
        memory = self._episode.memories.get(seat)
        observation = observe(self._episode.state, seat, version=batch.version, memory=memory)
        return {"observation": observation, "action_mask": np.zeros_like(mask)}

    def state(self) -> NDArray[np.uint8]:
        """Every seat's observation, end to end from seat 0's, and so every hand. Since 1.1."""
        self._episode.require_reset()
        return np.concatenate(
            [self.observe(agent)["observation"] for agent in self.possible_agents]
        )

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ResetNeeded("no agent is left to step; call reset()")
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._episode.step(action)  # type: ignore[arg-type]
        batch = self._episode.batch
        if batch.forfeited[0]:
            self.infos[mover] = {"forfeited": True}
        for agent, reward in zip(self.possible_agents, batch.rewards[0].tolist(), strict=True):
            if agent in self.rewards:
                self.rewards[agent] = reward
                self.terminations[agent] = reward != 0
                self.truncations[agent] = reward == 0 and bool(batch.truncated[0])
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        self._select_and_show()

    def render(self) -> str | None:
        """The whole table, with every hand."""
        return self._episode.render(None)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _select_and_show(self) -> None:
        if not self._episode.has_stopped:
            self.agent_selection = self.possible_agents[self._episode.batch.seats[0]]
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

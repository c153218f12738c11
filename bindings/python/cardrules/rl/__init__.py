"""Observations of single states, and environments for PettingZoo and Gymnasium.

Rules given as text have `uno_call=auto` here unless they say otherwise. A `Rules` has every option
settled, and is used as it is. Importing this module registers the environments with Gymnasium.
"""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, Final, SupportsIndex

from .. import _native
from .._batch import DEFAULT_MAX_MOVES, Bots, OnIllegal
from .._extras import require
from .._observations import Field, action_mask, observation_fields, observe
from .._options import OptionLike
from .._rules import Rules
from ._setup import Settings, training_rules

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from ._aec import AecEnv
    from ._gym import GymEnv
    from ._vector import VectorEnv

require("numpy", "rl")
if find_spec("gymnasium"):
    from ._registry import register as _register

    _register()

OBSERVATION_VERSION: Final = _native.OBSERVATION_VERSION
"""The newest layout. Every `version` parameter defaults to 1 in all releases."""

__all__ = [
    "OBSERVATION_VERSION",
    "Field",
    "action_mask",
    "aec_env",
    "gym_env",
    "observation_fields",
    "observe",
    "vector_env",
]


def aec_env(
    rules: Rules | str,
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "raise",
    version: SupportsIndex = 1,
    render_mode: str | None = None,
    **options: OptionLike,
) -> AecEnv:
    """A PettingZoo AEC environment with an agent in every seat. The keywords are `Batch`'s."""
    require("pettingzoo", "rl")
    from ._aec import AecEnv

    settings = Settings(bots=None, max_moves=max_moves, on_illegal=on_illegal, version=version)
    return AecEnv(training_rules(rules, options), settings, render_mode)


def gym_env(
    rules: Rules | str,
    bots: Bots = "eager",
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "forfeit",
    version: SupportsIndex = 1,
    render_mode: str | None = None,
    **options: OptionLike,
) -> GymEnv:
    """A Gymnasium environment for one learner against bots. The keywords are `Batch`'s.

    Gymnasium allows any action of the space, so by default an illegal one loses the match.
    """
    require("gymnasium", "rl")
    from ._gym import GymEnv

    settings = Settings(bots=bots, max_moves=max_moves, on_illegal=on_illegal, version=version)
    return GymEnv(training_rules(rules, options), settings, render_mode)


def vector_env(
    rules: Rules | str,
    num_envs: SupportsIndex,
    bots: Bots = "eager",
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "forfeit",
    version: SupportsIndex = 1,
    autoreset_mode: AutoresetMode | str = "SameStep",
    **options: OptionLike,
) -> VectorEnv:
    """Many of `gym_env` in one `Batch`, as a Gymnasium vector environment.

    `autoreset_mode` says which step starts a new episode: the one that ends the last ("SameStep"),
    or the one after it ("NextStep"). Many of Gymnasium's wrappers need "NextStep". Since 1.1.
    """
    require("gymnasium", "rl")
    from ._vector import VectorEnv

    settings = Settings(bots=bots, max_moves=max_moves, on_illegal=on_illegal, version=version)
    return VectorEnv(training_rules(rules, options), num_envs, settings, autoreset_mode)

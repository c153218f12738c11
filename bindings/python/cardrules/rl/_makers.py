"""The functions that make environments. Each imports only the library that it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

from .._batch import DEFAULT_MAX_MOVES, OnIllegal
from .._extras import require
from .._line_ups import Bots
from .._options import OptionLike
from .._rules import Rules
from ._setup import Settings, training_rules

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from ._aec import AecEnv
    from ._gym import GymEnv
    from ._vector import VectorEnv


def aec_env(
    rules: Rules | str,
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "raise",
    version: SupportsIndex | None = None,
    skip_forced: bool = False,
    render_mode: str | None = None,
    **options: OptionLike,
) -> AecEnv:
    """A PettingZoo AEC environment with an agent in every seat. The keywords are `Batch`'s."""
    require("pettingzoo", "rl")
    from ._aec import AecEnv

    settings = Settings(
        bots=None,
        max_moves=max_moves,
        on_illegal=on_illegal,
        version=version,
        skip_forced=skip_forced,
    )
    return AecEnv(training_rules(rules, options), settings, render_mode)


def gym_env(
    rules: Rules | str,
    bots: Bots = "eager",
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "forfeit",
    version: SupportsIndex | None = None,
    skip_forced: bool = False,
    render_mode: str | None = None,
    **options: OptionLike,
) -> GymEnv:
    """A Gymnasium environment for one learner against bots. The keywords are `Batch`'s.

    Gymnasium allows any action of the space, so by default an illegal one loses the match.
    """
    require("gymnasium", "rl")
    from ._gym import GymEnv

    settings = Settings(
        bots=bots,
        max_moves=max_moves,
        on_illegal=on_illegal,
        version=version,
        skip_forced=skip_forced,
    )
    return GymEnv(training_rules(rules, options), settings, render_mode)


def vector_env(
    rules: Rules | str,
    num_envs: SupportsIndex,
    bots: Bots = "eager",
    *,
    max_moves: SupportsIndex = DEFAULT_MAX_MOVES,
    on_illegal: OnIllegal = "forfeit",
    version: SupportsIndex | None = None,
    skip_forced: bool = False,
    autoreset_mode: AutoresetMode | str = "SameStep",
    threads: SupportsIndex = 1,
    **options: OptionLike,
) -> VectorEnv:
    """Many of `gym_env` in one `Batch`, as a Gymnasium vector environment.

    `autoreset_mode` says which step starts a new episode: the one that ends the last ("SameStep"),
    or the one after it ("NextStep"). Many of Gymnasium's wrappers need "NextStep". Since 1.1.
    `threads` is as for `Batch`. Since 1.1.
    """
    require("gymnasium", "rl")
    from ._vector import VectorEnv

    settings = Settings(
        bots=bots,
        max_moves=max_moves,
        on_illegal=on_illegal,
        version=version,
        skip_forced=skip_forced,
    )
    return VectorEnv(training_rules(rules, options), num_envs, settings, autoreset_mode, threads)

"""The names by which Gymnasium makes the environments, and the specs that make them again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode

from .._batch import Batch
from .._enums import Game, Status
from .._errors import refusal
from .._native import OBSERVATION_VERSION
from ._setup import Settings, training_text

if TYPE_CHECKING:
    from ._vector import VectorEnv

_SINGLE = "cardrules.rl:gym_env"
_VECTOR = "cardrules.rl:vector_env"


def register() -> None:
    for game in Game:
        for version in range(1, OBSERVATION_VERSION + 1):
            gymnasium.register(
                _name(game, version),
                entry_point=_SINGLE,
                vector_entry_point=f"{__name__}:make_vec",
                kwargs={"rules": str(game), "version": version},
            )


def make_vec(render_mode: str | None = None, **keywords: Any) -> VectorEnv:
    """What `gymnasium.make_vec` calls. Its users expect next-step reset, Gymnasium's default."""
    from . import vector_env

    if render_mode is not None:
        raise refusal(Status.RANGE, 'to render, pass vectorization_mode="sync" too')
    return vector_env(**{"autoreset_mode": AutoresetMode.NEXT_STEP, **keywords})


def single_spec(batch: Batch, settings: Settings, render_mode: str | None) -> EnvSpec:
    keywords = _keywords(batch, settings) | {"render_mode": render_mode}
    return EnvSpec(_name(batch.rules.game, settings["version"]), _SINGLE, kwargs=keywords)


def vector_spec(batch: Batch, settings: Settings, mode: AutoresetMode) -> EnvSpec:
    keywords = _keywords(batch, settings) | {"num_envs": len(batch), "autoreset_mode": mode.value}
    name = _name(batch.rules.game, settings["version"])
    return EnvSpec(name, vector_entry_point=_VECTOR, kwargs=keywords)


def _name(game: Game, version: SupportsIndex) -> str:
    return f"cardrules/{game}-v{int(version)}"


def _keywords(batch: Batch, settings: Settings) -> dict[str, Any]:
    """Plain values only, so that a spec can be written as JSON."""
    return {
        "rules": training_text(batch.rules),
        "bots": list(batch.bots),
        "max_moves": int(settings["max_moves"]),
        "on_illegal": settings["on_illegal"],
        "version": int(settings["version"]),
    }

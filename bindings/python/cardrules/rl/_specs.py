"""The specs from which Gymnasium can make an environment again."""

from __future__ import annotations

from typing import Any

from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode

from .._batch import Batch
from .._enums import Game
from ._setup import Settings, training_text

SINGLE = "cardrules.rl:gym_env"
_VECTOR = "cardrules.rl:vector_env"


def env_id(game: Game) -> str:
    """One name serves every layout, since Gymnasium would call a v1 out of date beside a v2."""
    return f"cardrules/{game}-v1"


def single_spec(batch: Batch, settings: Settings, render_mode: str | None) -> EnvSpec:
    keywords = _keywords(batch, settings) | {"render_mode": render_mode}
    return EnvSpec(env_id(batch.rules.game), SINGLE, kwargs=keywords)


def vector_spec(batch: Batch, settings: Settings, mode: AutoresetMode) -> EnvSpec:
    keywords = _keywords(batch, settings) | {"num_envs": len(batch), "autoreset_mode": mode.value}
    if batch.threads > 1:
        keywords["threads"] = batch.threads
    return EnvSpec(env_id(batch.rules.game), vector_entry_point=_VECTOR, kwargs=keywords)


def _keywords(batch: Batch, settings: Settings) -> dict[str, Any]:
    """Plain values, so that a spec with no policy can be written as JSON."""
    line_ups = list(map(list, batch.line_ups))
    return {
        "rules": training_text(batch.rules),
        "bots": line_ups if len(line_ups) > 1 else line_ups[0],
        "max_moves": int(settings["max_moves"]),
        "on_illegal": settings["on_illegal"],
        "version": batch.version,
        **({"skip_forced": True} if settings["skip_forced"] else {}),
    }

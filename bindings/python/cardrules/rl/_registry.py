"""Lets Gymnasium make the environments by name."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
from gymnasium.vector import AutoresetMode

from .._enums import Game, Status
from .._errors import refusal
from ._makers import vector_env
from ._specs import SINGLE, env_id

if TYPE_CHECKING:
    from ._vector import VectorEnv


def register() -> None:
    for game in Game:
        gymnasium.register(
            env_id(game),
            entry_point=SINGLE,
            vector_entry_point=f"{__name__}:make_vec",
            kwargs={"rules": str(game)},
        )


def make_vec(render_mode: str | None = None, **keywords: Any) -> VectorEnv:
    """What `gymnasium.make_vec` calls. Its users expect next-step reset, Gymnasium's default."""
    if render_mode is not None:
        raise refusal(Status.RANGE, 'to render, pass vectorization_mode="sync" too')
    keywords.setdefault("autoreset_mode", AutoresetMode.NEXT_STEP)
    return vector_env(**keywords)

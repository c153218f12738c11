"""Observations of single states, and environments for PettingZoo and Gymnasium.

Rules given as text have `uno_call=auto` here unless they say otherwise. A `Rules` has every option
settled, and is used as it is. Importing this module registers the environments with Gymnasium.
"""

from importlib.util import find_spec
from typing import Final

from .. import _abi
from .._extras import require
from .._observations import Field, action_mask, observation_fields, observation_version, observe
from ._makers import aec_env, gym_env, vector_env

require("numpy", "rl")
if find_spec("gymnasium"):
    from ._registry import register as _register

    _register()

OBSERVATION_VERSION: Final = _abi.OBSERVATION_VERSION
"""The first layout. It is 1 in every release, so a program that passes it keeps its layout."""

OBSERVATION_NEWEST: Final = _abi.OBSERVATION_NEWEST
"""The newest layout. It grows with later releases. Since 1.1."""

__all__ = [
    "OBSERVATION_NEWEST",
    "OBSERVATION_VERSION",
    "Field",
    "action_mask",
    "aec_env",
    "gym_env",
    "observation_fields",
    "observation_version",
    "observe",
    "vector_env",
]

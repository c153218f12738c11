"""A batch's observations, actions and seeds in Gymnasium's terms."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from .._batch import Batch
from .._native import SEED_SIZE
from .._observations import observation_fields


def observation_space(batch: Batch, seats: int = 1) -> spaces.Space[Any]:
    """For that many observations, end to end."""
    fields = observation_fields(batch.rules, version=batch.version).values()
    high = np.repeat([field.max for field in fields], [field.length for field in fields])
    return spaces.Box(0, np.tile(high, seats).astype(np.uint8), dtype=np.uint8)


def action_space(batch: Batch) -> spaces.Discrete[np.int64]:
    return spaces.Discrete(batch.masks.shape[1])


def draw_seed(generator: np.random.Generator) -> bytes:
    return generator.bytes(SEED_SIZE)

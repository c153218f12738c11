"""The ways to give a seed."""

from __future__ import annotations

import os
from typing import SupportsIndex, TypeAlias

from . import _native
from ._arguments import UINT64_MAX, integer, is_index, wrong_type
from ._enums import Status
from ._errors import refusal

Seed: TypeAlias = SupportsIndex | bytes | None


def seed_bytes(seed: Seed) -> bytes:
    """The key that a seed stands for; None gets a new one from the system."""
    if seed is None:
        return os.urandom(_native.SEED_SIZE)
    if isinstance(seed, bytes | bytearray):
        key = bytes(memoryview(seed))
        if len(key) != _native.SEED_SIZE:
            raise refusal(Status.RANGE, f"a seed must be {_native.SEED_SIZE} bytes, not {len(key)}")
        return key
    if not is_index(seed):
        raise wrong_type("a seed", f"an integer, {_native.SEED_SIZE} bytes or None", seed)
    return _native.seed_from_number(integer(seed, "a seed", 0, UINT64_MAX))


def repeatable(seed: Seed) -> int | bytes:
    """An experiment keeps no secrets, so a new seed is a number that can be typed again."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    key = seed_bytes(seed)
    return seed.__index__() if is_index(seed) else key

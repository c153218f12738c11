"""What a seat knows, and what it may do, as NumPy arrays."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

from . import _abi, _native
from ._arguments import integer
from ._enums import Status
from ._errors import refusal
from ._extras import require
from ._native import lib
from ._remembered import Remembered, raw_memory
from ._rules import Rules
from ._state import State, checked_state

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

FIRST_WITH_MEMORY = 3


@dataclass(frozen=True, slots=True)
class Field:
    """A run of entries in an observation, each from 0 to `max`."""

    offset: int
    length: int
    max: int

    @property
    def slice(self) -> slice:
        """Picks the field out: `observations[..., field.slice]`."""
        return slice(self.offset, self.offset + self.length)


def observation_version(rules: Rules | str) -> int:
    """The oldest layout that can describe these rules. It is the default `version`. Since 1.1."""
    return lib.cr_observation_version(Rules(rules)._c)


def checked_version(version: SupportsIndex | None, rules: Rules) -> int:
    if version is None:
        return observation_version(rules)
    version = integer(version, "version", 1, _abi.OBSERVATION_NEWEST)
    if lib.cr_observation_size(rules._c, version) == 0:
        message = (
            f"observation version {version} cannot describe {rules}; "
            f"use version {observation_version(rules)}, or leave the version out"
        )
        raise refusal(Status.RANGE, message)
    return version


def observation_fields(
    rules: Rules | str, *, version: SupportsIndex | None = None
) -> dict[str, Field]:
    """The fields of an observation by name, in the order they lie."""
    rules = Rules(rules)
    arguments = rules._c, checked_version(version, rules)
    size = lib.cr_observation_size(*arguments)
    fields: dict[str, Field] = {}
    while size > 0:
        describe = lib.cr_observation_describe
        field = _native.get_struct(_abi.cr_observation_field, describe, *arguments, len(fields))
        fields[_native.decode(field.name)] = Field(field.offset, field.length, field.max)
        size -= field.length
    return fields


def observe(
    state: State,
    seat: SupportsIndex | None = None,
    *,
    version: SupportsIndex | None = None,
    memory: Remembered | None = None,
) -> NDArray[np.uint8]:
    """What a seat, by default the one on turn, may know. Its view gives the same array.

    Version 3 includes the seat's `Memory`, and is the default if you give one.
    """
    rules = checked_state(state).rules
    version = checked_version(
        FIRST_WITH_MEMORY if version is None and memory is not None else version, rules
    )
    size = lib.cr_observation_size(rules._c, version)
    arguments = state._raw, state._mover(seat), raw_memory(memory), version
    return _get_array(size, "uint8", lib.cr_observe_with_memory, *arguments)


def action_mask(state: State, seat: SupportsIndex | None = None) -> NDArray[np.int8]:
    """1 for each of a seat's legal moves, and for waiting if it is asked off turn."""
    size = lib.cr_action_count(checked_state(state).rules._c)
    return _get_array(size, "int8", lib.cr_action_mask, state._raw, state._mover(seat))


def _get_array(
    size: int, dtype: str, function: _native.Function, *arguments: object
) -> NDArray[Any]:
    array: NDArray[Any] = require("numpy", "rl").empty(size, dtype)
    _native.get_number(_native.Size, function, *arguments, array.ctypes.data, size)
    return array

"""Checks on what callers pass. ctypes would wrap a large number, and C would stop at a NUL."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Set
from typing import SupportsIndex, TypeGuard, TypeVar

from ._abi import MAX_TEXT as MAX_TEXT
from ._enums import Status
from ._errors import refusal
from ._numbered import Numbered

INT32_MAX = 2**31 - 1
UINT64_MAX = 2**64 - 1

_Item = TypeVar("_Item")


def wrong_type(what: str, expected: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {expected}, not {type(value).__name__}")


def is_index(value: object) -> TypeGuard[SupportsIndex]:
    """Before Python 3.12, `isinstance` takes as long to say this as several moves do."""
    return hasattr(value, "__index__")


def integer(
    value: SupportsIndex, what: str, low: int, high: int, status: Status = Status.RANGE
) -> int:
    """A plain int from `low` to `high`. NumPy's will do, but not a bool, a card or a move."""
    if type(value) is int and low <= value <= high:
        return value
    if isinstance(value, bool | Numbered) or not is_index(value):
        raise wrong_type(what, "an integer", value)
    number = int(operator.index(value))
    if not low <= number <= high:
        shown = number if number.bit_length() <= 80 else "a huge number"
        raise refusal(status, f"{what} must be from {low} to {high}, not {shown}")
    return number


def listed(values: Iterable[_Item], what: str) -> list[_Item]:
    """The items of a collection whose order matters, which text, sets and mappings are not."""
    if isinstance(values, str | bytes | bytearray | Set | Mapping) or not isinstance(
        values, Iterable
    ):
        raise wrong_type(what, "a list", values)
    return list(values)


def document(text: str | bytes) -> bytes:
    """A text that goes to the library with its length."""
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("the text", "str or bytes", text)
    if len(text) > MAX_TEXT:
        raise refusal(Status.TOO_LONG, f"the text is longer than {MAX_TEXT >> 20} MiB")
    if not isinstance(text, str):
        return bytes(text)
    try:
        return str.encode(text)
    except UnicodeEncodeError as error:
        message = f"character {error.start + 1} of the text is not valid Unicode"
        raise refusal(Status.ENCODING, message) from None


def c_string(text: str, what: str) -> bytes:
    """A text that goes to the library ended by a NUL."""
    if not isinstance(text, str):
        raise wrong_type(what, "text", text)
    data = document(text)
    if 0 in data:
        raise refusal(Status.ENCODING, f"{what} must not hold a NUL character")
    return data

"""Enums whose members are also their names, and finding a member by its number."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, EnumMeta
from itertools import islice
from typing import Any, TypeVar


class Named(str, Enum):
    """A member equals its text, such as "red", and `code` is its number in the C headers."""

    code: int

    def __new__(cls, text: str, code: int = 0) -> Named:
        member = str.__new__(cls, text)
        member._value_ = text
        member.code = code
        return member

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


_Member = TypeVar("_Member")


class ListsFour(EnumMeta):
    """For `Color`. Programs loop over it for the four colours that a classic wild may name."""

    def __iter__(cls: type[_Member]) -> Iterator[_Member]:
        return islice(EnumMeta.__iter__(cls), 4)

    def __reversed__(cls: type[_Member]) -> Iterator[_Member]:
        return reversed(list(ListsFour.__iter__(cls)))

    def __len__(cls) -> int:
        return 4


_Named = TypeVar("_Named", bound=Named)
_tables: dict[type, dict[int, Any]] = {}


def by_code(kind: type[_Named]) -> dict[int, _Named]:
    if kind not in _tables:
        _tables[kind] = {member.code: member for member in kind.__members__.values()}
    return _tables[kind]

"""Enums whose members are also their names, and finding a member by its number."""

from __future__ import annotations

from enum import Enum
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


_Named = TypeVar("_Named", bound=Named)
_tables: dict[type, dict[int, Any]] = {}


def by_code(kind: type[_Named]) -> dict[int, _Named]:
    if kind not in _tables:
        _tables[kind] = {member.code: member for member in kind}
    return _tables[kind]

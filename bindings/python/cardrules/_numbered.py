"""What cards and moves share: being a number with a name."""

from __future__ import annotations

from typing import NoReturn


class Numbered(int):
    """An immutable int that prints as its name, and is true even when it is 0."""

    def __init__(self, *arguments: object) -> None:
        name = type(self).__name__
        raise TypeError(f"a {name} comes from a State or from Rules.{name.lower()}()")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __bool__(self) -> bool:
        return True

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith(tuple("bdnoxX")) else str(self), spec)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

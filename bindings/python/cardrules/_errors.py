"""The exceptions that the package raises."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ._enums import Status


class Error(ValueError):
    """A call was refused, and nothing was changed.

    `status` says why. The other attributes say where in a text, and are None if they don't apply.
    """

    status: Status
    line: int | None = None
    column: int | None = None
    offset: int | None = None
    """An index into the text as it was given: in characters for `str`, in bytes for `bytes`."""
    move_number: int | None = None
    """Which move of a record, from 1."""
    key: str | None = None
    other_key: str | None = None
    """The option that `key` contradicts."""
    word: str | None = None
    slot: int | None = None
    """Which slot of a `Batch` had the action that was refused."""

    def __init__(self, message: str, status: Status) -> None:
        super().__init__(message)
        self.status = status

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.status), vars(self)


class IllegalMove(Error):
    """The rules forbid a move, made now or found in a record."""


class ParseError(Error):
    """A text cannot be read."""

    @property
    def good_length(self) -> int | None:
        """If a log's last line is cut off, `text[:good_length]` is the log without it."""
        return self.offset if self.status is Status.CUT_OFF else None


def refusal(status: Status, message: str) -> Error:
    """The exception of the class that a status belongs to."""
    return {1: IllegalMove, 2: ParseError}.get(status.code // 100, Error)(message, status)


@contextmanager
def without_place() -> Iterator[None]:
    """For text that the package put together, whose lines and columns the caller never saw."""
    try:
        yield
    except Error as error:
        error.args = (str(error).removeprefix(f"line {error.line}, column {error.column}: "),)
        error.line = error.column = error.offset = None
        raise

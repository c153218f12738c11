"""Saying why something was refused."""

from __future__ import annotations

from .. import Error


class Failure(Exception):
    """The command cannot do what was asked. The message is all that the user is told."""


def reason(error: BaseException) -> str:
    """An error in words, without a line and column, which mean nothing for typed words."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[0].lower() + error.strerror[1:]
    if isinstance(error, Error):
        return str(error).removeprefix(f"line {error.line}, column {error.column}: ")
    return str(error) or type(error).__name__

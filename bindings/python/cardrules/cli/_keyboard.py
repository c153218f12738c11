"""Reading what the person types, and making moves of it."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress

from .. import Move, MoveKind, Rules
from ._failure import Failure
from ._screen import printable
from ._wording import joined

_LONGEST_LINE = 4096
_MAY_FOLLOW_A_CARD = MoveKind.COLOR, MoveKind.UNO
_TAKE_A_NUMBER = MoveKind.TARGET, MoveKind.PICK


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(prompt: str) -> str:
    """A line of input. Raises `EOFError` when there is no more."""
    try:
        return (_ask_terminal(prompt) if is_interactive() else _ask_pipe(prompt)).strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise


def confirm(question: str) -> bool:
    return ask(f"{question} [y/N] ").lower() in ("y", "yes")


def _ask_terminal(prompt: str) -> str:
    with suppress(ImportError):
        importlib.import_module("readline")  # It gives `input` arrow keys and a history.
    return input(prompt)


def _ask_pipe(prompt: str) -> str:
    print(prompt, end="", flush=True)
    try:
        line = read_line()
    except Failure:
        print()
        raise
    print(printable(line))
    return line


def read_line() -> str:
    """A line of input, with no prompt and no echo. Raises `EOFError` when there is no more."""
    line = sys.stdin.readline(_LONGEST_LINE + 1)
    if not line:
        raise EOFError
    if len(line) > _LONGEST_LINE:
        raise Failure(f"a line of input is longer than {_LONGEST_LINE} characters")
    return line.removeprefix("\ufeff").strip()


def read_moves(line: str, rules: Rules, offered: Sequence[Move]) -> list[Move]:
    """The library's forms, and a few short cuts that are plain at a prompt.

    Those are `catch` alone, a number alone for a seat or place, `play` or `claim` before a move,
    and `draw` for taking the cards that are owed.
    """
    words = line.lower().split()
    if len(words) > 1 and words[0] in ("play", "claim"):
        del words[0]
    if len(words) == 1:
        meant = [move for move in offered if words[0] in _short_cuts(move)]
        if len(meant) == 1:
            return meant
        if words == [MoveKind.CATCH]:
            whom = f"say whom, with {joined(meant, 'or')}" if meant else "there is nobody to catch"
            raise Failure(whom)
    typed = " ".join(words)
    move, *more = rules.parse_moves(typed) or [rules.move(typed)]
    if more:
        # Trying any other moves in a row could tell of a card that is still hidden.
        if move.kind is not MoveKind.CARD or any(m.kind not in _MAY_FOLLOW_A_CARD for m in more):
            raise Failure("make one move at a time; only a colour or uno may follow a card")
        return [move, *more]
    if move.kind is MoveKind.DRAW and move not in offered:
        return [other for other in offered if other.kind is MoveKind.ACCEPT] or [move]
    if move.kind is not MoveKind.LEAVE and move not in rules.moves:
        raise Failure(f"{move} is a move for a host, not for a player")
    return [move]


def _short_cuts(move: Move) -> list[str]:
    if move.kind in _TAKE_A_NUMBER:
        return [str(move.place if move.seat is None else move.seat)]
    return [move.kind] if move.kind is MoveKind.CATCH else []

"""All that the command prints. Nothing is read as markup, and only a terminal gets colour."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from typing import IO, NoReturn

from rich.console import Console
from rich.table import Table
from rich.text import Text

_LONGEST_COMPLAINT = 600
_WIDTH_OF_A_PIPE = 10_000


class _Console(Console):
    def on_broken_pipe(self) -> NoReturn:
        raise BrokenPipeError


@cache
def console(stream: IO[str]) -> Console:
    return _Console(
        file=stream,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


@cache
def is_terminal(stream: IO[str]) -> bool:
    return console(stream).is_terminal


def printable(text: str) -> str:
    """Spells out what a terminal would obey, or could not show."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def width() -> int:
    """The room on a line. Lines that go to a pipe are never broken."""
    return console(sys.stdout).width if is_terminal(sys.stdout) else _WIDTH_OF_A_PIPE


def show(line: Text | str = "", style: str = "", indent: int = 0, label: str = "") -> None:
    """Prints a line after a dim label, and breaks it between words if the terminal is narrow."""
    if not is_terminal(sys.stdout):
        sys.stdout.write(f"{' ' * indent}{label}{line}\n")
        return
    screen, text = console(sys.stdout), Text.assemble((label, "dim"), line)
    for part in text.wrap(screen, max(screen.width - indent, 1)):
        part.rstrip()
        screen.print(Text(" " * indent) + part, style=style, soft_wrap=True)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> None:
    """`align` has a < or a > for each column."""
    table = Table(box=None, pad_edge=False, header_style="dim")
    for heading, side in zip(headings, align, strict=True):
        table.add_column(heading, justify="left" if side == "<" else "right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    screen = console(sys.stdout)
    for segments in screen.render_lines(table, screen.options.update_width(width()), pad=False):
        line = Text.assemble(*((piece.text, piece.style or "") for piece in segments))
        line.rstrip()
        show(line)


def show_json(report: object) -> None:
    print(json.dumps(report, indent=2))


def complain(message: str) -> None:
    """Prints one line on standard error, after all that has been printed so far."""
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError:
        pass  # A full disk must not keep the message about it from being seen.
    if len(message) > _LONGEST_COMPLAINT:
        half = _LONGEST_COMPLAINT // 2
        message = f"{message[:half]}...{message[-half:]}"
    print(f"cardrules: {printable(message)}", file=sys.stderr)

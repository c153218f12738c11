"""The bar that shows how many games have been played."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich import progress

from ._screen import console

_BAR_WIDTH = 20


@contextmanager
def progress_bar(total: int, hidden: bool = False) -> Iterator[Callable[[str, int], None]]:
    """Gives a function that takes a label, and the number of games played so far."""
    screen = console(sys.stderr)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(_BAR_WIDTH),
        progress.TextColumn("{task.completed:,} of {task.total:,} games"),
        progress.TimeRemainingColumn(),
        console=screen,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("playing", total=total)

    def advance(label: str, played: int) -> None:
        bar.update(task, description=label, completed=played)

    with bar if sys.stderr.isatty() and screen.is_interactive and not hidden else nullcontext():
        yield advance

"""The flags that several commands share."""

import secrets
from typing import Annotated

import typer

from .._arguments import UINT64_MAX

_SHORT_SEEDS = 10**9

Words = Annotated[list[str], typer.Argument(metavar="GAME [OPTION=VALUE]...", hidden=True)]
MaxMoves = Annotated[
    int, typer.Option("--max-moves", metavar="N", help="Stop a game after this many moves.")
]
Plot = Annotated[
    str | None,
    typer.Option("--plot", metavar="FILE", help="Draw the outcome as .png, .svg or .pdf."),
]
Threads = Annotated[
    int | None,
    typer.Option("--threads", metavar="N", help="Jobs at once, if not one for each core."),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Play on a Dask scheduler's workers."),
]
Json = Annotated[bool, typer.Option("--json", help="Report as JSON.")]


def _check_seed(seed: int | None) -> int | None:
    if seed is not None and not 0 <= seed <= UINT64_MAX:
        raise typer.BadParameter(f"it must be from 0 to {UINT64_MAX}")
    return seed


Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", callback=_check_seed, help="The number that decides the shuffles."
    ),
]


def seed_to_print(seed: int | None) -> int:
    """A seed that was not given is short, since it is printed to be typed again."""
    return secrets.randbelow(_SHORT_SEEDS) if seed is None else seed

"""The flags that several commands share."""

from typing import Annotated

import typer

from .._arguments import UINT64_MAX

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

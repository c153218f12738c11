"""`cardrules replay`: a record told move by move."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import Annotated

import typer

from .. import ALL_SEEING, Record, SeatMove, State, Viewer
from .._events import unpack_events
from ._failure import Failure
from ._flags import Json, Seed
from ._narration import narration
from ._reading import Reading, read_record
from ._reports import move_report, standing
from ._screen import show
from ._seating import check_seat
from ._tabletop import seat_names, show_tabletop
from ._wording import counted, joined


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)],
    seat: Annotated[
        int | None, typer.Option("--seat", metavar="N", help="Show only what this seat saw.")
    ] = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Narrate a record, or name its first illegal move.

    FILE is a record, a log or a save, or - for standard input. --seed serves if it has no seed.

    \b
    echo "uno players=2 seed=1 moves deal, draw, pass" | cardrules replay -
    """
    reading = read_record(file, seed or 0)
    viewer = ALL_SEEING if seat is None else check_seat(reading.record.start.rules, seat)
    if as_json:
        _report(reading, viewer)
    else:
        _tell(reading, viewer, seed or 0)
    if reading.fault is not None:
        raise Failure(reading.complaint)


def _seen(state: State, viewer: int | Viewer) -> State:
    return state if viewer is ALL_SEEING else state.view(viewer)


def _steps(record: Record, viewer: int | Viewer) -> Iterator[tuple[SeatMove, bytes, State]]:
    """Each move with its packed events and the state after it."""
    code = record.start._viewer(viewer)
    for made, (before, after) in zip(record.moves, pairwise(record.states()), strict=True):
        yield made, before._packed_events(made.move, made.seat, code), after


def _tell(reading: Reading, viewer: int | Viewer, seed: int) -> None:
    record, rules = reading.record, reading.record.start.rules
    start, last = _seen(record.start, viewer), record.start
    show(str(rules), "bold")
    if not reading.has_seed:
        show(f"The record has no seed, so the cards that it does not name follow --seed {seed}.")
    if record.moves and any(start.hand_sizes):
        show_tabletop(start, seat_names(start), with_hands=True)
    show()
    digits = len(str(len(record.moves)))
    # Most moves of a long record bring about just what an earlier one did.
    lines_for = lru_cache(maxsize=4096)(partial(narration, rules))
    for number, (made, packed, after) in enumerate(_steps(record, viewer), 1):
        first, *rest = lines_for(packed) or [f"Seat {made.seat} said {made.move}."]
        show(first, label=f"{number:>{digits}}  ")
        for line in rest:
            show(line, indent=digits + 2)
        last = after
    end = _seen(last, viewer)
    if record.moves:
        show()
    show(f"After {counted(len(record.moves), 'move')}, {_who_is_next(end)}.", "bold")
    show_tabletop(end, seat_names(end), with_hands=True)


def _who_is_next(state: State) -> str:
    if state.is_over:
        return f"the match was won by {joined(f'seat {seat}' for seat in state.winners)}"
    return f"seat {state.turn} is to move, in phase {state.phase}"


def _report(reading: Reading, viewer: int | Viewer) -> None:
    record, fault = reading.record, reading.fault
    end = _seen(record.end, viewer)
    summary = {
        "rules": str(end.rules),
        "has_seed": reading.has_seed,
        "start": _seen(record.start, viewer).dumps(),
        "end": end.dumps(),
        **standing(end),
        "error": fault
        and {
            "status": fault.status,
            "move_number": fault.move_number,
            "line": fault.line,
            "column": fault.column,
            "word": fault.word,
            "message": reading.complaint,
        },
    }
    # The moves go out one by one, since a record may have millions.
    print("{")
    for key, value in summary.items():
        print(f'  "{key}": {json.dumps(value)},')
    print('  "moves": [')
    for number, (made, packed, _) in enumerate(_steps(record, viewer), 1):
        entry = move_report(number, made, unpack_events(end.rules, packed))
        print(f"    {json.dumps(entry)}{',' if number < len(record.moves) else ''}")
    print("  ]\n}")

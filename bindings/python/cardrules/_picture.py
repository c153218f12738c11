"""A table as text, for people to read."""

from __future__ import annotations

from ._enums import Game, Status, Viewer
from ._errors import Error
from ._games import describe_game
from ._table import Table


def summary(table: Table) -> str:
    """One line that holds no secret, and so is safe in a log."""
    if table.is_over:
        progress = "won by " + " and ".join(f"seat {seat}" for seat in table.winners)
    else:
        progress = f"phase {table.phase}, seat {table.turn} to move"
    viewer = table.viewer
    if viewer is not Viewer.ALL_SEEING:
        progress += ", seen by " + (
            "a spectator" if viewer is Viewer.SPECTATOR else f"seat {viewer}"
        )
    return f"{table.rules}: round {table.round}, {progress}"


def picture(table: Table) -> str:
    """The summary, what lies in the middle, and a line for each seat."""
    middle, label = _MIDDLES[table.family](table), describe_game(table.game).score_name
    tallies = [table.score(seat) for seat in range(table.players)]
    seat_width, tally_width = len(str(table.players - 1)), len(str(max(tallies)))
    seats = (
        f"{'>' if seat == table.turn else ' '} seat {seat:<{seat_width}}  "
        f"{label} {tally:>{tally_width}}  {_hand(table, seat)}{_remarks(table, seat)}"
        for seat, tally in enumerate(tallies)
    )
    return "\n".join([summary(table), ", ".join(middle), *seats])


def _uno_middle(table: Table) -> list[str]:
    facts = [
        f"top {table.top or 'none'}",
        f"color {table.color or 'none'}",
        f"direction {table.direction}",
        f"{table.draw_size} to draw",
    ]
    if table.pending:
        facts.append(f"{table.pending} owed")
    if table.drawn:
        facts.append(f"drawn {table.drawn}")
    return facts


def _poker_middle(table: Table) -> list[str]:
    facts = ["claims " + (" ".join(map(str, table.claims)) or "none")]
    if table.common:
        facts.insert(0, "common " + " ".join(map(str, table.common)))
    if table.challenger is not None:
        outcome = "" if table.loser is None else f" and seat {table.loser} lost"
        facts.append(f"seat {table.challenger} challenged{outcome}")
    return facts


_MIDDLES = {Game.UNO: _uno_middle, Game.LIARS_POKER: _poker_middle}


def _hand(table: Table, seat: int) -> str:
    try:
        return " ".join(map(str, table.hand(seat))) or "-"
    except Error as error:
        if error.status is not Status.HIDDEN:
            raise
        return " ".join("?" * table.hand_sizes[seat])


def _remarks(table: Table, seat: int) -> str:
    remarks = {
        "dealer": seat == table.dealer,
        **(_uno_remarks(table, seat) if table.family is Game.UNO else {}),
        "out": seat in table.out,
    }
    true = [remark for remark, applies in remarks.items() if applies]
    return f"  ({', '.join(true)})" if true else ""


def _uno_remarks(table: Table, seat: int) -> dict[str, bool]:
    return {
        "exposed": seat in table.exposed,
        "called": seat == table.called,
        **{f"home in place {place}": seat == home for place, home in enumerate(table.home, 1)},
    }

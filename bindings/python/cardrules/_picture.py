"""A table as text, for people to read."""

from __future__ import annotations

from ._enums import Game, Side, Status, Viewer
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
    if table.side:
        facts.insert(0, f"{table.side} side")
    if table.pile_back:
        facts.append(f"pile shows {table.pile_back}")
    if table.aside_size:
        facts.append(f"{table.aside_size} aside")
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
    faces = _faces_in_play(table, seat)
    if table.family is Game.UNO and table.side:
        faces = [
            f"{face}/{back}" if table.side is Side.LIGHT else f"{back}/{face}"
            for face, back in zip(faces, table.backs(seat), strict=True)
        ]
    return " ".join(faces).replace("?/?", "?") or "-"


def _faces_in_play(table: Table, seat: int) -> list[str]:
    try:
        return [str(card) for card in table.hand(seat)]
    except Error as error:
        if error.status is not Status.HIDDEN:
            raise
        return ["?"] * table.hand_sizes[seat]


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
        "knocked out": seat in table.knocked_out,
        **{f"home in place {place}": seat == home for place, home in enumerate(table.home, 1)},
    }

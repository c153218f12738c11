"""The table at one moment: the seats, and what lies between them.

A state has only the properties of its own game, so each thing is shown if the state has it.
"""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from .. import Card, Direction, Error, Phase, State, Status
from ._faces import color_ink, face, show_faces
from ._screen import show
from ._wording import counted


def seat_names(state: State) -> list[str]:
    return [f"Seat {seat}" for seat in range(state.players)]


def show_tabletop(state: State, names: Sequence[str], with_hands: bool = False) -> None:
    """`with_hands` adds each hand that the state knows."""
    lines = _seat_lines(state, names)
    longest = max(map(len, lines))
    for seat, line in enumerate(lines):
        if with_hands and (hand := known_hand(state, seat)):
            line.pad_right(longest - len(line) + 1)
            show_faces(line, hand, state.rules)
        else:
            show(line)
    if with_hands:
        show_backs(state, names)
    if common := getattr(state, "common", None):
        show_faces("Common cards:", common, state.rules)
    if state.phase in (Phase.DEAL, Phase.OVER):
        return
    if hasattr(state, "top"):
        show(_discard_pile(state))
    if getattr(state, "side", None):
        show(_draw_pile(state))
    if hasattr(state, "claims"):
        show(_bidding(state, names))


def _seat_lines(state: State, names: Sequence[str]) -> list[Text]:
    sizes = [counted(size, "card") for size in getattr(state, "counts", state.hand_sizes)]
    columns = [names, sizes]
    if hasattr(state, "scores"):
        columns.append([counted(score, "point") for score in state.scores])
    widths = [max(map(len, column)) for column in columns]
    home = getattr(state, "home", [])
    places = dict(enumerate(state.places or ())) or {seat: n for n, seat in enumerate(home, 1)}
    lines = []
    for seat, cells in enumerate(zip(*columns, strict=True)):
        facts = [cell.ljust(room) for cell, room in zip(cells, widths, strict=True)]
        remarks = {
            "won": seat in state.winners,
            "home": seat in home and not state.is_over,
            f"place {places.get(seat)}": seat in places and seat not in state.winners,
            "knocked out": seat in getattr(state, "knocked_out", ()),
            "out": seat in state.out,
            "has called UNO": seat == getattr(state, "called", None),
            "has not called UNO": seat in getattr(state, "exposed", ()),
        }
        facts += [f"({remark})" for remark, applies in remarks.items() if applies]
        line = f"{'>' if seat == state.turn else ' '} {'  '.join(facts)}".rstrip()
        lines.append(Text.assemble((line, "bold" if seat == state.turn else "")))
    return lines


def known_hand(state: State, seat: int) -> list[Card]:
    """No cards if the state cannot see them."""
    try:
        return state.hand(seat)
    except Error as error:
        if error.status is not Status.HIDDEN:
            raise
        return []


def known_backs(state: State, seat: int) -> list[Card]:
    """The faces of a seat's cards that are not in play, as far as the state can see them."""
    backs = state.backs(seat) if hasattr(state, "side") else []
    return [back for back in backs if not back.is_hidden]


def show_backs(state: State, names: Sequence[str]) -> None:
    for seat, name in enumerate(names):
        if backs := known_backs(state, seat):
            show_faces(f"{name}'s backs:", backs, state.rules)


def _draw_pile(state: State) -> Text:
    line = Text(f"The {state.side} side is in play. ")
    if state.pile_back is None:
        return line.append("The draw pile is empty.")
    return Text.assemble(line, "The draw pile shows ", face(state.pile_back, state.rules))


def _discard_pile(state: State) -> Text:
    assert state.top is not None
    line = Text.assemble("Top card:  ", face(state.top, state.rules))
    if state.color not in (None, state.top.color):
        line.append(" as ").append(str(state.color), color_ink(state.color))
    order = "down" if state.direction is Direction.LEFT else "up"
    line.append(f"  Play goes {state.direction} ({order} the list).")
    if state.pending:
        line.append(f" {counted(state.pending, 'card')} owed.", "bold")
    return line


def _bidding(state: State, names: Sequence[str]) -> Text:
    line = Text(f"{counted(sum(state.counts) + len(state.common), 'card')} in play. ")
    if not state.claims:
        return line.append("No claim yet.")
    seat, claim = state.claims[-1]
    return Text.assemble(line, f"{names[seat]} claimed ", (claim.english, "bold"), f" ({claim}).")

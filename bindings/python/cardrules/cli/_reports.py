"""The parts of the JSON that `play` and `replay` share."""

from __future__ import annotations

from collections.abc import Iterable

from .. import Event, Game, SeatMove, State


def standing(state: State) -> dict[str, object]:
    tallies = {"scores": state.scores} if state.game is Game.UNO else {"counts": state.counts}
    return {"phase": state.phase, "turn": state.turn, "winners": state.winners, **tallies}


def move_report(number: int, made: SeatMove, events: Iterable[Event]) -> dict[str, object]:
    told = [event.to_dict() | {"text": event.sentence()} for event in events]
    return {"number": number, "seat": made.seat, "move": str(made.move), "events": told}

"""The parts of the JSON that `play` and `replay` share."""

from __future__ import annotations

from collections.abc import Iterable

from .. import Event, SeatMove, State, game_info


def standing(state: State) -> dict[str, object]:
    scores = [state.score(seat) for seat in range(state.players)]
    tallies = {f"{game_info(state.rules).score_name}s": scores}
    result = {"winners": state.winners, "places": state.places}
    return {"phase": state.phase, "turn": state.turn, **result, **tallies}


def move_report(number: int, made: SeatMove, events: Iterable[Event]) -> dict[str, object]:
    told = [event.to_dict() | {"text": event.sentence()} for event in events]
    return {"number": number, "seat": made.seat, "move": str(made.move), "events": told}

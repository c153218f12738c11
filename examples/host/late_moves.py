"""Decides whether a move that answers an older update still means what its sender meant.

It looks only at what that seat could see, so its answer gives no hidden card away.
"""

from history import History, Step

import cardrules
from cardrules import EventKind, MoveKind

CALLS = {MoveKind.UNO, MoveKind.CATCH}
# These events leave the seat on turn with the same decision. Any other is taken to change it, so
# an event that the library adds later can make a move too late, but can never get it misplayed.
ASIDES = {
    EventKind.BACK,
    EventKind.CALLED,
    EventKind.CALL_ENDED,
    EventKind.CAUGHT,
    EventKind.EXPOSED,
    EventKind.FACE,
    EventKind.JOINED,
    EventKind.PENALIZED,
    EventKind.PILE_BACK,
    EventKind.SAFE,
    EventKind.RESHUFFLED,
}
ASIDES_OF_OTHER_SEATS = {
    EventKind.DREW,
    EventKind.KNOCKED_OUT,
    EventKind.OUT,
    EventKind.RETURNED,
    EventKind.SCORED,
}


def still_stands(history: History, after: int, seat: int, move: cardrules.Move) -> bool:
    """Whether to play a move now, though its seat had seen only the first `after` moves."""
    if not 0 <= after <= len(history) or (seat, move) in history.moves[after:]:
        return False
    if not history.state.is_legal(move, seat):
        return False
    if move.kind is MoveKind.LEAVE:
        return True

    meant_for = None
    for step in history.since(after):
        if step.before.is_legal(move, seat):
            meant_for = meant_for or step.before
            if ends_the_chance(step, seat, move):
                return False
        elif meant_for or not may_come_first(step, seat):
            return False

    if meant_for and move.kind not in CALLS and absent(meant_for) != absent(history.state):
        return effects(meant_for, seat, move) == effects(history.state, seat, move)
    return True


def may_come_first(step: Step, seat: int) -> bool:
    """A move may be sent ahead, right behind the seat's own move that makes it legal."""
    if step.seat == seat:
        return all(event.kind is not EventKind.ROUND for event in step.events(seat))
    return is_aside(step, seat)


def ends_the_chance(step: Step, seat: int, move: cardrules.Move) -> bool:
    """Whether the move, if it is legal after this step too, is legal for a new reason."""
    if move.kind not in CALLS:
        return not is_aside(step, seat)
    if move.kind is MoveKind.UNO and step.seat == seat:
        return False
    exposed = seat if move.seat is None else move.seat
    renewals = EventKind.EXPOSED, EventKind.HAND_MOVED, EventKind.SAFE
    return any(event.kind in renewals and event.seat == exposed for event in step.events(seat))


def is_aside(step: Step, seat: int) -> bool:
    return all(
        event.kind in ASIDES or (event.kind in ASIDES_OF_OTHER_SEATS and event.seat != seat)
        for event in step.events(seat)
    )


def absent(state: cardrules.State) -> set[int]:
    """The seats that play passes over."""
    return {*state.out, *getattr(state, "knocked_out", ())}


def effects(
    state: cardrules.State, seat: int, move: cardrules.Move
) -> set[tuple[EventKind, int | None]]:
    """What a move would do, and to whom. It is tried on made-up hidden cards, not the real ones."""
    events = state.view(seat).sample(seed=0).events(move, seat, seat)
    return {(event.kind, event.seat) for event in events if event.kind not in ASIDES}

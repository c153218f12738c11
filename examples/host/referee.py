"""Decides on the moves that only a host may make. The library says whether the rules allow them."""

from messages import Refused

import cardrules
from cardrules import MoveKind, Status


def refuse_host_move(rules: cardrules.Rules, move: cardrules.Move) -> None:
    """The library takes a host's move from any seat, so it must never get one from a client."""
    if move.kind is not MoveKind.LEAVE and move not in rules.moves:
        raise Refused("host_only", f"only the host may make the move {move}")


def punishes(state: cardrules.State, seat: int, move: cardrules.Move) -> bool:
    """Whether a move is a false call or catch, under rules that have a penalty for it."""
    try:
        state.check_move(move, seat)
    except cardrules.IllegalMove as error:
        return error.status is Status.NOT_EXPOSED and state.is_legal("penalty", seat)
    return False


def seat_to_stop_for(state: cardrules.State) -> int | None:
    """`stop` is made in the name of any seat that is still playing. None if no round is on."""
    return next((seat for seat in range(state.players) if state.is_legal("stop", seat)), None)

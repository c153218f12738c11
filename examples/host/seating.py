"""Which seats a table still waits for, and which ones a bot has taken."""

from collections import Counter
from collections.abc import Iterable

import cardrules


def finished_seats(state: cardrules.State) -> Iterable[int]:
    """The seats with nothing to play. One that went home on a wild must still name the colour."""
    if state.is_over:
        return range(state.players)
    return {*state.out, *getattr(state, "home", ())} - {state.turn}


class Seating:
    def __init__(self, players: int, strikes: int) -> None:
        self.awaited = set(range(players))
        self.bots: set[int] = set()
        self._strikes = strikes
        self._time_outs: Counter[int] = Counter()

    def hear_from(self, seat: int) -> None:
        """The seat's player has connected or sent a move, and so has the seat again."""
        self.awaited.discard(seat)
        self.bots.discard(seat)
        del self._time_outs[seat]

    def time_out(self, seat: int) -> None:
        self._time_outs[seat] += 1
        if self._time_outs[seat] >= self._strikes:
            self.bots.add(seat)

    def stop_waiting(self) -> None:
        self.bots |= self.awaited
        self.awaited.clear()

    def dismiss(self, seats: Iterable[int]) -> None:
        """Seats that have nothing more to play need neither a player nor a bot."""
        for seat in seats:
            self.awaited.discard(seat)
            self.bots.discard(seat)

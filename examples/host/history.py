"""The moves of a match so far, and the table as it was at each of them."""

from collections.abc import Iterator
from dataclasses import dataclass

import cardrules

MOVES_PER_CHECKPOINT = 64


@dataclass(frozen=True)
class Step:
    """A move that was made, with the full state before it."""

    before: cardrules.State
    seat: int
    move: cardrules.Move

    def events(self, seat: int | None) -> list[cardrules.Event]:
        """What a seat saw of the move, or with None what a spectator saw."""
        return self.before.events(self.move, self.seat, viewer(seat))


class History:
    """Keeps only a few states. The others are quick to play again from those."""

    def __init__(self, record: cardrules.Record) -> None:
        self.start = self.state = record.start
        self.moves: list[cardrules.SeatMove] = []
        self.empty_chairs = record.start.out
        """The seats that have not played yet. A seat that left is not one, so it stays out."""
        self._checkpoints = [record.start]
        self._memories: dict[int, tuple[int, cardrules.Memory]] = {}
        for seat, move in record.moves:
            self.add(seat, move)

    def __len__(self) -> int:
        return len(self.moves)

    def add(self, seat: int, move: cardrules.Move) -> Step:
        step = Step(self.state, seat, move)
        self.state = self.state.apply(move, seat)
        self.moves.append(cardrules.SeatMove(seat, move))
        if seat in self.empty_chairs:
            self.empty_chairs.remove(seat)
        if len(self) % MOVES_PER_CHECKPOINT == 0:
            self._checkpoints.append(self.state)
        return step

    def since(self, after: int) -> Iterator[Step]:
        """The steps that followed the first `after` moves."""
        checkpoint = after // MOVES_PER_CHECKPOINT
        state = self._checkpoints[checkpoint]
        for index in range(checkpoint * MOVES_PER_CHECKPOINT, len(self)):
            seat, move = self.moves[index]
            if index >= after:
                yield Step(state, seat, move)
            state = state.apply(move, seat)

    def memory(self, seat: int) -> cardrules.Memory:
        """All that a seat has seen so far. It is worked out only when a bot needs it."""
        after, memory = self._memories.get(seat) or (
            0,
            cardrules.Memory.from_view(self.start.view(seat)),
        )
        for step in self.since(after):
            after, memory = after + 1, memory.after(step.events(seat))
        self._memories[seat] = after, memory
        return memory

    def record(self) -> cardrules.Record:
        return cardrules.Record(self.start, tuple(self.moves))


def viewer(seat: int | None) -> int | cardrules.Viewer:
    return cardrules.SPECTATOR if seat is None else seat

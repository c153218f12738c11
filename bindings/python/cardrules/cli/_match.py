"""A match between one person and bots: who is asked next, and what the bots answer."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

from .. import Event, Game, Move, MoveKind, Phase, Record, SeatMove, State

# With no clock, a bot would always call UNO before the person could catch it.
_FORGETFULNESS = 0.25


@dataclass(frozen=True, slots=True)
class Question:
    """What the person has to decide."""

    moves: tuple[Move, ...]
    may_wait: bool


class Match:
    """Holds the secrets. The screen gets only `view`, and the events that `make` returns."""

    def __init__(self, record: Record, seat: int, bots: Sequence[str]) -> None:
        """`bots` play the other seats, in order."""
        self.seat = seat
        others = (other for other in range(record.start.players) if other != seat)
        self.bots = dict(zip(others, bots, strict=True))
        self._start = record.start
        self._moves = list(record.moves)
        self._state = record.end
        self._waived: object = None
        # A resumed match goes on as it would have, and the hash tells the bots nothing of the deck.
        self._seed = hashlib.sha256(record.start.dumps().encode()).digest()

    @property
    def view(self) -> State:
        return self._state.view(self.seat)

    @property
    def record(self) -> Record:
        return Record(self._start, tuple(self._moves))

    @property
    def length(self) -> int:
        return len(self._moves)

    def next_step(self) -> SeatMove | Question:
        """A bot's move, not yet made, or a question for the person.

        Exposed seats may call first. Then the person may catch or jump in, ahead of any bot.
        """
        state = self._state
        *early, on_turn = state.seats_to_ask()
        exposed = state.exposed if state.game is Game.UNO else []
        for seat in sorted(early, key=lambda seat: (seat not in exposed, seat != self.seat)):
            if seat not in exposed and on_turn == self.seat and self._may_catch():
                break
            step = self._early_question() if seat == self.seat else self._early_move(seat)
            if step is not None:
                return step
        if on_turn == self.seat:
            return Question(tuple(state.legal_moves()), may_wait=False)
        move = state.bot_move(self.bots[on_turn], on_turn, self._seed)
        assert move is not None
        return SeatMove(on_turn, move)

    def check(self, moves: Sequence[Move]) -> None:
        """Raises `IllegalMove` unless the person may make all these moves in a row."""
        state = self._state
        for move in moves:
            state = state.apply(move, self.seat)

    def make(self, made: SeatMove) -> list[Event]:
        """Makes a move, and returns what the person saw of it."""
        events = self._state.events(made.move, made.seat, self.seat)
        self._state = self._state.apply(made.move, made.seat)
        self._moves.append(made)
        return events

    def wait(self, question: Question) -> None:
        """The person lets a chance go, and is not asked about the same one again."""
        self._waived = question, self._moment()

    def suggest(self, bot: str) -> Move | None:
        return self._state.bot_move(bot, self.seat, self._seed)

    @property
    def is_between_rounds(self) -> bool:
        return self._state.phase is Phase.DEAL and self._state.round > 0

    def _may_catch(self) -> bool:
        """Whether the person has a catch to make, and is not open to one."""
        return bool(self._state.exposed) and self.seat not in self._state.exposed

    def _early_question(self) -> Question | None:
        moves = self._state.legal_moves(self.seat)
        if self._state.turn == self.seat:
            moves = [move for move in moves if move.kind in (MoveKind.UNO, MoveKind.CATCH)]
        question = Question(tuple(moves), may_wait=True)
        return question if moves and self._waived != (question, self._moment()) else None

    def _early_move(self, seat: int) -> SeatMove | None:
        if seat in self._state.exposed and self._forgets(seat):
            return None
        move = self._state.bot_move(self.bots[seat], seat, self._seed)
        if move is None or (seat == self._state.turn and move.kind is not MoveKind.UNO):
            return None
        return SeatMove(seat, move)

    def _forgets(self, seat: int) -> bool:
        moment = repr((seat, self._moment())).encode()
        return random.Random(self._seed + moment).random() < _FORGETFULNESS

    def _moment(self) -> tuple[int, int, int]:
        """It changes whenever a card is played or drawn."""
        return self._state.round, len(self._state.discards), self._state.draw_size

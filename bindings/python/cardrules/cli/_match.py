"""A match between one person and bots: who is asked next, and what the bots answer."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

from .. import Event, Memory, Move, MoveKind, Phase, Record, SeatMove, State

# With no clock, a bot would always call UNO before the person could catch it.
_FORGETFULNESS = 0.25


@dataclass(frozen=True, slots=True)
class Question:
    """What the person has to decide."""

    moves: tuple[Move, ...]
    may_wait: bool


@dataclass(frozen=True, slots=True)
class _Offer:
    """The moves that a seat may make before the seat on turn moves."""

    seat: int
    moves: tuple[Move, ...]

    @property
    def is_a_call(self) -> bool:
        return any(move.kind is MoveKind.UNO for move in self.moves)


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
        self._memories = [
            Memory.from_view(record.start.view(each)) for each in range(record.start.players)
        ]
        self._remembered = 0, record.start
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

        The library says who is asked, and about which moves. Since nobody can race here, calls
        come first, and then the person gets to catch or jump in before any bot does.
        """
        state = self._state
        *early, on_turn = state.seats_to_ask()
        offers = [_Offer(seat, tuple(state.asked_moves(i))) for i, seat in enumerate(early)]
        offers.sort(key=lambda offer: (not offer.is_a_call, offer.seat != self.seat))
        if on_turn == self.seat and self._catches_on_turn():
            offers = [offer for offer in offers if offer.is_a_call]
        for offer in offers:
            if offer.moves and (step := self._early_step(offer)):
                return step
        if on_turn == self.seat:
            return Question(tuple(state.asked_moves(len(early))), may_wait=False)
        move = self._ask(self.bots[on_turn], on_turn)
        assert move is not None
        return SeatMove(on_turn, move)

    def checked(self, moves: Sequence[Move]) -> list[Move]:
        """Raises `IllegalMove` unless the person may make all these moves in a row.

        Returns them without the colour of a wild that ends the round, since none is asked for.
        """
        state = self._state
        needed: list[Move] = []
        for move in moves:
            has_ended = bool(needed) and state.phase in (Phase.DEAL, Phase.OVER)
            if not (has_ended and move.kind is MoveKind.COLOR):
                state = state.apply(move, self.seat)
                needed.append(move)
        return needed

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
        return self._ask(bot, self.seat)

    @property
    def is_between_rounds(self) -> bool:
        return self._state.phase is Phase.DEAL and self._state.round > 0

    @property
    def has_finished(self) -> bool:
        """Whether the person is home, and has no colour left to name."""
        return self.seat in getattr(self._state, "home", ()) and self.seat != self._state.turn

    def _ask(self, bot: str, seat: int) -> Move | None:
        """The memories first catch up with the moves, which in a resumed match is all of them."""
        length, state = self._remembered
        memories = self._memories
        for mover, move in self._moves[length:]:
            memories = [each.after(state.events(move, mover, each.viewer)) for each in memories]
            state = state.apply(move, mover)
        self._memories, self._remembered = memories, (self.length, state)
        return state.bot_move(bot, seat, self._seed, memory=memories[seat])

    def _catches_on_turn(self) -> bool:
        """Whether the person has a catch to make, and no call to make first."""
        kinds = {move.kind for move in self._state.legal_moves(self.seat)}
        return MoveKind.CATCH in kinds and self.seat not in self._state.exposed

    def _early_step(self, offer: _Offer) -> SeatMove | Question | None:
        """None if the seat lets the offer go."""
        if offer.seat == self.seat:
            question = Question(offer.moves, may_wait=True)
            return None if self._waived == (question, self._moment()) else question
        if offer.is_a_call and self._forgets(offer.seat):
            return None
        move = self._ask(self.bots[offer.seat], offer.seat)
        return SeatMove(offer.seat, move) if move is not None and move in offer.moves else None

    def _forgets(self, seat: int) -> bool:
        moment = repr((seat, self._moment())).encode()
        return random.Random(self._seed + moment).random() < _FORGETFULNESS

    def _moment(self) -> tuple[int, int, int]:
        """It changes whenever a card is played or drawn."""
        return self._state.round, sum(self._state.hand_sizes), self._state.draw_size

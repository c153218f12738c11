"""A bot at its seat for one game, with the generator and the memory that it asks for."""

from __future__ import annotations

import inspect
import random
import sys
from collections.abc import Callable
from typing import TypeAlias

from ._errors import Error
from ._memory import Memory
from ._moves import SeatMove
from ._native import lib
from ._rules import MoveLike
from ._state import State

Bot: TypeAlias = str | Callable[..., MoveLike | None]


def bot_name(bot: object) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def needs(function: Callable[..., object], name: str) -> bool:
    """Whether a function cannot be called without an argument of that name, after its first.

    One that has a default is left alone, and so is whatever a decorator hides.
    """
    try:
        _, *parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
    except (TypeError, ValueError):
        return False
    return any(each.name == name and each.default is each.empty for each in parameters)


def _remembers(bot: Bot, state: State) -> bool:
    if isinstance(bot, str):
        return bool(lib.cr_bot_remembers(state.rules.game.code, bot.encode()))
    return needs(bot, "memory")


class Player:
    def __init__(self, bot: Bot, start: State, seat: int, game: int, seed: bytes) -> None:
        """`seed` must tell nothing of the shuffles."""
        self._bot, self._seat, self._game, self._seed = bot, seat, game, seed
        self._rng = self._memory = None
        if _remembers(bot, start):
            self._memory = Memory.from_view(start.view(seat))
        if not isinstance(bot, str) and needs(bot, "rng"):
            self._rng = random.Random(seed + bytes([seat]))

    def witness(self, state: State, made: SeatMove) -> None:
        """Sees a move that is about to be made."""
        if self._memory is not None:
            self._memory = self._memory.after(state.events(made.move, made.seat, self._seat))

    def offer(self, state: State) -> SeatMove | None:
        """A legal move, or None to wait."""
        if isinstance(self._bot, str):
            move: MoveLike | None = state.bot_move(
                self._bot, self._seat, self._seed, memory=self._memory
            )
        else:
            move = self._call(self._bot, state.view(self._seat))
        if move is None:
            return None
        try:
            state.check_move(move, self._seat)
        except (Error, TypeError) as error:
            error.args = (f"{self}: {error}",)
            raise
        return SeatMove(self._seat, state.rules.move(move))

    def _call(self, bot: Callable[..., MoveLike | None], view: State) -> MoveLike | None:
        """An exception keeps its type and arguments, since the caller may want to catch it."""
        aids = {"rng": self._rng, "memory": self._memory}
        try:
            return bot(view, **{name: aid for name, aid in aids.items() if aid is not None})
        except Exception as error:
            where = f"raised by {self}, in seat {self._seat}"
            if sys.version_info >= (3, 11):
                error.add_note(where)
                raise
            # Python 3.10 has no notes, but it prints an exception's cause.
            note = RuntimeError(where)
            note.__cause__ = error.__cause__ or error.__context__
            raise error from note

    def __str__(self) -> str:
        return f"bot {bot_name(self._bot)} in game {self._game}"


def next_move(state: State, players: dict[int, Player]) -> SeatMove:
    """Asks the players, which are given by seat, in the library's order."""
    *others, on_turn = state.seats_to_ask()
    for index, seat in enumerate(others):
        offered = state.asked_moves(index)
        made = players[seat].offer(state) if offered else None
        # A bot sees only its view, so on turn it may answer with a move that it is offered later.
        if made and (seat != on_turn or made.move in offered):
            return made
    made = players[on_turn].offer(state)
    if made is None:
        raise TypeError(f"{players[on_turn]}: the seat on turn needs a move, not None")
    return made

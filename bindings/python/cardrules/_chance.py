"""Making a move while saying, a card at a time, what is drawn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, SupportsIndex, final

from . import _abi, _native
from ._arguments import INT32_MAX, integer, listed
from ._cards import Card, card_of, optional_card
from ._enums import Game, Status, Viewer
from ._errors import refusal
from ._events import Event, unpack_events
from ._native import lib
from ._rules import Move, MoveLike
from ._state import State, checked_state, make_state


@dataclass(frozen=True, slots=True)
class Outcome:
    """A card that can come next. Its chance is its share of all the `copies` listed. Since 1.1.

    A card with two faces has the one that starts a round as its `card`, and the other as `back`.
    """

    number: int
    card: Card
    back: Card | None
    copies: int

    def __str__(self) -> str:
        return f"{self.card}" if self.back is None else f"{self.card}/{self.back}"


@cache
def _outcome(game: Game, number: int, card: int, back: int, copies: int) -> Outcome:
    return Outcome(number, card_of(game, card), optional_card(game, back), copies)


@final
class Chance:
    """A move under way, whose cards you choose in place of the shuffle. It is immutable. Since 1.1.

    `settled` says how many cards at the top and at the bottom of the pile keep their places, and
    `chosen` has the numbers of the outcomes that have come so far.
    """

    def __init__(
        self,
        state: State,
        move: MoveLike,
        seat: SupportsIndex | None = None,
        settled: Iterable[SupportsIndex] = (0, 0),
        chosen: Iterable[SupportsIndex] = (),
    ) -> None:
        self._before, self._move, self._seat = checked_state(state), state.rules.move(move), seat
        self._ends = [integer(n, "settled", 0, INT32_MAX) for n in listed(settled, "settled")]
        if len(self._ends) != 2 or sum(self._ends) > state.draw_size:
            message = f"settled must be two counts that fit a pile of {state.draw_size}"
            raise refusal(Status.RANGE, message)
        self._chosen = [integer(n, "an outcome", 0, INT32_MAX) for n in listed(chosen, "chosen")]
        self._settled = _abi.cr_settled(*self._ends)
        numbers = _native.int_array(self._chosen)
        self._draws = state._mover(seat), self._move, numbers, len(numbers)
        state.check_move(self._move, seat)
        game = state.game
        self._outcomes = tuple(
            _outcome(game, each.number, each.card, each.back, each.copies)
            for each in _native.get_list(
                _abi.cr_outcome, lib.cr_chance_outcomes, *self._arguments()
            )
        )

    @property
    def move(self) -> Move:
        return self._move

    @property
    def chosen(self) -> tuple[int, ...]:
        """The numbers of the outcomes that have come so far."""
        return tuple(self._chosen)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The cards that can come next, in number order; none once the move has all it needs."""
        return self._outcomes

    def choose(self, outcome: Outcome | Card | str | SupportsIndex) -> Chance:
        """The move after one of the `outcomes` has come. Its number or its text will do."""
        if isinstance(outcome, str | Card):
            fits = [each for each in self._outcomes if str(each).lower() == str(outcome).lower()]
        elif isinstance(outcome, Outcome):
            fits = [each for each in self._outcomes if each.number == outcome.number]
        else:
            number = integer(outcome, "an outcome", 0, INT32_MAX)
            fits = [each for each in self._outcomes if each.number == number]
        if not self._outcomes:
            raise refusal(Status.TOO_MANY_CARDS, f"{self._move} takes no more cards")
        if not fits:
            message = f"{str(outcome)[:40]} cannot come next; try {self._outcomes[0]}"
            raise refusal(Status.NO_SUCH_CARD, message)
        chosen = [*self._chosen, fits[0].number]
        return Chance(self._before, self._move, self._seat, self._ends, chosen)

    @property
    def state(self) -> State:
        """The state after the move. The order of the cards that are not settled means nothing."""
        return self._result[0]

    @property
    def settled(self) -> tuple[int, int]:
        """What to give as `settled` with the next move."""
        return self._result[1]

    def events(self, viewer: SupportsIndex | Viewer) -> list[Event]:
        """What the move brings about, as `viewer` sees it."""
        self._require_cards()
        arguments = *self._arguments(), self._before._viewer(viewer)
        packed = _native.get_events(lib.cr_chance_events, *arguments)
        return unpack_events(self._before.rules, packed)

    @cached_property
    def _result(self) -> tuple[State, tuple[int, int]]:
        self._require_cards()
        settled = _abi.cr_settled(*self._ends)
        arguments = self._before._raw, _native.reference(settled), *self._draws
        raw = _native.get_state(lib.cr_chance_apply, *arguments)
        return make_state(raw, self._before.rules), (settled.top, settled.bottom)

    def _arguments(self) -> tuple[object, ...]:
        return self._before._raw, _native.reference(self._settled), *self._draws

    def _require_cards(self) -> None:
        if self._outcomes:
            raise refusal(Status.HIDDEN, f"{self._move} needs another card; choose an outcome")

    def __repr__(self) -> str:
        return f"<Chance {self._move} chosen={len(self._chosen)} outcomes={len(self._outcomes)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Chance, (self._before, self._move, self._seat, self._ends, self._chosen)

"""A match as a tree, in which one seat decides or one card comes at each node."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from .._chance import Chance
from .._enums import Phase, Status
from .._errors import refusal
from .._native import lib
from .._rules import Rules
from .._state import State, loads
from ._past import Past, Step

# There is nothing to decide in these: one place in a shuffled fan is as good as another.
_AUTOMATIC = Phase.DEAL, Phase.PICK


@dataclass(frozen=True)
class Node:
    """`asked` has the seats that have yet to answer, and `waits` counts those that did not move.
    While a move is `drawing` its cards, the rest is as it was before that move."""

    state: State
    settled: tuple[int, int]
    past: Past
    decisions_left: int
    asked: tuple[int, ...]
    waits: int = 0
    drawing: Chance | None = None

    @staticmethod
    def root(rules: Rules, cut: bool, max_moves: int) -> Node:
        dealer = "none" if cut else lib.cr_rules_leading_dealer(rules._c)
        state = loads(f"{rules} dealer={dealer}", seed=0)
        return Node._at(state, (0, 0), Past.blank(rules), max_moves)

    @staticmethod
    def _at(state: State, settled: tuple[int, int], past: Past, decisions_left: int) -> Node:
        asked = tuple(state.seats_to_ask()) if decisions_left else ()
        node = Node(state, settled, past, decisions_left, asked)
        if len(asked) == 1 and state.phase in _AUTOMATIC:
            return node._drawing(Chance(state, state.timeout_move(), None, settled), decisions_left)
        return node

    @property
    def may_wait(self) -> bool:
        return len(self.asked) > 1

    @property
    def wait(self) -> int:
        """The action that waits comes after all the moves."""
        return len(self.state.rules.moves)

    @cached_property
    def actions(self) -> list[int]:
        """A seat with no move is asked all the same, or passing it over would tell of its hand."""
        moves = [int(move) for move in self.state.asked_moves(self.waits)]
        return [*moves, self.wait] if self.may_wait else moves

    def child(self, action: int) -> Node:
        if not self.asked:
            raise refusal(Status.MATCH_OVER, "the match is over")
        if self.drawing:
            return self._drawing(self.drawing.choose(action), self.decisions_left)
        seat, left = self.asked[0], self.decisions_left - 1
        if action not in self.actions:
            raise refusal(Status.NO_SUCH_MOVE, f"action {action} is not legal for seat {seat} now")
        if action != self.wait:
            move = self.state.rules.moves[action]
            return self._drawing(Chance(self.state, move, seat, self.settled), left)
        past, asked = self.past.then(Step(seat, None)), self.asked[1:] if left else ()
        return Node(self.state, self.settled, past, left, asked, self.waits + 1)

    def _drawing(self, chance: Chance, left: int) -> Node:
        if chance.outcomes:
            return Node(self.state, self.settled, self.past, left, self.asked, self.waits, chance)
        past = self.past.then(Step(self.asked[0], chance))
        return Node._at(chance.state, chance.settled, past, left)

    def resampled(self, seat: int, seed: int) -> Node:
        if self.drawing:
            raise refusal(Status.WRONG_PHASE, "a chance node cannot be resampled")
        sample = self.past.memory(seat).sample(self.state.view(seat), seed)
        return replace(self, state=sample, past=self.past.imagined(seat, sample))

    def __deepcopy__(self, memo: object) -> Node:
        return self

"""The game and the state that OpenSpiel's algorithms work with."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote

import pyspiel

from .._abi import MAX_EVENTS, MAX_SEATS
from .._arguments import integer
from .._batch import DEFAULT_MAX_MOVES
from .._chance import Chance
from .._enums import Status
from .._errors import refusal
from .._native import lib
from .._rules import Rules
from .._state import State, new
from ._node import Node
from ._observer import Observer

_DEFAULTS = {"rules": "blef players=2", "cut": False, "max_moves": DEFAULT_MAX_MOVES}

# OpenSpiel counts the nodes of a history in 32 bits.
_MOST_MOVES = 1_000_000

_GAME_TYPE = pyspiel.GameType(
    short_name="cardrules",
    long_name="libcardrules",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_SEATS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class CardrulesGame(pyspiel.Game):  # type: ignore[misc]
    """What `pyspiel.load_game("cardrules", ...)` gives. It takes `rules`, `cut` and `max_moves`."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        rules = Rules(unquote(given["rules"]))
        max_moves = integer(given["max_moves"], "max_moves", 1, _MOST_MOVES)
        deck = Chance(start := new(rules), start.timeout_move()).outcomes
        info = pyspiel.GameInfo(
            num_distinct_actions=lib.cr_action_count(rules._c),
            max_chance_outcomes=deck[-1].number + 1,
            num_players=rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=max_moves,
        )
        # OpenSpiel saves a game as "name(key=value,...)", and misreads a value with "=" or ",".
        super().__init__(_GAME_TYPE, info, given | {"rules": quote(str(rules), safe=" :+")})
        self.rules = rules
        self.card_names = {outcome.number: str(outcome) for outcome in deck}
        self._root = Node.root(rules, given["cut"], max_moves)

    def new_initial_state(self) -> CardrulesState:
        return CardrulesState(self, self._root)

    def max_chance_nodes_in_history(self) -> int:
        """A decision may bring a deal after it, and each card that comes is an event."""
        return int(self.max_game_length() + 1) * 2 * MAX_EVENTS

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None
    ) -> Observer:
        if isinstance(iig_obs_type, Mapping):  # C++ leaves out a type that it was not given
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.rules, kind, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return CardrulesGame, (self.get_parameters(),)


class CardrulesState(pyspiel.State):  # type: ignore[misc]
    """A node of the game's tree. Its actions are the numbers of moves, and then one that waits."""

    def __init__(self, game: CardrulesGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    @property
    def table(self) -> State:
        """The library's own state, after the last move that has all its cards."""
        return self.node.state

    def current_player(self) -> int:
        if not self.node.asked:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.node.drawing else self.node.asked[0]

    def is_terminal(self) -> bool:
        return not self.node.asked

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self.node.drawing:
            raise refusal(Status.WRONG_PHASE, "only a chance node has outcomes")
        outcomes = self.node.drawing.outcomes
        total = sum(outcome.copies for outcome in outcomes)
        return [(outcome.number, outcome.copies / total) for outcome in outcomes]

    def returns(self) -> list[float]:
        """The winners share 1, and the other seats share -1."""
        winners, players = self.table.winners, self.table.players
        if len(winners) in (0, players):
            return [0.0] * players
        gain, loss = 1 / len(winners), -1 / (players - len(winners))
        return [gain if seat in winners else loss for seat in range(players)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> CardrulesState:
        """A state that the player cannot tell from this one. It has no `history()`."""
        seat = self.table.rules._seat(player)
        return CardrulesState(self.get_game(), self.node.resampled(seat, int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.actions

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return str(self.get_game().card_names[action])
        return "wait" if action == self.node.wait else str(self.table.rules.move(action))

    def __str__(self) -> str:
        drawing = self.node.drawing
        if drawing is None:
            return f"{self.table}\nto ask: {list(self.node.asked)}"
        cards = (self.get_game().card_names[number] for number in drawing.chosen)
        return f"{self.table}\n{drawing.move}, so far: {' '.join(cards)}"


def register() -> None:
    pyspiel.register_game(_GAME_TYPE, CardrulesGame)

"""Solves a round of one-card, two-player blef by counterfactual regret minimisation (CFR+).

Every deal is a written position, and the library gives the rest: what a player can tell apart is
its view, what it can do is its legal moves, and who loses is the verdict on a challenge.

Run it with `python examples/solve_blef.py`; it needs NumPy.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

import cardrules
from cardrules import Move, MoveKind, State

Vector = NDArray[np.float64]

RULES = cardrules.Rules("blef players=2")
OPENER, OTHER = 0, 1

# The index that stands for a player's having made no choice yet.
START = 0


def deals() -> Iterator[tuple[State, float]]:
    """One position for each pair of ranks, with its chance. Two cards make no claim of suits."""
    pairs = list(permutations(RULES.deck, 2))
    alike = Counter((first.rank, second.rank) for first, second in pairs)
    for first, second in pairs:
        if (first.suit, second.suit) == ("clubs", "diamonds"):
            position = cardrules.loads(f"{RULES} hand0={first} hand1={second} turn={OPENER}")
            yield position, alike[first.rank, second.rank] / len(pairs)


@cache
def is_worth_making(move: Move) -> bool:
    """A claim that no two cards make is a sure loss, so leaving it out changes no value."""
    return move.kind is not MoveKind.CLAIM or cardrules.claim_odds(move, [], 2, RULES) > 0


class Player:
    """A seat's choices, numbered from 1. A choice is a move in a view."""

    def __init__(self) -> None:
        self.choices: dict[State, dict[Move, int]] = {}
        self._rows = [(START, START, 0)]

    def choices_in(self, view: State, earlier: int) -> dict[Move, int]:
        """Numbers the moves of a view, which the choice `earlier` led to."""
        if view not in self.choices:
            moves = [move for move in view.legal_moves() if is_worth_making(move)]
            first, depth = len(self._rows), self._rows[earlier][2] + 1
            self.choices[view] = {move: first + index for index, move in enumerate(moves)}
            self._rows += [(first, earlier, depth)] * len(moves)
        return self.choices[view]

    def get_ready(self) -> None:
        """Turns the choices into arrays, in which a view goes by the number of its first."""
        self.view, self.earlier, depth = np.array(self._rows).T
        self.levels = [np.flatnonzero(depth == level) for level in range(1, depth.max() + 1)]
        self.regrets = np.zeros(len(depth))
        self.reach_sum = np.zeros(len(depth))

    def strategy(self, weights: Vector) -> Vector:
        """Each choice's chance within its view: in proportion to `weights`, or else even."""
        weights = weights + 1e-100
        return weights / np.bincount(self.view, weights)[self.view]

    def reach(self, strategy: Vector) -> Vector:
        """The chance that the player makes each choice and all those before it."""
        reach = strategy.copy()
        for level in self.levels:
            reach[level] *= reach[self.earlier[level]]
        return reach

    def back_up(self, payoffs: Vector, strategy: Vector | None) -> Vector:
        """What each choice is worth, if later ones follow `strategy`, or with None are the best."""
        values = payoffs.copy()
        for level in reversed(self.levels):
            if strategy is None:
                starts = np.flatnonzero(self.view[level] == level)
                best = np.maximum.reduceat(values[level], starts)
                np.add.at(values, self.earlier[level[starts]], best)
            else:
                np.add.at(values, self.earlier[level], strategy[level] * values[level])
        return values


class Round:
    """Every way the round can go, and what each player has learned of it."""

    def __init__(self) -> None:
        self.players = Player(), Player()
        endings = [row for deal, chance in deals() for row in self._endings(deal, chance)]
        self.last_choices = np.array([choices for choices, _ in endings]).T
        self.stakes = np.array([stake for _, stake in endings])
        for player in self.players:
            player.get_ready()

    def _endings(
        self, state: State, chance: float, last: tuple[int, int] = (START, START)
    ) -> Iterator[tuple[tuple[int, int], float]]:
        """Each player's last choice, and the opener's payoff times the chance of the deal."""
        seat = state.turn
        assert seat is not None
        for move, choice in self.players[seat].choices_in(state.view(seat), last[seat]).items():
            after = state.apply(move)
            choices = (choice, last[OTHER]) if seat == OPENER else (last[OPENER], choice)
            if move.kind is MoveKind.CHALLENGE:
                yield choices, -chance if after.loser == OPENER else chance
            else:
                yield from self._endings(after, chance, choices)

    def payoffs(self, seat: int, rival_reach: Vector) -> Vector:
        """What a seat wins in the endings that come straight after each of its choices."""
        stakes = self.stakes * rival_reach[self.last_choices[1 - seat]]
        size = len(self.players[seat].regrets)
        return np.bincount(self.last_choices[seat], stakes if seat == OPENER else -stakes, size)

    def improve(self, iteration: int) -> None:
        for seat, player in enumerate(self.players):
            rival = self.players[1 - seat]
            rival_reach = rival.reach(rival.strategy(rival.regrets))
            rival.reach_sum += iteration**2 * rival_reach
            strategy = player.strategy(player.regrets)
            values = player.back_up(self.payoffs(seat, rival_reach), strategy)
            expected = np.bincount(player.view, strategy * values)[player.view]
            player.regrets = np.maximum(player.regrets + values - expected, 0)

    def bounds(self) -> tuple[float, float]:
        """The opener's value lies between what each average strategy gets against a best reply."""
        best = []
        for seat, player in enumerate(self.players):
            rival = self.players[1 - seat]
            payoffs = self.payoffs(seat, rival.reach(rival.strategy(rival.reach_sum)))
            best.append(float(player.back_up(payoffs, None)[START]))
        return -best[OTHER], best[OPENER]


def print_openings(opener: Player) -> None:
    strategy = opener.strategy(opener.reach_sum)
    for view, choices in opener.choices.items():
        if not view.claims:
            mix = [f"{m} {strategy[c]:.0%}" for m, c in choices.items() if strategy[c] >= 0.005]
            print(f"holding {str(view.hand(OPENER)[0])[0]}, open with: {', '.join(mix)}")


def simplest_fraction(low: float, high: float) -> Fraction:
    denominator = 1
    while (numerator := int(np.ceil(low * denominator))) > high * denominator + 1e-12:
        denominator += 1
    return Fraction(numerator, denominator)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--iterations", type=int, default=1000, help="default: %(default)s")
    iterations = parser.parse_args().iterations
    if iterations < 1:
        parser.error("--iterations must be at least 1")

    game = Round()
    views = sum(len(player.choices) for player in game.players)
    print(f"{views} views, {len(game.stakes)} endings")
    for iteration in range(1, iterations + 1):
        game.improve(iteration)
    print_openings(game.players[OPENER])
    low, high = game.bounds()
    print(f"the opener's value is from {low:.6f} to {high:.6f}")
    print(f"the simplest fraction between them is {simplest_fraction(low, high)}")


if __name__ == "__main__":
    main()

"""Solves one-card blef with OpenSpiel's CFR and CFR+, and plots how exploitable they are.

Run it with `python examples/openspiel_blef.py plot.png`; it needs the extras openspiel and plot.
"""

from __future__ import annotations

import argparse

import pyspiel
from matplotlib.figure import Figure

import cardrules.openspiel  # noqa: F401

Curve = dict[int, float]


def solve(tree: pyspiel.Game, solver: pyspiel.CFRSolver, iterations: int) -> Curve:
    """The exploitability of the average policy, at each power of two and at the end."""
    curve = {}
    for done in range(1, iterations + 1):
        solver.evaluate_and_update_policy()
        if done.bit_count() == 1 or done == iterations:
            curve[done] = pyspiel.exploitability(tree, solver.average_policy())
    return curve


def draw(curves: dict[str, Curve], rules: str, path: str) -> None:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        axes.loglog(list(curve), list(curve.values()), marker="o", label=name)
    axes.set(title=rules, xlabel="iterations", ylabel="exploitability (a win is 1, a loss -1)")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=120)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("plot", help="the picture to write")
    parser.add_argument("--rules", default="blef players=2 max_cards=1 hands=single")
    parser.add_argument("--iterations", type=int, default=64, help="default: %(default)s")
    arguments = parser.parse_args()
    if arguments.iterations < 1:
        parser.error("--iterations must be at least 1")

    game = pyspiel.load_game("cardrules", {"rules": arguments.rules})
    # A solver walks the whole tree again and again. With this, only the first walk calls Python.
    tree = pyspiel.load_game(f"cached_tree(game={game})")

    curves = {}
    for name, solver in ("CFR", pyspiel.CFRSolver(tree)), ("CFR+", pyspiel.CFRPlusSolver(tree)):
        curves[name] = solve(tree, solver, arguments.iterations)
        value = pyspiel.expected_returns(
            tree.new_initial_state(), solver.average_policy(), -1, True
        )
        last = curves[name][arguments.iterations]
        print(f"{name}: exploitability is {last:.4f}, and the first seat's value is {value[0]:.4f}")
    draw(curves, arguments.rules, arguments.plot)


if __name__ == "__main__":
    main()

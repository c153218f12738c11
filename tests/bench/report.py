"""Runs the C benchmark and the Python loops, and prints their ratios as Markdown tables."""

import subprocess
import sys
from importlib.util import find_spec

import loops

PASSES = 7

LOOPS = {
    "cardrules": [loops.python_move, loops.batch_step],
    "rlcard": [loops.rlcard_step, loops.rlcard_round],
    "pyspiel": [loops.openspiel_round],
}

# For each table: its heading, and rows of what was done, the time above the line and the one below.
TABLES = {
    "time, in floor rounds": [
        ("a simulated round", "simulated_round", "floor_round"),
        ("the same, over ten times the games", "simulated_round_x10", "floor_round"),
        ("a round through `cr_legal_moves` and `cr_apply`", "called_round", "floor_round"),
        ("OpenSpiel's Crazy Eights, from Python", "openspiel_round", "floor_round"),
        ("RLCard's UNO, `env.step` alone", "rlcard_round", "floor_round"),
    ],
    "times as fast": [
        ("two threads, against one", "simulated_round", "two_threads"),
        ("a move of the Python loop, against RLCard's `env.step`", "rlcard_step", "python_move"),
        ("a step of `Batch`, against RLCard's `env.step`", "rlcard_step", "batch_step"),
    ],
    "time, in floor turns": [
        ("copying a state", "copy", "floor_turn"),
        ("a simulated UNO move, 2 players", "move", "floor_turn"),
        ("the same, 10 players", "move_10", "floor_turn"),
        ("the same, 4 players to 500 with default rules", "default_move", "floor_turn"),
        ("the same, 2 players, by `heuristic`", "heuristic_move", "floor_turn"),
        ("a decision of `search` on its first hand", "search_decision", "floor_turn"),
        ("a simulated Liar's Poker move, 2 players", "poker_move", "floor_turn"),
        ("the same, 10 players", "poker_move_10", "floor_turn"),
        ("the same, 2 players, through the two calls", "poker_called_move", "floor_turn"),
        ("checking a claim against 24 cards", "claim_check", "floor_turn"),
        ("the odds of all 563 claims, 4 players", "all_odds", "floor_turn"),
    ],
}


def measure(program):
    """Nanoseconds by name: the best of several passes, as in the C program."""
    output = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    times = {name: float(time) for name, time in map(str.split, output.splitlines())}
    installed = [loop for module, group in LOOPS.items() if find_spec(module) for loop in group]
    for loop in installed * PASSES:
        times[loop.__name__] = min(1e9 * loop(), times.get(loop.__name__, float("inf")))
    return times


def figure(number):
    return f"{number:,.0f}" if number >= 20 else f"{number:.2f}"


def main():
    times = measure(sys.argv[1])
    print(f"floor: {times['floor_round']:.0f} ns a round, {times['floor_turn']:.1f} ns a turn")
    for heading, rows in TABLES.items():
        print(f"\n| work | {heading} |\n|---|---|")
        for label, above, below in rows:
            if above in times:
                print(f"| {label} | {figure(times[above] / times[below])} |")
    if not all(map(find_spec, LOOPS)):
        print("\nA peer is not installed, so its rows are missing: run ./dev bench --peers")


if __name__ == "__main__":
    main()

"""Runs the C benchmark and the Python loops, and prints the tables of docs/performance.md."""

import argparse
import subprocess

import loops

PASSES = 7

# For each table: its heading, and rows of what was done, the figure above the line and the one
# below. A figure that is a ratio already has None below it.
TABLES = {
    "time, in floor rounds": [
        ("a simulated round", "simulated_round", "floor_round"),
        ("a round through `cr_legal_moves` and `cr_apply`", "called_round", "floor_round"),
        ("OpenSpiel's Crazy Eights, from Python", "openspiel_round", "floor_round"),
        ("RLCard's UNO, `env.step` alone", "rlcard_round", "floor_round"),
    ],
    "time, in floor turns": [
        ("copying a state", "copy", "floor_turn"),
        ("a simulated UNO move, 2 players", "move", "floor_turn"),
        ("the same, 10 players", "move_10", "floor_turn"),
        ("the same, 4 players to 500 with default rules", "default_move", "floor_turn"),
        ("the same, 2 players, by `heuristic`", "heuristic_move", "floor_turn"),
        ("a simulated UNO Flip move, 2 players", "flip_move", "floor_turn"),
        ("a simulated UNO No Mercy move, 2 players", "no_mercy_move", "floor_turn"),
        ("a decision of `search` on its first hand", "search_decision", "floor_turn"),
        ("a simulated Liar's Poker move, 2 players", "poker_move", "floor_turn"),
        ("the same, 10 players", "poker_move_10", "floor_turn"),
        ("the same, 2 players, through the two calls", "poker_called_move", "floor_turn"),
        ("checking a claim against 24 cards", "claim_check", "floor_turn"),
        ("the odds of all 563 claims, 4 players", "all_odds", "floor_turn"),
        ("a decision of `expert` on its first hand, 2 players", "expert_decision", "floor_turn"),
    ],
    "times as fast": [
        ("simulating with two threads, against one", "simulated_round", "two_threads"),
        ("`Batch(threads=2)` with 16,384 slots, against one thread", "batch_threads_ratio", None),
        ("a move of the Python loop, against RLCard's `env.step`", "python_loop_ratio", None),
        ("a step of `Batch`, against RLCard's `env.step`", "rlcard_step", "batch_step"),
        ("`cardrules replay`, against release 1.0.0", "replay_ratio", None),
    ],
    "times as long": [
        ("JavaScript's `simulate` in Node, against the native library", "javascript_ratio", None),
    ],
}

# What was done, a job, and one of a tenth of its size.
GROWTH = [
    ("200,000 simulated games, against 20,000", "games_x10", "games"),
    ("making a batch of 5,000 slots and stepping it ten times, against 500", "slots_x10", "slots"),
    ("the same with 50,000 slots, against 5,000", "slots_x100", "slots_x10"),
    ("writing a log of 100,000 moves and reading it back, against 10,000", "log_x10", "log"),
]


def measure(program, has_peers):
    """Figures by name. A time is in nanoseconds, and is the best of several passes."""
    output = subprocess.check_output([program], text=True)
    figures = {name: float(figure) for name, figure in map(str.split, output.splitlines())}
    ratios = [loops.batch_threads_ratio]
    if has_peers:
        ratios += [loops.python_loop_ratio, loops.replay_ratio, loops.javascript_ratio]
        timed = [loops.batch_step, loops.rlcard_step, loops.rlcard_round, loops.openspiel_round]
        passes = [[loop() for loop in timed] for _ in range(PASSES)]
        for loop, seconds in zip(timed, zip(*passes, strict=True), strict=True):
            figures[loop.__name__] = 1e9 * min(seconds)
    return figures | {ratio.__name__: ratio() for ratio in ratios}


def print_table(headings, rows):
    if rows:
        print(f"\n| work | {' | '.join(headings)} |\n|---|{'---|' * len(headings)}")
    for label, *numbers in rows:
        cells = [f"{number:,.0f}" if number >= 20 else f"{number:.2f}" for number in numbers]
        print(f"| {label} | {' | '.join(cells)} |")


def growth(figures, large, small):
    """How many times the time and the memory the larger job takes. Its time is for one unit."""
    memory = figures[f"{large}_memory"] / figures[f"{small}_memory"]
    return 10 * figures[large] / figures[small], memory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--peers", action="store_true")
    arguments = parser.parse_args()
    figures = measure(arguments.program, arguments.peers)
    print(
        f"The floor took {figures['floor_round']:.0f} ns a round and"
        f" {figures['floor_turn']:.1f} ns a turn,"
        f" so all the odds took {figures['all_odds'] / 1000:.0f} µs."
    )
    for heading, rows in TABLES.items():
        print_table(
            [heading],
            [
                (label, figures[above] / (figures[below] if below else 1))
                for label, above, below in rows
                if above in figures
            ],
        )
    print_table(
        ["times as long", "times the memory"],
        [(label, *growth(figures, large, small)) for label, large, small in GROWTH],
    )


if __name__ == "__main__":
    main()

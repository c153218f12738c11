"""Prints how often each bot wins, as a Markdown table. The figures repeat exactly."""

from loops import DUEL

import cardrules

PAIRINGS = [
    (DUEL, "heuristic", "eager", 1_000_000),
    (DUEL, "search", "eager", 2000),
    (DUEL, "search", "heuristic", 6000),
    ("uno players=4", "heuristic", "eager", 100_000),
    ("uno players=4", "search", "eager", 200),
    ("uno players=4", "search", "heuristic", 200),
    ("uno_flip players=2 target=0", "heuristic", "eager", 100_000),
    ("uno_no_mercy players=2", "heuristic", "eager", 100_000),
    ("liars_poker players=2", "odds", "eager", 2000),
    ("liars_poker players=2", "odds", "honest", 4000),
    ("liars_poker players=4", "odds", "eager", 1000),
    ("liars_poker players=4", "odds", "honest", 2000),
]


def main():
    print("| rules | bot | against | games | wins | 95% interval |\n|---|---|---|---|---|---|")
    for rules, bot, rival, games in PAIRINGS:
        rivals = [rival] * (cardrules.Rules(rules).players - 1)
        result = cardrules.simulate(rules, [bot, *rivals], games, seed=1)
        low, high = result.win_rate_interval()[0]
        print(
            f"| {'the duel' if rules == DUEL else f'`{rules}`'} | `{bot}` | `{rival}` | {games:,} "
            f"| {result.win_rate[0]:.1%} | {low:.1%} to {high:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()

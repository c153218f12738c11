"""Prints how often each bot wins, as a Markdown table. The figures repeat exactly."""

import uno_bluffs
from loops import DUEL

import cardrules

UNO, FLIP, NO_MERCY = (f"{game} players=2 target=0" for game in ("uno", "uno_flip", "uno_no_mercy"))


def levels(rules, games_of_hard):
    return [
        (rules, "easy", "random", 10_000),
        (rules, "normal", "easy", 10_000),
        (rules, "hard", "normal", games_of_hard),
    ]


PAIRINGS = [
    (DUEL, "heuristic", "eager", 1_000_000),
    ("uno players=4", "heuristic", "eager", 100_000),
    (FLIP, "heuristic", "eager", 100_000),
    ("uno_no_mercy players=2", "heuristic", "eager", 100_000),
    *[(DUEL, f"search:{budget}", "heuristic", 4000) for budget in (1, 10, 30, 100)],
    (DUEL, "search", "heuristic", 2400),
    *levels(UNO, 1000),
    *levels(FLIP, 100),
    *levels(NO_MERCY, 100),
    ("uno players=4", "normal", "easy", 10_000),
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
    print()
    uno_bluffs.main()

"""Prints the figures of docs/bots.md for Liar's Poker. Name some tables to get only those."""

import sys
import time

import cardrules
from cardrules.exploit import exploitability, local_best_response

BLEF, POKER = "blef players=2", "liars_poker players=2"
PAIRINGS = [
    (BLEF, "expert", "odds", 1000),
    (POKER, "expert", "odds", 1000),
    ("blef players=4", "expert", "odds", 1000),
    ("liars_poker players=4", "expert", "odds", 1000),
    ("blef players=3 jokers=2 blanks=2 common_cards=2 flush=top", "expert", "odds", 300),
    ("liars_poker players=6 decks=2 wild=none", "expert", "odds", 300),
    (BLEF, "normal", "easy", 1000),
    (POKER, "normal", "easy", 1000),
    (BLEF, "easy", "eager", 100),
    (POKER, "easy", "eager", 100),
    (POKER, "odds", "honest", 4000),
]
QUESTIONED = [(BLEF, "expert", 100), (BLEF, "odds", 20), (POKER, "expert", 60), (POKER, "odds", 10)]


def share(rate, interval):
    return f"{rate:.0%} | {interval.low:.0%} to {interval.high:.0%}"


def strength():
    """The last column is the matches' processor time over one seat's share of the moves."""
    print("| rules | bot | against | matches | wins | 95% interval | ms a move |")
    for rules, bot, rival, games in PAIRINGS:
        players = cardrules.Rules(rules).players
        started = time.process_time()
        result = cardrules.simulate(
            rules, [bot] + [rival] * (players - 1), games, seed=1, rows=True
        )
        bids = sum(row.moves - row.rounds for row in result.rows) / players
        cost = (time.process_time() - started) / bids * 1000
        wins = share(result.win_rate[0], result.win_rate_interval()[0])
        print(f"| `{rules}` | `{bot}` | `{rival}` | {games:,} | {wins} | {cost:.1f} |", flush=True)


def exact():
    print("| bot | exploitability | at most |")
    for bot in ["expert", "odds"]:
        found = exploitability("blef players=2 max_cards=1", bot, trials=20, tolerance=0.02)
        print(f"| `{bot}` | {found.value:.3f} | {found.value + found.error:.3f} |", flush=True)


def local():
    print("| rules | bot | matches | lost | 95% interval | rounds lost |")
    for rules, bot, games in QUESTIONED:
        found = local_best_response(rules, bot, games, hands=200, seed=1)
        lost = share(found.win_rate, found.win_rate_interval())
        rounds = f"{found.rounds_won} of {found.rounds}"
        print(f"| `{rules}` | `{bot}` | {games} | {lost} | {rounds} |", flush=True)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (strength, exact, local)}
    for name in sys.argv[1:] or tables:
        tables[name]()

"""Prints how often the UNO bots bluff and challenge, and what they gain by it."""

from collections import Counter
from statistics import fmean, stdev

import cardrules

GAMES = ["uno", "uno_flip"]
PAIRINGS = [
    ("heuristic", "honest", 8000),
    ("heuristic", "bluffer", 1500),
    ("trusting", "bluffer", 1500),
    ("hard", "bluffer", 50),
]
CHALLENGEABLE = {"W4", "W2", "WC"}


def bluff_in(state):
    """The card that would be a bluff, if the seat on turn may play one."""
    wilds = [move for move in state.legal_moves() if str(move) in CHALLENGEABLE]
    holds_color = wilds and any(card.color == state.color for card in state.hand(state.turn))
    return wilds[0] if holds_color else None


def move_without(bluff, state):
    """What `heuristic` would do if it did not have the card."""
    if state.drawn is not None:
        return "pass"
    hand = ",".join(str(card) for card in state.hand(state.turn) if str(card) != str(bluff))
    rival = ",".join(map(str, state.hand(1 - state.turn)))
    side = f"side={state.side}" if state.game == "uno_flip" else ""
    position = f"hand0={hand} hand1={rival} discard={state.top} color={state.color} seed=1"
    return str(cardrules.loads(f"{state.rules} {side} {position}").bot_move("heuristic", seed=1))


def choose(player, state, memory):
    """`honest`, `bluffer` and `trusting` each differ from `heuristic` in one habit."""
    move = state.bot_move("hard" if player == "hard" else "heuristic", seed=1, memory=memory)
    if player == "trusting" and str(move) == "challenge":
        return "accept"
    if player == "honest" and str(move) in CHALLENGEABLE and bluff_in(state) is not None:
        return move_without(move, state)
    if player == "bluffer" and state.hand_sizes[1 - state.turn] == 1:
        bluff = bluff_in(state)
        return move if bluff is None else bluff
    return move


def play(state, players, seat, counts):
    """Returns whether the bot in `seat` wins, and counts its bluffs and challenges."""
    memory = cardrules.Memory(state.rules, seat) if players[seat] == "hard" else None
    while (turn := state.turn) is not None:
        move = choose(players[turn], state, memory if turn == seat else None)
        if state.phase is cardrules.Phase.RESPOND:
            is_bluff = "bluff=on" in state.dumps()
            challenges = turn == seat and str(move) == "challenge"
            counts.update(
                played=turn != seat,
                bluffed=turn != seat and is_bluff,
                faced=turn == seat,
                challenged=challenges,
                upheld=challenges and is_bluff,
            )
        if memory is not None:
            memory = memory.after(state.events(move, turn, viewer=seat))
        state = state.apply(move)
    return seat in state.winners


def print_row(game, bot, rival, deals):
    rules = cardrules.Rules(f"{game} players=2 target=0 uno_call=auto")
    counts = Counter(dict.fromkeys(["played", "bluffed", "faced", "challenged", "upheld"], 0))
    shares = []
    for deal in range(deals):
        start = cardrules.new(rules, seed=deal)
        wins = play(start, (bot, rival), 0, counts) + play(start, (rival, bot), 1, counts)
        shares.append(wins / 2)
    margin = 1.96 * stdev(shares) / deals**0.5
    print(
        f"| `{game}` | {bot} | {rival} | {2 * deals:,} | {fmean(shares):.2%} ± {margin:.2%} "
        f"| {counts['bluffed']:,} of {counts['played']:,} "
        f"| {counts['challenged']:,} of {counts['faced']:,} | {counts['upheld']:,} |",
        flush=True,
    )


def main():
    print("| game | bot | against | games | wins | bluffs | challenges | upheld |")
    print("|---|---|---|---|---|---|---|---|")
    for game in GAMES:
        for pairing in PAIRINGS:
            print_row(game, *pairing)


if __name__ == "__main__":
    main()

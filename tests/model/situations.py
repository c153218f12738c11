"""What a run of random matches must meet in each game: moves in their phases, and rare rules."""

from .random_options import KINDS, WHO


def moves(**kinds_by_phase):
    return {
        f"{kind} in {phase}" for phase, kinds in kinds_by_phase.items() for kind in kinds.split()
    }


UNO = moves(
    deal="deal leave join",
    play="card draw pass uno catch leave join penalty stop",
    drawn="card pass uno leave penalty stop",
    more="card done uno catch leave penalty stop",
    target="target pass uno catch leave penalty stop",
    dare="done forfeit uno catch leave penalty stop",
    color="color uno catch leave penalty stop",
    respond="accept challenge card uno catch leave penalty stop",
) | {
    "a tie in the cut",
    "an opening card goes under the pile",
    "an opening card costs a turn",
    "an opening Reverse",
    "an opening wild",
    "the pile is refilled",
    "cards are forgiven",
    "a bluff is caught",
    "a challenge fails",
    "a jump-in",
    "hands rotate",
    "a last draw card",
    "the lowest total wins",
    "a team goes out",
    "a partner leaves too",
    "a wild lapses",
    "an early call covers a card",
    "home on a number",
    "home on an action",
    "home on a wild",
    "a stop sends seats home",
    "a dared seat leaves",
    "the player of a draw card leaves",
    *(f"the step {step}" for step in ["swap", "rotate", "shuffle", "reverse", "skip", "again"]),
    *(f"the step {verb}:{who}" for verb in ["draw", "show"] for who in WHO),
    "the step dare:next",
    "the step dare:target",
}

LIARS_POKER = moves(deal="deal leave", pick="pick leave", bid="claim challenge leave") | {
    "a tie in the cut",
    "the last loser is out",
    "out with loser=fewer",
    "out with loser=more",
    "a rival's joker does not count",
    "common cards go under the pile",
    "a flush by its top card holds",
    "a flush by its top card fails",
    *(f"{kind} {verdict}" for kind in KINDS for verdict in ["holds", "fails"]),
}

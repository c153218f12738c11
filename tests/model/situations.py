"""What a run of random matches must meet in each game: moves in their phases, and rare rules."""

from .random_options import KINDS, WHO


def moves(**kinds_by_phase):
    return {
        f"{kind} in {phase}" for phase, kinds in kinds_by_phase.items() for kind in kinds.split()
    }


UNO = moves(
    deal="deal leave",
    play="card draw pass uno catch leave",
    drawn="card pass leave",
    target="target pass uno catch leave",
    dare="done forfeit uno catch leave",
    color="color uno catch leave",
    respond="accept challenge card uno catch leave",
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
    *(f"{kind} {verdict}" for kind in KINDS for verdict in ["holds", "fails"]),
}

"""What a run of random matches must meet in each game: moves in their phases, and rare rules."""

from .random_options import KINDS, WHO


def moves(**kinds_by_phase):
    return {
        f"{kind} in {phase}" for phase, kinds in kinds_by_phase.items() for kind in kinds.split()
    }


EVERY_UNO = moves(
    deal="deal leave join",
    play="card draw uno catch leave join penalty stop",
    drawn="card uno leave penalty stop",
    color="color uno catch leave penalty stop",
    respond="accept card uno catch leave penalty stop",
) | {
    "a tie in the cut",
    "an opening card goes under the pile",
    "the pile is refilled",
    "cards are forgiven",
    "a last draw card",
    "the lowest total wins",
    "a wild lapses",
    "an early call covers a card",
    "the player of a draw card leaves",
}

UNO_AND_FLIP = (
    EVERY_UNO
    | moves(play="pass", drawn="pass", respond="challenge")
    | {
        "an opening card costs a turn",
        "an opening Reverse",
        "an opening wild",
        "a bluff is caught",
        "a challenge fails",
    }
)

UNO = (
    UNO_AND_FLIP
    | moves(
        more="card done uno catch leave penalty stop",
        target="target pass uno catch leave penalty stop",
        dare="done forfeit uno catch leave penalty stop",
    )
    | {
        "a jump-in",
        "hands rotate",
        "a team goes out",
        "a partner leaves too",
        "home on a number",
        "home on an action",
        "home on a wild",
        "a stop sends seats home",
        "a dared seat leaves",
        *(f"the step {step}" for step in ["swap", "rotate", "shuffle", "reverse", "skip", "again"]),
        *(f"the step {verb}:{who}" for verb in ["draw", "show"] for who in WHO),
        "the step dare:next",
        "the step dare:target",
    }
)

UNO_FLIP = UNO_AND_FLIP | {
    "a Flip to light",
    "a Flip to dark",
    "a Flip shows a wild",
    "an opening Flip",
    "a last Flip",
    "a last Wild Draw Color",
    "everyone is skipped",
    "a seat draws to the colour",
}

UNO_NO_MERCY = (
    EVERY_UNO
    | moves(target="target uno catch leave penalty stop")
    | {
        "hands rotate",
        "everyone is skipped",
        "a seat draws to the colour",
        "Discard All takes other cards",
        "Reverse Draw Four falls on its player",
        "a seat is knocked out",
        "a knocked-out seat leaves",
        "cards set aside are reshuffled",
        "the last seat in the round wins it",
    }
)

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

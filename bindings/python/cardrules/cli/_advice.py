"""What the person is told about a decision. All of it comes from their own view."""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from .. import CardSymbol, Move, MoveKind, Phase, Rules, State, game_info
from ._faces import color_ink, ink
from ._failure import Failure
from ._match import Match, Question
from ._screen import show, show_table
from ._wording import chance

_RAISES_SHOWN = 6
_TOO_MANY_TO_LIST = MoveKind.CLAIM, MoveKind.PICK

_COMMANDS = {
    "hint": "what a good bot would do",
    "odds [CLAIM]": "a claim's chance, or the last claim's and the safest raises",
    "moves": "every move that you may make, in both forms",
    "table": "the table and your hand again",
    "save [FILE]": "keep the match in a file, from now on after every move",
    "quit": "stop playing",
}


def show_help(rules: Rules) -> None:
    show(f"Type a move, such as {game_info(rules).move_examples}.")
    if any(move.kind is MoveKind.COLOR for move in rules.moves):
        show("After a card, you may add its colour or your call on the same line.")
    show("Or type:")
    for command, about in _COMMANDS.items():
        if rules.claims or not command.startswith("odds"):
            show(Text.assemble((f"{command:<14}", "bold"), about), indent=2)
    show(f"For what the options and cards do, see: cardrules rules {rules.game}")


def show_question(view: State, question: Question, names: Sequence[str]) -> None:
    if question.may_wait:
        for move in question.moves:
            show(_chance_to_cut_in(move, names))
        show("Or press Enter to let it go.")
        return
    if situation := _situation(view, names):
        show(situation)
    if any(move.kind is MoveKind.UNO for move in question.moves) and view.turn not in view.exposed:
        show("You have two cards, so you may call uno before you play one.")
    if any(move.kind in _TOO_MANY_TO_LIST for move in question.moves):
        show(f"Your move: {_ranges(question.moves)}")
    else:
        moves = Text(", ").join(map(_styled, question.moves))
        show(Text.assemble("Your move: ", moves, " (Enter)" if len(question.moves) == 1 else ""))


def show_moves(question: Question) -> None:
    both = (
        str(move) if str(move) == move.english else f"{move} ({move.english})"
        for move in question.moves
    )
    show(", ".join(both))


def show_hint(match: Match, question: Question) -> None:
    bot = game_info(match.view.rules).strongest_bot
    move = match.suggest(bot)
    if move not in question.moves:
        show(f"Hint: the {bot} bot would wait.")
    else:
        assert move is not None
        words = "" if str(move) == move.english else f" ({move.english})"
        show(Text.assemble(f"Hint: the {bot} bot would choose ", _styled(move), f"{words}."))


def show_odds(view: State, question: Question, claim_text: str) -> None:
    if not view.rules.claims:
        raise Failure(f"odds are for claims, and {game_info(view.rules).title} has none; try hint")
    if view.phase is not Phase.BID:
        raise Failure("there are odds once all cards are dealt")
    odds = view.odds()
    if claim_text:
        claim = view.rules.move(claim_text)
        if claim.claim is None:
            raise Failure(f"{claim} is not a claim")
        show(f"From your cards alone, the chance of {claim.english} is {chance(odds[claim])}.")
        return
    raises = [move for move in question.moves if move.kind is MoveKind.CLAIM]
    likeliest = sorted(raises, key=lambda move: -odds[move])[:_RAISES_SHOWN]
    rows = [("last claim", claim) for _, claim in view.claims[-1:]]
    rows += [("you could say", claim) for claim in likeliest]
    show_table(
        ["", "claim", "", "chance, from your cards alone"],
        ([role, str(claim), claim.english, chance(odds[claim])] for role, claim in rows),
        align="<<<<",
    )


def _styled(move: Move) -> Text:
    if move.card is not None:
        return Text(str(move), ink(move.card))
    return Text(str(move), "bold" if move.color is None else color_ink(move.color))


def _chance_to_cut_in(move: Move, names: Sequence[str]) -> Text:
    if move.kind is MoveKind.UNO:
        occasion = "You have one card left: call it with "
    elif move.seat is not None:
        occasion = f"{names[move.seat]} has not called UNO: catch it with "
    else:
        occasion = f"You can jump in with your {move.english}: type "
    return Text.assemble(occasion, _styled(move), ".")


def _situation(view: State, names: Sequence[str]) -> str:
    if view.phase is Phase.RESPOND:
        return _stakes(view, names)
    is_for_another = view.phase is Phase.COLOR and view.player not in (None, view.turn)
    if is_for_another and view.top and view.top.symbol is CardSymbol.ROULETTE:
        return "Name a colour. You then take cards until one of that colour comes."
    return {
        Phase.TARGET: "Choose a seat by its number.",
        Phase.MORE: "You may add another card of that number.",
        Phase.COLOR: "Name the colour.",
        Phase.DARE: "You are dared: do what the table agreed on, or forfeit.",
        Phase.PICK: "Your card comes blind from the fan: choose a place by its number.",
    }.get(view.phase, "")


def _stakes(view: State, names: Sequence[str]) -> str:
    stakes = []
    if view.top and view.top.symbol is CardSymbol.DRAW_COLOR:
        stakes.append(f"If you accept, you draw until you get a card that is {view.color}.")
    if view.prior_color and view.player is not None:
        stakes.append(f"A challenge wins if {names[view.player]} held any {view.prior_color} card.")
    return " ".join(stakes)


def _ranges(moves: Sequence[Move]) -> str:
    """There may be hundreds of claims and dozens of places, so each kind is given as a range."""
    choices = []
    for kind in dict.fromkeys(move.kind for move in moves):
        first, *rest = (move for move in moves if move.kind is kind)
        if kind is MoveKind.CLAIM:
            choices.append(f"claim {first} ({first.english}){' or higher' if rest else ''}")
        else:
            choices.append(f"{first} to {rest[-1]}" if rest else str(first))
    return ", or ".join(choices)

"""`cardrules check` and `cardrules odds`: settling an argument about a claim."""

from __future__ import annotations

from collections import Counter
from typing import Annotated

import typer
from rich.text import Text

from .. import (
    Card,
    ClaimKind,
    ClaimPart,
    Error,
    Game,
    Move,
    Role,
    Rules,
    Verdict,
    check_claim,
    claim_odds,
)
from ._faces import face, show_faces
from ._failure import Failure
from ._flags import Json
from ._screen import show, show_json
from ._seating import read_rules
from ._wording import chance, counted, joined

_MOST_WORDS_IN_A_CLAIM = 8
_OPENING_QUOTES = ('"', "'", "\u201c", "\u2018")
_CLOSING_QUOTES = ('"', "'", "\u201d", "\u2019")
_RARE = 0.1

Claim = Annotated[str, typer.Argument(metavar="CLAIM", hidden=True)]
ClaimRules = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        show_default=False,
        help='Other rules than those of liars_poker, such as blef or "exact=off decks=2".',
    ),
]


def check(
    claim: Claim,
    cards: Annotated[list[str] | None, typer.Argument(metavar="CARDS...", hidden=True)] = None,
    rules: ClaimRules = Game.LIARS_POKER,
    as_json: Json = False,
) -> None:
    """Say whether a claim of Liar's Poker is true, and why.

    CARDS are all the cards of all hands, and any common cards. Every joker among them counts.

    \b
    cardrules check "four kings" Ks Kh 2c 2d
    cardrules check 6-10h 6h 7h 8h 10h 2s
    """
    move, table = _claim_and_cards([claim, *(cards or [])], _poker_rules(rules))
    if not table:
        raise Failure(f"name the cards on the table too, as in: cardrules check {move} Ks 10h 2c")
    verdict = check_claim(move, table, move.rules)
    if as_json:
        parts = [_part_report(part) for part in verdict.parts]
        show_json(_report(move, table) | {"holds": verdict.holds, "parts": parts})
    else:
        _explain(verdict)


def odds(
    claim: Claim,
    unknown: Annotated[
        int, typer.Option("--unknown", "-u", metavar="N", help="How many cards you cannot see.")
    ],
    cards: Annotated[list[str] | None, typer.Argument(metavar="[CARDS...]", hidden=True)] = None,
    rules: ClaimRules = Game.LIARS_POKER,
    as_json: Json = False,
) -> None:
    """Give the exact chance that a claim of Liar's Poker is true.

    CARDS are those that you can see, and --unknown counts the others in play.

    \b
    cardrules odds "four kings" Ks 2c --unknown 12
    """
    move, known = _claim_and_cards([claim, *(cards or [])], _poker_rules(rules))
    likelihood = claim_odds(move, known, unknown, move.rules)
    if as_json:
        show_json(_report(move, known) | {"unknown": unknown, "odds": likelihood})
        return
    rarity = f", or 1 in {1 / likelihood:,.0f}" if 0 < likelihood < _RARE else ""
    show(f"The chance of {move.english} is {chance(likelihood)}{rarity}.", "bold")
    if known:
        show_faces("  seen:  ", known, move.rules)
    show(f"  unseen: {counted(unknown, 'card')}")


def _poker_rules(text: str) -> Rules:
    starts_with_an_option = "=" in text and len(text.partition("=")[0].split()) == 1
    rules = read_rules(f"{Game.LIARS_POKER} {text}" if starts_with_an_option else text)
    if not rules.claims:
        raise Failure(f"{rules.game} has no claims; --rules takes the rules of {Game.LIARS_POKER}")
    return rules


def _claim_and_cards(words: list[str], rules: Rules) -> tuple[Move, list[Card]]:
    """A claim may come without quotes, if there is only one place where it can end."""
    readings: list[tuple[Move, list[Card]]] = []
    fault: Exception | None = None
    lengths = _lengths_of_the_claim(words)
    words = [word.strip("".join(_OPENING_QUOTES + _CLOSING_QUOTES)) for word in words]
    for length in lengths:
        try:
            move = rules.move(" ".join(words[:length]))
        except Error as error:
            fault = fault or error
            continue
        if move.claim is None:
            fault = Failure(f"{move} is a move, but not a claim")
            continue
        try:
            readings.append((move, rules.cards(" ".join(words[length:]))))
        except Error as error:
            fault = error
    if len(readings) > 1:
        both = joined((_reading(*reading) for reading in readings), "or")
        raise Failure(f"that could mean {both}; type the claim that you mean, with its quotes")
    if not readings:
        assert fault is not None
        raise fault
    return readings[0]


def _lengths_of_the_claim(words: list[str]) -> list[int]:
    """How many of the words the claim may be. Quotes settle that, even those a shell left in."""
    lengths = list(range(1, min(len(words), _MOST_WORDS_IN_A_CLAIM) + 1))
    if words[0].startswith(_OPENING_QUOTES):
        return [n for n in lengths if words[n - 1].endswith(_CLOSING_QUOTES)][:1] or lengths
    return [1] if len(words[0].split()) > 1 else lengths


def _reading(claim: Move, cards: list[Card]) -> str:
    return f'"{claim.english}" with {" ".join(map(str, cards)) or "no cards"}'


def _report(claim: Move, cards: list[Card]) -> dict[str, object]:
    return {
        "rules": str(claim.rules),
        "claim": str(claim),
        "english": claim.english,
        "cards": [str(card) for card in cards],
    }


def _part_report(part: ClaimPart) -> dict[str, object]:
    card = None if part.card is None else str(part.card)
    return {"role": part.role, "card": card, "rank": part.rank, "suit": part.suit}


def _explain(verdict: Verdict) -> None:
    rules = verdict.claim.rules
    answer = ("True", "bold green") if verdict else ("False", "bold bright_red")
    show(Text.assemble(answer, f": {verdict.claim.english}."))
    parts = {role: [part for part in verdict.parts if part.role is role] for role in Role}
    cards = {role: [part.card for part in parts[role] if part.card] for role in Role}
    if cards[Role.NATURAL]:
        show_faces("  there:   ", cards[Role.NATURAL], rules)
    for part, card in zip(parts[Role.WILD], cards[Role.WILD], strict=True):
        show(
            Text.assemble("  stand-in: ", face(card, rules), f" for {_named(part, verdict.claim)}")
        )
    if missing := Counter(_named(part, verdict.claim) for part in parts[Role.MISSING]):
        names = (
            name if times == 1 else f"{name} ({times} times)" for name, times in missing.items()
        )
        show(f"  missing:  {', '.join(names)}")
    if cards[Role.SPARE]:
        show_faces("  too many:", cards[Role.SPARE], rules)
        show("A claim must be exact, unless the rules say exact=off.")


def _named(part: ClaimPart, claim: Move) -> str:
    """What the claim wants in one place: a card, a rank or a suit."""
    rules = claim.rules
    if part.rank is None:
        has_top_card = claim.claim is not None and claim.claim.rank is not None
        return f"a card of {part.suit}{' no higher than the top one' if has_top_card else ''}"
    if part.suit is not None:
        card = next(c for c in rules.deck if (c.rank, c.suit) == (part.rank, part.suit))
        return f"the {card.english}"
    # The claim of one such card names a rank. These rules may not offer it, but the usual ones do.
    return next(
        move.english
        for move in Rules(rules.game).claims
        if move.claim and (move.claim.kind, move.claim.rank) == (ClaimKind.SINGLE, part.rank)
    )

"""Cards on the screen. Colour only repeats what their text says."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from rich.text import Text

from .. import Card, Color, Game, Rules, Suit
from ._screen import console, show, width

_INK = {
    Color.RED: "bold bright_red",
    Color.GREEN: "bold green",
    Color.BLUE: "bold dodger_blue1",
    Color.YELLOW: "bold yellow",
    None: "bold magenta",
}
_FACE = {
    Color.RED: "bold bright_white on red3",
    Color.GREEN: "bold bright_white on green4",
    Color.BLUE: "bold bright_white on dodger_blue3",
    Color.YELLOW: "grey0 on gold1",
    None: "bold bright_white on purple4",
}
_PIPS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_RED_SUITS = Suit.DIAMONDS, Suit.HEARTS


def color_ink(color: Color | None) -> str:
    return _INK[color]


def ink(card: Card) -> str:
    """The style of a card's name within a sentence."""
    if card.is_hidden:
        return ""
    if card.game is Game.UNO:
        return color_ink(card.color)
    return color_ink(Color.RED) if card.suit in _RED_SUITS else "bold"


def face(card: Card, rules: Rules) -> Text:
    """A card as it lies on the table, in words that can be typed back."""
    if card.game is Game.UNO:
        return Text.assemble((f"[{card.english}]", _FACE[card.color]))
    assert card.suit is not None
    rank, suit = str(card)[:-1], str(card)[-1]
    if console(sys.stdout).encoding.startswith("utf"):
        suit = _PIPS[card.suit]
    label = f"[{'10' if rank == 'T' else rank}{suit}{' wild' if rules.is_wild(card) else ''}]"
    return Text.assemble((label, f"{'red3' if card.suit in _RED_SUITS else 'grey0'} on grey93"))


def show_faces(label: Text | str, cards: Iterable[Card], rules: Rules) -> None:
    """Prints cards after a label, on as many lines as it takes to keep each card whole."""
    line = Text.assemble(label)
    margin = len(line) if len(line) < width() // 2 else 1
    for card in cards:
        shown = face(card, rules)
        if len(line) + 1 + len(shown) > width():
            show(line)
            line = Text(" " * margin)
        line = Text.assemble(line, " ", shown)
    show(line)

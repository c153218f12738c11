"""Cards on the screen. Colour only repeats what their text says."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text

from .. import Card, CardSymbol, Color, Rules, Suit
from ._screen import console, show, width


class _Paint(NamedTuple):
    ink: str
    face: str


_PAINTS = {
    "red": _Paint("bold bright_red", "bold bright_white on red3"),
    "green": _Paint("bold green", "bold bright_white on green4"),
    "blue": _Paint("bold dodger_blue1", "bold bright_white on dodger_blue3"),
    "yellow": _Paint("bold yellow", "grey0 on gold1"),
    "pink": _Paint("bold hot_pink", "grey0 on hot_pink"),
    "teal": _Paint("bold dark_cyan", "bold bright_white on turquoise4"),
    "orange": _Paint("bold dark_orange", "grey0 on dark_orange"),
    "purple": _Paint("bold medium_purple1", "bold bright_white on purple4"),
}
# For a wild, and for any colour that has no paint here.
_OTHER = _Paint("bold", "bold bright_white on grey27")

_PIPS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}
_RED_SUITS = Suit.DIAMONDS, Suit.HEARTS
_HIGHEST_NUMBER = 10


def _paint(color: Color | None) -> _Paint:
    return _PAINTS.get(str(color), _OTHER)


def color_ink(color: Color | None) -> str:
    return _paint(color).ink


def ink(card: Card) -> str:
    """The style of a card's name within a sentence."""
    if card.is_hidden or card.symbol is CardSymbol.BLANK:
        return ""
    if card.suit is None:
        return color_ink(card.color)
    return color_ink(Color.RED) if card.suit in _RED_SUITS else "bold"


def face(card: Card, rules: Rules) -> Text:
    """A card as it lies on the table, in words that can be typed back."""
    if card.symbol is CardSymbol.BLANK:
        return Text.assemble((f"[{card.english}]", "grey0 on grey93"))
    if card.suit is None or card.rank is None:
        return Text.assemble((f"[{card.english}]", _paint(card.color).face))
    rank = card.rank if card.rank <= _HIGHEST_NUMBER else card.english[0].upper()
    suit = _PIPS[card.suit] if console(sys.stdout).encoding.startswith("utf") else card.suit[0]
    label = f"[{rank}{suit}{' wild' if rules.is_wild(card) else ''}]"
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

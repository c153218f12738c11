"""The library's sentences about a move, set in lines and colours."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from rich.text import Text

from .. import Event, EventKind, Rules
from .._events import kind_at, tell, unpack_events
from ._faces import color_ink, ink
from ._screen import is_terminal

YOU = "You"

_ON_ITS_OWN_LINE = {
    EventKind.ROUND,
    EventKind.DEALT,
    EventKind.TURNED,
    EventKind.COMMON,
    EventKind.FLIPPED,
    EventKind.FACE,
    EventKind.RECEIVED,
    EventKind.SHOWN,
    EventKind.VERDICT,
    EventKind.WON,
}
_HEADLINES = {
    EventKind.ROUND,
    EventKind.VERDICT,
    EventKind.WENT_OUT,
    EventKind.KNOCKED_OUT,
    EventKind.OUTLASTED,
    EventKind.WON,
}


def narration(rules: Rules, packed: bytes, names: Sequence[str] | None = None) -> list[Text | str]:
    """Lines of sentences about packed events. Without names, a seat goes by its number.

    Only a terminal gets colour. That needs the events unpacked, and takes most of the time.
    """
    events = unpack_events(rules, packed) if is_terminal(sys.stdout) else None
    lines: list[Text | str] = []
    has_room = False
    for text, places in tell(rules, packed, names):
        kind = kind_at(packed, places[0])
        if kind is EventKind.TURN:
            continue
        sentence = _styled(text, [events[place] for place in places]) if events else text
        stands_alone = kind in _ON_ITS_OWN_LINE
        if has_room and not stands_alone:
            lines[-1] = Text.assemble(lines[-1], " ", sentence) if events else f"{lines[-1]} {text}"
        else:
            lines.append(sentence)
        has_room = not stands_alone
    return lines


def _styled(text: str, events: Sequence[Event]) -> Text:
    sentence = Text(text)
    first = events[0]
    if first.card is not None:
        for card in {event.card for event in events if event.card is not None}:
            sentence.highlight_words([card.english], ink(card))
    elif first.kind in _HEADLINES:
        sentence.stylize("bold")
    elif first.claim is not None:
        sentence.highlight_words([first.claim.english], "bold")
    elif first.color is not None:
        sentence.highlight_words([first.color], color_ink(first.color))
    return sentence

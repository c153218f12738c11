"""The library's sentences about a move, set in lines and colours."""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from .. import Event, EventKind, Sentence, narrate
from ._faces import color_ink, ink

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


def narration(events: Sequence[Event], names: Sequence[str] | None = None) -> list[Text]:
    """Lines of sentences. Without names, a seat goes by its number."""
    lines: list[Text] = []
    has_room = False
    for told in narrate([event for event in events if event.kind is not EventKind.TURN], names):
        sentence = _styled(told)
        stands_alone = told.events[0].kind in _ON_ITS_OWN_LINE
        if has_room and not stands_alone:
            lines[-1] = Text.assemble(lines[-1], " ", sentence)
        else:
            lines.append(sentence)
        has_room = not stands_alone
    return lines


def _styled(told: Sentence) -> Text:
    sentence = Text(told.text)
    first = told.events[0]
    if first.card is not None:
        for card in {event.card for event in told.events if event.card is not None}:
            sentence.highlight_words([card.english], ink(card))
    elif first.kind in _HEADLINES:
        sentence.stylize("bold")
    elif first.claim is not None:
        sentence.highlight_words([first.claim.english], "bold")
    elif first.color is not None:
        sentence.highlight_words([first.color], color_ink(first.color))
    return sentence

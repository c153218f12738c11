"""The events of a move, in the library's sentences, with those about many cards made into one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.text import Text

from .. import Event, EventKind
from ._faces import color_ink, ink
from ._wording import counted

YOU = "You"

_UNTOLD = {EventKind.TURN, EventKind.SAFE}
_CARD_BY_CARD = {
    EventKind.COMMON,
    EventKind.DEALT,
    EventKind.DREW,
    EventKind.RECEIVED,
    EventKind.SHOWN,
}
_ON_ITS_OWN_LINE = {
    EventKind.ROUND,
    EventKind.DEALT,
    EventKind.TURNED,
    EventKind.COMMON,
    EventKind.RECEIVED,
    EventKind.SHOWN,
    EventKind.VERDICT,
    EventKind.WON,
}
_HEADLINES = {EventKind.ROUND, EventKind.VERDICT, EventKind.WENT_OUT, EventKind.WON}


def narrate(events: Sequence[Event], names: Sequence[str] | None = None) -> list[Text]:
    """Lines of sentences. Without names, a seat goes by its number."""
    lines: list[Text] = []
    has_room = False
    for group in _groups(events):
        sentence = _sentence(group, names)
        stands_alone = group[0].kind in _ON_ITS_OWN_LINE
        if has_room and not stands_alone:
            lines[-1] = Text.assemble(lines[-1], " ", sentence)
        else:
            lines.append(sentence)
        has_room = not stands_alone
    return lines


def _groups(events: Sequence[Event]) -> Iterator[list[Event]]:
    owed = [event.value for event in events if event.kind is EventKind.PENDING]
    # A penalty that is drawn at once needs no running total.
    untold = _UNTOLD if owed and owed[-1] else _UNTOLD | {EventKind.PENDING}
    told = (event for event in events if event.kind not in untold)
    for kind, run in groupby(told, key=lambda event: event.kind):
        groups: dict[object, list[Event]] = {}
        for index, event in enumerate(run):
            key = (event.seat, event.other, event.reason) if kind in _CARD_BY_CARD else index
            groups.setdefault(key, []).append(event)
        yield from groups.values()


def _sentence(group: list[Event], names: Sequence[str] | None) -> Text:
    first = group[0]
    words = first.sentence(names).replace(f" {YOU}", f" {YOU.lower()}")
    if first.card is not None:
        before, name, after = words.rpartition(first.card.english)
        if name:
            return Text.assemble(before, _cards(group), after)
    sentence = Text(words)
    if first.kind in _HEADLINES:
        sentence.stylize("bold")
    elif first.claim is not None:
        sentence.highlight_words([first.claim.english], "bold")
    elif first.color is not None:
        sentence.highlight_words([first.color], color_ink(first.color))
    return sentence


def _cards(group: list[Event]) -> Text:
    cards = [event.card for event in group if event.card is not None]
    if len(cards) > 1 and all(card.is_hidden for card in cards):
        return Text(counted(len(cards), "card"))
    return Text(", ").join(Text(card.english, ink(card)) for card in cards)

"""What a move brings about, for a screen to show."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from . import _abi, _native
from ._arguments import INT32_MAX, c_string, integer, listed, wrong_type
from ._cards import Card, optional_card
from ._enums import Color, Direction, DrawReason, EventKind, Phase, Status
from ._errors import refusal
from ._named import by_code
from ._native import EVENT_SIZE, lib
from ._rules import Move, Rules

MAX_NAME_BYTES = 256

_KINDS = by_code(EventKind)

# The kinds whose `value` is not a plain number, with the property that decodes it.
_DECODED_BY = {
    EventKind.TURNED: "color",
    EventKind.PLAYED: "color",
    EventKind.FLIPPED: "color",
    EventKind.COLOR: "color",
    EventKind.DREW: "reason",
    EventKind.REVERSED: "direction",
    EventKind.CLAIMED: "claim",
    EventKind.TURN: "phase",
}


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened, as one viewer saw it. `str(event)` tells it in English."""

    kind: EventKind
    seat: int | None
    other: int | None
    card: Card | None
    value: int
    change: int
    rules: Rules = field(repr=False)

    @property
    def color(self) -> Color | None:
        """The colour that was named, or is in force after a card is turned, played or flipped."""
        return by_code(Color).get(self.value) if self._holds("color") else None

    @property
    def reason(self) -> DrawReason | None:
        """Why a card was drawn."""
        return by_code(DrawReason)[self.value] if self._holds("reason") else None

    @property
    def direction(self) -> Direction | None:
        """Where play goes after it is reversed."""
        return by_code(Direction)[self.value] if self._holds("direction") else None

    @property
    def claim(self) -> Move | None:
        """The claim that was made."""
        return self.rules.move(self.value) if self._holds("claim") else None

    @property
    def phase(self) -> Phase | None:
        """The phase that a turn starts in."""
        return by_code(Phase)[self.value] if self._holds("phase") else None

    def sentence(self, names: Iterable[str] | None = None) -> str:
        """The event in English, with a name for each seat if you like. The wording may change."""
        arguments = self.rules._c, self._packed(), _name_array(self.rules, names)
        return _native.get_text(lib.cr_event_format, *arguments)

    def to_dict(self) -> dict[str, str | int | None]:
        """The event as JSON can hold it, with cards and claims in their short form."""
        fields: dict[str, str | int | None] = {
            "kind": str(self.kind),
            "seat": self.seat,
            "other": self.other,
            "card": None if self.card is None else str(self.card),
            "value": self.value,
            "change": self.change,
        }
        if name := _DECODED_BY.get(self.kind):
            decoded = getattr(self, name)
            fields[name] = None if decoded is None else str(decoded)
        return fields

    def _holds(self, name: str) -> bool:
        return _DECODED_BY.get(self.kind) == name

    def _packed(self) -> bytes:
        card = int(self.card) if isinstance(self.card, Card) else self.card
        numbers = self.seat, self.other, card, self.value, self.change
        fields = [
            -1 if n is None else integer(n, "a field", -INT32_MAX, INT32_MAX) for n in numbers
        ]
        return bytes(_abi.cr_event(self.kind.code, *fields))

    def __str__(self) -> str:
        return self.sentence()


@dataclass(frozen=True, slots=True)
class Sentence:
    """One English sentence, with the events that it tells. Since 1.1."""

    text: str
    events: tuple[Event, ...]

    def __str__(self) -> str:
        return self.text


def narrate(events: Iterable[Event], names: Iterable[str] | None = None) -> list[Sentence]:
    """Tells events, such as those of one move, as a person would. Since 1.1.

    The cards that a seat draws, gets or shows make one sentence, and what goes without saying is
    left out. `names` has a name for each seat. The wording may change.
    """
    given = listed(events, "events")
    for event in given:
        if not isinstance(event, Event):
            raise wrong_type("an event", "an Event", event)
        if event.rules is not given[0].rules and event.rules != given[0].rules:
            raise refusal(Status.WRONG_GAME, "the events must all have the same rules")
    if not given:
        return []
    told = tell(given[0].rules, pack_events(given), names)
    return [Sentence(text, tuple(given[place] for place in places)) for text, places in told]


def tell(rules: Rules, packed: bytes, names: Iterable[str] | None) -> list[tuple[str, list[int]]]:
    """Each sentence about packed events, with the places of the events that it tells."""
    count = len(packed) // EVENT_SIZE
    lines = array("i", [0]) * count
    address, _ = lines.buffer_info()
    arguments = rules._c, packed, count, _name_array(rules, names), address
    texts = _native.get_text(lib.cr_events_format, *arguments).split("\n")[:-1]
    told: list[tuple[str, list[int]]] = [(text, []) for text in texts]
    for place, line in enumerate(lines):
        if line >= 0:
            told[line][1].append(place)
    return told


def _name_array(rules: Rules, names: Iterable[str] | None) -> object:
    if names is None:
        return None
    encoded = [c_string(name, "a name") for name in listed(names, "names")]
    if len(encoded) != rules.players:
        message = f"{rules.players} seats need as many names, not {len(encoded)}"
        raise refusal(Status.RANGE, message)
    if max(map(len, encoded)) > MAX_NAME_BYTES:
        raise refusal(Status.RANGE, f"a name must be at most {MAX_NAME_BYTES} bytes long")
    return _native.string_array(encoded)


def pack_events(events: Iterable[Event]) -> bytes:
    """The events as the library lays them out, end to end."""
    return b"".join(map(Event._packed, events))


def unpack_events(rules: Rules, packed: bytes) -> list[Event]:
    starts = range(0, len(packed), EVENT_SIZE)
    return [_unpacked(rules, packed[start : start + EVENT_SIZE]) for start in starts]


def kind_at(packed: bytes, place: int) -> EventKind:
    return _KINDS[_abi.cr_event.from_buffer_copy(packed, place * EVENT_SIZE).kind]


@lru_cache(maxsize=4096)
def _unpacked(rules: Rules, data: bytes) -> Event:
    """A match repeats the same few hundred events, and finding one is quicker than making it."""
    raw = _abi.cr_event.from_buffer_copy(data)
    return Event(
        kind=_KINDS[raw.kind],
        seat=_native.optional(raw.seat),
        other=_native.optional(raw.other),
        card=optional_card(rules.game, raw.card),
        value=raw.value,
        change=raw.change,
        rules=rules,
    )

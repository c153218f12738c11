"""What a move brings about, for a screen to show."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _abi, _native
from ._arguments import INT32_MAX, c_string, integer, listed, wrong_type
from ._cards import Card, optional_card
from ._enums import Color, Direction, DrawReason, EventKind, Phase, Status
from ._errors import refusal
from ._named import by_code
from ._native import lib
from ._rules import Move, Rules

MAX_NAME_BYTES = 256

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
        event = _native.reference(self._struct())
        return _native.get_text(lib.cr_event_format, self.rules._c, event, self._names(names))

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

    def _struct(self) -> _abi.cr_event:
        card = int(self.card) if isinstance(self.card, Card) else self.card
        numbers = self.seat, self.other, card, self.value, self.change
        fields = (
            -1 if n is None else integer(n, "a field", -INT32_MAX, INT32_MAX) for n in numbers
        )
        return _abi.cr_event(self.kind.code, *fields)

    def _names(self, names: Iterable[str] | None) -> object:
        if names is None:
            return None
        encoded = [c_string(name, "a name") for name in listed(names, "names")]
        if len(encoded) != self.rules.players:
            message = f"{self.rules.players} seats need as many names, not {len(encoded)}"
            raise refusal(Status.RANGE, message)
        if max(map(len, encoded)) > MAX_NAME_BYTES:
            raise refusal(Status.RANGE, f"a name must be at most {MAX_NAME_BYTES} bytes long")
        return _native.string_array(encoded)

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
    structs = _native.struct_array(_abi.cr_event, [event._struct() for event in given])
    lines = _native.int_array([0] * len(given))
    arguments = given[0].rules._c, structs, len(given), given[0]._names(names), lines
    texts = _native.get_text(lib.cr_events_format, *arguments).split("\n")[:-1]
    told: list[list[Event]] = [[] for _ in texts]
    for event, line in zip(given, lines, strict=True):
        if line >= 0:
            told[line].append(event)
    return [Sentence(text, tuple(group)) for text, group in zip(texts, told, strict=True)]


def make_event(rules: Rules, raw: _abi.cr_event) -> Event:
    return Event(
        kind=by_code(EventKind)[raw.kind],
        seat=_native.optional(raw.seat),
        other=_native.optional(raw.other),
        card=optional_card(rules.game, raw.card),
        value=raw.value,
        change=raw.change,
        rules=rules,
    )

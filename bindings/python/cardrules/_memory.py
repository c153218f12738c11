"""What one seat remembers of a match: starting a memory, feeding it, and sampling from it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, SupportsIndex, final

from . import _abi, _native
from ._arguments import document, listed, wrong_type
from ._enums import Status, Viewer
from ._errors import refusal
from ._events import Event, pack_events
from ._native import lib
from ._remembered import Remembered
from ._rules import Rules, rules_at
from ._seeds import Seed, seed_bytes
from ._state import State, checked_state, make_state


@final
class Memory(Remembered):
    """What a seat, or the `SPECTATOR`, has learnt from its own events. Since 1.1.

    `Memory(rules, seat)` is for a new match, and `Memory.from_view(view)` for a position or a
    match that is under way. Memories are immutable, hashable and picklable.
    """

    __slots__ = ()

    def __new__(cls, rules: Rules | str, seat: SupportsIndex | Viewer) -> Memory:
        rules = Rules(rules)
        if seat is Viewer.ALL_SEEING:
            raise refusal(Status.NO_SUCH_SEAT, "a memory is that of a seat or of the SPECTATOR")
        viewer = seat.code if isinstance(seat, Viewer) else rules._seat(seat)
        return make_memory(_native.get_memory(lib.cr_memory_init, rules._c, viewer), rules)

    @staticmethod
    def from_view(view: State) -> Memory:
        """A memory that starts with what a view shows."""
        raw = _native.get_memory(lib.cr_memory_from_view, checked_state(view)._raw)
        return make_memory(raw, view.rules)

    @staticmethod
    def loads(text: str | bytes) -> Memory:
        """Reads what `dumps` wrote."""
        data = document(text)
        raw = _native.blank_memory()
        _native.check(_native.explained(lib.cr_memory_parse, text)(data, len(data), raw))
        return make_memory(raw, rules_at(lib.cr_memory_rules(raw)))

    def dumps(self) -> str:
        """A save: one checksummed line. It holds the seat's own cards."""
        return _native.get_text(lib.cr_memory_format, self._raw, guess=_abi.MAX_SAVE)

    def after(self, events: Iterable[Event]) -> Memory:
        """The memory after all the events of one move or more, as its viewer saw them."""
        given = listed(events, "events")
        for event in given:
            if not isinstance(event, Event):
                raise wrong_type("an event", "an Event", event)
            self._require_rules(event.rules, "an event")
        raw = _native.get_memory(lib.cr_memory_after, self._raw, pack_events(given), len(given))
        return make_memory(raw, self._rules)

    def recall(self, view: State) -> State:
        """The seat's present view, with every card named whose place the memory knows."""
        self._require_rules(checked_state(view).rules, "the view")
        raw = _native.get_state(lib.cr_memory_recall, self._raw, view._raw)
        return make_state(raw, self._rules)

    def sample(self, view: State, seed: Seed = None) -> State:
        """A full state that agrees with the seat's present view and all that is certain."""
        self._require_rules(checked_state(view).rules, "the view")
        raw = _native.get_state(lib.cr_memory_sample, self._raw, view._raw, seed_bytes(seed))
        return make_state(raw, self._rules)

    def _require_rules(self, rules: Rules, what: str) -> None:
        if rules is not self._rules and rules != self._rules:
            message = f"{what} has the rules {rules}, and the memory {self._rules}"
            raise refusal(Status.WRONG_GAME, message)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Memory):
            return NotImplemented
        return bytes(self._raw) == bytes(other._raw)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        whose = "the spectator" if self.viewer is Viewer.SPECTATOR else f"seat {self.viewer}"
        return f"<Memory of {whose} in {self._rules}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Memory.loads, (self.dumps(),)

    def __copy__(self) -> Memory:
        return self

    def __deepcopy__(self, memo: object) -> Memory:
        return self


# A pickle names this function, and should not depend on the package's inner layout.
Memory.loads.__module__ = "cardrules"


def by_seat(memories: Iterable[Memory], rules: Rules) -> list[_native.RawState | None]:
    """Each memory in the place of its seat, and None for the seats that have none."""
    placed: list[_native.RawState | None] = [None] * rules.players
    for memory in listed(memories, "memories"):
        if not isinstance(memory, Memory):
            raise wrong_type("a memory", "a Memory", memory)
        memory._require_rules(rules, "the state")
        seat = memory.viewer
        if isinstance(seat, Viewer) or placed[seat] is not None:
            raise refusal(Status.OTHER_VIEWER, "each memory must be that of a different seat")
        placed[seat] = memory._raw
    return placed


def make_memory(raw: _native.RawState, rules: Rules) -> Memory:
    """Takes over the bytes, which nothing may write to again."""
    memory = object.__new__(Memory)
    memory._raw = raw
    memory._rules = rules
    return memory

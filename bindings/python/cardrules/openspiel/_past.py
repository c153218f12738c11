"""What each viewer has seen of a match. It is worked out only for those who are asked about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from .._chance import Chance
from .._enums import Viewer
from .._events import Event
from .._memory import Memory
from .._rules import Rules
from .._state import State

Watcher: TypeAlias = int | Viewer


class Step(NamedTuple):
    """A seat's move with all its cards, or with None its waiting."""

    seat: int
    made: Chance | None

    def events(self, viewer: Watcher) -> list[Event]:
        return [] if self.made is None else self.made.events(viewer)

    def line(self, viewer: Watcher) -> str:
        if self.made is None:
            return f"\n{self.seat} wait"
        return f"\n{self.seat} {self.made.move}: {', '.join(map(_brief, self.events(viewer)))}"


def _brief(event: Event) -> str:
    fields = event.kind, event.seat, event.other, event.card, event.value
    return " ".join("-" if field is None else str(field) for field in fields)


@dataclass(frozen=True, slots=True)
class Past:
    """Each text and memory is kept with the number of steps that it has taken in."""

    steps: tuple[Step, ...]
    texts: dict[Watcher, tuple[int, str]]
    memories: dict[int, tuple[int, Memory]]

    @staticmethod
    def blank(rules: Rules) -> Past:
        seats = range(rules.players)
        texts: dict[Watcher, tuple[int, str]] = {seat: (0, f"seat {seat}") for seat in seats}
        texts[Viewer.SPECTATOR] = 0, "public"
        return Past((), texts, {seat: (0, Memory(rules, seat)) for seat in seats})

    def then(self, step: Step) -> Past:
        return Past((*self.steps, step), self.texts.copy(), self.memories.copy())

    def text(self, viewer: Watcher) -> str:
        """A line for each step, with all that the viewer saw of it."""
        taken, text = self.texts[viewer]
        text += "".join(step.line(viewer) for step in self.steps[taken:])
        self.texts[viewer] = len(self.steps), text
        return text

    def memory(self, seat: int) -> Memory:
        taken, memory = self.memories[seat]
        for step in self.steps[taken:]:
            memory = memory.after(step.events(seat))
        self.memories[seat] = len(self.steps), memory
        return memory

    def imagined(self, seat: int, sample: State) -> Past:
        """The past of a seat's sample. What the others really saw would give their cards away, so
        they get only the public past and their views of the sample."""
        public = self.text(Viewer.SPECTATOR)
        past = Past((), {Viewer.SPECTATOR: (0, public)}, {seat: (0, self.memory(seat))})
        past.texts[seat] = 0, self.text(seat)
        for other in set(range(sample.players)) - {seat}:
            view = sample.view(other)
            past.texts[other] = 0, f"{public}\nseat {other} sees {view.dumps()}"
            past.memories[other] = 0, Memory.from_view(view)
        return past

    def __reduce__(self) -> tuple[Any, ...]:
        texts = {viewer: (0, self.text(viewer)) for viewer in self.texts}
        return Past, ((), texts, {seat: (0, self.memory(seat)) for seat in self.memories})

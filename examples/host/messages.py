"""Reads what clients send, and writes what they are sent. README.md describes each message."""

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from history import History, Step, viewer

import cardrules

LONGEST_MESSAGE = 1000

Shape = dict[str, type]
JOIN: Shape = {"token": str}
RESUME: Shape = {"token": str, "after": int}
MOVE: Shape = {"move": str, "after": int}
GET: Shape = {"get": str}


class Refused(Exception):
    """A message that the host itself turns down. It has a status, as the library's errors do."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Notice:
    """What everyone at a table is told, apart from the cards."""

    deadline: float | None
    round_deadline: float | None
    waiting_for: list[int]
    bots: list[int]
    seed_hash: str


def read(message: str | bytes, *shapes: Shape) -> dict[str, Any]:
    """A JSON object with exactly the fields of one shape. No shape has a seat: the token does."""
    if len(message) > LONGEST_MESSAGE:
        raise Refused("too_long", f"a message may have at most {LONGEST_MESSAGE} characters")
    try:
        request = json.loads(message)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict) or {k: type(v) for k, v in request.items()} not in shapes:
        wanted = ", or only ".join(map(_describe, shapes))
        raise Refused("bad_message", f"expected a JSON object with only {wanted}")
    return request


def update(history: History, seat: int | None, steps: Iterable[Step], notice: Notice) -> str:
    return _write(
        "update",
        seat=seat,
        moves=len(history),
        view=history.state.view(viewer(seat)).dumps(),
        events=_events(steps, seat),
        now=time.time(),
        **vars(notice),
    )


def missed(moves: int, seat: int | None, steps: Iterable[Step]) -> str:
    return _write("missed", moves=moves, events=_events(steps, seat))


def notice(notice: Notice) -> str:
    return _write("notice", now=time.time(), **vars(notice))


def log(history: History) -> str:
    if not history.state.is_over:
        raise Refused("not_over", "the log shows every card, so it is secret until the match ends")
    return _write("log", log=history.record().dumps())


def error(error: Refused | cardrules.Error) -> str:
    return _write("error", status=error.status, message=str(error))


def _events(steps: Iterable[Step], seat: int | None) -> list[Mapping[str, object]]:
    return [_event(event) for step in steps for event in step.events(seat)]


@lru_cache(maxsize=4096)
def _event(event: cardrules.Event) -> Mapping[str, object]:
    """Most events are the same for every seat, and come again and again."""
    return event.to_dict() | {"text": str(event)}


def _describe(shape: Shape) -> str:
    return " and ".join(f'"{name}" ({kind.__name__})' for name, kind in shape.items())


def _write(kind: str, /, **fields: object) -> str:
    return json.dumps({"type": kind, **fields})

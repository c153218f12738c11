"""A match on the disk: a log, after a comment that says who sits where."""

from __future__ import annotations

import os
import re

from .. import ALL_SEEING
from ._failure import Failure
from ._match import Match
from ._reading import read_record
from ._screen import complain
from ._seating import bot_names, check_seat, fill_seats
from ._writing import replacing

_PERSON = "you"


class SaveFile:
    """Where a match is kept, if anywhere, and how much of it is there."""

    def __init__(self, match: Match, path: str | None = None) -> None:
        """`path` is a file that holds the match as it stands."""
        self.path = path
        self._match = match
        self._length = match.length

    @property
    def is_behind(self) -> bool:
        return self._length != self._match.length

    def write(self, path: str) -> None:
        """Saves the match, and makes this the file to keep it in."""
        match, record = self._match, self._match.record
        seats = ", ".join(match.bots.get(seat, _PERSON) for seat in range(record.start.players))
        with replacing(path) as file:
            file.write(f"# seats: {seats}\n{record.dumps()}".encode())
        self.path, self._length = path, len(record.moves)

    def catch_up(self) -> None:
        if self.path is not None and self.is_behind:
            self.write(self.path)


def is_taken(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def resume(path: str, seat: int | None, names: list[str], seed: int | None) -> tuple[Match, bool]:
    """The match in a file, and whether it is one of ours, which later saves may replace.

    A seat or bots that are given go before those in the file.
    """
    reading = read_record(path, os.urandom(32) if seed is None else seed)
    if reading.fault is not None and not reading.is_cut_off:
        lacks_seed = not reading.has_seed and seed is None
        raise Failure(reading.complaint + ("; the file has no seed" if lacks_seed else ""))
    start = reading.record.start
    if start.viewer is not ALL_SEEING:
        raise Failure(f"{reading.name} holds only a view of a match, so it cannot be played on")
    comment = re.search(r"(?i)#\s*seats\s*:([^\r\n#]*)", reading.text)
    seated = bot_names(comment[1]) if comment else []
    is_ours = len(seated) == start.players and seated.count(_PERSON) == 1
    if is_ours:
        seat = seated.index(_PERSON) if seat is None else seat
        names = names or [name for name in seated if name != _PERSON]
    bots = fill_seats(start.rules, names, start.players - 1)
    match = Match(reading.record, check_seat(start.rules, seat or 0), bots)
    if reading.is_cut_off:
        complain(f"{reading.name}: its last line is cut off, so play goes on from the one before")
    return match, is_ours and os.path.isfile(path)

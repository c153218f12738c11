"""A match on the disk: a log, after a comment that says who sits where."""

from __future__ import annotations

import os
import re

from .. import ALL_SEEING, Error
from ._failure import Failure, reason
from ._match import Match
from ._reading import Reading, read_record
from ._screen import complain
from ._seating import bot_names, check_seat, fill_seats
from ._wording import counted
from ._writing import replacing

_PERSON = "you"
_COMMENT = re.compile(r"#[^\r\n#]*")
_SEATS = re.compile(r"(?i)#\s*seats\s*:(.*)")
# What the line may look like once somebody has written into its first words.
_EDITED_SEATS = re.compile(rf"(?i)#(?=.*\bseats?\b)(?=.*[:=,]\s*{_PERSON}\b|.*\b{_PERSON}\s*,)")


class SaveFile:
    """Where a match is kept, if anywhere, and how much of it is there."""

    def __init__(self, match: Match, path: str | None = None, notes: str = "") -> None:
        """`path` is a file that holds the match as it stands. `notes` are lines of comment."""
        self.path = path
        self.match = match
        self._notes = notes
        self._length = match.length

    @property
    def is_behind(self) -> bool:
        return self._length != self.match.length

    def write(self, path: str) -> None:
        """Saves the match, and makes this the file to keep it in."""
        match, record = self.match, self.match.record
        seats = ", ".join(match.bots.get(seat, _PERSON) for seat in range(record.start.players))
        with replacing(path) as file:
            file.write(f"# seats: {seats}\n{self._notes}{record.dumps()}".encode())
        self.path, self._length = path, len(record.moves)

    def catch_up(self) -> None:
        if self.path is not None and self.is_behind:
            self.write(self.path)


def is_taken(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > 0


def resume(path: str, seat: int | None, names: list[str], seed: int | None) -> SaveFile:
    """The match in a file. Later saves replace that file only if `play` wrote it.

    A seat or bots that are given go before those in the file.
    """
    reading = read_record(path, os.urandom(32) if seed is None else seed)
    if reading.fault is not None and not reading.is_cut_off:
        lacks_seed = not reading.has_seed and seed is None
        raise Failure(reading.complaint + ("; the file has no seed" if lacks_seed else ""))
    start = reading.record.start
    if start.viewer is not ALL_SEEING:
        raise Failure(f"{reading.name} holds only a view of a match, so it cannot be played on")
    try:
        seated = _seated(reading, check_bots=not names)
    except Failure:
        if seat is None or not names:
            raise
        seated = []
    if seated:
        seat = seated.index(_PERSON) if seat is None else seat
        names = names or [name for name in seated if name != _PERSON]
    bots = fill_seats(start.rules, names, start.players - 1)
    match = Match(reading.record, check_seat(start.rules, seat or 0), bots)
    if reading.is_cut_off:
        complain(f"{reading.name}: its last line is cut off, so play goes on from the one before")
    notes = (note.rstrip() for note in _COMMENT.findall(reading.text) if not _SEATS.match(note))
    is_ours = bool(seated) and os.path.isfile(path)
    return SaveFile(match, path if is_ours else None, "".join(f"{note}\n" for note in notes))


def _seated(reading: Reading, check_bots: bool) -> list[str]:
    """Who has each seat, or nobody if the file does not say.

    A line that cannot be read is refused, since a guess could show the person a bot's hand.
    """
    rules = reading.record.start.rules
    comments = _COMMENT.findall(reading.text)
    lines = list(filter(_SEATS.match, comments)) or list(filter(_EDITED_SEATS.match, comments))
    seated: list[str] = []
    for line in lines:
        try:
            names = _names_in(line, rules.players)
            if seated and names != seated:
                raise Failure("an earlier line gives other seats")
            if check_bots:
                fill_seats(rules, [name for name in names if name != _PERSON], rules.players - 1)
        except (Failure, Error) as error:
            raise Failure(
                f"{reading.name}: cannot tell who sits where from '{line.strip()[:120]}': "
                f"{reason(error)}; mend the line and put any note after a second #, "
                "or give both --seat and --bots"
            ) from None
        seated = names
    return seated


def _names_in(line: str, players: int) -> list[str]:
    if not (found := _SEATS.match(line)):
        raise Failure("it must start with '# seats:'")
    names = bot_names(found[1])
    if len(names) != players:
        raise Failure(f"it has {counted(len(names), 'name')} for {players} seats")
    if names.count(_PERSON) != 1:
        raise Failure(f"exactly one seat must be called '{_PERSON}'")
    return names

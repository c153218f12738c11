"""A match that survives a crash: a folder with the tokens and an appended log."""

import contextlib
import fcntl
import os
import re
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from fairness import opening

import cardrules

DEFAULT_RULES = "uno players=2"
LOG_NAME = "match.log"


class MatchLog:
    """Goes on with the match in a folder, or starts one there. All its files hold secrets.

    Opening it and appending to it wait for the disk, so call them from a thread.
    """

    def __init__(
        self, folder: Path, rules: cardrules.Rules | None, out: Sequence[int] = ()
    ) -> None:
        """`out` lists the seats that start as empty chairs, if the match is new."""
        self.path = folder / LOG_NAME
        with contextlib.ExitStack() as files:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder = os.open(folder, os.O_RDONLY)
            files.callback(os.close, self._folder)
            try:
                fcntl.flock(self._folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise OSError("another host is running this match") from None

            if not self.path.exists():
                self._start(opening(rules or cardrules.Rules(DEFAULT_RULES), out))
            self.record = self._recover()
            """The match as it was when the folder was opened."""
            note = re.search(rb"# (\d+\.\d+) seconds left\s*\Z", self.path.read_bytes())
            self.seconds_left = float(note[1]) if note else None
            """What the round's clock showed at the last move, if rounds were timed."""
            if rules not in (None, self.record.start.rules):
                raise ValueError(f"its match is {self.record.start.rules}, not {rules}")
            if not self.token_path(None).exists():
                self._make_token(None)
            seats = [*range(self.record.start.players), None]
            self.tokens = {seat: self._read_token(seat) for seat in seats}

            # It stays open, so a flood of connections cannot take the descriptor that a move needs.
            self._file = files.enter_context(self.path.open("ab"))
            # A host that was killed may have written a move and not yet synced it.
            os.fsync(self._file.fileno())
            self._files = files.pop_all()

    def token_path(self, seat: int | None) -> Path:
        """The file with a seat's token, or with None the spectators' token."""
        return self.path.with_name("spectator.token" if seat is None else f"seat{seat}.token")

    def append(self, seat: int, move: cardrules.Move, seconds_left: float | None) -> None:
        """Returns once the move is on the disk. The round's clock goes with it, as a comment."""
        note = "" if seconds_left is None else f"  # {seconds_left:.1f} seconds left"
        self._file.write(f"{seat}:{move}{note}\n".encode())
        self._file.flush()
        os.fsync(self._file.fileno())

    def close(self) -> None:
        self._files.close()

    def _start(self, start: cardrules.State) -> None:
        for seat in *range(start.players), None:
            self._make_token(seat)
        # The log comes last, so a crash before then leaves no match at all.
        self._create(self.path, cardrules.Record(start, ()).dumps())

    def _recover(self) -> cardrules.Record:
        text = self.path.read_bytes()
        try:
            return cardrules.load_record(text)
        except cardrules.ParseError as error:
            if error.good_length is None:
                raise
            # Nobody was told of the torn move, so it never happened.
            record = cardrules.load_record(text[: error.good_length])
            os.truncate(self.path, error.good_length)
            print(f"Dropped line {error.line} of {self.path}: it was cut off", file=sys.stderr)
            return record

    def _make_token(self, seat: int | None) -> None:
        self._create(self.token_path(seat), secrets.token_urlsafe() + "\n")

    def _read_token(self, seat: int | None) -> str:
        token = self.token_path(seat).read_text(encoding="utf-8-sig").strip()
        if not token:
            raise ValueError(f"{self.token_path(seat).name} is empty")
        return token

    def _create(self, path: Path, text: str) -> None:
        """The file gets its name only when it is whole."""
        draft = path.with_suffix(".new")
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        os.fsync(self._folder)

"""A match that survives a crash: a folder with the seats' tokens and an appended log."""

import fcntl
import os
import secrets
import sys
from pathlib import Path

import cardrules


class MatchLog:
    """Goes on with the match in a folder, or starts one there. Both files hold secrets."""

    def __init__(self, folder: Path, rules: cardrules.Rules | None) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(self._folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OSError("another host is running this match") from None

        self._path = folder / "match.log"
        if not self._path.exists():
            self._start(rules or cardrules.Rules("uno", players=2))
        record = self._recover()
        if rules not in (None, record.start.rules):
            raise ValueError(f"its match is {record.start.rules}, not {rules}")
        self.state = record.end
        self.moves = len(record.moves)
        self.tokens = [self._read_token(seat) for seat in range(self.state.players)]

    def token_path(self, seat: int) -> Path:
        return self._path.with_name(f"seat{seat}.token")

    def play(self, move: cardrules.Move, seat: int) -> None:
        """Makes a move. It is on the disk before anyone can hear of it."""
        state = self.state.apply(move, seat)
        _write(self._path, os.O_APPEND, f"{seat}:{move}\n")
        self.state = state
        self.moves += 1

    def _start(self, rules: cardrules.Rules) -> None:
        for seat in range(rules.players):
            _write(self.token_path(seat), os.O_CREAT | os.O_TRUNC, secrets.token_urlsafe() + "\n")
        # The log gets its name last, so a crash before then leaves no match at all.
        draft = self._path.with_suffix(".new")
        _write(draft, os.O_CREAT | os.O_TRUNC, cardrules.Record(cardrules.new(rules), ()).dumps())
        draft.replace(self._path)
        os.fsync(self._folder)

    def _recover(self) -> cardrules.Record:
        text = self._path.read_bytes()
        try:
            return cardrules.load_record(text)
        except cardrules.ParseError as error:
            if error.good_length is None:
                raise
            # Nobody was told of the torn move, so it never happened.
            record = cardrules.load_record(text[: error.good_length])
            os.truncate(self._path, error.good_length)
            print(f"Dropped line {error.line} of {self._path}: it was cut off", file=sys.stderr)
            return record

    def _read_token(self, seat: int) -> str:
        token = self.token_path(seat).read_text(encoding="utf-8-sig").strip()
        if not token:
            raise ValueError(f"{self.token_path(seat).name} is empty")
        return token


def _write(path: Path, flags: int, text: str) -> None:
    with open(os.open(path, os.O_WRONLY | flags, 0o600), "wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())

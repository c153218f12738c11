"""Reading a record from a file, however an editor saved it."""

from __future__ import annotations

import sys
from dataclasses import dataclass

import charset_normalizer

from .. import Error, Record, Status
from .._arguments import MAX_TEXT
from .._records import parse_record
from .._seeds import seed_bytes
from ._failure import Failure, reason

STANDARD_STREAM = "-"

_DOS_END_OF_FILE = "\x1a"

# Outside its comments, a record is ASCII but for suits, dashes and spaces. Latin-1 takes any byte,
# so it serves for the code pages that differ from these only in comments.
_ENCODINGS = [
    *("utf_8", "cp1252", "latin_1"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
# Lists of cards look far less like prose than the detector expects of text.
_MOST_DISORDER = 2.0


@dataclass(frozen=True, slots=True)
class Reading:
    """A file's record, as far as it is good."""

    name: str
    text: str
    record: Record
    fault: Error | None
    """What is wrong with the move that would come next."""
    has_seed: bool

    @property
    def is_cut_off(self) -> bool:
        return self.fault is not None and self.fault.status is Status.CUT_OFF

    @property
    def complaint(self) -> str:
        assert self.fault is not None
        if self.is_cut_off:
            # The library counts the good part in bytes of UTF-8, which the file may not be.
            return (
                f"{self.name}: line {self.fault.line}: the log is cut off: '{self.fault.word}' "
                "has no line end, so it may be part of another move; if it is whole, add one"
            )
        return f"{self.name}: {self.fault}"


def read_record(path: str, seed: int | bytes) -> Reading:
    """Refuses a file that has no good start. `seed` serves if the file has none."""
    name = "standard input" if path == STANDARD_STREAM else path
    text = _decode(_read_bytes(path, name), name)
    try:
        try:
            return Reading(name, text, *_good_part(text, None), has_seed=True)
        except Error as error:
            if error.status is not Status.NO_SEED:
                raise
        return Reading(name, text, *_good_part(text, seed_bytes(seed)), has_seed=False)
    except Error as error:
        raise Failure(f"{name}: {error}") from None


def _good_part(text: str, key: bytes | None) -> tuple[Record, Error | None]:
    """The record up to its first bad move, and what is wrong with that move."""
    try:
        return parse_record(text, key), None
    except Error as error:
        if error.move_number is None:
            raise
        return parse_record(text[: error.offset] + "\n", key), error


def _read_bytes(path: str, name: str) -> bytes:
    try:
        if path == STANDARD_STREAM:
            data = sys.stdin.buffer.read(MAX_TEXT + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_TEXT + 1)
    except OSError as error:
        raise Failure(f"cannot read {name}: {reason(error)}") from None
    if len(data) > MAX_TEXT:
        raise Failure(f"{name} is larger than {MAX_TEXT >> 20} MiB, the limit for a record")
    return data


def _decode(data: bytes, name: str) -> str:
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_DISORDER)
    # In a short record, a suit sign can look less like text to it than the same bytes in cp1252.
    text = next((match for match in found if match.encoding == "utf_8"), found.best())
    if text is None:
        raise Failure(f"{name} is not plain text; save it as a .txt file in UTF-8 and try again")
    return str(text).removesuffix(_DOS_END_OF_FILE)

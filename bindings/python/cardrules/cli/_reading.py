"""Reading a record from a file, however an editor saved it."""

from __future__ import annotations

import codecs
import re
import sys
from dataclasses import dataclass

from .. import Error, Record, Status, load_record, loads
from .._arguments import MAX_TEXT
from ._failure import Failure, reason

STANDARD_STREAM = "-"

_SAMPLE = 1 << 16
_DOS_END_OF_FILE = "\x1a"
_MOST_CONTROL_CHARACTERS = 0.02

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_WIDE_ENCODINGS = {
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}

_DOCUMENTS = {
    rb"PK\x03\x04": "a .docx, .odt or other zipped file",
    rb"\xd0\xcf\x11\xe0": "a .doc or other Office file",
    rb"\s*\{\\rtf": "a rich text (.rtf) file",
    rb"%PDF-": "a PDF file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "an HTML or XML file",
}

# From what "surrogateescape" makes of a byte that is not UTF-8, to its meaning in Windows-1252.
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}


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
    text = good = _decode(_read_bytes(path, name), name)
    fault = None
    try:
        try:
            record = load_record(text, seed)
        except Error as error:
            if error.move_number is None:
                raise
            fault, good = error, text[: error.offset] + "\n"
            record = load_record(good, seed)
    except Error as error:
        raise Failure(f"{name}: {error}") from None
    return Reading(name, text, record, fault, _has_seed(good))


def _has_seed(text: str) -> bool:
    try:
        return loads(text) == loads(text)
    except Error:
        return False  # Its moves are legal under some shuffles only.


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
    for signature, kind in _DOCUMENTS.items():
        if re.match(signature, data[:_SAMPLE]):
            raise Failure(f"{name} is {kind}; save it as plain text (.txt) and try again")
    if encoding := _wide_encoding(data[:_SAMPLE]):
        text = data.decode(encoding, "replace")
    else:
        text = data.decode("utf-8", "surrogateescape").translate(_WINDOWS_1252)
    text = text.removeprefix("\ufeff").removesuffix(_DOS_END_OF_FILE)
    # A crash can leave NULs, and half a character, at the end of a log.
    sample = text.rstrip("\0\ufffd")[:_SAMPLE]
    controls = len(re.findall("[\0-\x08\x0e-\x1a]", sample))
    if controls > max(1, len(sample) * _MOST_CONTROL_CHARACTERS):
        raise Failure(f"{name} is a binary file; a record is plain text")
    return text


def _wide_encoding(sample: bytes) -> str | None:
    """With no mark, it is the one that finds the most words: a wrong one finds none."""
    for encoding, mark in _WIDE_ENCODINGS.items():
        if sample.startswith(mark):
            return encoding
    words = {
        encoding: len(re.findall("[A-Za-z]{3}", sample.decode(encoding, "replace")))
        for encoding in ("utf-8", *_WIDE_ENCODINGS)
    }
    best = max(words, key=words.__getitem__)
    return best if best in _WIDE_ENCODINGS else None

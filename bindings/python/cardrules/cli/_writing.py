"""Writing a file so that the one it replaces is never lost."""

from __future__ import annotations

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from ._failure import Failure, reason
from ._reading import STANDARD_STREAM


def output_to(path: str | None) -> AbstractContextManager[BinaryIO | None]:
    """The file that a flag names, if it was given."""
    if path is None:
        return nullcontext()
    return nullcontext(sys.stdout.buffer) if path == STANDARD_STREAM else replacing(path)


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is whole and on the disk.

    A path that cannot be written is refused on entry, before any work is spent on it.
    """
    if not os.path.basename(path):
        raise Failure(f"cannot write '{path}': that is not the name of a file")
    try:
        output = _own_output_at(path)
        if output or (os.path.exists(path) and not os.path.isfile(path)):
            with open(os.dup(output) if output else path, "wb") as device:
                yield device
        else:
            with _draft_of(Path(os.path.realpath(path))) as draft:
                yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"cannot write {path}: {reason(error)}") from None


def _own_output_at(path: str) -> int | None:
    """A name such as /dev/fd/1 may lead to a file that the shell appends to, not one to replace."""
    for descriptor in 1, 2:
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _draft_of(target: Path) -> Iterator[BinaryIO]:
    # A rename asks only the folder, and would get past a file that was made read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with TemporaryDirectory(prefix=".cardrules-", suffix=".part", dir=target.parent) as folder:
        draft = Path(folder, target.name)
        with open(draft, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no such file, or no modes on this disk.
            shutil.copymode(target, draft)
        os.replace(draft, target)


def is_same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)

"""The `cardrules` command. Its flags are public; its modules are not."""

from __future__ import annotations

import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

__all__ = ["main"]

# A shell reports death by a signal as 128 plus its number.
_SIGNALLED = 128
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> int:
    """Runs the command in `sys.argv`, and returns its exit status."""
    try:
        _prepare_process()
        # Typer and Rich take long enough to load that Ctrl-C may come meanwhile.
        from ._app import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    finally:
        _drop_unwritable_output()


def _prepare_process() -> None:
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _unwind)


def _unwind(number: int, frame: object) -> NoReturn:
    """Ends by an exception, so that half-written files are removed and the cursor comes back."""
    raise SystemExit(_SIGNALLED + number)


def _drop_unwritable_output() -> None:
    """Python would try it again on its way out, and complain."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

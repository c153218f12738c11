"""Lending a simulation the workers of a Dask scheduler."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from .. import Error
from .._extras import require
from ._failure import Failure, reason
from ._screen import complain

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_CLOSE = 3


@contextmanager
def workers_at(address: str) -> Iterator[Executor]:
    client = _connect(address)
    try:
        if not client.nthreads():
            complain(f"the scheduler at {address} has no workers yet; waiting for one")
        yield client.get_executor(pure=False)
    except CancelledError:
        raise Failure(f"the scheduler at {address} went away, or dropped the work") from None
    except Exception as error:
        # An error with a number comes from our own output, and not from Dask.
        if isinstance(error, Error) or (isinstance(error, OSError) and error.errno):
            raise
        raise Failure(
            f"the cluster at {address} failed: {_gist(error)}; "
            "its scheduler and workers all need cardrules installed"
        ) from None
    finally:
        with suppress(Exception):
            client.close(timeout=_SECONDS_TO_CLOSE)


def _connect(address: str) -> Any:
    if not address.strip():
        raise Failure("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    distributed = require("distributed", "dask")
    # Dask logs each trouble with a traceback, and then raises it too.
    logging.disable(logging.CRITICAL)
    warnings.filterwarnings("ignore", module="distributed")

    class Client(distributed.Client):  # type: ignore[name-defined, misc]
        def __del__(self) -> None:
            """One that never connected would wait, at exit, for a thread that is gone."""

    try:
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        raise Failure(f"cannot reach a Dask scheduler at {address}: {_gist(error)}") from None


def _gist(error: Exception) -> str:
    return reason(error).strip().splitlines()[0].rstrip(".")

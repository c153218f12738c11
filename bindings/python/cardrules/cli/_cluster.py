"""Lending a simulation the workers of a Dask scheduler."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from .. import Error
from .._extras import require
from ._failure import Failure, reason
from ._screen import complain

_SECONDS_TO_CONNECT = 10
_SECONDS_TO_CLOSE = 3


@contextmanager
def workers_at(address: str | None) -> Iterator[Executor | None]:
    if address is None:
        yield None
        return
    if not address.strip():
        raise Failure("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    distributed = require("distributed", "dask")
    # Dask logs each trouble with a traceback, and then raises it too.
    with (
        distributed.utils.silence_logging_cmgr(logging.CRITICAL),
        _executor_of(_connect(distributed, address), address) as executor,
    ):
        yield executor


@contextmanager
def _executor_of(client: Any, address: str) -> Iterator[Executor]:
    try:
        if not client.nthreads():
            complain(f"the scheduler at {address} has no workers yet; waiting for one")
        yield client.get_executor()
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


def _connect(distributed: ModuleType, address: str) -> Any:
    """Asks who is there first, since a client that failed to connect holds up Python's exit."""

    async def identify() -> Any:
        security = distributed.Security().get_connection_args("client")
        async with distributed.rpc(address, connection_args=security) as peer:
            return await asyncio.wait_for(peer.identity(), _SECONDS_TO_CONNECT)

    try:
        asyncio.run(identify())
        return distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except asyncio.TimeoutError:
        why = f"no answer in {_SECONDS_TO_CONNECT} seconds"
    except Exception as error:
        why = _gist(error)
    raise Failure(f"cannot reach a Dask scheduler at {address}: {why}")


def _gist(error: Exception) -> str:
    return reason(error).strip().splitlines()[0].rstrip(".")

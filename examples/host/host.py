#!/usr/bin/env python3
"""Hosts one match over WebSockets, without knowing a rule of either game."""

import argparse
import asyncio
import contextlib
import json
import math
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from match_log import MatchLog
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

import cardrules
from cardrules import MoveKind

LONGEST_MESSAGE = 1000
LONGEST_FRAME = 64 * 1024
SECONDS_TO_JOIN = 10
SIDE_MOVES = {MoveKind.UNO, MoveKind.CATCH, MoveKind.LEAVE}


class Refused(Exception):
    """A message that the host itself turns down. It has a status, as the library's errors do."""

    def __init__(self, status: str, message: str) -> None:
        super().__init__(message)
        self.status = status


class Host:
    """Nothing is awaited between checking a move and telling of it, so moves cannot race."""

    def __init__(self, log: MatchLog, timeout: float) -> None:
        self.log = log
        self.timeout = timeout
        self.connections: dict[int, ServerConnection] = {}
        self.clock: asyncio.TimerHandle | None = None

    async def talk_to(self, connection: ServerConnection) -> None:
        with contextlib.suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                seat = self.find_seat(await asyncio.wait_for(connection.recv(), SECONDS_TO_JOIN))
            except Refused as error:
                await connection.send(error_message(error))
                return
            try:
                self.sit_down(seat, connection)
                async for message in connection:
                    try:
                        self.receive(seat, connection, message)
                    except (Refused, cardrules.Error) as error:
                        await connection.send(error_message(error))
            finally:
                if self.connections.get(seat) is connection:
                    del self.connections[seat]

    def find_seat(self, message: str | bytes) -> int:
        offered = read_message(message, token=str)["token"].encode(errors="replace")
        for seat, token in enumerate(self.log.tokens):
            if secrets.compare_digest(offered, token.encode()):
                return seat
        raise Refused("bad_token", "no seat has this token")

    def sit_down(self, seat: int, connection: ServerConnection) -> None:
        if old := self.connections.get(seat):
            # It may be dead without knowing it, and a polite close would wait for its answer.
            old.transport.abort()
        self.connections[seat] = connection
        self.tell(seat, events=[])
        if self.clock is None:
            self.restart_clock()

    def receive(self, seat: int, connection: ServerConnection, message: str | bytes) -> None:
        if self.connections.get(seat) is not connection:
            raise Refused("replaced", "a newer connection has this seat")
        request = read_message(message, move=str, after=int)
        if request["after"] != self.log.moves:
            raise Refused("too_late", f"the match is now at move {self.log.moves}")
        self.play(self.log.state.rules.move(request["move"]), seat)

    def play(self, move: cardrules.Move, seat: int) -> None:
        before = self.log.state
        try:
            self.log.play(move, seat)
        except OSError as error:
            # The log may end in half a line now, which only starting again will mend.
            sys.exit(f"host: cannot write the log: {error}")
        for viewer in self.connections:
            self.tell(viewer, before.events(move, seat, viewer))
        after = self.log.state
        # Calling, catching or leaving on the side buys the seat on turn no time.
        if move.kind not in SIDE_MOVES or (before.turn, before.phase) != (after.turn, after.phase):
            self.restart_clock()

    def tell(self, seat: int, events: Sequence[cardrules.Event]) -> None:
        update = {
            "type": "update",
            "seat": seat,
            "moves": self.log.moves,
            "view": self.log.state.view(seat).dumps(),
            "events": [event.to_dict() | {"text": str(event)} for event in events],
        }
        # Unlike `send`, this never waits, so a slow client cannot hold up the table.
        broadcast([self.connections[seat]], json.dumps(update))

    def restart_clock(self) -> None:
        if self.clock is not None:
            self.clock.cancel()
        self.clock = asyncio.get_running_loop().call_later(self.timeout, self.time_is_up)

    def time_is_up(self) -> None:
        self.clock = None
        state = self.log.state
        # With nobody at the table, the clock stays stopped until someone joins.
        if self.connections and state.turn is not None:
            self.play(state.timeout_move(), state.turn)


def read_message(message: str | bytes, **fields: type) -> dict[str, Any]:
    """A JSON object with exactly these fields. None is a seat: only the token decides that."""
    if len(message) > LONGEST_MESSAGE:
        raise Refused("too_long", f"a message may have at most {LONGEST_MESSAGE} characters")
    try:
        request = json.loads(message)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict) or {k: type(v) for k, v in request.items()} != fields:
        wanted = " and ".join(f'"{name}" ({kind.__name__})' for name, kind in fields.items())
        raise Refused("bad_message", f"expected a JSON object with only {wanted}")
    return request


def error_message(error: Refused | cardrules.Error) -> str:
    return json.dumps({"type": "error", "status": error.status, "message": str(error)})


async def run(log: MatchLog, address: str, port: int, timeout: float) -> None:
    async with serve(Host(log, timeout).talk_to, address, port, max_size=LONGEST_FRAME) as server:
        port = server.sockets[0].getsockname()[1]
        print(f"Hosting {log.state.rules} from move {log.moves} at ws://{address}:{port}")
        for seat in range(log.state.players):
            print(f"Seat {seat} joins with the token in {log.token_path(seat)}", flush=True)
        await asyncio.Future()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the match is kept, or is to be")
    parser.add_argument("--rules", help="for a new match (default: uno players=2)")
    parser.add_argument("--address", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8765, help="default: %(default)s")
    parser.add_argument("--timeout", type=float, default=30, help="seconds a move (default: 30)")
    arguments = parser.parse_args()
    if not 0 < arguments.timeout < math.inf:
        parser.error("--timeout must be a number above 0")
    try:
        rules = None if arguments.rules is None else cardrules.Rules(arguments.rules)
    except cardrules.Error as error:
        parser.error(f"--rules: {error}")
    try:
        log = MatchLog(arguments.folder, rules)
    except (OSError, ValueError) as error:
        sys.exit(f"host: {arguments.folder}: {error}")
    try:
        asyncio.run(run(log, arguments.address, arguments.port, arguments.timeout))
    except (OSError, OverflowError) as error:
        sys.exit(f"host: {error}")
    except KeyboardInterrupt:
        print(f"Stopped at move {log.moves}. Run the same command to go on.")


if __name__ == "__main__":
    main()

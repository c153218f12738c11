"""All the tables of one host. It leads each connection to its table, and listens to it there."""

import asyncio
import contextlib
import hashlib
from itertools import islice
from pathlib import Path

import messages
from audience import Guest
from fairness import opening
from match_log import DEFAULT_RULES, LOG_NAME, MatchLog
from messages import Refused
from table import Settings, Table
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

import cardrules

SECONDS_TO_JOIN = 10
MOVES_PER_MESSAGE = 50
CLOSED_AS_REPLACED = 4000


class Lobby:
    def __init__(self) -> None:
        self.tables: list[Table] = []
        self._places: dict[bytes, tuple[Table, int | None]] = {}

    async def open(self, folder: Path, rules: cardrules.Rules | None, settings: Settings) -> Table:
        """Adds the match in a folder, or a new one there. Others may be in play meanwhile."""
        # A new match is checked before it is written, so that a refusal leaves nothing behind.
        if not (folder / LOG_NAME).exists():
            await asyncio.to_thread(_check, settings, rules or cardrules.Rules(DEFAULT_RULES))
        log = await asyncio.to_thread(MatchLog, folder, rules, settings.out)
        try:
            await asyncio.to_thread(_check, settings, log.record.start.rules)
            table = Table(log, settings)
            places = {_key(token): (table, seat) for seat, token in log.tokens.items()}
            if len(places) < len(log.tokens) or any(key in self._places for key in places):
                raise ValueError("one of its tokens is already in use for another seat or match")
        except ValueError:
            log.close()
            raise
        self._places |= places
        self.tables.append(table)
        return table

    async def talk_to(self, connection: ServerConnection) -> None:
        with contextlib.suppress(ConnectionClosed, asyncio.TimeoutError):
            try:
                hello = await asyncio.wait_for(connection.recv(), SECONDS_TO_JOIN)
                table, guest, after = self._identify(connection, hello)
            except Refused as error:
                await connection.send(messages.error(error))
                return
            replaced = table.admit(guest, await _catch_up(table, guest, after))
            # An old connection may be dead and slow to close, so the new one does not wait for it.
            farewells = [old.connection.close(CLOSED_AS_REPLACED, "replaced") for old in replaced]
            closing = asyncio.gather(*farewells)
            try:
                async for message in connection:
                    try:
                        await _answer(table, guest, message)
                    except (Refused, cardrules.Error) as error:
                        await connection.send(messages.error(error))
            finally:
                table.part_with(guest)
            await closing

    def _identify(
        self, connection: ServerConnection, hello: str | bytes
    ) -> tuple[Table, Guest, int]:
        request = messages.read(hello, messages.JOIN, messages.RESUME)
        place = self._places.get(_key(request["token"]))
        if place is None:
            raise Refused("bad_token", "no seat has this token")
        table, seat = place
        moves = len(table.history)
        after = request.get("after", moves)
        if not 0 <= after <= moves:
            raise Refused("bad_message", f'"after" must be from 0 to {moves}, the moves made')
        return table, Guest(connection, seat, wants_notices="after" in request), after


def _check(settings: Settings, rules: cardrules.Rules) -> None:
    """Settings that do not suit the rules are refused now, and not in the middle of the match."""
    cardrules.new(rules).bot_move(settings.bot)
    if settings.round_time and not rules.options.get("referee"):
        raise ValueError(f"--round-time needs rules with referee=on, not {rules}")
    if settings.out and not rules.options.get("late_join"):
        raise ValueError(f"--out needs rules with late_join=on, not {rules}")
    try:
        opening(rules, settings.out)
    except cardrules.ParseError as error:
        raise ValueError(f"--out: {str(error).partition(': ')[2]}") from None


async def _catch_up(table: Table, guest: Guest, after: int) -> int:
    """Tells a guest what it missed until the rest fits one update. Returns how far that got."""
    while len(table.history) - after > MOVES_PER_MESSAGE:
        steps = islice(table.history.since(after), MOVES_PER_MESSAGE)
        after += MOVES_PER_MESSAGE
        await guest.connection.send(messages.missed(after, guest.seat, steps))
        # `send` waits only when the network is full, and the other tables need their turn.
        await asyncio.sleep(0)
    return after


async def _answer(table: Table, guest: Guest, message: str | bytes) -> None:
    if guest not in table.audience:
        raise Refused("replaced", "a newer connection has this seat")
    request = messages.read(message, messages.MOVE, messages.GET)
    if "get" in request:
        if request["get"] != "log":
            raise Refused("bad_message", 'the only thing to get is "log"')
        await guest.connection.send(messages.log(table.history))
    elif guest.seat is None:
        raise Refused("spectator", "a spectator cannot move")
    else:
        await table.receive(guest.seat, request["move"], request["after"])


def _key(token: str) -> bytes:
    """Tokens are looked up by their hash, so the time that it takes tells nothing about them."""
    return hashlib.sha256(token.encode(errors="replace")).digest()

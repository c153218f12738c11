#!/usr/bin/env python3
"""Hosts matches over WebSockets, without knowing a rule of any game."""

import argparse
import asyncio
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

from lobby import Lobby
from match_log import DEFAULT_RULES
from table import Settings, Table
from websockets.asyncio.server import serve

import cardrules

LONGEST_FRAME = 64 * 1024
# The threads mostly wait for the disk, so there can be many more of them than cores.
THREADS = 32


def seats(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folders", metavar="folder", nargs="+", type=Path, help="where a match is kept, or is to be"
    )
    parser.add_argument("--rules", help=f"for a new match (default: {DEFAULT_RULES})")
    parser.add_argument(
        "--out", type=seats, default=(), help="seats that join a new match late, such as 2,3"
    )
    for flag, kind, default, meaning in [
        ("--address", str, "127.0.0.1", "the address to listen on"),
        ("--port", int, 8765, "the port to listen on, or 0 for any free one"),
        ("--timeout", float, Settings.timeout, "seconds for a move"),
        ("--wait", float, Settings.wait, "seconds until bots take the empty seats, or inf"),
        ("--strikes", int, Settings.strikes, "time-outs in a row until a bot takes the seat"),
        ("--bot", str, Settings.bot, "the bot that takes a seat"),
        ("--pause", float, Settings.pause, "seconds before each move of a bot"),
        ("--round-time", float, Settings.round_time, "seconds for a round, or 0 for no limit"),
    ]:
        parser.add_argument(
            flag, type=kind, default=default, help=f"{meaning} (default: {default})"
        )
    arguments = parser.parse_intermixed_args()
    for is_valid, complaint in [
        (0 < arguments.timeout < math.inf, "--timeout must be a number above 0"),
        (arguments.wait >= 0, "--wait must be a number from 0 up, or inf"),
        (arguments.strikes >= 1, "--strikes must be 1 or more"),
        (0 <= arguments.pause < math.inf, "--pause must be a number from 0 up"),
        (0 <= arguments.round_time < math.inf, "--round-time must be a number from 0 up"),
    ]:
        if not is_valid:
            parser.error(complaint)
    try:
        arguments.rules = None if arguments.rules is None else cardrules.Rules(arguments.rules)
    except cardrules.Error as error:
        parser.error(f"--rules: {error}")
    return arguments


def url_of(address: str, port: int) -> str:
    return f"ws://[{address}]:{port}" if ":" in address else f"ws://{address}:{port}"


def introduce(table: Table, url: str) -> None:
    print(f"Hosting {table.state.rules} from move {len(table.history)} at {url}")
    for seat in range(table.state.players):
        print(f"Seat {seat} joins with the token in {table.log.token_path(seat)}")
    print(f"Spectators join with the token in {table.log.token_path(None)}", flush=True)


async def run(lobby: Lobby, arguments: argparse.Namespace) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    settings = Settings(**{each.name: getattr(arguments, each.name) for each in fields(Settings)})
    for folder in arguments.folders:
        try:
            await lobby.open(folder, arguments.rules, settings)
        except (OSError, ValueError) as error:
            sys.exit(f"host: {folder}: {error}")
    # Updates are short, and compressing them would cost memory for every connection.
    async with serve(
        lobby.talk_to, arguments.address, arguments.port, max_size=LONGEST_FRAME, compression=None
    ) as server:
        address, port = server.sockets[0].getsockname()[:2]
        for table in lobby.tables:
            introduce(table, url_of(arguments.address or address, port))
        await asyncio.Future()


def main() -> None:
    arguments, lobby = read_arguments(), Lobby()
    try:
        asyncio.run(run(lobby, arguments))
    except (OSError, OverflowError) as error:
        sys.exit(f"host: {error}")
    except KeyboardInterrupt:
        where = f" at move {len(lobby.tables[0].history)}" if len(lobby.tables) == 1 else ""
        print(f"Stopped{where}. Run the same command to go on.")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Lets a bot play a seat at the host's table, or watches as a spectator, and tells what it sees."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

import fairness
from websockets.exceptions import ConnectionClosed, InvalidMessage, WebSocketException
from websockets.sync.client import ClientConnection, connect

import cardrules

CLOSED_AS_REPLACED = 4000
SECONDS_BETWEEN_TRIES = 0.5


class Client:
    """What it knows of the match outlasts any one connection."""

    def __init__(self, token: str, bot: str) -> None:
        self.token = token
        self.bot = bot
        self.moves = 0
        self.seed_hash = ""
        self.views: dict[int, str] = {}

    def play(self, url: str, patience: float) -> None:
        """Plays to the end. If the connection breaks, it tries again for `patience` seconds."""
        lost_at = None
        while True:
            try:
                with connect(url, proxy=None, max_size=None) as host:
                    lost_at = None
                    return self.talk_to(host)
            except (OSError, ConnectionClosed, InvalidMessage) as error:
                lost_at = lost_at or time.monotonic()
                if not self.views or was_replaced(error) or time.monotonic() - lost_at >= patience:
                    raise
                time.sleep(SECONDS_BETWEEN_TRIES)

    def talk_to(self, host: ClientConnection) -> None:
        host.send(json.dumps({"token": self.token, "after": self.moves}))
        while True:
            message = json.loads(host.recv())
            # When another seat was quicker, the update that says so is answered instead.
            if message["type"] == "error" and message["status"] != "too_late":
                sys.exit(f"client: {message['message']}")
            if message["type"] in ("missed", "update"):
                self.moves = message["moves"]
                for event in message["events"]:
                    print(event["text"])
            if message["type"] == "update" and (answer := self.answer(message)):
                host.send(json.dumps(answer))
            if message["type"] == "log":
                print(cardrules.loads(self.views[self.moves]))
                fairness.check(message["log"], self.seed_hash, self.views)
                print("The log agrees with the seed's hash and with every view that was sent.")
                return

    def answer(self, update: dict[str, Any]) -> dict[str, object] | None:
        self.seed_hash = self.seed_hash or update["seed_hash"]
        self.views.setdefault(self.moves, update["view"])
        view, seat = cardrules.loads(update["view"]), update["seat"]
        if view.is_over:
            return {"get": "log"}
        if seat is not None and (move := view.bot_move(self.bot, seat)):
            return {"move": str(move), "after": self.moves}
        return None


def was_replaced(error: Exception) -> bool:
    """Coming back would only throw the seat's newer connection out in turn."""
    closing = error.rcvd if isinstance(error, ConnectionClosed) else None
    return closing is not None and closing.code == CLOSED_AS_REPLACED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("token", type=Path, help="the file that holds the token")
    parser.add_argument("--url", default="ws://127.0.0.1:8765", help="default: %(default)s")
    parser.add_argument("--bot", default="eager", help="default: %(default)s")
    parser.add_argument(
        "--retry", type=float, default=30, help="seconds to keep reconnecting (default: 30)"
    )
    arguments = parser.parse_args()
    try:
        token = arguments.token.read_text("utf-8-sig").strip()
        Client(token, arguments.bot).play(arguments.url, arguments.retry)
    except (OSError, ValueError, WebSocketException) as error:
        sys.exit(f"client: {error}")


if __name__ == "__main__":
    main()

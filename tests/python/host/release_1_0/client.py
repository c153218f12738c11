#!/usr/bin/env python3
"""Takes a seat at the host's table, lets a bot play it, and tells what it sees."""

import argparse
import json
import sys
from pathlib import Path

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import cardrules


def play(url: str, token: str, bot: str) -> None:
    with connect(url, proxy=None) as host:
        host.send(json.dumps({"token": token}))
        while True:
            message = json.loads(host.recv())
            if message["type"] == "error":
                # When another seat was quicker, the update that says so is answered instead.
                if message["status"] != "too_late":
                    sys.exit(f"client: {message['message']}")
                continue
            for event in message["events"]:
                print(event["text"])
            view = cardrules.loads(message["view"])
            if view.is_over:
                print(view)
                return
            if move := view.bot_move(bot, message["seat"]):
                host.send(json.dumps({"move": str(move), "after": message["moves"]}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("token", type=Path, help="the file that holds the seat's token")
    parser.add_argument("--url", default="ws://127.0.0.1:8765", help="default: %(default)s")
    parser.add_argument("--bot", default="eager", help="default: %(default)s")
    arguments = parser.parse_args()
    try:
        play(arguments.url, arguments.token.read_text("utf-8-sig").strip(), arguments.bot)
    except (OSError, ValueError, WebSocketException) as error:
        sys.exit(f"client: {error}")


if __name__ == "__main__":
    main()

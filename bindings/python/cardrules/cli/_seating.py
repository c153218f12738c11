"""From the words of a command line to rules, and a bot for each seat."""

from __future__ import annotations

import re

from .. import Error, Rules, Status, bots, game_info, new
from ._failure import Failure
from ._wording import counted, joined


def bot_names(text: str | None) -> list[str]:
    return re.findall(r"[^\s,;]+", (text or "").lower())


def read_rules(text: str, seats: int | None = None) -> Rules:
    """`seats` is the size of the table if the text gives none."""
    try:
        if seats is not None and not re.search(r"(?i)\bplayers\s*=", text):
            return Rules(text, players=seats)
        return Rules(text)
    except Error as error:
        if error.status is Status.UNKNOWN_KEY and error.key == "seed":
            raise Failure("the seed is not an option of the game; give it as --seed N") from None
        raise


def table_for(text: str, names: list[str], people: int = 0) -> Rules:
    """Naming several bots sets the size of the table, unless `players` does."""
    return read_rules(text, len(names) + people if len(names) > 1 else None)


def fill_seats(rules: Rules, names: list[str], seats: int) -> list[str]:
    """The last bot that is named takes the seats that are left."""
    if len(names) > seats:
        room = counted(seats, "bot")
        raise Failure(f"players={rules.players} leaves room for {room}, not {len(names)}")
    for name in dict.fromkeys(names):
        check_bot(rules, name)
    names = names or [game_info(rules).default_bot]
    return names + names[-1:] * (seats - len(names))


def check_seat(rules: Rules, seat: int) -> int:
    if not 0 <= seat < rules.players:
        raise Failure(f"there is no seat {seat}; they are 0 to {rules.players - 1}")
    return seat


def check_bot(rules: Rules, name: str) -> None:
    """Only a plain name passes, so it is safe on a screen, in a save and in a spreadsheet."""
    if not re.fullmatch(r"[a-z_]+(:[0-9]+)?", name):
        raise Failure(f"{rules.game} has no bot '{name}'; try {joined(bots(rules), 'or')}")
    new(rules, seed=0).bot_move(name, seed=0)

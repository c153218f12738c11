"""What the library says of a game, so that a program can offer one that it has never heard of."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from . import _abi, _native
from ._enums import Game
from ._named import by_code
from ._native import decode, lib


@dataclass(frozen=True, slots=True)
class GameInfo:
    """A game, described. Since 1.1."""

    game: Game
    family: Game
    """The game whose properties a `State` of this one has: `UNO` for every edition of UNO."""
    title: str
    """As people write it: "Liar's Poker"."""
    score_name: str
    """What `State.score` is called in it: "score" or "count"."""
    default_bot: str
    """A quick bot that plays sensibly."""
    strongest_bot: str
    """The bot to ask for a hint."""
    move_examples: str
    """A few moves, as they may be typed."""


@cache
def describe_game(game: Game) -> GameInfo:
    info = _native.get_struct(_abi.cr_game_info, lib.cr_game_describe, game.code)
    return GameInfo(
        game=game,
        family=by_code(Game)[info.family],
        title=decode(info.title),
        score_name=decode(info.score_name),
        default_bot=decode(info.default_bot),
        strongest_bot=decode(info.strongest_bot),
        move_examples=decode(info.move_examples),
    )

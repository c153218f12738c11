"""`cardrules play`: setting a match up, or taking one up again."""

from __future__ import annotations

from typing import Annotated

import typer

from .. import Game, Record, new
from . import _saves
from ._failure import Failure
from ._flags import Seed
from ._json_session import JsonSession
from ._keyboard import is_interactive
from ._match import Match
from ._reading import STANDARD_STREAM
from ._seating import bot_names, check_seat, fill_seats, table_for
from ._session import Session
from ._writing import is_same_file

_USUAL_PAUSE = 0.6
_LONGEST_PAUSE = 60


def play(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME [OPTION=VALUE]...]", hidden=True)
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            "--bots", metavar="NAME,...", help="Who plays the other seats. The last fills the rest."
        ),
    ] = None,
    seat: Annotated[
        int | None, typer.Option("--seat", metavar="N", help="Your seat, if not seat 0.")
    ] = None,
    seed: Seed = None,
    save: Annotated[
        str | None,
        typer.Option("--save", metavar="FILE", help="Keep the match in a new file as you play."),
    ] = None,
    resume: Annotated[
        str | None,
        typer.Option("--resume", metavar="FILE", help="Go on from a save, record or position."),
    ] = None,
    pause: Annotated[
        float | None,
        typer.Option(
            "--pause",
            metavar="SECONDS",
            help=f"The wait before a bot moves: {_USUAL_PAUSE} in a terminal, else 0.",
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Let a program play: print a line of JSON for each step.")
    ] = False,
) -> None:
    """Play a match against bots.

    GAME is uno unless you name another. "cardrules rules GAME" lists its options and bots.

    \b
    cardrules play uno players=3 stacking=same --save match.txt
    cardrules play --resume match.txt
    cardrules play liars_poker --bots odds,honest
    cardrules play blef
    """
    if pause is None:
        pause = _USUAL_PAUSE if is_interactive() and not as_json else 0
    if not 0 <= pause <= _LONGEST_PAUSE:
        raise Failure(f"--pause must be from 0 to {_LONGEST_PAUSE} seconds")
    if STANDARD_STREAM in (save, resume):
        raise Failure("--save and --resume need the name of a file")
    resumes_in_place = save is not None and resume is not None and is_same_file(save, resume)
    if save is not None and _saves.is_taken(save) and not resumes_in_place:
        raise Failure(f"{save} exists; go on with it by --resume, or save to another file")

    names = bot_names(bots)
    if resume is None:
        file = _saves.SaveFile(_new_match(" ".join(words or [Game.UNO]), names, seat or 0, seed))
    elif words:
        raise Failure("a saved match has its own rules, so --resume takes no game or options")
    else:
        file = _saves.resume(resume, seat, names, seed)
    if save is not None:
        file.write(save)
    (JsonSession if as_json else Session)(file, pause).run()


def _new_match(text: str, names: list[str], seat: int, seed: int | None) -> Match:
    rules = table_for(text, names, people=1)
    bots = fill_seats(rules, names, rules.players - 1)
    return Match(Record(new(rules, seed), ()), check_seat(rules, seat), bots)

"""The list of commands, and turning whatever goes wrong in one into a line and an exit status."""

from __future__ import annotations

import sys
from typing import Annotated

import typer
from typer.core import TyperArgument, TyperCommand

from .. import Error, Game, __version__
from . import _claims, _play, _replay, _rules, _simulate, _tournament
from ._failure import Failure, reason
from ._screen import complain, show
from ._wording import joined

_FAILED = 1
_MISUSED = 2
_GAMES = f"The games are {joined(Game)}."


class _Command(TyperCommand):
    """Its usage line shows arguments as they are written here, with no brackets added."""

    def collect_usage_pieces(self, ctx: object) -> list[str]:
        arguments = (param for param in self.params if isinstance(param, TyperArgument))
        return [*(str(argument.metavar) for argument in arguments), "[OPTIONS]"]


app = typer.Typer(
    add_completion=False,
    epilog=_GAMES,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _each in (
    _play.play,
    _simulate.simulate,
    _tournament.tournament,
    _replay.replay,
    _claims.check,
    _claims.odds,
    _rules.rules,
):
    _takes_a_game = _each in (_play.play, _simulate.simulate, _tournament.tournament, _rules.rules)
    app.command(cls=_Command, epilog=_GAMES if _takes_a_game else None)(_each)


def _show_version(wanted: bool) -> None:
    if wanted:
        show(f"cardrules {__version__}")
        raise typer.Exit


@app.callback()
def cardrules(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, simulate and referee card games.

    \b
    cardrules play uno
    cardrules simulate uno stacking=off,same,any
    cardrules check "four kings" Ks Kh 2c 2d
    """


def run(arguments: list[str]) -> int:
    try:
        status = _invoke(arguments or ["--help"])
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        raise
    except typer.TyperException as error:
        complain(error.format_message())
        return _MISUSED
    except (Failure, Error, OSError, ModuleNotFoundError) as error:
        complain(reason(error))
    except Exception as error:
        complain(f"unexpected {type(error).__name__}: {error}")
    return _FAILED


def _invoke(arguments: list[str]) -> int:
    """Typer's own runner would answer a mistake with a page of usage."""
    command = typer.main.get_command(app)
    try:
        with command.make_context("cardrules", arguments) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    return 0

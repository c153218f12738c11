"""`cardrules rules`: the library's table of options, and its bots."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from .. import Game, Option, OptionType, Rules, bots, options
from .._options import OptionValue
from ._flags import Json
from ._screen import show, show_json
from ._seating import read_rules
from ._wording import joined


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME [OPTION=VALUE]...]", hidden=True)
    ] = None,
    as_json: Json = False,
) -> None:
    """List a game's options and bots.

    With no GAME, it lists those of every game. Options that you add are checked.

    \b
    cardrules rules uno
    cardrules rules blef players=3
    """
    chosen = [read_rules(" ".join(words))] if words else [Rules(game) for game in Game]
    if as_json:
        reports = [_report(each) for each in chosen]
        show_json(reports[0] if words else reports)
        return
    for index, each in enumerate(chosen):
        if index:
            show()
        _list(each)


def value_text(option: Option, value: OptionValue) -> str:
    """A value as it is typed."""
    if isinstance(value, bool):
        return option.choices[value]
    if isinstance(value, tuple):
        return (option.separator or "").join(value) or "none"
    return str(value)


def _report(rules: Rules) -> dict[str, object]:
    values = rules.options
    return {
        "game": rules.game,
        "rules": str(rules),
        "options": [asdict(row) | {"value": values[name]} for name, row in options(rules).items()],
        "bots": [{"name": name, "help": about} for name, about in bots(rules).items()],
    }


def _list(rules: Rules) -> None:
    show(f"Options of {rules.game}", "bold")
    values = rules.options
    for name, option in options(rules).items():
        setting = f"{name}={value_text(option, values[name])}"
        usual = values[name] == option.default
        remark = "" if usual else f"  (the default is {value_text(option, option.default)})"
        show(Text.assemble((setting, "bold cyan"), remark), indent=2)
        show(Text.assemble(option.help, " ", (f"Takes {_domain(option)}.", "dim")), indent=6)
    show()
    show(f"Bots of {rules.game}", "bold")
    for name, about in bots(rules).items():
        show(name, "bold cyan", indent=2)
        show(about, indent=6)


def _domain(option: Option) -> str:
    numbers = f"{option.min} to {option.max}"
    if option.type is OptionType.NUMBER:
        return joined([numbers, *option.choices], "or")
    if option.type is not OptionType.LIST:
        return joined(option.choices, "or")
    listing = f"up to {option.max_items} of {joined(option.choices)}"
    ranged = "" if option.min is None else f", with N from {numbers}"
    return f"{listing}, joined by '{option.separator}'{ranged}"

"""The tables that a simulation runs: one, or one for each value of an option."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .. import Game, Option, Rules, options
from .._options import plain_name
from ._failure import Failure
from ._rules import value_text
from ._seating import fill_seats, table_for

MOST_VALUES = 100

# A value ends before the next `word =`, as it does for the library.
_FIELD = re.compile(r"(?<![\w-])([\w-]+)\s*=(.*?)(?=[\s,;][\w-]+\s*=|$)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Setting:
    rules: Rules
    bots: list[str]
    value: str
    """The swept option's value, as the library writes it; empty if none is swept."""


@dataclass(frozen=True, slots=True)
class Sweep:
    option: str | None
    settings: list[Setting]


def plan(text: str, names: list[str]) -> Sweep:
    """Checks the rules and bots of every setting, so that none fails after the others have run."""
    swept = [
        (field, values) for field in _FIELD.finditer(text) if len(values := _values(field)) > 1
    ]
    if not swept:
        return Sweep(None, [_setting(text, names, None)])
    if len(swept) > 1:
        both = " and ".join(field[1] for field, _ in swept[:2])
        raise Failure(f"only one option can be swept at a time, but {both} have several values")
    field, values = swept[0]
    if len(values) > MOST_VALUES:
        raise Failure(f"a sweep takes at most {MOST_VALUES} values, not {len(values)}")
    if re.search(r"\d,0\d\d(?!\d)", field[2]):
        raise Failure(f"commas divide a sweep's values, so write {field[1]}'s numbers without them")
    option = plain_name(field[1])
    before, after = text[: field.start(2)], text[field.end(2) :]
    settings = [_setting(before + value + after, names, option) for value in values]
    return Sweep(option, list({setting.value: setting for setting in settings}.values()))


def _values(field: re.Match[str]) -> list[str]:
    """Where an option's own value has commas, slashes divide the values of a sweep."""
    option = _option_called(plain_name(field[1]))
    divider = "/" if option and option.separator == "," else "[,;]"
    return [value for value in re.split(divider, field[2]) if value.strip()]


def _option_called(name: str) -> Option | None:
    return next(filter(None, (options(game).get(name) for game in Game)), None)


def _setting(text: str, names: list[str], option: str | None) -> Setting:
    rules = table_for(text, names)
    value = value_text(options(rules)[option], rules.options[option]) if option else ""
    return Setting(rules, fill_seats(rules, names, rules.players), value)

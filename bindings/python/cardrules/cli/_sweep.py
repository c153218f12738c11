"""The tables that a simulation runs: one, or one for each combination of some options' values."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from itertools import product

from .. import Game, Option, Rules, options
from .._options import plain_name
from ._failure import Failure
from ._rules import value_text
from ._seating import fill_seats, table_for

MOST_SETTINGS = 100
_TOO_MANY_TO_TELL = 10**9

# A value ends before the next `word =`, as it does for the library.
_FIELD = re.compile(r"(?<![\w-])([\w-]+)\s*=(.*?)(?=[\s,;][\w-]+\s*=|$)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Setting:
    rules: Rules
    bots: list[str]
    values: tuple[str, ...]
    """Those of the swept options, as the library writes them."""


@dataclass(frozen=True, slots=True)
class Sweep:
    options: tuple[str, ...]
    settings: list[Setting]

    def label(self, setting: Setting) -> str:
        return " ".join(map("=".join, zip(self.options, setting.values, strict=True)))


def plan(text: str, names: list[str]) -> Sweep:
    """Checks the rules and bots of every setting, so that none fails after the others have run."""
    fields = [field for field in _FIELD.finditer(text) if len(_values(field)) > 1]
    if (count := math.prod(len(_values(field)) for field in fields)) > MOST_SETTINGS:
        what = "values" if len(fields) == 1 else "combinations"
        shown = count if count < _TOO_MANY_TO_TELL else "so many"
        raise Failure(f"a sweep takes at most {MOST_SETTINGS} {what}, not {shown}")
    for field in fields:
        if re.search(r"\d,0\d\d(?!\d)", field[2]):
            raise Failure(
                f"commas divide a sweep's values, so write {field[1]}'s numbers without them"
            )
    swept = tuple(plain_name(field[1]) for field in fields)
    texts = (_filled(text, fields, values) for values in product(*map(_values, fields)))
    settings = (_setting(each, names, swept) for each in texts)
    return Sweep(swept, list({setting.values: setting for setting in settings}.values()))


def _filled(text: str, fields: list[re.Match[str]], values: tuple[str, ...]) -> str:
    """Works from the end, so that the earlier fields stay where they were found."""
    for field, value in zip(reversed(fields), reversed(values), strict=True):
        text = text[: field.start(2)] + value + text[field.end(2) :]
    return text


def _values(field: re.Match[str]) -> list[str]:
    """Where an option's own value has commas, slashes divide the values of a sweep."""
    option = _option_called(plain_name(field[1]))
    divider = "/" if option and option.separator == "," else "[,;]"
    return [value for value in re.split(divider, field[2]) if value.strip()]


def _option_called(name: str) -> Option | None:
    return next(filter(None, (options(game).get(name) for game in Game)), None)


def _setting(text: str, names: list[str], swept: tuple[str, ...]) -> Setting:
    rules = table_for(text, names)
    values = tuple(value_text(options(rules)[name], rules.options[name]) for name in swept)
    return Setting(rules, fill_seats(rules, names, rules.players), values)

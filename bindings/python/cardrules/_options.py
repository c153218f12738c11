"""Each game's table of options, and option values as Python holds them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import SupportsIndex, TypeAlias

from . import _abi, _native
from ._arguments import INT32_MAX, integer, is_index, wrong_type
from ._enums import Game, OptionType, Status
from ._errors import Error, refusal
from ._named import by_code
from ._native import decode, lib

OptionValue: TypeAlias = bool | int | str | tuple[str, ...]
OptionLike: TypeAlias = SupportsIndex | str | Sequence[str]


@dataclass(frozen=True, slots=True)
class Option:
    """One row of a settings screen."""

    name: str
    type: OptionType
    default: OptionValue
    choices: tuple[str, ...]
    """The words that it takes. In a list, the N of a choice like "draw:next:N" is a number."""
    min: int | None
    max: int | None
    """The range of a number, or of the N in a choice."""
    max_items: int | None
    separator: str | None
    """What joins a list's items in text."""
    help: str


def read_value(kind: OptionType, separator: str | None, text: str) -> OptionValue:
    if kind is OptionType.SWITCH:
        return text == "on"
    if kind is OptionType.LIST:
        return () if text == "none" else tuple(text.split(separator))
    return int(text) if kind is OptionType.NUMBER and text.isdigit() else text


def _describe(game: Game, index: int) -> Option:
    info = _native.get_struct(_abi.cr_option, lib.cr_option_describe, game.code, index)
    kind = by_code(OptionType)[info.type]
    choices = tuple(filter(None, decode(info.choices).split(",")))
    has_range = kind is OptionType.NUMBER or any(choice.endswith(":N") for choice in choices)
    separator = decode(info.separator) if kind is OptionType.LIST else None
    return Option(
        name=decode(info.name),
        type=kind,
        default=read_value(kind, separator, decode(info.default_value)),
        choices=choices,
        min=info.min if has_range else None,
        max=info.max if has_range else None,
        max_items=info.max_items if kind is OptionType.LIST else None,
        separator=separator,
        help=decode(info.help),
    )


@cache
def option_table(game: Game) -> dict[str, Option]:
    rows = (_describe(game, index) for index in range(lib.cr_option_count(game.code)))
    return {option.name: option for option in rows}


def plain_name(name: str) -> str:
    return name.lower().replace("-", "_")


def write_field(name: str, value: OptionLike) -> str:
    """An option as `name=value`. Neither part can bring in another field or a comment."""
    if not re.fullmatch(r"[\w-]+", name):
        raise _refused(Status.UNKNOWN_KEY, name, f"there is no option {name[:40]!r}")
    text = _write_value(name, value)
    if not text.strip() or re.search("[=#]", text):
        raise _refused(Status.BAD_VALUE, name, f"{text[:40]!r} is not a value for {name}")
    return f"{name}={text}"


def _write_value(name: str, value: OptionLike) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        rows = (option_table(game).get(plain_name(name)) for game in Game)
        separator = next((row.separator for row in rows if row and row.separator), ",")
        return separator.join(value) or "none"
    if not is_index(value):
        raise wrong_type(name, "a number, a bool, text or a list of words", value)
    try:
        return str(integer(value, name, -INT32_MAX, INT32_MAX))
    except Error:
        raise _refused(Status.BAD_VALUE, name, f"{name} is far out of range") from None


def _refused(status: Status, name: str, message: str) -> Error:
    error = refusal(status, message)
    error.key = name[:40]
    return error

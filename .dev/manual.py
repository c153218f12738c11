"""Writes the table of options on each game's page of the manual, from the library."""

import re
from pathlib import Path

import cardrules

ROOT = Path(__file__).resolve().parent.parent
OPTION_TABLE = re.compile(r"\| option \| default \|.*?\n(?=\n|\Z)", re.DOTALL)


def values_of(option: cardrules.Option) -> str:
    if option.type == "list":
        return f"up to {option.max_items}, joined by `{option.separator}`"
    words = [f"`{choice}`" for choice in option.choices]
    return ", ".join(
        [*words, f"{option.min} to {option.max}"] if option.type == "number" else words
    )


def as_text(value: int | str | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "`, `".join(value or ["none"]) if isinstance(value, tuple) else str(value)


def option_table(game: str) -> str:
    rows = ["| option | default | values | meaning |", "|---|---|---|---|"]
    for option in cardrules.options(game).values():
        default = as_text(option.default)
        rows.append(f"| `{option.name}` | `{default}` | {values_of(option)} | {option.help} |")
    return "\n".join(rows) + "\n"


def page_of(game: str) -> Path:
    return ROOT / "docs" / f"{game.replace('_', '-')}.md"


def with_current_table(game: str) -> str:
    """A game's page, with its first table of options as the library has it."""
    text = page_of(game).read_text(encoding="utf-8")
    text, found = OPTION_TABLE.subn(lambda _: option_table(game), text, count=1)
    if not found:
        raise SystemExit(f'{page_of(game)} needs a table that starts with "| option | default |"')
    return text


if __name__ == "__main__":
    for game in cardrules.Game:
        # A game's page may be written after its code. The docs suite asks for it.
        if page_of(game).exists():
            page_of(game).write_text(with_current_table(game), encoding="utf-8")

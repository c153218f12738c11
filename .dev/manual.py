"""Writes the C reference from the headers, and each game's table of options from the library."""

import re
from collections.abc import Iterator
from pathlib import Path

import cardrules

ROOT = Path(__file__).resolve().parent.parent
RULE_PAGES = {"uno": "uno.md", "liars_poker": "liars-poker.md"}
OPTION_TABLE = re.compile(r"\| option \| default \|.*?\n(?=\n|\Z)", re.DOTALL)
LEADING_COMMENT = re.compile(r"/\*(.*?)\*/\n?", re.DOTALL)


def prose(comment: str) -> str:
    return "\n".join(line.removeprefix(" *").strip() for line in comment.splitlines()).strip()


def paragraphs_of(header: str) -> Iterator[str]:
    """A header's declarations, each with its comment. Only a struct has blank lines inside."""
    body = header.split('extern "C" {\n#endif\n')[1].split("#ifdef __cplusplus")[0]
    yield from re.split(r"\n\n(?![ }]| \*)", body.strip())


def reference_page(path: Path) -> str:
    header = path.read_text(encoding="utf-8")
    parts = [f"# `<cardrules/{path.name}>`", "<!-- ./dev docs writes this from the header. -->"]
    parts.append(prose(LEADING_COMMENT.findall(header)[0]))
    for paragraph in paragraphs_of(header):
        if comment := LEADING_COMMENT.match(paragraph):
            parts.append(re.sub(r"^# ", "## ", prose(comment[1])))
            paragraph = paragraph[comment.end() :]
        if paragraph:
            # Without the mark, the declarations' continued lines would stand seven columns out.
            if "CR_API " in paragraph:
                paragraph = paragraph.replace("CR_API ", "").replace("\n" + " " * 7, "\n")
            parts.append(f"```h\n{paragraph}\n```")
    return "\n\n".join(parts) + "\n"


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


def pages() -> dict[Path, str]:
    """What each page that has a generated part should say."""
    written = {
        ROOT / "docs" / "reference" / f"{header.stem}.md": reference_page(header)
        for header in (ROOT / "include" / "cardrules").glob("*.h")
    }
    for game, name in RULE_PAGES.items():
        page = ROOT / "docs" / name
        before, after = OPTION_TABLE.split(page.read_text(encoding="utf-8"))
        written[page] = before + option_table(game) + after
    return written


if __name__ == "__main__":
    for page, text in pages().items():
        page.parent.mkdir(exist_ok=True)
        page.write_text(text, encoding="utf-8")

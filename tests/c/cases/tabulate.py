"""Prints the files of tests/cases as the C table that case.h declares."""

import sys
from collections.abc import Iterator
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

CASES = Path(__file__).parents[2] / "cases"


def literal(value: object) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in str(value).encode()) + '"'


def entries(value: object) -> Iterator[list[object]]:
    """The value of a field as C gets it: see `struct field`."""
    if not isinstance(value, list):
        yield [int(value) if isinstance(value, bool) else value, ""]
    elif all(isinstance(item, int) for item in value):
        yield [",".join(map(str, value)), ""]
    else:
        for item in value:
            yield item if isinstance(item, list) else [item, ""]


def cases() -> Iterator[tuple[str, str, list[list[object]]]]:
    """Each case's group and name, and its fields as rows of three. The C# suite uses them too."""
    for file in sorted(CASES.glob("*/*.toml")):
        try:
            tables = tomllib.loads(file.read_text("utf-8"))
        except tomllib.TOMLDecodeError as error:
            sys.exit(f"{file}: {error}")
        for name, case in tables.items():
            rows = [[field, *entry] for field, value in case.items() for entry in entries(value)]
            yield f"{file.parent.name}/{file.stem}", name, rows


if __name__ == "__main__":
    print('#include "cases/case.h"\n\nconst struct rule_case rule_cases[] = {')
    for group, name, rows in cases():
        print(f"{{{literal(group)}, {literal(name)}, (const struct field[]){{")
        for row in rows:
            print(f"    {{{', '.join(map(literal, row))}}},")
        print("    {0}}},")
    print("{0}};")

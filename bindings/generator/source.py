"""The headers as libclang reads them, with each comment beside what it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from clang import cindex  # type: ignore[import-untyped]

Cursor: TypeAlias = Any
Token: TypeAlias = Any
Kind = cindex.CursorKind

# libclang's wheel has no standard headers, and the machine's would make the result depend on it.
_STANDARD = {
    "/standard/stddef.h": "#pragma once\ntypedef __SIZE_TYPE__ size_t;\n",
    "/standard/stdint.h": "#pragma once\n"
    + "".join(
        f"typedef __{name.upper()}{bits}_TYPE__ {name}{bits}_t;\n"
        for name in ("int", "uint")
        for bits in (8, 16, 32, 64)
    ),
}


@dataclass
class Paragraph:
    """A comment, and the declarations that follow it up to a blank line or the next comment."""

    doc: str = ""
    declarations: list[Cursor] = field(default_factory=list)


def parse(headers: list[Path], target: str) -> Cursor:
    """One translation unit of all the headers, as a compiler for `target` sees it."""
    source = "".join(f'#include "{header}"\n' for header in headers)
    flags = ["-std=c11", "-nostdinc", "-I/standard", f"-I{headers[0].parents[1]}", "-DCR_STATIC"]
    unit = cindex.Index.create().parse(
        "all.c",
        [*flags, f"--target={target}"],
        [("all.c", source), *_STANDARD.items()],
        cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    if unit.diagnostics:
        raise SystemExit("\n".join(map(str, unit.diagnostics)))
    return unit.cursor


def header_paragraphs(root: Cursor, header: Path) -> list[Paragraph]:
    declarations = [
        cursor
        for cursor in root.get_children()
        if str(cursor.location.file) == str(header) and _is_offered(cursor)
    ]
    unit = root.translation_unit
    whole = unit.get_extent(str(header), (0, header.stat().st_size))
    return list(_paragraphs(declarations, _comments(unit.get_tokens(extent=whole))))


def documented_members(parent: Cursor) -> Iterator[tuple[Cursor, str]]:
    """Each field or constant, with the comment above its run of lines and the one beside it."""
    comments = _comments(parent.get_tokens())
    for paragraph in _paragraphs(list(parent.get_children()), comments):
        for member in paragraph.declarations:
            beside = [_prose(each) for each in comments if each.location.line == _last(member)]
            yield member, "\n".join(filter(None, [paragraph.doc, *beside]))


def code_of(paragraph: Paragraph, header: Path) -> str:
    if not paragraph.declarations:
        return ""
    first = min(cursor.extent.start.line for cursor in paragraph.declarations)
    last = max(map(_last, paragraph.declarations))
    code = "\n".join(header.read_text(encoding="utf-8").splitlines()[first - 1 : last])
    # Without the mark, a function's continued lines would stand seven columns out.
    return code.replace("CR_API ", "").replace("\n" + " " * 7, "\n") if "CR_API " in code else code


def _is_offered(cursor: Cursor) -> bool:
    """Macros with no body, which are the include guards and `CR_API`, are of no use to a caller."""
    if cursor.kind == Kind.MACRO_DEFINITION:
        return len(list(cursor.get_tokens())) > 1
    return bool(cursor.kind.is_declaration())


def _paragraphs(declarations: list[Cursor], comments: list[Token]) -> Iterator[Paragraph]:
    taken = {
        line for each in declarations for line in range(each.extent.start.line, _last(each) + 1)
    }
    apart = [comment for comment in comments if comment.location.line not in taken]
    paragraph, end = None, -1
    for item in sorted([*declarations, *apart], key=lambda item: item.extent.start.offset):
        is_comment = isinstance(item, cindex.Token)
        if paragraph is None or is_comment or item.extent.start.line > end + 1:
            if paragraph:
                yield paragraph
            paragraph = Paragraph(_prose(item) if is_comment else "")
        if not is_comment:
            paragraph.declarations.append(item)
        end = max(end, _last(item))
    if paragraph:
        yield paragraph


def _comments(tokens: Iterator[Token]) -> list[Token]:
    return [token for token in tokens if token.kind == cindex.TokenKind.COMMENT]


def _last(item: Cursor | Token) -> int:
    return int(item.extent.end.line)


def _prose(comment: Token) -> str:
    lines = comment.spelling[2:-2].splitlines()
    return "\n".join(re.sub(r"^\s*\*(?= |$) ?", "", line).rstrip() for line in lines).strip()

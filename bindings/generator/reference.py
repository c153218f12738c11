"""Writes the manual's C reference, a page for each header."""

from itertools import groupby

from .api import NOTICE, Api, Header


def emit(api: Api) -> dict[str, str]:
    return {
        f"docs/reference/{header['name'].removesuffix('.h')}.md": _page(header)
        for header in api["headers"]
    }


def _page(header: Header) -> str:
    parts = [f"# `<cardrules/{header['name']}>`", f"<!-- {NOTICE} -->", header["doc"]]
    for section, passages in groupby(header["passages"], key=lambda passage: passage["section"]):
        parts.append(section and f"## {section}")
        for passage in passages:
            parts += [passage["doc"], passage["code"] and f"```h\n{passage['code']}\n```"]
    return "\n\n".join(filter(None, parts)) + "\n"

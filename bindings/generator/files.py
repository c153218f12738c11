"""Every file that is generated from the headers."""

import json
from pathlib import Path

from . import csharp, python, reference, typescript
from .headers import read_api

# Each has `emit(api)`, which gives the text of its files by their paths in the checkout.
EMITTERS = [python, typescript, csharp, reference]


def outdated(root: Path) -> dict[Path, str]:
    """The files of a checkout that differ from what its headers give, with their right text."""
    api = read_api(root / "include" / "cardrules")
    texts = {"bindings/api.json": json.dumps(api, indent=1) + "\n"}
    for emitter in EMITTERS:
        texts |= emitter.emit(api)
    return {
        path: text
        for name, text in texts.items()
        if not (path := root / name).exists() or path.read_text(encoding="utf-8") != text
    }

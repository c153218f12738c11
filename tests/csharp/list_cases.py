"""Prints the rule cases as Case.cs reads them: one a line, in words that are percent-encoded."""

import runpy
from pathlib import Path
from urllib.parse import quote

cases = runpy.run_path(str(Path(__file__).parents[1] / "c/cases/tabulate.py"))["cases"]

for group, name, rows in cases():
    words = [f"{group}: {name}", *(word for row in rows for word in row)]
    print(*(quote(str(word)) for word in words))

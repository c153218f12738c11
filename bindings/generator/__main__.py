"""Rewrites the generated files that are out of date. `./dev generate` runs this."""

from pathlib import Path

from .files import outdated

ROOT = Path(__file__).resolve().parents[2]

for path, text in outdated(ROOT).items():
    path.write_text(text, encoding="utf-8")
    print(f"wrote {path.relative_to(ROOT)}")

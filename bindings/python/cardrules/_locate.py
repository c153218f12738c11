"""Finds the C library that was built with this package."""

import sys
from importlib.metadata import distributions
from pathlib import Path

_FILE = "libcardrules" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_IN_A_WHEEL = f".cardrules.mesonpy.libs/{_FILE}"


def library_path() -> str:
    """It is beside this module, except in a wheel built from source, which gives it a folder."""
    installed = (each.locate_file(_IN_A_WHEEL) for each in distributions(name="cardrules"))
    for path in Path(__file__).with_name(_FILE), *installed:
        if Path(str(path)).is_file():
            return str(path)
    raise ImportError(f"{_FILE} is missing; run `pip install .` at the top of the checkout")

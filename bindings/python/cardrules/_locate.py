"""Finds the C library that was built with this package."""

import os
import sys

_FILE = "libcardrules" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")


def library_path() -> str:
    """It is beside this module in an editable install, and in a folder of its own in a wheel."""
    path = os.path.join(os.path.dirname(__file__), _FILE)
    if not os.path.isfile(path):
        from importlib.metadata import distribution

        path = str(distribution("cardrules").locate_file(f".cardrules.mesonpy.libs/{_FILE}"))
    if not os.path.isfile(path):
        raise ImportError(f"{_FILE} is missing; run `pip install .` at the top of the checkout")
    return path

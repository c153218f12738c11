"""Finds the C library that was built with this package."""

import os
import sys

_FILE = "libcardrules" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_WHEEL_FOLDER = ".cardrules.mesonpy.libs"


def library_path() -> str:
    here = os.path.dirname(os.path.abspath(__file__))
    # Some systems keep pure modules in lib/ and libraries in lib64/, both on the module path.
    roots = [os.path.dirname(here), *filter(os.path.isabs, sys.path)]
    for folder in [here, *(os.path.join(root, _WHEEL_FOLDER) for root in roots)]:
        path = os.path.join(folder, _FILE)
        if os.path.isfile(path):
            return path
    raise ImportError(f"{_FILE} is missing; run `pip install .` at the top of the checkout")

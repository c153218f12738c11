"""Imports of what only an extra installs."""

import importlib
from types import ModuleType


def require(module: str, extra: str) -> ModuleType:
    """Imports a module, or raises a `ModuleNotFoundError` that says which extra brings it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"this needs {error.name}, which comes with the '{extra}' extra; "
            f'run pip install ".[{extra}]" in the libcardrules checkout',
            name=error.name,
        ) from error

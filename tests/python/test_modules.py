"""How the package is put together."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import cardrules
from cardrules import _events, _native

PACKAGE = Path(cardrules.__file__).parent
HEADER = (Path(__file__).parents[2] / "include/cardrules/cardrules.h").read_text("utf-8")


def imports(folder):
    """What each module of a package imports, even if only for its types or inside a function."""
    paths = {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts): path
        for path in folder.rglob("*.py")
    }
    found = {name.removesuffix(".__init__"): set() for name in paths}
    for name, path in paths.items():
        imported = found[name.removesuffix(".__init__")]
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                inner = (f"{base}.{alias.name}" for alias in node.names)
                imported.update(module if module in found else base for module in inner)
    return found


def test_no_modules_import_each_other():
    TopologicalSorter(imports(PACKAGE)).prepare()


def test_a_cycle_of_types_alone_would_be_noticed(tmp_path):
    (tmp_path / "a.py").write_text("from . import b")
    (tmp_path / "b.py").write_text("if TYPE_CHECKING:\n    from .a import A")
    with pytest.raises(CycleError):
        TopologicalSorter(imports(tmp_path)).prepare()


def test_ctypes_stays_in_one_module_and_its_declarations():
    users = {name for name, imported in imports(PACKAGE).items() if "ctypes" in imported}
    assert users == {"cardrules._abi", "cardrules._native"}


@pytest.mark.parametrize("kind", ["status", "game", "phase"])
def test_enums_are_named_as_the_library_names_them(kind):
    name_of = getattr(_native.lib, f"cr_{kind}_name")
    members = list(getattr(cardrules, kind.title()))
    assert [name_of(member.code).decode() for member in members] == members


def test_the_version_and_the_longest_name_are_those_of_the_header():
    assert f'#define CR_VERSION "{cardrules.__version__}"' in HEADER
    assert re.search(rf"\b{_events.MAX_NAME_BYTES}[\s*]+bytes", HEADER)

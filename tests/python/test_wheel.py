"""What is installed, and what it needs."""

import doctest
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pytest

import cardrules
from cardrules._extras import require

DISTRIBUTION = metadata.distribution("cardrules")
PACKAGE = Path(cardrules.__file__).parent
LIBRARIES = PACKAGE.with_name(".cardrules.mesonpy.libs")
METADATA = PACKAGE.with_name(f"cardrules-{DISTRIBUTION.version}.dist-info")


def run_alone(folders, program):
    """Runs Python with nothing but the standard library and those folders."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    command = [sys.executable, "-S", "-c", program]
    return subprocess.run(command, cwd=folders[0], env=environment, capture_output=True, text=True)


def test_the_wheel_is_for_any_python_but_one_platform():
    platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    assert f"Tag: py3-none-{platform}" in DISTRIBUTION.read_text("WHEEL").splitlines()


def test_the_wheel_holds_the_package_its_types_and_one_library():
    files = [file for file in DISTRIBUTION.files if ".dist-info" not in file.parts[0]]
    others = {file.name for file in files if file.suffix not in (".py", ".pyc")}
    assert others == {"cardrules", "libcardrules.so", "py.typed"}


def test_the_versions_of_wheel_and_library_agree():
    assert DISTRIBUTION.version == cardrules.__version__


@pytest.mark.parametrize("library_folder", ["lib", "lib64"])
def test_it_plays_away_from_the_checkout_with_only_the_standard_library(tmp_path, library_folder):
    shutil.copytree(PACKAGE, tmp_path / "lib/cardrules")
    for folder in LIBRARIES, METADATA:
        shutil.copytree(folder, tmp_path / library_folder / folder.name)
    program = "import cardrules; print(cardrules.simulate('blef', ['eager'] * 4, 8).games)"
    result = run_alone([tmp_path / "lib", tmp_path / library_folder], program)
    assert (result.stdout, result.stderr) == ("8\n", "")


def test_a_missing_library_is_named(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "cardrules")
    assert "libcardrules.so is missing" in run_alone([tmp_path], "import cardrules").stderr


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match=r'needs matplotlib.*pip install "\.\[plot\]"'):
        require("matplotlib", "plot")
    assert sorted(DISTRIBUTION.metadata.get_all("Provides-Extra")) == [
        "dask",
        "openspiel",
        "plot",
        "ratings",
        "rl",
    ]


def test_the_example_in_the_package_docstring_runs():
    failed, attempted = doctest.testmod(cardrules)
    assert attempted and not failed

"""The manual against the installed library. `./dev test docs` sets that up."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import cardrules

ROOT = Path(__file__).resolve().parents[2]
PREFIX = ROOT / "build/prefix"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^```(\w+)\n(.*?)^```\n(?:\n```output\n(.*?)^```$)?", re.DOTALL | re.MULTILINE)
# Those that need a scheduler are left to the command's own tests, which start one.
COMMAND = re.compile(r"(?:^|&& )(cardrules (?!.*--scheduler).*)", re.MULTILINE)


def examples(language):
    """Each block in a language, with the `output` block that follows it, if one does."""
    found = []
    for page in [*PAGES, ROOT / "tests/compat/1.0.0/manual.md"]:
        text = page.read_text(encoding="utf-8")
        for block in FENCED.finditer(text):
            if block[1] == language:
                line = text.count("\n", 0, block.start()) + 1
                found.append(pytest.param(block[2], block[3], id=f"{page.name}:{line}"))
    assert found, f"the manual has no {language} block"
    return found


def run(command, folder, output=None):
    done = subprocess.run(
        command, cwd=folder, input="", capture_output=True, encoding="utf-8", timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert output is None or done.stdout == output


@pytest.mark.parametrize(("code", "output"), examples("c"))
def test_a_c_example_compiles_and_runs(code, output, tmp_path):
    (tmp_path / "main.c").write_text(code, encoding="utf-8")
    build = "cc -Wall -Wextra -Werror main.c $(pkg-config --cflags --libs cardrules)"
    run(["sh", "-c", build], tmp_path)
    run(["./a.out"], tmp_path, output)


@pytest.mark.parametrize(("code", "output"), examples("python"))
def test_a_python_example_runs(code, output, tmp_path):
    if "import pyspiel" in code and sys.version_info < (3, 11):
        pytest.skip("OpenSpiel needs Python 3.11")
    (tmp_path / "main.py").write_text(code, encoding="utf-8")
    run([sys.executable, "main.py"], tmp_path, output)


@pytest.mark.parametrize(("code", "output"), examples("console"))
def test_a_console_example_prints_what_it_shows(code, output, tmp_path):
    lines = code.splitlines(keepends=True)
    script = "".join(line[2:] for line in lines if line.startswith("$ "))
    shown = "".join(line for line in lines if not line.startswith("$ "))
    run(["sh", "-c", f"exec 2>&1\n{script}true"], tmp_path, shown)


@pytest.mark.parametrize(
    ("code", "output"), [block for block in examples("sh") if COMMAND.search(block.values[0])]
)
def test_a_use_of_the_command_succeeds(code, output, tmp_path):
    run(["sh", "-ec", "\n".join(COMMAND.findall(code))], tmp_path)


@pytest.mark.parametrize(("code", "output"), examples("cmake"))
def test_a_cmake_example_builds_a_program(code, output, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(code, encoding="utf-8")
    (tmp_path / "main.c").write_bytes((ROOT / "tests/install/version.c").read_bytes())
    (tmp_path / "libcardrules").symlink_to(ROOT)
    # FetchContent is given the files as they are now, not as they were last committed.
    folders = [f"-DFETCHCONTENT_SOURCE_DIR_CARDRULES={ROOT}", f"-DCMAKE_PREFIX_PATH={PREFIX}"]
    run(["cmake", "-B", "build", *folders], tmp_path)
    run(["sh", "-c", "cmake --build build && build/game"], tmp_path)


@pytest.mark.parametrize(("code", "output"), examples("meson"))
def test_a_meson_example_builds_a_program(code, output, tmp_path):
    (tmp_path / "meson.build").write_text(code, encoding="utf-8")
    (tmp_path / "main.c").write_bytes((ROOT / "tests/install/version.c").read_bytes())
    (tmp_path / "subprojects").mkdir()
    (tmp_path / "subprojects/cardrules").symlink_to(ROOT)
    run(["meson", "setup", "build", "--force-fallback-for=cardrules"], tmp_path)
    run(["sh", "-c", "meson compile -C build && build/game"], tmp_path)


@pytest.mark.parametrize(("code", "output"), examples("cardrules"))
def test_a_text_example_loads(code, output):
    for text in code.split("\n\n"):
        saved = cardrules.loads(text.rstrip("\n") + "\n").dumps()
        assert not text.startswith("cardrules/") or "moves" in text or saved == text.strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize("game", cardrules.Game)
def test_a_games_page_has_its_current_options(game):
    manual = runpy.run_path(str(ROOT / ".dev/manual.py"))
    written = manual["page_of"](game).read_text(encoding="utf-8")
    assert written == manual["with_current_table"](game), "run ./dev generate"

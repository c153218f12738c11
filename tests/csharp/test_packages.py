"""The packages as users get them, outside the checkout. `./dev test csharp` sets this up."""

import json
import os
import re
import runpy
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FEED = ROOT / "build/csharp/feed"
ENGINES = sorted((ROOT / "tests/csharp/engines").glob("*.cs"))
UNITY = runpy.run_path(str(ROOT / "bindings/csharp/unity/pack.py"))

BLOCKS = re.findall(
    r"^```csharp\n(.*?)^```\n(?:\n```output\n(.*?)^```$)?",
    (ROOT / "docs/csharp.md").read_text(encoding="utf-8"),
    re.DOTALL | re.MULTILINE,
)
SCRIPTS = [code for code, _ in BLOCKS if " class " in code]
EXAMPLES = [(code, output) for code, output in BLOCKS if code not in SCRIPTS]


def run(*command, folder, typed="", status=0, **environment):
    """Runs a command that can find no library or package but those that it is given."""
    alone = {"LD_LIBRARY_PATH": "", "NUGET_PACKAGES": str(folder / ".packages")}
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | alone | environment,
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def compile_csharp(folder, output, *arguments):
    """As Unity does: with the compiler alone, as C# 9, against .NET Standard 2.1."""
    dotnet = Path(os.environ["DOTNET_ROOT"])
    [compiler] = dotnet.glob("sdk/*/Roslyn/bincore/csc.dll")
    [standard] = dotnet.glob("packs/NETStandard.Library.Ref/*/ref/*/netstandard.dll")
    flags = [
        "-shared",
        "-langversion:9",
        "-warnaserror",
        f"-reference:{standard}",
        f"-out:{output}",
    ]
    run("dotnet", compiler, *flags, *arguments, folder=folder)


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    """A new project with the manual's examples, of which its argument picks one."""
    folder = tmp_path_factory.mktemp("manual")
    run("dotnet", "new", "console", "--name", "Manual", "-o", ".", "--no-restore", folder=folder)
    run("dotnet", "add", "package", "CardRules", "--source", FEED, folder=folder)
    (folder / "Program.cs").write_text(
        'Type.GetType(args[0])!.GetMethod("Run")!.Invoke(null, null);'
    )
    for number, (code, _) in enumerate(EXAMPLES):
        usings, body = code.split("\n\n", 1)
        source = f"{usings}\nclass Example{number} {{ public static void Run() {{\n{body}}} }}"
        (folder / f"Example{number}.cs").write_text(source, encoding="utf-8")
    run("dotnet", "build", "--no-restore", "-warnaserror", "--output", "out", folder=folder)
    return folder


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_an_example_of_the_manual_runs(manual, number):
    printed = run("dotnet", "out/Manual.dll", f"Example{number}", folder=manual)
    if wanted := EXAMPLES[number][1]:
        assert printed == wanted
    else:
        assert printed.endswith(" won.\n")


def test_the_nuget_package_has_its_comments_and_no_dependency():
    [package] = FEED.glob("CardRules.*.nupkg")
    with zipfile.ZipFile(package) as archive:
        assert b"T:CardRules.State" in archive.read("lib/netstandard2.1/CardRules.Net.xml")
        assert b"<dependency " not in archive.read("CardRules.nuspec")


def test_the_binding_uses_no_reflection_and_no_callback():
    assembly = ROOT / "build/csharp/bin/CardRules/release/CardRules.Net.dll"
    used = run("monodis", "--typeref", assembly, folder=ROOT)
    used += run("monodis", "--memberref", assembly, folder=ROOT)
    assert "System.Span" in used and "PtrToStringUTF8" in used
    banned = (
        r"System\.(Reflection\.(?!\w+Attribute)|Activator|Linq\.Expressions)\w*|FunctionPointer"
    )
    assert not re.search(banned, used)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    root = tmp_path_factory.mktemp("game")
    shutil.copytree(FEED, root / "dist")
    folder = root / "examples/csharp"
    shutil.copytree(ROOT / "examples/csharp", folder, ignore=shutil.ignore_patterns("bin", "obj"))
    checks = ["-warnaserror", "-property:AnalysisLevel=8.0-recommended"]
    run("dotnet", "build", *checks, "--output", "out", folder=folder)
    return lambda *words, **given: run("dotnet", "out/Game.dll", *words, folder=folder, **given)


@pytest.mark.parametrize("rules", ["uno players=3 target=0 jump_in=on", "liars_poker players=3"])
def test_the_console_game_is_played_to_its_end(game, rules):
    assert "won the match" in game(rules, typed="\n" * 5000)


def test_the_console_game_asks_again_and_hides_the_bots_cards(game):
    table = "uno players=2 target=0 hand0=R5,B1,B2 hand1=G1,G2 discard=R3 draw=Y7"
    printed = game(table, typed="gibberish\nB1\nred 5\n")
    assert "gibberish" in printed and "You cannot play blue 1 now." in printed
    assert "Player played a red 5." in printed and "Bot 1 drew a card." in printed
    assert not re.search(r"Y7|G[12]|yellow 7|green [12]", printed)
    assert "players" in game("uno players=99", status=2)


@pytest.fixture(scope="module")
def unity(tmp_path_factory):
    """The unpacked Unity package. Its ready-made libraries hold only their own names."""
    folder = tmp_path_factory.mktemp("unity")
    for name in UNITY["LIBRARIES"]:
        (folder / name).parent.mkdir()
        (folder / name).write_text(name)
    with tarfile.open(UNITY["pack"](folder, folder)) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def test_all_in_the_unity_package_has_a_guid_of_its_own(unity):
    assets = [path for path in unity.rglob("*") if path.suffix != ".meta"]
    metas = [Path(f"{asset}.meta").read_text() for asset in assets]
    assert len({re.search(r"^guid: ([0-9a-f]{32})$", meta, re.M)[1] for meta in metas}) == len(
        assets
    )
    [package] = FEED.glob("CardRules.*.nupkg")
    assert (
        package.stem == "CardRules." + json.loads((unity / "package.json").read_text())["version"]
    )


@pytest.mark.parametrize(
    ("plugin", "targets", "settings"),
    [
        ("linux-x64/libcardrules.so", "Editor Linux64", "x86_64 Linux x86_64"),
        ("win-x64/cardrules.dll", "Editor Win64", "x86_64 Windows x86_64"),
        ("osx/libcardrules.dylib", "Editor OSXUniversal", "AnyCPU OSX AnyCPU"),
        ("source/cardrules.c", "Android WebGL iOS tvOS", ""),
    ],
)
def test_a_plugin_is_on_for_its_own_platforms_only(unity, plugin, targets, settings):
    meta = (unity / f"Plugins/{plugin}.meta").read_text()
    assert re.findall(r"(\w*)\n +second:\n +enabled: 1", meta) == targets.split()
    assert re.findall(r"(?:CPU|OS): (\w+)\n", meta.replace("tvOS: ", "")) == settings.split()


def test_the_engines_scripts_play_on_the_unity_package_as_ios_links_it(unity, tmp_path):
    definition = json.loads((unity / "Runtime/CardRules.Net.asmdef").read_text())
    assembly, unsafe = f"{definition['name']}.dll", "+" if definition["allowUnsafeCode"] else "-"
    flags = [
        "-target:library",
        "-define:UNITY_IOS",
        f"-unsafe{unsafe}",
        f"@{unity}/Runtime/csc.rsp",
    ]
    compile_csharp(tmp_path, assembly, *flags, *unity.rglob("*.cs"))
    scripts = [tmp_path / f"Script{number}.cs" for number in range(len(SCRIPTS))]
    for script, code in zip(scripts, SCRIPTS, strict=True):
        script.write_text(code, encoding="utf-8")
    compile_csharp(tmp_path, "player.exe", f"-reference:{assembly}", *scripts, *ENGINES)

    # Mono looks for "__Internal" in its own process, and nothing here has the library's usual name.
    source = unity / "Plugins/source/cardrules.c"
    run("cc", "-shared", "-fPIC", source, "-o", "linked.so", folder=tmp_path)
    printed = run("mono", "player.exe", folder=tmp_path, LD_PRELOAD=str(tmp_path / "linked.so"))
    assert printed.count("winners: 1\n") == printed.count("gibberish") == 2

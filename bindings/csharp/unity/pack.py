"""Packs the Unity package, for `./dev unity`: pack.py NATIVES OUTPUT.

NATIVES has a folder for each platform, and dist/ has the single C file.
"""

import io
import json
import re
import sys
import tarfile
import uuid
from pathlib import Path, PurePosixPath

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

# The targets that a plugin is for, with the settings of each. A target is Unity's group and name.
Targets = dict[str, dict[str, str]]


def desktop(player: str, system: str, cpu: str) -> Targets:
    return {
        "Editor: Editor": {"CPU": cpu, "DefaultValueInitialized": "true", "OS": system},
        f"Standalone: {player}": {"CPU": cpu},
    }


LIBRARIES = {
    "linux-x64/libcardrules.so": desktop("Linux64", "Linux", "x86_64"),
    "win-x64/cardrules.dll": desktop("Win64", "Windows", "x86_64"),
    "osx/libcardrules.dylib": desktop("OSXUniversal", "OSX", "AnyCPU"),
}

# These compile the C file themselves. The generated imports use "__Internal" on the same ones.
FROM_SOURCE: Targets = {
    "Android: Android": {},
    "WebGL: WebGL": {},
    "iPhone: iOS": {},
    "tvOS: tvOS": {},
}


def plugin_importer(targets: Targets) -> str:
    """Turns a plugin off for all targets, the editor too, and then on for those given."""
    everything: Targets = {"Any: ": {}, "Editor: Editor": {"DefaultValueInitialized": "true"}}
    lines = ["PluginImporter:", "  serializedVersion: 2", "  platformData:"]
    for target, settings in (everything | targets).items():
        lines += ["  - first:", f"      {target}", "    second:"]
        lines.append(f"      enabled: {int(target in targets)}")
        lines.append("      settings:" if settings else "      settings: {}")
        lines += [f"        {key}: {value}" for key, value in settings.items()]
    return "".join(f"{line}\n" for line in lines)


def meta(package: str, path: str, importer: str) -> bytes:
    """Unity skips whatever has no .meta file. A path keeps its GUID from release to release."""
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{package}/{path}").hex
    return f"fileFormatVersion: 2\nguid: {guid}\n{importer}".encode()


def pack(natives: Path, output: Path) -> Path:
    header = (ROOT / "dist/cardrules.h").read_text(encoding="utf-8")
    manifest = json.loads((HERE / "package.json").read_bytes())
    manifest["version"] = re.findall(r'#define CR_VERSION "(.*)"', header)[0]

    sources = HERE.parent / "src"
    plugins = {f"Plugins/{name}": (natives / name, on) for name, on in LIBRARIES.items()}
    plugins["Plugins/source/cardrules.c"] = (ROOT / "dist/cardrules.c", FROM_SOURCE)
    copied = {
        "README.md": ROOT / "docs/csharp.md",
        **{f"Runtime/{name}": HERE / name for name in ("CardRules.Net.asmdef", "csc.rsp")},
        **{f"Runtime/{file.relative_to(sources)}": file for file in sources.rglob("*.cs")},
        **{path: file for path, (file, _) in plugins.items()},
    }
    files = {path: file.read_bytes() for path, file in copied.items()}
    files["package.json"] = f"{json.dumps(manifest, indent=2)}\n".encode()

    folders = {str(folder) for path in files for folder in PurePosixPath(path).parents[:-1]}
    importers = dict.fromkeys(files, "") | dict.fromkeys(folders, "folderAsset: yes\n")
    importers |= {path: plugin_importer(targets) for path, (_, targets) in plugins.items()}
    for path, importer in importers.items():
        files[f"{path}.meta"] = meta(manifest["name"], path, importer)

    packed = output / f"{manifest['name']}-{manifest['version']}.tgz"
    with tarfile.open(packed, "w:gz") as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{path}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2])))

"""Breaks the rules in small ways, one at a time, and lists the breaks that no test notices."""

import argparse
import hashlib
import json
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = ROOT / "build/mutate/source"
RESULTS = ROOT / "build/mutate/results.json"

# Recorded matches notice any change without saying what is right. The rest are slow, or need
# another build of the library.
LEFT_OUT = {"compat", "bots", "costs", "edited_positions", "invariants", "saves", "shuffle", "soak"}

# clang-format puts spaces round a binary operator, which tells it from `*pointer` and `->`.
COMPARISONS = [("==", "!="), ("<", "<="), (">", ">=")]
ARITHMETIC = [("+", "-"), ("*", "/"), ("%", "/"), ("+=", "-="), ("<<", ">>")]
LOGIC = [("&&", "||"), ("&", "|"), ("&=", "|=")]
SWAPS = [swap for pair in COMPARISONS + ARITHMETIC + LOGIC for swap in (pair, pair[::-1])]
MUTATIONS = [
    *((rf"(?<= ){re.escape(old)}(?=\s)", new) for old, new in SWAPS),
    (r"\+\+", "--"),
    (r"--", "++"),
    (r"!(?!=)", ""),
    (r"\btrue\b", "false"),
    (r"\bfalse\b", "true"),
    (r"(?<![\w.])(0x[\dA-Fa-f]+|\d+)[UL]*(?![\w.])", r"(\g<0> + 1)"),
]
# A call or an assignment that starts a line, up to its semicolon.
STATEMENT = re.compile(r"[;{}:]\s*\n +(?=([*\w.>\[\]-]+(?:\(|\+\+| [-+|&^]?=\s)[^;{}]*);)")
NOT_CODE = re.compile(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\])\'|^#[^\n]*', re.S | re.M)


@dataclass(frozen=True)
class Mutant:
    file: Path
    source: str
    start: int
    end: int
    replacement: str

    @property
    def text(self) -> str:
        return self.source[: self.start] + self.replacement + self.source[self.end :]

    @property
    def key(self) -> str:
        """It changes with the file, so that an edit makes the file's old results lapse."""
        return hashlib.sha256(f"{self.file}\n{self.text}".encode()).hexdigest()

    def __str__(self) -> str:
        line = self.source.count("\n", 0, self.start) + 1
        column = self.start - self.source.rfind("\n", 0, self.start)
        old = " ".join(self.source[self.start : self.end].split())
        change = f"becomes `{self.replacement}`" if self.replacement else "is dropped"
        return f"{self.file}:{line}:{column}: `{old}` {change}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    source = path.read_text("utf-8")
    code = NOT_CODE.sub(lambda found: " " * len(found[0]), source)
    file = path.relative_to(ROOT)
    for pattern, replacement in MUTATIONS:
        for found in re.finditer(pattern, code):
            yield Mutant(file, source, *found.span(), found.expand(replacement))
    for found in STATEMENT.finditer(code):
        yield Mutant(file, source, *found.span(1), "")


def meson(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["meson", *arguments], cwd=SCRATCH, capture_output=True, text=True)


def set_up_scratch() -> list[str]:
    """Copies the project, and gives the names of the C suites to run after the rule cases."""
    shutil.rmtree(SCRATCH, ignore_errors=True)
    for name in ["include", "lib", "tests"]:
        shutil.copytree(ROOT / name, SCRATCH / name, ignore=shutil.ignore_patterns("node_modules"))
    for name in ["meson.build", "meson_options.txt"]:
        shutil.copy(ROOT / name, SCRATCH)
    setup = meson("setup", "build", "-Dtests=enabled", "-Dbuildtype=plain", "-Doptimization=0")
    if setup.returncode:
        sys.exit(setup.stdout + setup.stderr)
    tests = json.loads(meson("introspect", "build", "--tests").stdout)
    return sorted({test["name"] for test in tests} - LEFT_OUT - {"cases"})


def judge(suites: list[str]) -> str:
    """What becomes of the library as it stands in the scratch copy."""
    if meson("compile", "-C", "build", "test_cases").returncode:
        return "did not compile"
    for names in (["cases"], suites):
        run = meson("test", "-C", "build", "--maxfail=1", "--timeout-multiplier=0.1", *names)
        if " FAIL " in run.stdout:
            return "caught"
        if " TIMEOUT " in run.stdout:
            return "timed out"
        if run.returncode:  # The tests could not run, which says nothing of the mutant.
            sys.exit(run.stdout + run.stderr)
    return "survived"


def try_out(mutant: Mutant, suites: list[str]) -> str:
    (SCRATCH / mutant.file).write_text(mutant.text, "utf-8")
    outcome = judge(suites)
    (SCRATCH / mutant.file).write_text(mutant.source, "utf-8")
    return outcome


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100, help="how many; 100 by default")
    parser.add_argument("--seed", type=int, default=1, help="picks the sample; 1 by default")
    parser.add_argument("--files", default="lib/games/*/rules/*.c", help="default: %(default)s")
    parser.add_argument("--again", action="store_true", help="try earlier survivors again")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("the count is a number from 1")
    if not arguments.files.startswith("lib/") or ".." in arguments.files:
        parser.error("--files is a pattern that starts with lib/ and stays inside it")
    return arguments


def main() -> None:
    arguments = read_arguments()
    files = sorted(filter(Path.is_file, ROOT.glob(arguments.files)))
    mutants = [mutant for path in files for mutant in mutants_of(path)]
    if not mutants:
        sys.exit(f"there is nothing to mutate in {arguments.files}")
    random.Random(arguments.seed).shuffle(mutants)

    suites = set_up_scratch()
    if judge(suites) != "survived":
        sys.exit("the tests fail with no mutation; run ./dev test c")

    results: dict[str, str] = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
    sample: dict[Mutant, str] = {}
    for mutant in mutants:
        if mutant.key not in results or (arguments.again and results[mutant.key] == "survived"):
            results[mutant.key] = try_out(mutant, suites)
            RESULTS.with_suffix(".new").write_text(json.dumps(results))
            RESULTS.with_suffix(".new").replace(RESULTS)
        if results[mutant.key] != "did not compile":
            sample[mutant] = results[mutant.key]
            print(f"{len(sample):4} {sample[mutant]:9} {mutant}", flush=True)
        if len(sample) == arguments.count:
            break

    tally = ", ".join(f"{count} {outcome}" for outcome, count in Counter(sample.values()).items())
    print(f"\n{len(sample)} of {len(mutants)} mutants, with seed {arguments.seed}: {tally}")
    for survivor in sorted(str(each) for each, outcome in sample.items() if outcome == "survived"):
        print(f"survived: {survivor}")


if __name__ == "__main__":
    main()

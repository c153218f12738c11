"""Ways to run the command: in this process, which is quick, and as a process of its own."""

import io
import json
import os
import shlex
import subprocess
import sys
from typing import NamedTuple

import pytest

import cardrules
from cardrules.cli import _app


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def complaint(self):
        """The one line that a failure must come with."""
        assert self.status != 0
        assert self.err.startswith("cardrules: ")
        assert self.err.endswith("\n")
        assert self.err[:-1].isprintable()
        assert "unexpected" not in self.err
        return self.err


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, *more, typed=""):
        """`typed` is the input, as text or as a stream."""
        if isinstance(typed, str):
            typed = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", typed)
        status = _app.run([*shlex.split(line), *more])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def play(run, folder):
    def play(position, *lines, flags=""):
        """What was printed, and the moves that were saved."""
        (folder / "start.txt").write_text(position)
        (folder / "save.txt").unlink(missing_ok=True)
        typed = "".join(f"{line}\n" for line in lines)
        outcome = run(f"play --resume start.txt --save save.txt {flags}", typed=typed)
        assert (outcome.status, outcome.err) == (0, "")
        record = cardrules.load_record((folder / "save.txt").read_text())
        return outcome.out, [str(made) for made in record.moves]

    return play


@pytest.fixture
def drive(run, folder):
    def drive(position, *lines):
        (folder / "start.txt").write_text(position)
        outcome = run("play --json --resume start.txt", typed="".join(f"{x}\n" for x in lines))
        assert (outcome.status, outcome.err) == (0, "")
        return [json.loads(line) for line in outcome.out.splitlines()]

    return drive


@pytest.fixture
def start():
    processes = []

    def start(line, env=(), **settings):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "cardrules", *shlex.split(line)]
        environment = os.environ | {"PYTHONUTF8": "1", "TERM": "xterm-256color"} | dict(env)
        processes.append(subprocess.Popen(command, env=environment, text=True, **pipes | settings))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def finish():
    def finish(process, typed=None):
        out, err = process.communicate(typed, timeout=120)
        return Outcome(process.returncode, out, err)

    return finish

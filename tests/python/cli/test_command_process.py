"""The command as a process: terminals, pipes, signals and a disk that fills up."""

import os
import pty
import re
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import cardrules

ENDLESS = f"simulate uno -n {10**15}"


def read_until(descriptor, ending=None):
    text = b""
    with suppress(OSError):  # A terminal whose process has ended gives an error, not an end.
        while not (ending and re.search(ending, text)) and (more := os.read(descriptor, 4096)):
            text += more
    return text.decode(errors="replace")


def wait_for_rows(folder, process):
    while not any(draft.stat().st_size for draft in folder.glob(".*.part/rows.csv")):
        assert process.poll() is None
        time.sleep(0.02)


@pytest.fixture
def in_terminal(start):
    ours, theirs = pty.openpty()

    def in_terminal(line, **env):
        process = start(line, env | {"COLUMNS": "50"}, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        return process, ours

    yield in_terminal
    os.close(ours)


def test_the_installed_script_tells_its_version():
    script = Path(sys.executable).with_name("cardrules")
    told = subprocess.check_output([script, "--version"], text=True)
    assert told == f"cardrules {cardrules.__version__}\n"


def test_the_package_loads_neither_typer_nor_rich():
    code = "import sys, cardrules; print({'typer', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_whole_cards_in_colour_unless_that_is_turned_off(in_terminal, no_color):
    process, terminal = in_terminal("play uno --seed 1 --pause 0", NO_COLOR=no_color)
    shown = read_until(terminal, b"Your move.*\n.*> ")
    os.write(terminal, b"\x04")
    read_until(terminal)
    assert process.wait() == 0
    assert bool(re.search("\x1b\\[[0-9;]*m", shown)) == (not no_color)
    lines = re.sub("\x1b\\[[0-9;?]*[a-z]", "", shown).splitlines()
    assert max(map(len, lines)) <= 50
    hand = cardrules.loads("uno seed=1 moves deal").hand(0)
    assert all(any(f"[{card.english}]" in line for line in lines) for card in hand)


def test_quitting_at_a_terminal_offers_to_save(in_terminal, folder):
    process, terminal = in_terminal("play uno --seed 1 --pause 0")
    read_until(terminal, b"Your move.*\n.*> ")
    os.write(terminal, b"quit\n")
    read_until(terminal, b"which file")
    os.write(terminal, b"my match.txt\n")
    assert "'my match.txt'" in " ".join(read_until(terminal).split())
    assert process.wait() == 0
    assert cardrules.loads((folder / "my match.txt").read_text()).turn == 0


def test_a_terminal_shows_progress_and_gets_its_cursor_back_after_ctrl_c(in_terminal):
    process, terminal = in_terminal("simulate uno -n 999999999")
    assert " of " in read_until(terminal, rb"[1-9][0-9,]* of ")
    process.send_signal(signal.SIGINT)
    rest = read_until(terminal)
    assert process.wait() == 130
    assert "\x1b[?25h" in rest
    assert "Traceback" not in rest
    assert "games played by heuristic" in rest


def test_ctrl_c_reports_the_games_played_so_far_and_replaces_no_file(run, start, finish, folder):
    (folder / "rows.csv").write_text("precious")
    process = start(f"{ENDLESS} stacking=off,any --seed 1 --threads 1 --json --csv rows.csv")
    wait_for_rows(folder, process)
    process.send_signal(signal.SIGINT)
    outcome = finish(process)
    (result,) = outcome.json["results"]
    assert (outcome.status, outcome.json["interrupted"]) == (130, True)
    assert f"interrupted after {result['games']:,} of 2,000," in outcome.complaint
    whole = run(f"simulate uno --seed 1 -n {result['games']} --json").json
    assert (whole["interrupted"], whole["results"]) == (
        False,
        [result | {"value": None, "values": {}}],
    )
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"rows.csv": "precious"}


def test_ctrl_c_at_a_prompt_keeps_the_save(start, finish, folder):
    process = start("play uno --seed 1 --save save.txt")
    read_until(process.stdout.fileno(), rb"Your move.*\n> ")
    process.send_signal(signal.SIGINT)
    process.wait(60)
    status, out, err = finish(process)
    assert (status, err) == (130, "")
    assert "play --resume save.txt" in out
    assert cardrules.loads((folder / "save.txt").read_text()).phase == "play"


@pytest.mark.parametrize("line", ["rules", "--help", f"{ENDLESS} --csv -"])
def test_a_closed_pipe_ends_it_quietly(start, finish, line):
    reading, writing = os.pipe()
    os.close(reading)
    status, _, err = finish(start(line, stdout=writing))
    os.close(writing)
    assert (status, err) == (141, "")


def test_output_that_cannot_be_written_is_a_failure(start, finish):
    with open("/dev/full", "w") as full:
        assert "no space" in finish(start("check K Ks", stdout=full)).complaint


@pytest.mark.parametrize(
    ("name", "stream"),
    [("/dev/stdout", "stdout"), ("/dev/fd/1", "stdout"), ("/dev/stderr", "stderr")],
)
def test_rows_sent_to_an_output_by_its_name_are_appended_to_it(start, finish, folder, name, stream):
    (folder / "rows.csv").write_text("precious\n")
    with (folder / "rows.csv").open("a") as rows:
        finish(start(f"simulate uno -n 4 --csv {name}", **{stream: rows}))
    assert (folder / "rows.csv").read_text().startswith("precious\nrules,game,")


def test_an_output_with_no_suit_signs_gets_letters(start, finish):
    assert "[10s]" in finish(start("check T Ts", {"PYTHONIOENCODING": "ascii"})).out


def test_a_disk_that_fills_up_in_a_save_does_not_cost_the_last_one(run, start, finish, folder):
    run("play uno --seed 1 --save save.txt")
    before = (folder / "save.txt").read_bytes()
    process = start("play --resume save.txt")
    read_until(process.stdout.fileno(), rb"Your move.*\n> ")
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (100, 100))
    status, out, err = finish(process, "draw\npass\n")
    assert status == 1
    assert "cannot write save.txt: file too large" in err
    assert "You passed." in out
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {"save.txt": before}


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_run_that_is_stopped_does_not_cost_the_last_rows(start, folder, number):
    (folder / "rows.csv").write_text("precious")
    process = start(f"{ENDLESS} --threads 1 --csv rows.csv")
    wait_for_rows(folder, process)
    process.send_signal(number)
    assert process.wait() != 0
    assert (folder / "rows.csv").read_text() == "precious"
    assert number == signal.SIGKILL or not list(folder.glob(".*.part"))

"""Bad input gets one line that names the cause, and changes nothing."""

import pytest

REFUSALS = {
    "plya": "'play'",
    "--colour": "--colour",
    "play chess": "'chess' is not a game",
    "play uno stackng=same": "did you mean 'stacking'",
    "play uno seed=3": "--seed",
    "play uno --seed -1": "--seed",
    "play uno --seed 18446744073709551616": "--seed",
    "play uno --seat 4": "no seat 4",
    "play uno --seat -1": "no seat -1",
    "play uno --pause nan": "--pause",
    "play uno --bots odds": "no bot 'odds'",
    "play uno --bots search:0": "search:0",
    "play uno players=2 --bots eager,eager": "room for 1 bot, not 2",
    "play --save no/folder.txt": "cannot write no/folder.txt: no such file",
    "play --save .": "cannot write .: is a directory",
    "play --save ''": "not the name of a file",
    "play --save kept.txt": "kept.txt exists",
    "play --resume -": "name of a file",
    "play --resume nothing.txt": "cannot read nothing.txt",
    "play --resume kept.txt": "kept.txt: line 1",
    "play uno --resume kept.txt": "own rules",
    "tournament uno --bots eager --plot kept.png": "from 2 to 100 bots, not 1",
    "tournament uno --bots eager,random,Eager": "eager twice",
    "tournament uno --bots eager,odds": "no bot 'odds'",
    "tournament uno players=3 --plot kept.png": "an even number",
    "tournament uno -n 0 --plot kept.png": "games must be from 1",
    "simulate": "GAME",
    "simulate uno -n many": "--games",
    "simulate uno -n 0 --csv kept.txt": "games must be from 1",
    "simulate uno -n -5 --plot kept.png": "games must be from 1",
    "simulate uno --threads 0 --csv kept.txt": "threads",
    "simulate uno --max-moves 0 --csv kept.txt": "max_moves",
    "simulate uno stacking=off,sometimes --csv kept.txt": "'sometimes'",
    "simulate uno teams=off,on players=4,5": "players=5",
    "simulate uno players=2,3,4,5 target=" + ",".join(map(str, range(26))): "100 combinations",
    "simulate uno --deals fresh": "--deals",
    "simulate uno target=1,000": "commas divide",
    "simulate uno seed=1,2": "--seed",
    "simulate uno teams=on players=4,5": "players=5",
    "simulate uno target=" + ",".join(map(str, range(101))): "at most 100",
    "simulate uno --bots '=1+1' --csv kept.txt": "no bot '=1+1'",
    "simulate uno --bots 'eager#=cmd' --csv kept.txt": "no bot",
    "simulate uno --csv kept.txt --plot plot.gif": ".png, .svg or .pdf",
    "simulate uno --csv kept.txt --plot no/folder.png": "cannot write no/folder.png",
    "simulate uno --csv no/folder.csv --plot kept.png": "cannot write no/folder.csv",
    "simulate uno --csv kept.png --plot ./kept.png": "same file",
    "simulate uno --csv - --json": "--json",
    "simulate uno --scheduler '' --csv kept.txt": "needs an address",
    "replay": "FILE",
    "replay .": "is a directory",
    "replay -": "empty",
    "check KK": "name the cards",
    "check 'four knigs' Ks": "'four knigs'",
    "check four kings Ks Kx": "'Kx'",
    "check KK Ks Ks": "more copies of Ks",
    "check challenge Ks": "not a claim",
    "check flush-h Kh": "do not offer",
    "check KK Ks --rules uno": "uno has no claims",
    "odds KK Ks": "--unknown",
    "odds KK Ks -u 52": "from 0 to 51",
    "rules uno players=11": "from 2 to 10",
}


@pytest.mark.parametrize("line", REFUSALS, ids=lambda line: line[:60])
def test_a_refusal_is_one_line_and_touches_no_file(run, folder, line):
    kept = {"kept.txt": "precious", "kept.png": "a picture"}
    for name, text in kept.items():
        (folder / name).write_text(text)
    outcome = run(line)
    assert REFUSALS[line] in outcome.complaint
    assert outcome.out == ""
    assert {file.name: file.read_text() for file in folder.iterdir()} == kept


@pytest.mark.parametrize("line", ["", "replay", "play --bots", "play --resume", "check K", "rules"])
def test_what_was_typed_is_neither_markup_nor_an_escape(run, line):
    assert "[/bold]" in run(line, "[/bold]\x1b[2J\u202e\n").complaint
    assert run(line, "not Unicode: \udcff").complaint


def test_a_flood_of_text_is_not_echoed_whole(run):
    assert len(run("replay", "x" * 100_000).complaint) < 1000

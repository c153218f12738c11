"""`simulate`: its numbers, sweeps, rows and plots."""

import csv
import io
import sys
from unittest.mock import ANY
from xml.etree import ElementTree

import pytest

import cardrules

QUICK = "simulate uno target=0 --seed 1 -n 120"


def test_the_numbers_are_those_of_the_library(run):
    expected = cardrules.simulate("uno players=2 target=0", ["heuristic", "eager"], 120, 1)
    (result,) = run(f"{QUICK} --bots heuristic,eager --json").json["results"]
    assert (result["wins"], result["moves"]) == (list(expected.wins), expected.moves)
    assert result["win_rate_interval"] == [list(each) for each in expected.win_rate_interval()]
    low, high = expected.win_rate_interval()[0]
    row = f"heuristic  {expected.win_rate[0]:.1%}  {low:.1%} to {high:.1%}"
    assert row in run(f"{QUICK} --bots heuristic,eager").out


def test_in_a_duel_the_mean_place_is_2_less_the_win_rate(run):
    line = f"{QUICK} --bots heuristic,eager"
    (result,) = run(f"{line} --json").json["results"]
    for side in "", "seat_":
        expected = [2 - rate for rate in result[f"{side}win_rate"]]
        assert result[f"{side}mean_place"] == pytest.approx(expected)
    cells = run(line).out.splitlines()[3].split()
    assert [cells[5], cells[-1]] == [f"{result[f'{s}mean_place'][0]:.2f}" for s in ("", "seat_")]


def test_with_no_finished_game_there_is_no_mean_place(run):
    (result,) = run(f"{QUICK} --max-moves 2 --json").json["results"]
    assert result["mean_place"] is result["seat_mean_place"] is None
    assert run(f"{QUICK} --max-moves 2").out.splitlines()[3].endswith(" -")


def test_a_run_with_no_seed_tells_the_one_that_repeats_it(run):
    first = run("simulate blef players=2 -n 4 --json").json
    assert run(f"simulate blef players=2 -n 4 --seed {first['seed']} --json").json == first


def test_the_last_bot_fills_the_table(run):
    results = run(f"{QUICK} players=2,3 --bots Heuristic,eager --json").json["results"]
    assert [each["bots"] for each in results] == [["heuristic", *["eager"] * n] for n in (1, 2)]


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("uno stacking=off,same,any", ["off", "same", "any"]),
        ("uno Jump-In = no, yes, players=3", [False, True]),
        ("uno custom1=none,draw:next:2+skip", [[], ["draw:next:2", "skip"]]),
        ("uno stacking=off,off", ["off"]),
        ("blef hands=single,pair/single", [["single", "pair"], ["single"]]),
        ("blef hands=single,pair", [None]),
        ("uno stacking=same,", [None]),
    ],
)
def test_several_values_make_a_sweep_unless_they_are_one_list(run, words, values):
    results = run(f"simulate {words} -n 4 --bots eager --json").json["results"]
    assert [result["value"] for result in results] == values


def test_each_value_of_a_sweep_comes_out_as_it_does_alone(run):
    off, stacked = run(f"{QUICK} stacking=off,any --json").json["results"]
    (alone,) = run(f"{QUICK} stacking=any --json").json["results"]
    assert stacked == alone | {"value": "any", "values": {"stacking": "any"}, "differences": ANY}
    assert f"{stacked['moves'] / off['moves'] - 1:+.1%}" in run(f"{QUICK} stacking=off,any").out


def test_several_options_are_swept_in_every_combination(run):
    line = f"{QUICK} stacking=off,any hand_size=5 players=2,3"
    report = run(f"{line} --json --csv rows.csv").json
    combinations = [(stacking, players) for stacking in ("off", "any") for players in (2, 3)]
    assert (report["swept"], report["sweep"]) == (["stacking", "players"], None)
    for (stacking, players), result in zip(combinations, report["results"], strict=True):
        assert result["values"] == {"stacking": stacking, "players": players}
        rules = cardrules.Rules("uno target=0 hand_size=5", **result["values"])
        assert result["rules"] == str(rules)
    rows = csv.DictReader(io.StringIO(run(f"{line} --csv -").out))
    assert [(row["stacking"], int(row["players"])) for row in rows][::120] == combinations


def test_each_setting_is_compared_with_the_first_as_the_library_does_it(run):
    line = f"{QUICK} stacking=off,any --bots heuristic,eager"
    off, stacked = (
        cardrules.simulate(
            f"uno players=2 target=0 stacking={value}",
            ["heuristic", "eager"],
            120,
            1,
            counts=True,
            paired=True,
        )
        for value in ("off", "any")
    )
    first, second = run(f"{line} --json").json["results"]
    change, (low, high) = stacked.mean_difference(off, "turns")
    assert first["differences"] is None
    assert second["differences"]["mean_turns"] == {"change": change, "interval": [low, high]}
    wins = stacked.win_rate_difference(off)[0].change
    assert second["differences"]["win_rate"][0]["change"] == wins
    last = run(line).out.splitlines()[-1]
    assert f"{change:+.2f} +/- {high - change:.2f}" in last and f"{wins:+.1%}" in last


def test_one_game_gives_no_interval_and_still_valid_json(run):
    line = "simulate uno target=0 stacking=off,any -n 1"
    assert "Infinity" not in run(f"{line} --json").out
    assert run(line).out.endswith("+/- ?\n")


def test_deals_are_independent_if_one_bot_has_every_seat_unless_told_otherwise(run):
    for flags, deals in ("", "independent"), ("--deals rotated", "rotated"):
        report = run(f"{QUICK} --bots eager {flags} --json").json
        expected = cardrules.simulate("uno target=0", ["eager"] * 4, 120, 1, deals=deals)
        assert (report["deals"], report["results"][0]["moves"]) == (deals, expected.moves)
    assert run(f"{QUICK} --bots heuristic,eager --json").json["deals"] == "rotated"


def test_turns_and_cards_are_told_where_there_are_any_and_they_were_counted(run):
    (result,) = run(f"{QUICK} --json").json["results"]
    assert f"It had {result['turns'] / 120:.1f} turns, " in run(QUICK).out
    assert " turns.\n" in run("simulate blef -n 4 --bots eager").out
    (quick,) = run(f"{QUICK} --no-counts --json").json["results"]
    assert quick.items() < result.items() and "turns" not in quick


def test_leading_with_two_cards_is_an_edge_but_sharing_wins_is_none(run):
    (result,) = run(f"{QUICK} players=6 hand_size=2 -n 30000 --json").json["results"]
    assert 0 in result["seats_ahead"]
    assert result["seats_behind"]
    (result,) = run("simulate uno teams=on --seed 1 -n 400 --json").json["results"]
    assert (result["shared"], result["seats_ahead"], result["seats_behind"]) == (400, [], [])


def test_games_that_hit_the_limit_are_reported(run):
    assert "120 games reached --max-moves" in run(f"{QUICK} --max-moves 3").out


def test_the_rows_add_up_to_the_report(run, folder):
    report = run(f"{QUICK} players=2,3 --bots heuristic,eager --csv rows.csv --json").json
    with (folder / "rows.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    for result in report["results"]:
        own = [row for row in rows if row["players"] == str(result["value"])]
        assert [int(row["game"]) for row in own] == list(range(120))
        assert sum(int(row["moves"]) for row in own) == result["moves"]
        assert sum(int(row["cards_drawn"]) for row in own) == result["cards_drawn"] > 0
        assert sum(row["winning_bots"] == "heuristic" for row in own) == result["wins"][0]
        assert sum(row["winning_seats"] == "1" for row in own) == result["seat_wins"][1]
        assert {row["rules"] for row in own} == {result["rules"]}
    for row in rows:
        assert row[f"bot_{int(row['game']) % int(row['players'])}"] == "heuristic"
        assert (row["score_2"] == "") == (row["players"] == "2")


def test_rows_on_the_output_push_the_report_aside_and_start_no_formula(run):
    outcome = run(f"{QUICK} --csv - --bots", "\t;eager", "custom1=none,\t skip + reverse")
    rows = list(csv.reader(io.StringIO(outcome.out)))
    assert len(rows) == 1 + 2 * 120
    assert all(cell[0].isalnum() for row in rows for cell in row)
    assert "--seed 1" in outcome.err


@pytest.mark.xdist_group("plots")
def test_a_plot_names_the_values_seats_and_bots(run, folder):
    import matplotlib

    with matplotlib.rc_context({"svg.fonttype": "none"}):
        outcome = run(f"{QUICK} stacking=off,any --bots heuristic,eager --plot plot.svg --json")
    labels = set(ElementTree.parse(folder / "plot.svg").getroot().itertext())
    lengths = {f"{result['mean_moves']:.1f}" for result in outcome.json["results"]}
    assert labels >= {"stacking", "off", "any", "seat 1", "heuristic", "eager", *lengths}


@pytest.mark.xdist_group("plots")
def test_one_unfinished_game_can_be_plotted(run, folder):
    assert run("simulate uno -n 1 --max-moves 1 --plot plot.PNG").status == 0
    assert (folder / "plot.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flag", "module", "extra"),
    [("--plot plot.png", "matplotlib", "plot"), ("--scheduler nonsense://", "distributed", "dask")],
)
def test_a_missing_extra_is_named_before_any_game(run, monkeypatch, flag, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert f'".[{extra}]"' in run(f"simulate uno -n {10**15} {flag}").complaint

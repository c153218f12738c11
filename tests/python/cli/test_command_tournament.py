"""`tournament`: its table, its JSON and its plot."""

import sys
from xml.etree import ElementTree

import pytest

import cardrules

QUICK = "tournament uno target=0 --seed 1 -n 100 --bots random,heuristic"


def test_the_numbers_are_those_of_the_library_at_a_table_of_two(run):
    expected = cardrules.tournament("uno players=2 target=0", ["random", "heuristic"], 100, 1)
    report = run(f"{QUICK} --json").json
    assert report["ratings"] == list(expected.ratings)
    assert report["rating_interval"] == [list(each) for each in expected.rating_interval()]
    assert report["scores"] == [list(row) for row in expected.scores]
    low, high = expected.rating_interval()[1]
    best = f"1 heuristic {expected.ratings[1]:+.0f} {low:+.0f} to {high:+.0f} -"
    assert run(QUICK).out.splitlines()[3].split() == [*best.split(), f"{expected.scores[1][0]:.1%}"]


def test_all_the_bots_play_unless_some_are_named(run):
    assert run("tournament blef -n 2 --max-moves 1 --json").json["bots"] == [
        *cardrules.bots("blef")
    ]
    assert "100 games reached --max-moves" in run(f"{QUICK} --max-moves 1").out


@pytest.mark.xdist_group("plots")
def test_the_plot_has_the_bots_their_ratings_and_their_scores(run, folder):
    import matplotlib

    with matplotlib.rc_context({"svg.fonttype": "none"}):
        report = run(f"{QUICK} --plot plot.svg --json").json
    labels = set(ElementTree.parse(folder / "plot.svg").getroot().itertext())
    ratings = (f"{rating:+.0f}" for rating in report["ratings"])
    assert labels >= {"random", "heuristic", *ratings, f"{report['scores'][0][1]:.0%}"}


def test_the_missing_extra_is_named_before_any_game(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "choix", None)
    assert '".[ratings]"' in run(f"{QUICK} -n {10**15}").complaint

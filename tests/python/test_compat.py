"""Runs tests/compat, whose README explains the lines."""

import pickle
from pathlib import Path

import pytest

import cardrules

COMPAT = Path(__file__).parents[1] / "compat"

# The C tests count to the full depth.
MOST_SEQUENCES = 500


def count_sequences(state):
    """Yields how many sequences of one move there are, of two, and so on."""
    states = [state]
    while True:
        states = [
            state.apply(move, seat)
            for state in states
            for seat in range(state.players)
            for move in state.legal_moves(seat)
        ]
        yield len(states)


def check(state, kind, expected):
    if kind == "counts":
        counts = [int(count) for count in expected.split()]
        for wanted, found in zip(counts, count_sequences(state), strict=False):
            assert found == wanted
            if found > MOST_SEQUENCES:
                break
        return
    if kind == "view":
        viewer, expected = expected.split(" ", 1)
        state = state.view(cardrules.SPECTATOR if viewer == "none" else int(viewer))
    else:
        assert kind == "save"
    assert state.dumps() == expected
    assert cardrules.loads(expected) == pickle.loads(pickle.dumps(state)) == state


@pytest.mark.parametrize("name", sorted(file.stem for file in COMPAT.glob("*.txt")))
def test_version_1_always_gives_the_same(name):
    for case in (COMPAT / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        text, *lines = case.split("\n= ")
        state = cardrules.loads(text + "\n")
        assert lines and cardrules.load_record(text + "\n").end == state
        for line in lines:
            check(state, *line.split(" ", 1))


def values():
    state = cardrules.loads("uno players=2 seed=1 hand0=R5,W4 hand1=G1,G2 discard=R3 draw=B7")
    return {
        "state": state,
        "view": state.view(1),
        "rules": state.rules,
        "moves": state.legal_moves(),
        "cards": state.hand(0),
        "phase": state.phase,
        "events": state.events("draw", viewer=1),
        "verdict": cardrules.check_claim("pair of kings", "Ks 2c"),
        "record": cardrules.load_record("blef players=2 seed=1 moves deal, K"),
        "sheet": cardrules.uno_score_round([0, 120], ["R7 W4", ""], went_out=1),
    }


def test_pickles_of_version_1_always_load():
    kept = pickle.loads((COMPAT / "values.pickle").read_bytes())
    result = kept.pop("simulation")
    assert kept == values()
    assert repr(kept) == repr(values())
    assert (result.games, sum(result.wins), result.bots) == (4, 4, ("heuristic", "eager"))
    assert sum(row.moves for row in result.rows) == result.moves
    assert result.mean_place is result.seat_mean_place is None
    assert {result} == {pickle.loads(pickle.dumps(result))}
    assert "heuristic" in repr(result)

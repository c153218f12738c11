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


@pytest.mark.parametrize("name", ["counts", "logs", "matches", "saves"])
def test_version_1_always_gives_the_same(name):
    for case in (COMPAT / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        text, *lines = case.split("\n= ")
        state = cardrules.loads(text + "\n")
        assert lines and cardrules.load_record(text + "\n").end == state
        for line in lines:
            check(state, *line.split(" ", 1))

"""Runs tests/cases, whose README explains the fields."""

import re
import sys
from pathlib import Path

import pytest

import cardrules

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

CASES = {
    f"{file.parent.name}/{file.stem}: {name}": case
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*/*.toml"))
    for name, case in tomllib.loads(file.read_text("utf-8")).items()
}
assert CASES

ANSWERS = {
    "sizes": lambda state: state.hand_sizes,
    "places": lambda state: state.places,
    "legal_count": lambda state: len(state.legal_moves()),
    "to_move": lambda state: state.seats_to_move(),
    "to_ask": lambda state: state.seats_to_ask(),
    "timeout": lambda state: str(state.timeout_move()),
}


def pairs(text):
    return dict(word.split("=", 1) for word in text.split() if "=" in word)


def check_save(state, expected):
    assert cardrules.loads(state.dumps()) == state
    saved = pairs(state.dumps())
    saved["top"] = saved.get("discard", "none").split(",")[-1]
    for key, wanted in pairs(expected).items():
        found = saved.get(key, "none")
        if re.fullmatch(r"hand\d+", key):
            assert sorted(found.split(",")) == sorted(wanted.split(",")), key
        else:
            assert re.fullmatch(re.escape(wanted).replace(r"\*", ".+"), found), f"{key}={found}"


def attempt(state, text):
    seat, _, move = text.rpartition(":")
    state.apply(move, int(seat) if seat else None)


# Each of the three kinds of case takes out the fields that it checks.


def run_text(case):
    text = case.pop("text")
    state = cardrules.loads(text.encode() if "offset=" in case.get("at", "") else text, seed=1)
    check_save(state, case.pop("expect", ""))
    if "same_as" in case:
        assert state == cardrules.loads(case.pop("same_as"), seed=1)
    if "viewer" in case:
        viewer = case.pop("viewer")
        view = state.view(viewer)
        check_save(view, case.pop("sees"))
        assert view.hand_sizes == state.hand_sizes
        assert view.legal_moves(viewer) == state.legal_moves(viewer)
    for field in ANSWERS.keys() & case.keys():
        assert ANSWERS[field](state) == case.pop(field), field
    for seat in [None, *range(state.players)]:
        legal = case.pop("legal" if seat is None else f"legal{seat}", None)
        if legal is not None:
            assert " ".join(map(str, state.legal_moves(seat))) == legal
    for move in case.pop("allows", []):
        attempt(state, move)
    for refused in case.pop("refuses", []):
        move, _, status = refused.partition("=")
        with pytest.raises(cardrules.IllegalMove) as caught:
            attempt(state, move)
        assert status in ("", caught.value.status), refused


def run_claim(case):
    claim, rules = case.pop("claim"), case.pop("rules", "liars_poker")
    if "cards" in case:
        verdict = cardrules.check_claim(claim, case.pop("cards"), rules)
        assert bool(verdict) is case.pop("holds")
    else:
        odds = cardrules.claim_odds(claim, case.pop("known"), case.pop("unknown"), rules)
        assert odds == pytest.approx(case.pop("odds"), rel=1e-9, abs=0)


def run_typing(case):
    rules = cardrules.Rules(case.pop("rules"))
    for typed, short in case.pop("reads", []):
        assert str(rules.move(typed)) == short, typed
    if "unclear" in case:
        status = case.pop("status", None)
        for typed in case.pop("unclear"):
            with pytest.raises(cardrules.Error) as caught:
                rules.move(typed)
            assert status in (None, caught.value.status), typed


def check_error(case, error):
    assert case.pop("error", "") in str(error)
    assert case.pop("status", None) in (None, error.status)
    for part, wanted in pairs(case.pop("at", "")).items():
        found = getattr(error, part)
        assert ("none" if found is None else str(found)) == wanted, part


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    case = dict(CASES[name])
    run = run_text if "text" in case else run_claim if "claim" in case else run_typing
    if "error" in case or ("status" in case and "unclear" not in case):
        with pytest.raises(cardrules.Error) as caught:
            run(case)
        check_error(case, caught.value)
    else:
        run(case)
    assert not case, "these fields were not checked"

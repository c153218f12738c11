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

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.toml"))
CASES = {
    f"{file.stem}: {name}": case
    for file in FILES
    for name, case in tomllib.loads(file.read_text("utf-8")).items()
}
KNOWN_FIELD = r"text|expect|sizes|legal\d*|legal_count|refuses|error"
KNOWN_FIELD += r"|claim|rules|cards|holds|known|unknown|odds"


def read_fields(text):
    pairs = re.findall(r"(\w+)=(\S+)", text)
    return {key: sorted(value.split(",")) if key[:4] == "hand" else value for key, value in pairs}


def run_text(case):
    state = cardrules.loads(case["text"])
    assert cardrules.loads(state.dumps()) == state

    saved = read_fields(state.dumps()) | {"top": str(getattr(state, "top", None))}
    expected = read_fields(case.get("expect", ""))
    assert {key: saved.get(key) for key in expected} == expected
    if "sizes" in case:
        assert state.hand_sizes == case["sizes"]
    if "legal_count" in case:
        assert len(state.legal_moves()) == case["legal_count"]
    for seat in [None, *range(state.players)]:
        legal = case.get("legal" if seat is None else f"legal{seat}")
        if legal is not None:
            assert " ".join(map(str, state.legal_moves(seat))) == legal
    for attempt in case.get("refuses", []):
        *seat, move = attempt.split(":")
        with pytest.raises(cardrules.IllegalMove):
            state.apply(move, *map(int, seat))


def run_claim(case):
    rules = case.get("rules", "liars_poker")
    if "cards" in case:
        assert bool(cardrules.check_claim(case["claim"], case["cards"], rules)) is case.get("holds")
    else:
        odds = cardrules.claim_odds(case["claim"], case["known"], case["unknown"], rules)
        assert odds == pytest.approx(case["odds"], rel=1e-9, abs=0)


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    case = CASES[name]
    run = run_claim if "claim" in case else run_text
    if "error" in case:
        with pytest.raises(cardrules.Error, match="(?i)" + re.escape(case["error"])):
            run(case)
    else:
        run(case)


def test_no_field_of_a_case_goes_unread():
    fields = {field for case in CASES.values() for field in case}
    assert fields
    assert {field for field in fields if not re.fullmatch(KNOWN_FIELD, field)} == set()

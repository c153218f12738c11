"""A player's check of the log against the seed's hash and its own views."""

import hashlib

import fairness
import pytest

import cardrules

SEED = bytes(range(32))
PROMISE = hashlib.sha256(SEED).hexdigest()
FAIR = f"seed={SEED.hex()}"
RULES = "liars_poker players=2"
MOVES = "deal, K, A, challenge"


def record(start=FAIR, moves=MOVES):
    return cardrules.load_record(f"{RULES} {start} moves {moves}\n")


def views_of(record):
    return {moves: state.view(1).dumps() for moves, state in enumerate(record.states())}


def test_only_the_log_of_the_match_that_was_played_passes():
    fairness.check(record().dumps(), PROMISE, views_of(record()))
    for moves in "deal, Q, A, challenge", "deal, K, A":
        with pytest.raises(ValueError, match="does not give the view"):
            fairness.check(record(moves=moves).dumps(), PROMISE, views_of(record()))


@pytest.mark.parametrize(
    ("start", "complaint"),
    [("seed=7", "not the one that was promised"), (f"{FAIR} draw=As,Ah", "deck")],
)
def test_a_host_that_dealt_from_another_deck_is_found_out(start, complaint):
    played = record(start)
    with pytest.raises(ValueError, match=complaint):
        fairness.check(played.dumps(), PROMISE, views_of(played))

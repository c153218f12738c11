"""What lets a program offer a game without knowing its rules."""

import pickle
import subprocess
import sys

import pytest

import cardrules
from cardrules import Claim, Game, Rules, game_cards, game_info


@pytest.mark.parametrize("game", Game)
def test_a_game_is_played_from_its_description_alone(game):
    info = game_info(game)
    assert {info.default_bot, info.strongest_bot} <= cardrules.bots(game).keys()
    state = cardrules.new(game, seed=1).apply("deal")
    assert (info.game, info.family) == (state.game, state.family)
    assert state.bot_move(info.default_bot, seed=1) in state.asked_moves(
        len(state.seats_to_ask()) - 1
    )
    assert f"{info.score_name} {state.score(0)}" in str(state)


def test_a_variant_is_described_as_its_game():
    info = game_info("blef")
    assert (info.title, info.family, info.score_name) == ("Liar's Poker", "liars_poker", "count")


@pytest.mark.parametrize(
    ("game", "text", "parts"),
    [
        ("uno", "R0", ("number", 0, 0, "red", None, 0)),
        ("uno", "GS", ("skip", None, 10, "green", None, 20)),
        ("uno", "YD", ("draw", 2, 12, "yellow", None, 20)),
        ("uno", "W4", ("draw", 4, None, None, None, 50)),
        ("uno", "WH", ("shuffle", None, None, None, None, 40)),
        ("uno", "C2", ("custom", 2, None, None, None, 40)),
        ("liars_poker", "Qh", ("number", None, 12, None, "hearts", None)),
    ],
)
def test_a_card_is_taken_apart(game, text, parts):
    [card] = game_cards(game, text)
    assert (card.symbol, card.figure, card.rank, card.color, card.suit, card.points) == parts


def test_a_hidden_card_has_no_parts():
    state = cardrules.loads("uno players=2 hand0=R5,W4 hand1=G1,G2 discard=R3 draw=B7")
    card = state.events("draw", viewer=1)[0].card
    assert card.is_hidden
    assert {card.symbol, card.figure, card.rank, card.color, card.suit, card.points} == {None}


@pytest.mark.parametrize(
    ("cards", "status"),
    [("WH WS", "bad_value"), ("WH R0 R0", "bad_value"), ([5000], "no_such_card")],
)
def test_cards_must_be_in_one_deck(cards, status):
    with pytest.raises(cardrules.Error) as caught:
        game_cards("uno", cards)
    assert caught.value.status == status


def test_a_score_is_points_or_a_count():
    assert cardrules.loads("uno players=2 scores=30,120").score(1) == 120
    assert cardrules.loads("liars_poker players=2 counts=3,2").score(0) == 3


def test_an_exposed_seat_on_turn_is_first_asked_only_to_call():
    state = cardrules.loads("uno players=2 hand0=RS,R5 hand1=G1,G2 discard=R3 moves RS")
    assert state.seats_to_ask() == [0, 1, 0]
    first, second, last = ([str(move) for move in state.asked_moves(i)] for i in range(3))
    assert (first, second) == (["uno"], ["catch0"])
    assert "R5" in last
    with pytest.raises(cardrules.Error) as caught:
        state.asked_moves(3)
    assert caught.value.status == "range"


def test_a_claim_pickled_by_version_1_loads():
    assert pickle.loads(b"ccardrules._moves\nClaim\n.") is Claim
    claim = Rules("blef").move("KK").claim
    assert pickle.loads(pickle.dumps(claim)) == claim


def test_a_match_is_played_where_ctypes_has_no_pydll():
    program = """import ctypes
del ctypes.PyDLL
import cardrules
print(cardrules.new("uno", seed=1).apply("deal").legal_moves())"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == f"{cardrules.new('uno', seed=1).apply('deal').legal_moves()}\n"

"""Typed lines become moves, and a move's events become sentences."""

import pytest

import cardrules
from cardrules import Status

UNO = cardrules.loads("uno players=2 hand0=RD,B1,B2 hand1=G1,G2 discard=R5 draw=B7,W", seed=1)


def test_a_line_is_read_as_its_moves():
    assert [str(move) for move in UNO.rules.parse_moves("wild blue, uno")] == ["W", "blue", "uno"]
    assert UNO.rules.parse_moves(" ") == []
    assert len(UNO.rules.parse_moves("draw," * 1000)) == 1000


def test_two_moves_are_not_one():
    with pytest.raises(cardrules.Error, match="is two moves: W and then blue"):
        UNO.apply("wild blue")


def test_a_line_cannot_speak_for_another_seat():
    with pytest.raises(cardrules.Error, match=r"column 7.*only in a record"):
        UNO.rules.parse_moves("draw, 1:uno")


def test_a_penalty_is_one_sentence_with_all_its_events():
    told = cardrules.narrate(UNO.events("RD", viewer=1), ["Zoë", "You"])
    assert [str(sentence) for sentence in told] == [
        "Zoë played a red draw two.",
        "You drew a blue 7 and a wild.",
        "You missed a turn.",
        "It is Zoë's turn.",
    ]
    assert [str(event.card) for event in told[1].events] == ["B7", "W"]
    assert cardrules.narrate([]) == []


def test_only_events_are_told():
    with pytest.raises(TypeError, match="must be an Event, not int"):
        cardrules.narrate([1])


def test_the_events_of_two_games_are_not_told_together():
    poker = cardrules.new("liars_poker", seed=1)
    with pytest.raises(cardrules.Error) as caught:
        cardrules.narrate([*UNO.events("RD", viewer=1), *poker.events("deal", viewer=1)])
    assert caught.value.status is Status.WRONG_GAME

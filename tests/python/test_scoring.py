"""Scoring UNO that is played with real cards."""

import pytest

import cardrules
from cardrules import ScoreSheet, uno_points, uno_score_round


def test_cards_of_any_deck_have_their_points():
    assert uno_points("red 7, BS, W4") == 7 + 20 + 50
    assert uno_points(iter(["R1", "WH"])) == uno_points(["R1", "WS"]) == 41
    assert uno_points(cardrules.Rules("uno").deck) == 1400
    assert uno_points([]) == 0


def test_the_winner_scores_hands_given_as_cards_or_points():
    sheet = uno_score_round([10, 0, 0, 0], ["", "R7 W", ["GS"], 3], went_out=0)
    assert sheet == ScoreSheet((10 + 57 + 20 + 3, 0, 0, 0), ())


def test_a_lone_card_scores_its_points_and_not_its_number():
    skip = cardrules.Rules("uno").card("GS")
    assert uno_score_round([0, 0], [skip, ""], 1).scores == (0, 20)


def test_a_bad_hand_is_not_blamed_on_a_card_of_another_deck():
    with pytest.raises(cardrules.Error, match="copies of R5"):
        uno_points("WH R5 R5 R5")


def test_the_target_ends_the_match():
    assert uno_score_round([0, 480], [20, 0], 1) == ScoreSheet((0, 500), (1,))
    with pytest.raises(cardrules.Error) as caught:
        uno_score_round([0, 500], [20, 0], 1)
    assert caught.value.status == "match_over"


def test_a_seat_that_left_cannot_win():
    sheet = uno_score_round(
        [40, 0, 90], [0, None, 10], 0, "uno players=3 scoring=lowest target=100"
    )
    assert sheet == ScoreSheet((40, 0, 100), (0,))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (([0, 0], [0, 5, 5], 0), "3 hands"),
        (([0, 0], [0, 5], 0, "uno"), "players=4"),
        (([0, 0], [0, -1], 0), "points"),
        (([0, 0], [0, 5000], 0), "no match"),
        (([0, 0], ["R1", 5], 0), "went out"),
        (([0, 0], [0, "R0 R0"], 0), "R0"),
        (([0, 0], [0, 5], 2), "seat"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(arguments, words):
    with pytest.raises(cardrules.Error, match=words):
        uno_score_round(*arguments)

"""What UNO Flip and UNO No Mercy add to the package."""

import pickle

import pytest

import cardrules
from cardrules import KNOCKED_OUT, SPECTATOR, Error, IllegalMove, Side

FLIP = cardrules.loads(
    "uno_flip players=2 hand0=RF/P8,B4/V1,Y9/T5 hand1=G1/O5,G2/TE discard=R7/V5 draw=B2/O8,*,Y2/T1"
)
MERCY = cardrules.loads(
    "uno_no_mercy players=3 hand_size=2 mercy=4 hand0=RD,R1,R2 hand1=G1,G2 hand2=B1 discard=R5"
)
DARK = FLIP.apply("red flip")
KNOCKED = MERCY.apply("RD").apply("accept")


def text(cards):
    return " ".join(map(str, cards))


def test_a_seat_sees_the_backs_of_other_hands_and_of_the_pile_but_not_its_own():
    view = FLIP.view(0)
    assert (text(FLIP.hand(0)), text(FLIP.backs(0))) == ("RF B4 Y9", "P8 V1 T5")
    assert (text(view.backs(0)), text(view.backs(1))) == ("? ? ?", "TE O5")
    assert text(FLIP.view(SPECTATOR).backs(1)) == "? ?"
    assert (view.side, str(view.pile_back)) == (Side.LIGHT, "O8")
    with pytest.raises(Error, match="seat"):
        FLIP.backs(2)


def test_a_flip_turns_everything_over():
    assert (DARK.side, str(DARK.top), DARK.color) == ("dark", "V5", "purple")
    assert (text(DARK.hand(1)), text(DARK.backs(1))) == ("TE O5", "G2 G1")
    assert str(DARK.pile_back) == "Y2"
    assert DARK.apply(DARK.hand(1)[1]).color == "orange"
    with pytest.raises(IllegalMove) as refusal:
        DARK.apply("G1")
    assert refusal.value.status == "wrong_side"
    [flipped] = (event for event in FLIP.events("RF", viewer=1) if event.kind == "flipped")
    assert (flipped.card, flipped.to_dict()["color"]) == (DARK.top, "purple")


def test_the_deck_of_uno_flip_has_two_faces_to_each_card():
    rules = FLIP.rules
    assert sum(card.points for card in rules.deck) == 1280
    assert sum(card.points for card in rules.deck_backs) == 1480
    assert text([rules.deck[0], rules.deck_backs[0]]) == "R1 P3"
    assert rules.cards(map(int, rules.deck_backs)) == list(rules.deck_backs)
    assert rules.is_wild(rules.move("wild draw color"))


def test_other_games_have_no_sides():
    assert (MERCY.side, MERCY.pile_back, MERCY.backs(0)) == (None, None, [])
    assert MERCY.rules.deck_backs == cardrules.Rules("blef").deck_backs == ()
    assert not hasattr(cardrules.new("blef"), "side")


@pytest.mark.parametrize(
    ("game", "name", "parts"),
    [
        ("uno_flip", "pink draw five", ("draw", 5, "pink", 20)),
        ("uno_flip", "TE", ("skip_everyone", None, "teal", 30)),
        ("uno_flip", "WC", ("draw_color", None, None, 60)),
        ("uno_no_mercy", "RA", ("discard_all", None, "red", 20)),
        ("uno_no_mercy", "WR4", ("reverse_draw", 4, None, 50)),
        ("uno_no_mercy", "WC", ("roulette", None, None, 50)),
    ],
)
def test_a_card_is_taken_apart(game, name, parts):
    card = cardrules.Rules(game).move(name).card
    assert (card.symbol, card.figure, card.color, card.points) == parts


def test_a_card_of_one_edition_is_not_played_in_another():
    with pytest.raises(IllegalMove, match="not a move of uno_flip"):
        FLIP.apply(MERCY.rules.card("R1"))


def test_a_seat_that_reaches_the_limit_is_knocked_out():
    view = KNOCKED.view(SPECTATOR)
    assert (MERCY.knocked_out, MERCY.aside_size) == ([], 0)
    assert (view.knocked_out, view.aside_size, view.out) == ([1], 4, [])
    assert "4 aside" in str(view)
    assert str(view).splitlines()[3].endswith("-  (knocked out)")


def test_a_picture_has_the_faces_that_the_state_knows_light_first():
    _, middle, mine, theirs = str(DARK.view(0)).splitlines()
    assert middle.startswith("dark side, top V5") and middle.endswith("pile shows Y2")
    assert "  ?/T5 ?/V1" in mine
    assert "  G1/? G2/?" in theirs
    assert "  RF/P8 B4/V1 Y9/T5" in str(FLIP)
    assert "/" not in str(DARK.view(SPECTATOR)) + repr(DARK)


def test_pickles_come_back_whole():
    events = FLIP.events("RF", viewer=0)
    things = [DARK, DARK.view(1), KNOCKED, DARK.top, *DARK.legal_moves(), Side.DARK, KNOCKED_OUT]
    copies = pickle.loads(pickle.dumps(things + events))
    assert copies == things + events
    assert list(map(repr, copies)) == list(map(repr, things + events))


def test_real_cards_are_scored_on_the_side_in_play():
    assert cardrules.uno_points("PE WC W", "uno_flip") == 130
    sheet = cardrules.uno_score_round([0, 400], [DARK.hand(1), ""], 1, FLIP.rules)
    assert sheet.scores == (0, 435)


def test_a_knock_out_is_worth_250():
    hands = ["", KNOCKED_OUT, "W10"]
    assert cardrules.uno_score_round([0, 0, 0], hands, 0, MERCY.rules).scores == (300, 0, 0)
    for rules in "uno players=3", MERCY.rules.replace(mercy=0):
        with pytest.raises(Error, match="knocks no seat out"):
            cardrules.uno_score_round([0, 0, 0], hands, 0, rules)


def test_a_loop_over_the_colours_still_gives_the_four_of_classic_uno():
    color = cardrules.Color
    assert list(color) == ["red", "green", "blue", "yellow"] == [*reversed(color)][::-1]
    assert len(color) == 4
    assert color("teal") is color.TEAL and color.TEAL in color
    assert list(color.__members__)[4:] == ["PINK", "TEAL", "ORANGE", "PURPLE"]

"""`play`, `replay` and `simulate` with UNO Flip and UNO No Mercy."""

import pytest

FLIP = (
    "uno_flip players=2 seed=1 hand0=RF/P8,B4/V1,Y9/T5 hand1=G1/O5,G2/TE,B1/VE,Y7/O2 "
    "discard=R7/V5 draw=B2/O8,*,Y2/T1"
)
MERCY = "uno_no_mercy players=3 seed=1 target=1000 hand_size=2 mercy=4 discard=R5 draw=B1,B2,B3"
ROULETTE = f"{MERCY} hand0=G1,G2 hand1=Y1,Y2 hand2=WC,Y3,Y4 turn=2 moves WC"


def test_a_person_sees_the_backs_of_the_bot_and_of_the_pile_and_nothing_more(play):
    out, _ = play(FLIP, "table", "hint")
    assert "The light side is in play. The draw pile shows [orange 8]" in out
    assert "Bot 1's backs: [teal skip everyone] [orange 2] [orange 5] [purple skip everyone]" in out
    for hidden in "pink 8", "purple 1", "teal 5", "green 1", "blue 1", "blue 2", "purple 5":
        assert hidden not in out


def test_after_a_flip_the_dark_faces_are_played(play):
    out, moves = play(FLIP, "purple 1", "red flip", "blue 4")
    assert moves[0] == "0:RF"
    assert "No: purple 1: " in out and "No: blue 4: " in out
    assert "The dark side is in play." in out
    assert "Your hand: [teal 5] [purple 1]" in out


def test_a_wild_draw_color_says_what_is_at_stake(play):
    out, _ = play(
        "uno_flip players=2 side=dark hand0=P1,P2 hand1=WC,T1,T2 discard=V5 turn=1 moves WC,teal"
    )
    assert "you draw until you get a card that is teal" in out
    assert "A challenge wins if Bot 1 held any purple card." in out


def test_a_person_who_is_knocked_out_is_back_for_the_next_round(play):
    out, moves = play(ROULETTE, "red", "")
    before, _, after = out.partition("Press Enter for the next round.")
    assert "You then take cards until one of that colour comes." in before
    assert "(knocked out)" in before
    assert any(move.endswith("deal") for move in moves)
    assert "Your hand:" in after


def test_a_program_is_told_the_side_and_the_backs(drive):
    question = drive(FLIP)[1]
    assert (question["side"], question["pile_back"]) == ("light", "O8")
    assert question["backs"] == [{"seat": 1, "cards": ["TE", "O2", "O5", "VE"]}]
    assert (question["hand"], question["open_hands"]) == (["RF", "B4", "Y9"], [])


def test_a_program_is_told_who_is_knocked_out(drive):
    question = drive(
        f"{MERCY} hand0=R1,R2 hand1=G1,G2 hand2=RD,Y3,Y4 turn=2 direction=right moves RD,accept"
    )[1]
    assert (question["knocked_out"], question["aside_size"]) == ([1], 4)


def test_a_replay_shows_the_backs_that_its_viewer_sees(run):
    everything = run("replay -", typed=FLIP).out
    assert "Seat 0's backs: [pink 8] [purple 1] [teal 5]" in everything
    seen = run("replay - --seat 0", typed=FLIP).out
    assert "Seat 1's backs:" in seen and "Seat 0's backs:" not in seen


@pytest.mark.parametrize("rules", ["uno_flip stacking=off,same", "uno_no_mercy mercy=10,25"])
def test_an_edition_is_simulated(run, rules):
    outcome = run(f"simulate {rules} target=0 --bots heuristic,eager --games 20 --seed 1")
    assert (outcome.status, outcome.err) == (0, "")
    assert all(value in outcome.out for value in rules.partition("=")[2].split(","))

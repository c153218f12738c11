"""`play --json`, driven as another program would."""

import json
import random

import pytest

import cardrules

TABLE = "uno players=3 seed=1 discard=R3 turn=0 draw=Y7,Y8,Y9,G9,G8 hand2=G2,G4,G6"


def moves_in(messages):
    return [f"{each['seat']}:{each['move']}" for each in messages if each["type"] == "move"]


@pytest.mark.parametrize(
    "rules",
    [
        "uno players=3 target=50 hand_size=3 jump_in=on",
        "uno players=3 target=0 hand_size=3 places=on multi_play=on uno_call=early",
        "liars_poker players=3 cards=2",
    ],
)
def test_a_program_plays_a_whole_match_through_pipes(start, folder, rules):
    process = start(f"play {rules} --json --seed 2 --seat 1 --bots eager --save save.txt")
    dice, messages = random.Random(1), []
    for line in process.stdout:
        messages.append(message := json.loads(line))
        if message["type"] == "question":
            state = cardrules.loads((folder / "save.txt").read_text())
            assert cardrules.loads(message["view"]) == state.view(1)
            assert message["hand"] == [str(card) for card in state.hand(1)]
            answers = message["moves"][:3] + ["wait"] * message["may_wait"]
            print(dice.choice(answers), file=process.stdin, flush=True)
    assert (process.wait(), process.stderr.read()) == (0, "")
    first, *steps, last = messages
    record = cardrules.load_record((folder / "save.txt").read_text())
    assert (first["type"], first["seat"], first["bots"]) == ("start", 1, ["eager", None, "eager"])
    assert {each["type"] for each in steps} == {"move", "question"}
    assert moves_in(steps) == [str(made) for made in record.moves]
    assert (last["type"], last["over"], last["saved"]) == ("end", True, "save.txt")
    assert last["winners"] == record.end.winners != []


def test_a_question_has_the_table_in_plain_values(drive):
    question = drive(f"{TABLE} hand0=R5,G1 hand1=B1")[1]
    assert {key: question[key] for key in ("moves", "may_wait", "hand", "top", "color")} == {
        "moves": ["R5", "draw"],
        "may_wait": False,
        "hand": ["R5", "G1"],
        "top": "R3",
        "color": "red",
    }
    assert (question["hand_sizes"], question["scores"]) == ([2, 1, 3], [0, 0, 0])
    question = drive("liars_poker players=2 seed=1 hand0=As hand1=Kd claims=Q,K turn=0")[1]
    assert question["claims"] == [{"seat": 0, "move": "Q"}, {"seat": 1, "move": "K"}]
    assert (question["counts"], "top" in question) == ([1, 1], False)


@pytest.mark.parametrize(
    ("answer", "status"),
    [("R9", "card_not_held"), ("R5, blue", "not_your_turn"), ("wait", None), ("\0", "encoding")],
)
def test_a_refused_answer_makes_no_move_and_the_question_comes_again(drive, answer, status):
    _, question, refusal, again, end = drive(f"{TABLE} hand0=R5,G1,G3 hand1=B1,B2", answer, "quit")
    assert (refusal["type"], refusal["answer"], refusal["status"]) == ("refused", answer, status)
    assert question == again
    assert (end["over"], end["view"]) == (False, question["view"])


def test_a_program_may_call_or_wait_and_be_caught(drive):
    position = f"{TABLE} hand0=R5,G1 hand1=B1,B2"
    assert moves_in(drive(position, "R5", "uno"))[:2] == ["0:R5", "0:uno"]
    assert moves_in(drive(position, "R5", "wait"))[1] in ("1:catch0", "2:catch0")


def test_a_program_that_leaves_sees_the_bots_finish(drive):
    end = drive(f"{TABLE} hand0=R5,G1 hand1=B1,B2 target=0", "leave")[-1]
    assert (end["over"], end["out"]) == (True, [0])


def test_nothing_sent_depends_on_a_hidden_card(drive):
    one, other = (
        drive(f"{TABLE} hand0=R5,G1,W hand1={hand}", "B1", "R5") for hand in ("B1,B2", "Y1,Y2")
    )
    assert one == other
    assert "1:draw" in moves_in(one)

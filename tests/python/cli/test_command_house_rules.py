"""`play`, `replay` and `rules` under the house rules that change what is asked and shown."""

import pytest

TABLE = "uno players=3 seed=1 discard=R3 turn=0 draw=Y7,Y8,Y9,G9,G8"
RIVALS = "hand1=B1,B2,B4 hand2=G2,G4,G6"
MORE = f"{TABLE} {RIVALS} multi_play=on hand0=R5,G5,B5,Y1,Y2"
EARLY = f"{TABLE} {RIVALS} uno_call=early hand0=R5,Y1"
RACE = f"{TABLE} target=0 places=on hand0=W hand1=R1 hand2=B1,B2"
PARTNERS = (
    "uno players=4 teams=on open_partners=on seed=1 discard=R3 turn=0 "
    "hand0=R5,R6 hand1=B1,B2 hand2=G2,G4 hand3=Y3,Y4"
)


def own(moves):
    return [move[2:] for move in moves if move.startswith("0:")]


def test_an_early_call_is_offered_and_saves_the_race(play):
    out, moves = play(EARLY, "uno", "R5")
    assert "you may call uno before you play one" in out
    assert "one card left" not in out
    assert own(moves) == ["uno", "R5"]
    assert not any("catch" in move for move in moves)


def test_a_person_who_could_call_early_still_gets_the_first_catch(play):
    start = f"{TABLE} uno_call=early hand0=R5,Y1 hand1=B1,B2 hand2=G2 exposed=2"
    matches = [play(start.replace("seed=1", f"seed={seed}"), "catch")[1] for seed in range(20)]
    assert {moves[0] for moves in matches} == {"2:uno", "0:catch2"}


def test_more_cards_are_asked_for_while_there_are_any(play):
    out, moves = play(MORE, "R5", "G5", "B5")
    assert own(moves) == ["R5", "G5", "B5", "done"]
    assert out.count("You may add another card of that number.") == 2
    assert "Your move: B5, done" in out


def test_a_person_may_keep_a_card_of_that_number(play):
    out, moves = play(MORE, "R5", "Y1", "done")
    assert "No: yellow 1: " in out
    assert own(moves) == ["R5", "done"]


def test_a_person_who_is_home_names_the_colour_and_then_watches(play):
    out, moves = play(RACE, "W", "red")
    before, _, after = out.partition("You are home, and the bots play on")
    assert moves == ["0:W", "0:red", "1:R1"]
    assert "(home)  (place 1)" in before
    assert "red 1" in after and "> " not in after
    assert [line.partition("(")[2] for line in after.splitlines() if "points" in line] == [
        "won)",
        "place 2)",
        "place 3)",
    ]


def test_only_the_partners_hand_is_shown(play):
    out, _ = play(PARTNERS)
    assert "Bot 2's hand: [green 2] [green 4]" in out
    assert "blue" not in out and "yellow" not in out


@pytest.mark.parametrize("move", ["join", "penalty", "stop"])
def test_a_player_cannot_make_the_hosts_moves(play, drive, move):
    start = f"{EARLY} referee=on late_join=on"
    out, moves = play(start, move)
    assert (moves, f"No: {move} is a move for a host" in out) == ([], True)
    assert [each["type"] for each in drive(start, move)][2:] == ["refused", "question", "end"]


def test_a_program_is_told_of_calls_partners_and_places(drive):
    assert [each["called"] for each in drive(EARLY, "uno") if "called" in each] == [None, 0, 0]
    assert drive(PARTNERS)[1]["open_hands"] == [{"seat": 2, "cards": ["G2", "G4"]}]
    assert drive(EARLY)[1]["open_hands"] == []
    tables = [each for each in drive(RACE, "W", "red") if "places" in each]
    assert [(each["home"], each["places"]) for each in tables] == [
        ([], None),
        ([0], None),
        ([0, 1], [1, 2, 3]),
    ]


def test_a_program_is_asked_even_if_done_is_its_only_move(drive):
    questions = [each for each in drive(MORE, "R5", "G5", "B5") if each["type"] == "question"]
    assert (questions[-1]["phase"], questions[-1]["moves"]) == ("more", ["done"])


def test_a_replay_tells_every_move_and_the_places(run):
    start = f"{TABLE} target=0 places=on multi_play=on referee=on late_join=on out=2"
    record = f"{start} hand0=R5,G5,Y9 hand1=B1 moves R5, done, 2:join, 0:penalty, 0:stop"
    out = run("replay -", typed=record).out
    assert all(len(line) > 10 for line in out.splitlines() if line[:1].isdigit())
    assert "Seat 0 said done." in out
    assert "(place 3)" in out
    assert run("replay - --json", typed=record).json["places"] == [2, 1, 3]


def test_the_rules_list_the_new_options_and_name_a_contradiction(run):
    assert "multi_play=on  (the default is off)" in run("rules uno multi_play=on").out
    complaint = run("rules uno places=on").complaint
    assert "places" in complaint and "target" in complaint

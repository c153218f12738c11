"""`play`: what the person is asked and shown, and what is saved."""

import io
import random
import re
from pathlib import Path

import pytest

import cardrules

TABLE = "uno players=3 seed=1 discard=R3 turn=0 draw=Y7,Y8,Y9,G9,G8"
RIVALS = "hand1=B1,B2,B4 hand2=G2,G4,G6"


def saved(folder):
    return cardrules.load_record((folder / "save.txt").read_text())


class Person(io.StringIO):
    """Answers each prompt with a random legal move, which it finds from the save."""

    def __init__(self, folder, seat):
        super().__init__()
        self.folder, self.seat, self.dice = folder, seat, random.Random(1)

    def readline(self, limit):
        moves = cardrules.loads((self.folder / "save.txt").read_text()).legal_moves(self.seat)
        moves = [move for move in moves if move.card] or moves
        if not moves or self.dice.random() < 0.2:
            return "\n"
        move = self.dice.choice([*moves[:3], moves[-1]])
        return f"{self.dice.choice([str(move), move.english])}\n"


@pytest.mark.parametrize(
    "rules",
    [
        "uno players=2 target=60 hand_size=3",
        "uno players=4 target=100 hand_size=4 stacking=any jump_in=on seven_zero=on teams=on "
        "custom1=show:others+swap custom2=dare:next:3 custom3=rotate+again",
        "uno players=4 hand_size=4 target=0 places=on multi_play=on uno_call=early jump_in=on",
        "uno players=4 hand_size=3 target=60 teams=on open_partners=on last_card=number",
        "liars_poker players=3 cards=2",
        "blef players=2 max_cards=3",
    ],
)
def test_a_match_is_played_to_its_end_in_both_forms(run, folder, rules):
    outcome = run(f"play {rules} --seed 2 --seat 1 --save save.txt", typed=Person(folder, 1))
    assert (outcome.status, outcome.err) == (0, "")
    assert "The match is over." in outcome.out
    assert saved(folder).end.is_over
    assert run("replay save.txt").status == 0


@pytest.mark.parametrize(
    ("typed", "made"),
    [
        ("r5", ["0:R5"]),
        ("Play Red 5", ["0:R5"]),
        ("wild blue", ["0:W", "0:blue"]),
        ("wild draw four, green", ["0:W4", "0:green"]),
    ],
)
def test_a_line_may_name_a_card_and_its_colour(play, typed, made):
    assert play(f"{TABLE} {RIVALS} hand0=R5,W,W4,G1", typed)[1][: len(made)] == made


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("R9", "you do not hold that card"),
        ("R5, blue", "red 5 and blue"),
        ("R5 blue", "is not a move"),
        ("draw, R5", "one move at a time"),
        ("R5 uno", "no UNO to call"),
        ("catch", "nobody to catch"),
        ("1:draw", "only in a record"),
        ("[bold]\x1b[2J\0", "NUL"),
        ("odds", "UNO has none"),
        ("save no/folder.txt", "cannot write"),
        ("leave\nn", "you stay"),
    ],
)
def test_a_refused_line_makes_no_move_and_play_goes_on(play, typed, why):
    out, moves = play(f"{TABLE} {RIVALS} hand0=R5,W,G1", typed, "draw")
    assert re.search(f"^No: .*{why}", out, re.MULTILINE)
    assert moves == ["0:draw"]
    assert "\x1b" not in out


def test_a_wild_that_ends_the_round_may_still_be_typed_with_its_colour(play):
    assert play(f"{TABLE} {RIVALS} hand0=W", "r-wild")[1] == ["0:W"]


@pytest.mark.parametrize("lines", [["R5", "uno"], ["R5 uno"], ["red 5, UNO!"]])
def test_the_person_may_call_before_any_bot_catches(play, lines):
    assert play(f"{TABLE} {RIVALS} hand0=R5,G1", *lines)[1][:2] == ["0:R5", "0:uno"]


@pytest.mark.parametrize("card", ["RD", "W4, red"])
def test_draw_takes_the_cards_that_are_owed(play, card):
    hands = "hand0=G1,G2 hand1=RD,W4,B1,B2"
    position = f"uno players=2 stacking=any seed=1 discard=R3 turn=1 {hands} moves {card}"
    assert "0:accept" in play(position, "draw")[1]


def test_a_person_who_stays_quiet_is_caught(play):
    assert play(f"{TABLE} {RIVALS} hand0=R5,G1", "R5", "")[1][1] in ("1:catch0", "2:catch0")


def test_a_person_who_goes_again_cannot_go_out_before_the_bot_may_catch(play):
    position = "uno players=2 seed=1 discard=R3 turn=0 hand0=RS,R1 hand1=B1,B2"
    assert play(position, "RS", "R1", "")[1] == ["0:RS", "1:catch0"]


@pytest.mark.parametrize("turn", [1, 2])
def test_a_bot_sometimes_forgets_to_call_and_then_the_person_catches_first(play, turn):
    hands = f"hand0=G1,G2,G3 hand{turn}=R1,B9 hand{3 - turn}=Y1,Y2,Y4"
    answers = [
        play(f"uno players=3 seed={seed} discard=R3 turn={turn} {hands}", "catch")[1][1]
        for seed in range(16)
    ]
    assert set(answers) == {f"{turn}:uno", f"0:catch{turn}"}
    assert answers.count(f"{turn}:uno") > len(answers) / 2


def test_the_person_is_asked_to_jump_in_before_the_next_bot_plays(play):
    position = "uno players=3 jump_in=on seed=1 discard=R3 turn=1 "
    position += "hand0=R1,G1,G2 hand1=R1,B8,B9 hand2=R7,Y4,Y2"
    assert play(position, "R1")[1][:2] == ["1:R1", "0:R1"]
    assert play(position, "")[1] == ["1:R1", "2:R7"]


@pytest.mark.parametrize(
    ("position", "one", "other"),
    [
        (f"{TABLE} hand0=R5,G1,W hand2=G2,G4,G6", "hand1=B1,B2,B4", "hand1=Y1,Y2,Y4"),
        ("liars_poker players=2 seed=1 hand0=As,Kd claims=Q,K", "hand1=Ks,2c", "hand1=3s,4c"),
    ],
)
def test_nothing_shown_depends_on_a_hidden_card(play, position, one, other):
    lines = "table", "moves", "odds", "odds KK", "B1", "help", "R5", "table"
    out, _ = play(f"{position} {one}", *lines)
    assert out == play(f"{position} {other}", *lines)[0]
    assert "Your hand: [" in out


@pytest.mark.parametrize("game", list(cardrules.Game))
def test_every_game_of_the_library_can_be_played_simulated_and_replayed(run, folder, game):
    about = cardrules.game_info(game)
    outcome = run(f"play {game} players=2 --seed 1 --save save.txt", typed="help\nhint\ntable\n")
    assert (outcome.status, outcome.err) == (0, "")
    assert f"Bot 1 ({about.default_bot})" in outcome.out
    assert about.move_examples in outcome.out
    assert f"Hint: the {about.strongest_bot} bot" in outcome.out
    assert f"{about.score_name}s" in run("replay save.txt --json").json
    assert f",{about.score_name}_1" in run(f"simulate {game} -n 1 --bots eager --csv -").out
    assert game in run("play --help").out.rpartition("The games are")[2]


def test_a_hint_is_a_legal_move_and_is_not_made(play):
    out, moves = play(f"{TABLE} {RIVALS} hand0=R5", "hint")
    assert "would choose R5" in out
    assert moves == []


def test_a_hint_remembers_the_hand_that_was_passed_before_the_match_was_resumed(play):
    position = "uno players=2 seven_zero=on uno_call=auto target=0 seed=1 discard=R3"
    out, _ = play(f"{position} hand0=R0,R1,G9 hand1=W,G1,G2,G3,Y1 moves R0,R1,W", "hint")
    assert re.search("would choose (red|blue|yellow)", out)


def test_odds_count_the_cards_that_the_person_cannot_see(play):
    position = "liars_poker players=2 wild=none seed=1 hand0=As hand1=Kd claims=Q,K turn=0"
    out, _ = play(position, "odds", "odds pair of aces")
    assert re.search(rf"last claim +K +a king +{4 / 51:.1%}", out)
    assert f"pair of aces is {3 / 51:.1%}" in out


def test_a_number_alone_names_a_seat_or_a_place_in_the_fan(play):
    assert play(f"{TABLE} {RIVALS} hand0=WS,G1,G3", "WS", "2")[1] == ["0:WS", "0:target2"]
    assert play("liars_poker players=2 cards=1 seed=1 dealer=1", "3")[1][1] == "0:pick3"


def test_the_bots_finish_a_match_that_the_person_left(play, folder):
    _, moves = play(f"{TABLE} {RIVALS} hand0=R5,G1 target=0", "leave", "y")
    assert moves[0] == "0:leave"
    assert saved(folder).end.winners in ([1], [2])


def test_a_resumed_match_keeps_its_seats_and_goes_on_as_it_would_have(run, folder):
    start = "play uno --bots eager,random --seat 2 --seed 5 --save"
    turn = "draw\npass\n"
    run(f"{start} straight.txt", typed=turn * 4)
    run(f"{start} save.txt", typed=turn * 2 + "quit\n")
    halfway = len(saved(folder).moves)
    outcome = run("play --resume save.txt", typed=turn * 2)
    assert "seat 2, with Bot 0 (eager) and Bot 1 (random)" in outcome.out
    assert len(saved(folder).moves) > halfway
    assert (folder / "save.txt").read_text() == (folder / "straight.txt").read_text()


def test_a_save_that_release_1_0_0_wrote_is_resumed_and_added_to(run, folder):
    old = Path(__file__).with_name("save-1.0.0.txt").read_text()
    (folder / "save.txt").write_text(old)
    outcome = run("play --resume save.txt", typed="draw\n")
    assert "seat 2, with Bot 0 (eager) and Bot 1 (random)" in outcome.out
    assert (folder / "save.txt").read_text().startswith(f"{old}2:draw\n")


def with_seats_line(run, folder, line):
    """Saves a match with the person in seat 2, and then rewrites the save's first line."""
    run("play uno --bots eager,random --seat 2 --seed 5 --save save.txt")
    first, rest = (folder / "save.txt").read_text().split("\n", 1)
    assert first == "# seats: eager, random, you"
    (folder / "save.txt").write_text(f"{line}\n{rest}")
    return (folder / "save.txt").read_text()


@pytest.mark.parametrize(
    "line",
    [
        "# seats: eager, random, you (Anna)",
        "# seats: eager, random, you - Tuesday's match",
        "# seats: eager, random, Anna",
        "# seats: eager, Bob, you",
        "# seats: random, you",
        "# seats: you, random, you",
        "# seats:",
        "# Anna's seats: eager, random, you",
        "# seats (Tuesday): eager, random, you",
        "# seats eager, random, you",
        "# seats: you, eager, random\n# seats: eager, random, you",
    ],
)
def test_a_seats_line_that_cannot_be_read_is_refused_and_shows_no_hand(run, folder, line):
    text = with_seats_line(run, folder, line)
    outcome = run("play --resume save.txt", typed="draw\n")
    assert "cannot tell who sits where" in outcome.complaint
    assert outcome.out == ""
    assert "cannot tell" in run("play --resume save.txt --seat 2").complaint
    assert (folder / "save.txt").read_text() == text
    assert "You have seat 2" in run("play --resume save.txt --seat 2 --bots eager").out


@pytest.mark.parametrize(
    "line",
    [
        "# seats: eager, random, you # Anna",
        "#SEATS : Eager; random ;YOU\n# Anna",
        "# Anna\n# good seats, you know\n# seats: eager, random, you",
    ],
)
def test_a_note_in_a_comment_of_its_own_changes_no_seat_and_is_kept(run, folder, line):
    with_seats_line(run, folder, line)
    before = len(saved(folder).moves)
    outcome = run("play --resume save.txt", typed="draw\n")
    assert "seat 2, with Bot 0 (eager) and Bot 1 (random)" in outcome.out
    assert len(saved(folder).moves) > before
    assert (folder / "save.txt").read_text().startswith("# seats: eager, random, you\n# Anna\n")


def test_a_file_that_play_did_not_write_is_resumed_but_left_alone(run, folder):
    text = f"# my puzzle\n{TABLE} {RIVALS} hand0=R5,G1,G3"
    (folder / "puzzle.txt").write_text(text, encoding="utf-16")
    assert "not saved" in run("play --resume puzzle.txt", typed="R5\n").out
    assert (folder / "puzzle.txt").read_text(encoding="utf-16") == text


def test_a_cut_off_save_resumes_from_its_last_whole_move(play, run, folder):
    play(f"{TABLE} {RIVALS} hand0=W4,W,G1,G3", "W4")
    (folder / "save.txt").write_text((folder / "save.txt").read_text().removesuffix("4\n"))
    outcome = run("play --resume save.txt", typed="draw\n")
    assert "cut off" in outcome.err
    assert [str(made) for made in saved(folder).moves] == ["0:draw"]


def test_a_view_or_an_illegal_record_is_not_resumed(run, folder):
    position = f"{TABLE} {RIVALS} hand0=R5,G1"
    (folder / "view.txt").write_text(cardrules.loads(position).view(0).dumps())
    (folder / "illegal.txt").write_text(f"{position} moves G1")
    assert "only a view" in run("play --resume view.txt").complaint
    assert "move 1, 'G1', is illegal" in run("play --resume illegal.txt").complaint


def test_saving_over_another_file_needs_a_yes(run, folder):
    (folder / "save.txt").write_text("precious")
    run("play --seed 1", typed="save save.txt\n\n")
    assert (folder / "save.txt").read_text() == "precious"
    run("play --seed 1", typed="save save.txt\nyes\n")
    assert saved(folder).start == cardrules.new("uno", seed=1)


def test_a_save_keeps_the_link_to_it_and_its_mode(play, run, folder):
    play(f"{TABLE} {RIVALS} hand0=R5,G1,G3")
    (folder / "save.txt").chmod(0o600)
    (folder / "link.txt").symlink_to("save.txt")
    run("play --resume link.txt", typed="draw\n")
    assert len(saved(folder).moves) == 1
    assert (folder / "save.txt").stat().st_mode & 0o777 == 0o600


def test_a_line_without_end_is_refused(run):
    assert "longer than" in run("play --seed 1", typed="x" * 100_000).complaint

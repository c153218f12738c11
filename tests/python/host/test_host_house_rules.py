"""Timed rounds, latecomers and false calls. No test depends on how long a thing takes."""

import re

import pytest

THREE = "uno players=3 referee=on hand0=R5,R6 hand1=R1,G2,G3 hand2=B1,B2 discard=R3"
RACE = "uno players=3 referee=on target=0 places=on hand0=W hand1=R8,R9 hand2=B1,B2 discard=R3"
CHAIRS = "--rules", "uno players=4 late_join=on", "--out=2,3"


def seconds_left(message):
    return message["round_deadline"] - message["now"]


def test_a_round_is_stopped_when_its_time_is_up(host, table):
    table.set_up(THREE)
    host.start("--round-time=0.01")
    clients = [table.join(seat) for seat in range(3)]
    update = clients[0].until(moves=1)
    assert table.moves() == ["0:stop"]
    assert (clients[0].view.scores, update["round_deadline"]) == ([0, 0, 17], None)


def test_a_round_is_stopped_for_a_seat_that_is_not_home_and_none_waits_for_it(host, table):
    table.set_up(f"{RACE} moves W, red")
    host.start("--round-time=0.01")
    table.join(1)
    last = table.join(2)
    last.until(moves=3)
    assert (table.moves()[-1], last.view.places) == ("1:stop", [1, 3, 2])


def test_the_rounds_clock_runs_only_in_a_round_and_while_the_table_is_there(host, table):
    host.start("--rules", "uno players=2 referee=on", "--round-time=900")
    spectator, first = table.join(None, after=0), table.join(0)
    first.move("deal")
    assert first.until(moves=1)["round_deadline"] is None
    second = table.join(1)
    deadline = second.update["round_deadline"]
    assert 800 < seconds_left(second.update) <= 900
    table.play([first, second], 2)
    assert spectator.until(moves=3)["round_deadline"] == deadline
    first.connection.close()
    second.connection.close()
    paused = spectator.until(type="notice", round_deadline=None)
    back = table.join(0).update
    assert back["round_deadline"] > deadline
    assert seconds_left(back) <= deadline - paused["now"] + 1


def test_the_rounds_clock_survives_a_restart_and_starts_again_at_the_deal(host, table):
    table.set_up("uno players=2 referee=on hand0=R1,R2 hand1=R7 discard=R3 dealer=0 turn=0")
    with table.log.open("a") as log:
        log.write("0:R1  # 500.0 seconds left\n")
    host.start("--round-time=900")
    first = table.join(0)
    assert 400 < seconds_left(table.join(1).update) <= 500
    first.move("uno")
    first.until(moves=2)
    host.kill()
    saved = float(
        re.fullmatch(r"0:uno  # (.*) seconds left", table.log.read_text().splitlines()[-1])[1]
    )
    assert 400 < saved <= 500

    host.start("--round-time=900")
    clients = [table.join(0), table.join(1)]
    assert saved - 100 < seconds_left(clients[1].update) <= saved
    table.play(clients, 2)
    assert table.moves()[-1].endswith("deal")
    assert seconds_left(clients[0].update) > 800


def test_a_latecomer_is_dealt_in_and_nobody_waits_for_an_empty_chair(host, table):
    host.start(*CHAIRS)
    first = table.join(0)
    assert (first.update["waiting_for"], first.view.out) == ([1], [2, 3])
    assert table.join(1).update["deadline"]
    late = table.join(3)
    late.until(moves=1)
    assert (table.moves(), late.view.out) == (["3:join"], [2])
    first.until(moves=1)
    first.move("deal")
    late.until(moves=2)
    assert len(late.view.hand(3)) >= 7


def test_a_latecomer_waits_for_the_start_of_a_turn(host, table):
    table.set_up("uno players=3 late_join=on out=2 hand0=W,R6,R7 hand1=G1,G2 discard=R3 moves W")
    host.start()
    late, mover = table.join(2), table.join(0)
    mover.move("red")
    late.until(moves=3)
    assert (table.moves(), late.view.hand_sizes) == (["0:W", "0:red", "2:join"], [2, 2, 7])


def test_a_seat_that_left_stays_out_even_after_a_restart(host, table):
    table.set_up("uno players=4 late_join=on out=2,3 moves 2:join, 2:leave")
    host.start()
    table.join(2)
    table.join(3).until(moves=3)
    assert table.moves() == ["2:join", "2:leave", "3:join"]


@pytest.mark.parametrize("call", ["uno", "catch2"])
def test_a_false_call_gets_a_penalty_once(host, table, call):
    table.set_up(THREE)
    host.start()
    client = table.join(1)
    client.move(call)
    client.until(moves=1)
    assert (client.refusal(), client.view.hand_sizes) == ("false_call", [2, 5, 2])
    client.move(call, after=0)
    assert (client.refusal(), table.moves()) == ("too_late", ["1:penalty"])


@pytest.mark.parametrize(
    ("start", "move", "after", "status"),
    [
        (f"{THREE} moves R5, 0:uno", "catch0", 1, "too_late"),
        (THREE, "R1", 0, "not_your_turn"),
        (THREE.replace("referee=on", ""), "uno", 0, "not_exposed"),
    ],
)
def test_other_mistakes_get_no_penalty(host, table, start, move, after, status):
    table.set_up(start)
    before = table.moves()
    host.start()
    client = table.join(1)
    client.move(move, after=after)
    assert (client.refusal(), table.moves()) == (status, before)


@pytest.mark.parametrize("flag", ["--timeout=0.01", "--pause=0"])
def test_a_colour_is_named_for_an_absent_seat_that_went_home(host, table, flag):
    table.set_up(f"{RACE} moves W")
    host.start("--wait=0", flag)
    table.join(1).until(moves=2)
    seat, move = table.record().moves[1]
    assert (seat, move.kind) == (0, "color")


@pytest.mark.parametrize(
    ("rules", "flags"),
    [
        ("uno_call=early multi_play=on places=on late_join=on referee=on", ["--out=3"]),
        ("teams=on open_partners=on multi_play=on referee=on", ["--round-time=900"]),
    ],
)
def test_clients_play_a_match_through_and_find_it_fair(host, table, rules, flags):
    host.start("--rules", f"uno players=4 target=0 hand_size=4 {rules}", *flags)
    watcher = table.join(None)
    players = [host.run("client.py", table.token_path(s), "--url", host.url) for s in range(4)]
    for player in players:
        out, complaint = player.communicate(timeout=120)
        assert (complaint, "The log agrees" in out) == ("", True)
    watcher.until(moves=len(table.moves()))
    assert watcher.events == table.story(None)
    assert not any("penalty" in move for move in table.moves())


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--round-time=60"], "--round-time needs rules with referee=on"),
        (["--round-time=-1"], "--round-time must be"),
        (["--rules", "uno", "--out=3"], "--out needs rules with late_join=on"),
        ([*CHAIRS, "--out=1,2,3"], "--out: out leaves one seat"),
        ([*CHAIRS, "--out=4"], "--out: "),
        ([*CHAIRS, "--out=two"], "--out: invalid seats"),
    ],
)
def test_settings_that_do_not_suit_the_rules_start_no_match(host, table, arguments, complaint):
    assert complaint in host.failure_to_start(*arguments)
    assert not table.folder.exists()

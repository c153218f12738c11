"""The clock, and the bots that stand in for people. No test depends on how long a thing takes."""

import time

import cardrules

POSITION = "uno players=3 hand0=R5,R6 hand1=R1,R2,R4 hand2=R7,R8,R9 discard=R3"
ENDLESS = "uno players=2 target=100000"


def test_the_clock_runs_only_once_every_seat_has_come(host, table):
    full = host.add_table()
    host.start("--rules", ENDLESS, "--timeout=0.01", "--strikes=1000000")
    early = table.join(0, after=0)
    table.join(None)
    assert (early.update["deadline"], early.update["waiting_for"]) == (None, [1])
    # The other table shows that many time-outs have gone by.
    full.join(0)
    full.join(1).until(moves=10)
    assert table.moves() == []

    table.join(1)
    notice = early.receive()
    assert (notice["type"], notice["waiting_for"]) == ("notice", []) and notice["deadline"]
    early.until(moves=6)
    host.kill()
    record = table.record()
    safe = [state.timeout_move() for state in record.states()]
    assert [move for _, move in record.moves] == safe[:-1]


def test_nothing_is_played_while_only_spectators_are_there(host, table):
    full = host.add_table()
    host.start("--rules", ENDLESS, "--timeout=0.01", "--wait=0", "--pause=0.01")
    spectator, player = table.join(None, after=0), table.join(0)
    spectator.until(moves=2)
    player.connection.close()
    spectator.until(deadline=None)
    moves = table.moves()
    full.join(0).until(moves=10)
    assert table.moves() == moves
    table.join(1).until(moves=len(moves) + 1)


def test_only_a_new_turn_moves_the_deadline(host, table):
    table.set_up(POSITION)
    host.start()
    clients = [table.join(seat) for seat in range(3)]
    deadlines = []
    for moves, (seat, move) in enumerate([(0, "R5"), (1, "catch0"), (2, "leave"), (1, "draw")]):
        sent = time.time()
        clients[seat].move(move, after=moves)
        update = clients[2].until(moves=moves + 1)
        assert sent <= update["now"] <= time.time()
        deadlines.append(update["deadline"])
        assert table.join(None).update["deadline"] == deadlines[-1]
    assert deadlines[0] == deadlines[1] == deadlines[2] < deadlines[3]
    assert sent + 600 <= deadlines[3] <= update["now"] + 600
    assert table.join(1).update["deadline"] == deadlines[3]
    clients[0].move("leave")
    assert clients[2].until(moves=5)["deadline"] is None


def test_a_seat_that_is_out_is_not_waited_for(host, table):
    table.set_up(f"{POSITION} moves 2:leave")
    host.start()
    assert table.join(0).update["waiting_for"] == [1]
    assert table.join(1).update["deadline"]


def test_bots_take_the_empty_seats_and_give_each_back(host, table):
    table.set_up(POSITION.replace("R5,R6", "R5,R6,R0,B0"))
    host.start("--wait=0", "--pause=0")
    first = table.join(0, after=0)
    first.until(type="notice", waiting_for=[], bots=[1, 2])
    first.move("R5")
    first.until(moves=3)

    second = table.join(1, after=0)
    assert second.events == table.story(1) and second.update["bots"] == [2]
    first.until(type="notice", bots=[2])
    first.move("R6")
    second.until(moves=4)
    second.move("draw")
    second.until(moves=5)
    assert [move[0] for move in table.moves()] == list("01201") and table.moves()[-1] == "1:draw"


def test_a_bot_calls_and_catches_out_of_turn(host, table):
    table.set_up(POSITION.replace("R1,R2,R4", "R1,R1").replace("R7,R8,R9", "B7,B8,B9"))
    host.start("--wait=0", "--pause=0")
    player = table.join(0)
    player.move("R5")
    player.until(moves=4)
    assert table.moves()[:4] == ["0:R5", "2:catch0", "1:R1", "1:uno"]


def test_a_bot_takes_a_silent_seat_until_its_player_moves(host, table):
    host.start("--rules", ENDLESS, "--timeout=0.02", "--strikes=3", "--pause=0.01")
    silent, _ = table.join(0, after=0), table.join(1)
    while 0 not in silent.receive()["bots"]:
        pass
    taken_at = silent.update["moves"]
    while not any(event["kind"] == "played" and event["seat"] == 0 for event in silent.events):
        silent.receive()
    silent.move("draw", after=0)
    while 0 in silent.receive().get("bots", [0]):
        pass
    assert silent.received[-1]["type"] == "notice"
    host.kill()
    assert [seat for seat, _ in table.record().moves[:taken_at]].count(0) == 3


def test_bots_finish_a_match_even_if_they_pause_for_longer_than_a_turn(host, table):
    host.start("--rules=blef players=2 max_cards=2", "--timeout=0.01", "--wait=0", "--pause=600")
    player = table.join(0)
    while not player.view.is_over:
        player.receive()
    assert (player.update["deadline"], player.update["bots"]) == (None, [])


def test_every_game_of_the_library_is_played_by_the_clock_and_the_bots(host):
    for game in cardrules.Game:
        host.add_table().set_up(f"{game} players=3 seed=1")
    host.start("--timeout=0.01", "--wait=0", "--pause=0.005")
    players = [table.join(0, after=0) for table in host.tables]
    for player in players:
        while player.update["moves"] < 40 and not player.view.is_over:
            player.receive()
    assert host.kill() == ""
    for table, player in zip(host.tables, players, strict=True):
        told = table.events(0)[: player.update["moves"]]
        assert player.events == [event for events in told for event in events]

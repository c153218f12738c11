"""The example host, through real connections on loopback."""

import contextlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import cardrules

EXAMPLE = Path(__file__).parents[2] / "examples/host"
ROUND = "uno players=2 hand_size=3 target=0"


class Client:
    def __init__(self, connection):
        self.connection = connection

    def send(self, message):
        self.connection.send(json.dumps(message) if isinstance(message, dict) else message)

    def receive(self):
        message = json.loads(self.connection.recv(timeout=60))
        if message["type"] == "update":
            self.update = message
            self.view = cardrules.loads(message["view"])
        return message

    def move(self, move, **extra):
        self.send({"move": str(move), "after": self.update["moves"], **extra})

    def refusal(self):
        message = self.receive()
        assert message["type"] == "error" and message["message"]
        return message["status"]


class Table:
    """Starts hosts and clients on one folder, and ends them all afterwards."""

    def __init__(self, folder, stack):
        self.folder, self.log, self.stack = folder, folder / "match.log", stack

    def run(self, script, *arguments):
        command = [sys.executable, EXAMPLE / script, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = self.stack.enter_context(subprocess.Popen(command, **pipes))
        self.stack.callback(process.kill)
        return process

    def start(self, *arguments):
        self.host = self.run("host.py", self.folder, "--port=0", "--timeout=600", *arguments)
        self.url = re.search(r"ws://127\.0\.0\.1:\d+", self.host.stdout.readline())[0]

    def kill(self):
        self.host.kill()
        assert self.host.communicate()[1] == ""

    def failure_to_start(self, *arguments):
        host = self.run("host.py", self.folder, "--port=0", *arguments)
        message = host.communicate(timeout=60)[1]
        assert host.returncode != 0 and "Traceback" not in message
        return message

    def connect(self):
        return Client(self.stack.enter_context(connect(self.url, proxy=None, max_queue=None)))

    def join(self, seat):
        client = self.connect()
        client.send({"token": (self.folder / f"seat{seat}.token").read_text().strip()})
        assert client.receive()["seat"] == seat
        return client

    def state(self):
        return cardrules.loads(self.log.read_bytes())


@pytest.fixture
def table(tmp_path):
    with contextlib.ExitStack() as stack:
        yield Table(tmp_path / "table", stack)


def play(clients, moves=100_000):
    """Plays on from the clients' views, and returns what each was sent."""
    updates = []
    while len(updates) < moves and not clients[0].view.is_over:
        mover = clients[clients[0].view.turn]
        mover.move(mover.view.bot_move("eager"))
        updates.append([client.receive() for client in clients])
    return updates


@pytest.mark.parametrize(
    "rules", ["uno players=3 hand_size=3 target=0", "liars_poker players=3 cards=2"]
)
def test_each_seat_is_sent_its_own_view_and_events_and_nothing_else(table, rules):
    table.start("--rules", rules)
    updates = play([table.join(seat) for seat in range(3)])
    record = cardrules.load_record(table.log.read_bytes())
    states = list(record.states())
    assert states[-1].is_over and len(updates) == len(record.moves)
    for index, (mover, move) in enumerate(record.moves):
        for seat, update in enumerate(updates[index]):
            events = states[index].events(move, mover, viewer=seat)
            assert update == {
                "type": "update",
                "seat": seat,
                "moves": index + 1,
                "view": states[index + 1].view(seat).dumps(),
                "events": [event.to_dict() | {"text": str(event)} for event in events],
            }


def test_bad_messages_get_clear_errors_and_the_match_goes_on(table):
    table.start("--rules", ROUND)
    clients = [table.join(0), table.join(1)]
    play(clients, 1)
    turn = clients[0].view.turn
    mover, other = clients[turn], clients[1 - turn]
    legal = mover.view.legal_moves()[-1]
    log = table.log.read_bytes()

    for client, move, extra, status in [
        (mover, "deal", {}, "wrong_phase"),
        (mover, "purple 9", {}, "syntax"),
        (mover, f"{legal}\0", {}, "encoding"),
        (mover, f"{legal}\n{legal}", {}, "syntax"),
        (mover, legal, {"after": 0}, "too_late"),
        (mover, legal, {"after": True}, "bad_message"),
        (mover, "x" * 2000, {}, "too_long"),
        (other, legal, {}, "not_your_turn"),
        (other, f"{turn}:{legal}", {}, "syntax"),
        (other, legal, {"seat": turn}, "bad_message"),
    ]:
        client.move(move, **extra)
        assert (move, client.refusal()) == (move, status)
    for junk in "", "draw", "[]", "[" * 1000, b"\xff\x00", {"move": 5, "after": 1}:
        other.send(junk)
        assert other.refusal() == "bad_message"
    with pytest.raises(ConnectionClosed, match="1009"):
        other.send("x" * 100_000)
        other.receive()

    assert table.log.read_bytes() == log
    clients[1 - turn] = table.join(1 - turn)
    play(clients)
    assert table.state().is_over
    table.kill()


def test_only_a_token_gets_a_seat(table):
    table.start()
    for hello, status in [
        ({"token": ""}, "bad_token"),
        ({"token": "é\ud800"}, "bad_token"),
        ({"move": "deal", "after": 0}, "bad_message"),
    ]:
        stranger = table.connect()
        stranger.send(hello)
        assert stranger.refusal() == status
        with pytest.raises(ConnectionClosed):
            stranger.receive()
    assert {path.stat().st_mode & 0o077 for path in table.folder.iterdir()} == {0}
    table.kill()


def test_a_new_connection_takes_over_its_seat(table):
    table.start("--rules", ROUND)
    old, other = table.join(0), table.join(1)
    play([old, other], 2)
    new = table.join(0)
    assert new.view == old.view
    with pytest.raises(ConnectionClosed):
        old.receive()
    play([new, other])
    assert table.state().is_over


def test_a_seat_that_is_silent_has_safe_moves_made_for_it(table):
    table.start("--rules", ROUND, "--timeout=0.01")
    watcher = table.join(1)
    while watcher.receive()["moves"] < 6:
        pass
    table.kill()
    record = cardrules.load_record(table.log.read_bytes())
    safe = [state.timeout_move() for state in record.states()]
    assert [move for _, move in record.moves[:6]] == safe[:6]


def test_only_a_move_that_changes_the_question_restarts_the_clock(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    from host import Host
    from match_log import MatchLog

    position = cardrules.loads("uno players=3 hand0=R5,B1 hand1=G1,G2 hand2=Y1,Y2 discard=R3")
    (tmp_path / "match.log").write_text(cardrules.Record(position, ()).dumps())
    for seat in range(3):
        (tmp_path / f"seat{seat}.token").write_text(f"token {seat}")
    host, restarts = Host(MatchLog(tmp_path, None), timeout=1), []
    host.restart_clock = lambda: restarts.append(host.log.moves)
    for seat, move in (0, "R5"), (1, "catch0"), (2, "leave"), (1, "draw"):
        host.play(position.rules.move(move), seat)
    assert restarts == [1, 4]


@pytest.mark.parametrize("torn", ["", "1:", "1:draw"])
def test_a_killed_host_goes_on_from_its_log(table, torn):
    table.start("--rules", "uno players=2 target=0 hand_size=5")
    clients = [table.join(0), table.join(1)]
    play(clients, 5)
    table.kill()
    log = table.log.read_text()
    table.log.write_text(log + torn)

    table.start()
    again = [table.join(0), table.join(1)]
    assert [(c.view, c.update["moves"]) for c in again] == [(c.view, 5) for c in clients]
    assert table.log.read_text() == log
    play(again)
    assert table.state().view(0) == again[0].view and again[0].view.is_over
    table.host.kill()
    assert ("Dropped line 8" in table.host.communicate()[1]) == bool(torn)


def test_a_match_is_never_overwritten_or_shared(table):
    table.start("--rules", ROUND)
    assert "another host" in table.failure_to_start()
    table.kill()
    assert f"its match is {ROUND}" in table.failure_to_start("--rules", "blef")
    damaged = table.log.read_text().replace("target=0", "target=9")
    table.log.write_text(damaged)
    assert "checksum" in table.failure_to_start()
    assert table.log.read_text() == damaged


@pytest.mark.parametrize("rules", [ROUND + " jump_in=on", "blef players=2 max_cards=3"])
def test_the_example_clients_play_a_match(table, rules):
    table.start("--rules", rules)
    tokens = [table.folder / f"seat{seat}.token" for seat in (0, 1)]
    clients = [table.run("client.py", token, "--url", table.url) for token in tokens]
    for told, complaints in [client.communicate(timeout=120) for client in clients]:
        assert complaints == ""
        assert f"won by seat {table.state().winners[0]}" in told

"""Real hosts and clients on loopback, which end with the test that started them."""

import contextlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

import cardrules

EXAMPLE = Path(__file__).parents[3] / "examples/host"
PATIENCE = 60

sys.path.append(str(EXAMPLE))


class Client:
    def __init__(self, connection):
        self.connection = connection
        self.received = []

    def send(self, message):
        self.connection.send(json.dumps(message) if isinstance(message, dict) else message)

    def receive(self):
        message = json.loads(self.connection.recv(timeout=PATIENCE))
        self.received.append(message)
        if message["type"] == "update":
            self.update = message
            self.view = cardrules.loads(message["view"])
        return message

    def until(self, **wanted):
        """The next message that has these fields."""
        while not wanted.items() <= (message := self.receive()).items():
            assert message["type"] != "error", message
        return message

    def move(self, move, **extra):
        self.send({"move": str(move), "after": self.update["moves"], **extra})

    def refusal(self):
        message = self.receive()
        assert message["type"] == "error" and message["message"]
        return message["status"]

    @property
    def events(self):
        return [event for message in self.received for event in message.get("events", [])]


class Table:
    """A match's folder. A seat of None is a spectator."""

    def __init__(self, folder, host):
        self.folder, self.log, self.host = folder, folder / "match.log", host

    def set_up(self, text):
        """Writes the folder of a match that has reached a position, or the end of a record."""
        record = cardrules.load_record(text + "\n")
        self.folder.mkdir()
        self.log.write_text(record.dumps())
        for seat in range(record.start.players):
            self.token_path(seat).write_text(f"{self.folder.name} {seat}")

    def token_path(self, seat):
        return self.folder / ("spectator.token" if seat is None else f"seat{seat}.token")

    def token(self, seat):
        return self.token_path(seat).read_text().strip()

    def join(self, seat, **extra):
        client = self.host.connect()
        client.send({"token": self.token(seat), **extra})
        assert client.until(type="update")["seat"] == seat
        return client

    def record(self):
        return cardrules.load_record(self.log.read_bytes())

    def moves(self):
        return [str(move) for move in self.record().moves]

    def events(self, seat):
        """For each move in the log, what the library says that a seat saw of it."""
        record, viewer = self.record(), cardrules.SPECTATOR if seat is None else seat
        return [
            [event.to_dict() | {"text": str(event)} for event in state.events(move, mover, viewer)]
            for state, (mover, move) in zip(record.states(), record.moves, strict=False)
        ]

    def story(self, seat, after=0):
        return [event for events in self.events(seat)[after:] for event in events]

    @staticmethod
    def play(clients, moves=100_000):
        """Plays on from the clients' views. The first of them are the seats, in order."""
        while moves and not clients[0].view.is_over:
            mover = clients[clients[0].view.turn]
            mover.move(mover.view.bot_move("eager"))
            for client in clients:
                client.until(type="update")
            moves -= 1


class Host:
    def __init__(self, folder, stack):
        self.folder, self.stack, self.tables = folder, stack, []
        self.process = self.url = None

    def add_table(self):
        self.tables.append(Table(self.folder / f"table{len(self.tables)}", self))
        return self.tables[-1]

    def run(self, script, *arguments):
        command = [sys.executable, EXAMPLE / script, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = self.stack.enter_context(subprocess.Popen(command, **pipes))
        self.stack.callback(process.kill)
        return process

    def launch(self, *arguments):
        folders = [table.folder for table in self.tables]
        return self.run("host.py", *folders, "--port=0", "--timeout=600", "--wait=inf", *arguments)

    def start(self, *arguments):
        self.process = self.launch(*arguments)
        self.url = re.search(r"ws://\S+", self.process.stdout.readline())[0]

    def kill(self):
        """Sends SIGKILL, and returns what the host had complained of."""
        self.process.kill()
        return self.process.communicate()[1]

    def failure_to_start(self, *arguments):
        process = self.launch(*arguments)
        message = process.communicate(timeout=PATIENCE)[1]
        assert process.returncode != 0 and "Traceback" not in message
        return message

    def connect(self):
        connection = connect(self.url, proxy=None, max_queue=None, open_timeout=PATIENCE)
        return Client(self.stack.enter_context(connection))


@pytest.fixture
def host(tmp_path):
    with contextlib.ExitStack() as stack:
        host = Host(tmp_path, stack)
        yield host
        if host.process and host.process.returncode is None:
            assert host.kill() == ""


@pytest.fixture
def table(host):
    return host.add_table()

"""The example clients as real processes, also over a slow link to a host that is killed."""

import contextlib
import queue
import random
import socket
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

OLD_CLIENT = Path(__file__).parent / "release_1_0/client.py"
RACE = "uno players=3 deck=classic jump_in=on stacking=same target=0"
CHECKED = "The log agrees with the seed's hash and with every view that was sent.\n"


class SlowLink:
    """A loopback proxy that delays all that passes, and outlives the host behind it."""

    def __init__(self, host, after_passing=lambda: None):
        self.host, self.after_passing = host, after_passing
        self.listener = host.stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        host.stack.callback(self.listener.shutdown, socket.SHUT_RDWR)
        self.url = f"ws://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                threading.Thread(target=self.link, args=[client], daemon=True).start()

    def link(self, client):
        # Once a host is dead, its port may belong to anyone.
        url = self.host.url if self.host.process.poll() is None else None
        with client, contextlib.suppress(OSError):
            if url:
                with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as server:
                    back = threading.Thread(target=self.carry, args=[server, client], daemon=True)
                    back.start()
                    self.carry(client, server)
                    back.join()

    def carry(self, source, sink):
        with contextlib.suppress(OSError):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := source.recv(65536):
                time.sleep(random.uniform(0, 0.006))
                sink.sendall(data)
                self.after_passing()
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)


def outputs(clients):
    results = [client.communicate(timeout=120) for client in clients]
    assert [complaints for _, complaints in results] == [""] * len(clients)
    return [told for told, _ in results]


def test_no_move_that_anyone_heard_of_is_lost_to_delay_or_a_kill(host, table):
    # Twelve cards take at least twelve moves, so both kills come in the middle of the match.
    host.start("--rules", f"{RACE} hand_size=12")
    kill_at, killed, lock = [4, 10], queue.Queue(), threading.Lock()

    def kill_when_due():
        with lock:
            if kill_at and table.log.read_text().count("\n") - 2 >= kill_at[0]:
                del kill_at[0]
                host.process.kill()
                killed.put(True)

    link, spectator = SlowLink(host, kill_when_due), table.join(None, after=0)

    def seat_a_client(seat):
        return host.run("client.py", table.token_path(seat), "--url", link.url, "--retry=120")

    others = [seat_a_client(1), seat_a_client(2)]
    spectator.until(waiting_for=[0])
    clients = [seat_a_client(0), *others]
    for _ in range(2):
        killed.get(timeout=120)
        host.url = None
        assert "Traceback" not in host.kill()
        host.start()

    # A lost move would show as a sentence too many, and fail the client's check of its views.
    for seat, told in enumerate(outputs(clients)):
        story = "".join(event["text"] + "\n" for event in table.story(seat))
        assert told == f"{story}{table.record().end.view(seat)}\n{CHECKED}"


@pytest.mark.parametrize("rules", [f"{RACE} hand_size=3", "blef players=3 max_cards=2"])
def test_old_and_new_clients_and_a_spectator_share_a_slow_table(host, table, rules):
    host.start("--rules", rules)
    url = SlowLink(host).url
    guests = [(OLD_CLIENT, 0), (OLD_CLIENT, 1), ("client.py", 2), ("client.py", None)]
    told = outputs([host.run(file, table.token_path(seat), "--url", url) for file, seat in guests])
    assert all(f"won by seat {table.record().end.winners[0]}" in text for text in told)
    assert [text.endswith(CHECKED) for text in told] == [False, False, True, True]


def test_a_client_that_was_replaced_does_not_fight_for_its_seat(host, table):
    host.start()
    spectator = table.join(None, after=0)
    client = host.run("client.py", table.token_path(1), "--url", host.url, "--retry=600")
    spectator.until(waiting_for=[0])
    table.join(1)
    assert "replaced" in client.communicate(timeout=60)[1]

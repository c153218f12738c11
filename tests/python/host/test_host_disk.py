"""The host's folder: crashes, a slow or full disk, and what release 1.0.0 left."""

import asyncio
import json
import os
import resource
import shutil
import signal
import threading
from pathlib import Path

import pytest
from lobby import Lobby
from table import Settings
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

RELEASE = Path(__file__).parent / "release_1_0"
ROUND = "uno players=2 hand_size=5 target=0"


@pytest.mark.parametrize("torn", ["", "1:", "1:draw"])
def test_a_killed_host_goes_on_from_its_log(host, table, torn):
    host.start("--rules", ROUND)
    clients = [table.join(0), table.join(1)]
    table.play(clients, 5)
    assert host.kill() == ""
    log = table.log.read_text()
    table.log.write_text(log + torn)

    host.start()
    again = [table.join(0), table.join(1)]
    assert [(c.view, c.update["moves"]) for c in again] == [(c.view, 5) for c in clients]
    assert table.log.read_text() == log
    table.play(again, 1)
    assert table.record().end.view(0) == again[0].view and len(table.moves()) == 6
    assert ("Dropped line 8" in host.kill()) == bool(torn)


def test_ctrl_c_says_where_the_match_stopped(host, table):
    host.start()
    table.play([table.join(0), table.join(1)], 2)
    host.process.send_signal(signal.SIGINT)
    told, complaints = host.process.communicate(timeout=60)
    assert told.endswith("Stopped at move 2. Run the same command to go on.\n") and not complaints


def test_a_match_is_never_overwritten_or_shared(host, table):
    host.start("--rules", ROUND)
    assert "another host" in host.failure_to_start()
    host.kill()
    assert f"its match is {ROUND}" in host.failure_to_start("--rules", "blef")
    shutil.copytree(table.folder, host.add_table().folder)
    assert "table1: one of its tokens is already in use" in host.failure_to_start()
    damaged = table.log.read_text().replace("target=0", "target=9")
    table.log.write_text(damaged)
    assert "checksum" in host.failure_to_start()
    assert table.log.read_text() == damaged


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to limit a file's size")
def test_a_move_that_cannot_be_saved_is_told_to_nobody(host, table):
    host.start()
    client, room = table.join(0), table.log.stat().st_size + 3
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (room, room))
    client.move("deal")
    with pytest.raises(ConnectionClosed):
        client.receive()
    complaint = host.process.communicate(timeout=60)[1]
    assert complaint.startswith("host: cannot write the log") and "Traceback" not in complaint
    host.start()
    assert table.join(0).update["moves"] == 0
    assert "Dropped line 3" in host.kill()


def test_a_slow_disk_holds_up_only_the_move_that_waits_for_it(tmp_path, monkeypatch):
    reached, released, fsync = threading.Event(), threading.Event(), os.fsync

    def stall_once(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        reached.set()
        assert released.wait(60)
        fsync(descriptor)

    async def ask(client, **message):
        await client.send(json.dumps(message))
        return json.loads(await client.recv())

    async def main():
        lobby = Lobby()
        slow = await lobby.open(tmp_path / "slow", None, Settings())
        async with serve(lobby.talk_to, "127.0.0.1", 0) as server:
            url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            mover, watcher, other = [await connect(url, proxy=None) for _ in range(3)]
            await ask(mover, token=slow.log.tokens[0])
            monkeypatch.setattr(os, "fsync", stall_once)
            answer = asyncio.create_task(ask(mover, move="deal", after=0))
            assert await asyncio.to_thread(reached.wait, 60)

            quick = await lobby.open(tmp_path / "quick", None, Settings())
            await ask(other, token=quick.log.tokens[0])
            assert (await ask(other, move="deal", after=0))["moves"] == 1
            assert (await ask(watcher, token=slow.log.tokens[None]))["moves"] == 0
            assert not answer.done()
            released.set()
            assert (await answer)["moves"] == json.loads(await watcher.recv())["moves"] == 1
        for table in lobby.tables:
            table.log.close()

    asyncio.run(main())


def test_the_clients_of_release_1_0_finish_a_match_that_its_host_began(host, table):
    shutil.copytree(RELEASE / "table", table.folder)
    host.start()
    views = [table.join(seat).update["view"] for seat in (0, 1)]
    assert views == (RELEASE / "views.txt").read_text().splitlines()
    assert table.join(None, after=0).events == table.story(None)
    script = RELEASE / "client.py"
    clients = [host.run(script, table.token_path(seat), "--url", host.url) for seat in (0, 1)]
    for told, complaints in [client.communicate(timeout=120) for client in clients]:
        assert complaints == "" and f"won by seat {table.record().end.winners[0]}" in told
    assert table.log.read_text().startswith((RELEASE / "table/match.log").read_text())

"""What the example host sends to whom, and what it refuses."""

import hashlib
import socket

import pytest
from websockets.exceptions import ConnectionClosed

import cardrules

ROUND = "uno players=2 hand_size=3 target=0"


@pytest.mark.parametrize(
    "rules", ["uno players=3 hand_size=3 target=0", "liars_poker players=3 cards=2"]
)
def test_each_guest_is_sent_its_own_view_and_events_and_nothing_else(host, table, rules):
    seed = bytes(range(32))
    table.set_up(f"{rules} seed={seed.hex()}")
    host.start()
    seats = [0, 1, 2, None, None]
    clients = [table.join(seat) for seat in seats]
    table.play(clients)
    states = list(table.record().states())
    assert states[-1].is_over
    for seat, client in zip(seats, clients, strict=True):
        told = zip(client.received, states, [[], *table.events(seat)], strict=True)
        for moves, (update, state, events) in enumerate(told):
            assert type(update.pop("now")) is float
            assert type(update.pop("deadline")) in (float, type(None))
            assert update == {
                "type": "update",
                "seat": seat,
                "moves": moves,
                "view": state.view(cardrules.SPECTATOR if seat is None else seat).dumps(),
                "events": events,
                "round_deadline": None,
                "waiting_for": [] if moves or seat is None else [0, 1, 2][seat + 1 :],
                "bots": [],
                "seed_hash": hashlib.sha256(seed).hexdigest(),
            }


def test_bad_messages_get_clear_errors_and_the_match_goes_on(host, table):
    host.start("--rules", ROUND)
    clients = [table.join(0), table.join(1)]
    table.play(clients, 1)
    turn = clients[0].view.turn
    mover, other, spectator = clients[turn], clients[1 - turn], table.join(None)
    legal = mover.view.legal_moves()[-1]
    log = table.log.read_bytes()

    for client, move, extra, status in [
        (mover, "deal", {}, "wrong_phase"),
        (mover, "purple 9", {}, "syntax"),
        (mover, f"{legal}\0", {}, "encoding"),
        (mover, f"{legal}\n{legal}", {}, "syntax"),
        (mover, legal, {"after": 0}, "too_late"),
        (mover, legal, {"after": -1}, "too_late"),
        (mover, legal, {"after": 2}, "too_late"),
        (mover, legal, {"after": True}, "bad_message"),
        (mover, "x" * 2000, {}, "too_long"),
        (other, legal, {}, "not_your_turn"),
        (other, f"{turn}:{legal}", {}, "syntax"),
        (other, legal, {"seat": turn}, "bad_message"),
        (spectator, legal, {}, "spectator"),
        (spectator, "leave", {}, "spectator"),
    ]:
        client.move(move, **extra)
        assert (move, client.refusal()) == (move, status)
    for junk in "", "draw", "[]", "[" * 1000, b"\xff\x00", {"move": 5, "after": 1}, {"get": "seed"}:
        other.send(junk)
        assert other.refusal() == "bad_message"
    for client in mover, spectator:
        client.send({"get": "log"})
        assert client.refusal() == "not_over"
    with pytest.raises(ConnectionClosed, match="1009"):
        other.send("x" * 100_000)
        other.receive()

    assert table.log.read_bytes() == log
    clients[1 - turn] = table.join(1 - turn)
    table.play(clients)
    spectator.until(moves=len(table.moves()))
    spectator.send({"get": "log"})
    assert spectator.receive() == {"type": "log", "log": table.log.read_text()}


def test_a_client_cannot_make_the_hosts_moves(host, table):
    table.set_up("uno players=3 referee=on late_join=on moves deal, 2:leave")
    host.start()
    for seat, move in (0, "stop"), (1, "penalty"), (2, "join"):
        client = table.join(seat)
        client.move(move)
        assert client.refusal() == "host_only"
    assert table.moves()[1:] == ["2:leave"]


def test_only_a_token_gets_a_seat(host, table):
    host.start()
    for hello, status in [
        ({"token": ""}, "bad_token"),
        ({"token": "é\ud800"}, "bad_token"),
        ({"move": "deal", "after": 0}, "bad_message"),
        ({"token": table.token(0), "after": 1}, "bad_message"),
        ({"token": table.token(0), "after": -1}, "bad_message"),
    ]:
        stranger = host.connect()
        stranger.send(hello)
        assert stranger.refusal() == status
        with pytest.raises(ConnectionClosed):
            stranger.receive()
    assert {path.stat().st_mode & 0o077 for path in table.folder.iterdir()} == {0}


def test_a_new_connection_takes_over_its_seat(host, table):
    host.start("--rules", ROUND)
    old, other = table.join(0), table.join(1)
    table.play([old, other], 2)
    new = table.join(0)
    assert (new.view, new.events) == (old.view, [])
    with pytest.raises(ConnectionClosed, match="4000"):
        old.receive()
    new.move("leave")
    assert other.until(moves=3) and table.moves()[-1] == "0:leave"


def test_a_guest_that_comes_back_gets_each_event_that_it_missed_once(host, table):
    state, moves = cardrules.new("uno players=2", seed=3), []
    for _ in range(140):
        moves.append(str(state.bot_move("eager", seed=1)))
        state = state.apply(moves[-1])
    table.set_up(f"uno players=2 seed=3 moves {','.join(moves)}")
    host.start()
    for seat, after, told_up_to in [
        (0, 0, [50, 100, 140]),
        (1, 64, [114, 140]),
        (None, 89, [139, 140]),
        (0, 90, [140]),
        (1, 140, [140]),
    ]:
        client = table.join(seat, after=after)
        assert client.events == table.story(seat, after)
        assert [message["moves"] for message in client.received] == told_up_to


def test_a_token_leads_to_its_own_match_among_many(host):
    tables = [host.add_table() for _ in range(3)]
    tables[0].set_up(ROUND)
    tables[1].set_up("blef players=2 max_cards=2")
    host.start()
    clients = [[table.join(seat) for seat in (0, 1, None)] for table in tables]
    for _ in range(3):
        for table, guests in zip(tables, clients, strict=True):
            table.play(guests, 1)
    for table, guests in zip(tables, clients, strict=True):
        assert len(table.moves()) == 3
        assert [guest.events for guest in guests] == [table.story(seat) for seat in (0, 1, None)]


def test_the_url_of_an_ipv6_address_can_be_used_as_printed(host, table):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    host.start("--address=::1")
    assert host.url.startswith("ws://[::1]:")
    table.join(0)


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--timeout=nan", "--timeout must be"),
        ("--wait=-1", "--wait must be"),
        ("--strikes=0", "--strikes must be"),
        ("--pause=inf", "--pause must be"),
        ("--bot=odds", "no bot 'odds'"),
    ],
)
def test_a_bad_flag_is_named(host, table, flag, complaint):
    assert complaint in host.failure_to_start(flag)

"""The host with UNO Flip and UNO No Mercy."""

import json
import re

import pytest


@pytest.mark.parametrize(
    "rules", ["uno_flip players=3 target=0", "uno_no_mercy players=3 hand_size=3 mercy=8"]
)
def test_a_match_is_played_and_each_guest_is_told_its_own_story(host, table, rules):
    table.set_up(f"{rules} seed=1")
    host.start()
    guests = 0, 1, 2, None
    clients = [table.join(seat) for seat in guests]
    table.play(clients)
    for seat, client in zip(guests, clients, strict=True):
        assert client.view.is_over
        assert client.events == table.story(seat)
    assert {"flipped", "knocked_out"} & {event["kind"] for event in clients[-1].events}


def test_no_hidden_face_is_sent(host, table):
    table.set_up(
        "uno_flip players=2 seed=1 hand0=R1/P3,R6/O9,B4/V1 hand1=G3/V2,G9/PR "
        "discard=Y4/VF,R7/V5 draw=B2/O8,Y2/T1"
    )
    host.start()
    clients = [table.join(seat) for seat in (0, 1, None)]
    for seat, move in (0, "R1"), (1, "draw"):
        clients[seat].move(move)
        for client in clients:
            client.until(type="update")
    sent = [set(re.findall(r"\b[RGBYPTOV][0-9RF]\b", json.dumps(c.received))) for c in clients]
    in_the_middle = {"R7", "R1", "O8", "T1"}
    assert sent[0] == in_the_middle | {"R6", "B4", "V2", "PR"}
    assert sent[1] == in_the_middle | {"G3", "G9", "B2", "P3", "O9", "V1"}
    assert sent[2] == in_the_middle


def test_the_example_client_plays_and_checks_a_match_of_uno_flip(host, table):
    table.set_up("uno_flip players=2 hand_size=3 target=0 seed=1")
    host.start()
    runs = [host.run("client.py", table.token_path(seat), f"--url={host.url}") for seat in (0, 1)]
    for run in runs:
        out, err = run.communicate(timeout=60)
        assert (err, run.returncode) == ("", 0)
        assert "The log agrees" in out

"""What the house rules add to the package: places, early calls and the host's moves."""

import pickle

import pytest

import cardrules
from cardrules import SPECTATOR, DrawReason, EventKind, IllegalMove, MoveKind, Phase, Rules, Status

RACE = "uno players=3 target=0 places=on hand0=R1 hand1=R2,G2 hand2=R3 discard=R5 turn=0"
EARLY = "uno players=2 uno_call=early hand0=R1,G2 hand1=B3,B4 discard=R5 turn=0"
HOSTED = "uno players=3 late_join=on referee=on out=2 hand0=R1,G9 hand1=B3,B4 discard=R5 turn=0"
HOST_MOVES = {"join": 32766, "penalty": 32765, "stop": 32764}


def test_places_are_given_when_the_match_is_over():
    state = cardrules.loads(RACE).apply("R1").apply("R2")
    assert (state.home, state.places) == ([0], None)
    end = state.apply("R3")
    assert (end.home, end.places, end.winners) == ([0, 2], [1, 3, 2], [0])
    assert end.view(SPECTATOR).places == [1, 3, 2]


def test_liars_poker_has_places_but_nobody_goes_home():
    end = cardrules.new("liars_poker players=3", seed=1).apply("leave", 1).apply("leave", 0)
    assert end.places == [2, 3, 1]
    assert not hasattr(end, "home")
    assert not hasattr(end, "called")


def test_an_early_call_stands_until_the_card_is_played():
    state = cardrules.loads(EARLY)
    called = state.apply("uno")
    played = called.apply("R1")
    assert [each.called for each in (state, called, called.view(1), played)] == [None, 0, 0, None]
    assert played.exposed == []
    assert [(e.kind, e.value) for e in state.events("uno", viewer=1)] == [(EventKind.CALLED, 1)]
    assert (EventKind.CALL_ENDED, 1) in [(e.kind, e.value) for e in called.events("R1", viewer=1)]


def test_the_picture_shows_who_called_and_who_is_home():
    assert str(cardrules.loads(EARLY).apply("uno")).splitlines()[2].endswith("R1 G2  (called)")
    seats = str(cardrules.loads(f"{RACE} dealer=1 moves R1, R2, R3")).splitlines()[2:]
    assert [line.partition("(")[2] for line in seats] == [
        "home in place 1)",
        "dealer)",
        "home in place 2)",
    ]


def test_a_number_card_may_be_followed_by_more():
    state = cardrules.loads("uno players=2 multi_play=on hand0=R1,G1,G2 hand1=B3 discard=R5 turn=0")
    assert state.events("R1", viewer=1)[-1].phase is Phase.MORE
    assert list(map(str, state.apply("R1").legal_moves())) == ["G1", "done"]
    assert "phase more" in repr(state.apply("R1"))


@pytest.mark.parametrize(("name", "number"), HOST_MOVES.items())
def test_a_hosts_move_is_found_by_name_and_by_number(name, number):
    rules = cardrules.loads(HOSTED).rules
    move = rules.move(name)
    assert (int(move), str(move), move.kind) == (number, name, MoveKind(name))
    assert move is rules.move(number) is pickle.loads(pickle.dumps(move))
    assert move not in rules.moves


@pytest.mark.parametrize("game", ["uno", "liars_poker"])
@pytest.mark.parametrize("move", [*HOST_MOVES, *HOST_MOVES.values()])
def test_a_hosts_move_needs_its_option(game, move):
    with pytest.raises(cardrules.Error, match="these rules do not offer") as caught:
        Rules(game).move(move)
    assert caught.value.status is Status.NO_SUCH_MOVE


def test_a_record_keeps_the_hosts_moves():
    record = cardrules.load_record(f"{HOSTED} moves 2:join, 0:penalty, 0:stop", seed=1)
    start, joined, punished, stopped = record.states()
    assert [each.hand_sizes for each in (start, joined, punished)] == [
        [2, 2, 0],
        [2, 2, 7],
        [4, 2, 7],
    ]
    assert stopped.scores[1] > 0
    assert cardrules.load_record(record.dumps()) == record


@pytest.mark.parametrize(
    ("move", "seat", "kind", "reason"),
    [("join", 2, "joined", DrawReason.JOINING), ("penalty", 0, "penalized", DrawReason.REFEREE)],
)
def test_the_events_say_why_the_host_dealt_cards(move, seat, kind, reason):
    first, *draws = cardrules.loads(HOSTED).events(move, seat, SPECTATOR)
    assert (first.to_dict()["kind"], first.seat) == (kind, seat)
    assert {draw.reason for draw in draws} == {reason}


def test_a_seat_that_is_home_has_no_move():
    with pytest.raises(IllegalMove, match="leave by seat 0") as caught:
        cardrules.loads(RACE).apply("R1").apply("leave", 0)
    assert caught.value.status is Status.SEAT_HOME


def test_open_partners_see_each_others_hands():
    state = cardrules.new("uno players=4 teams=on open_partners=on", seed=1).apply("deal")
    view = state.view(0)
    assert view.hand(2) == state.hand(2)
    assert ["?" in line for line in str(view).splitlines()[2:]] == [False, True, False, True]

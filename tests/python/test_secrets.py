"""Views, samples and events."""

import json
import pickle
import random

import pytest

import cardrules
from cardrules import ALL_SEEING, SPECTATOR, EventKind

UNO = "uno players=3 seed=1 hand0=R5,W4,B1 hand1=G1,G2 hand2=R3,Y7 discard=R3 draw=B7"


def only(events, kind):
    return [event for event in events if event.kind == kind]


def test_a_view_answers_for_its_own_seat():
    state = cardrules.loads(UNO)
    view = state.view(0)
    assert (view.hand(0), view.legal_moves()) == (state.hand(0), state.legal_moves())
    assert view.hand_sizes == [3, 2, 2]
    assert (view.viewer, state.viewer, view.view(SPECTATOR).viewer) == (0, ALL_SEEING, SPECTATOR)


@pytest.mark.parametrize(
    "ask",
    [
        lambda view: view.hand(1),
        lambda view: view.legal_moves(1),
        lambda view: view.is_legal("G1", 1),
        lambda view: view.apply("R5"),
        lambda view: view.events("draw", viewer=0),
        lambda view: view.view(1),
        lambda view: view.bot_move("eager", 1),
        lambda view: view.seats_to_move(),
    ],
)
def test_a_view_cannot_tell_what_is_hidden(ask):
    with pytest.raises(cardrules.Error) as caught:
        ask(cardrules.loads(UNO).view(0))
    assert (type(caught.value), caught.value.status) == (cardrules.Error, "hidden")


def test_views_of_states_that_differ_in_secrets_are_alike_in_every_form():
    other = UNO.replace("seed=1", "seed=2").replace("G1,G2", "W,Y0")
    a, b = (cardrules.loads(text).view(0) for text in (UNO, other))
    for form in hash, str, repr, pickle.dumps:
        assert form(a) == form(b)


def test_no_viewer_is_a_default():
    state = cardrules.loads(UNO)
    for ask in state.view, lambda: state.view(None), lambda: state.events("draw"):
        with pytest.raises(TypeError):
            ask()


@pytest.mark.parametrize("number", [-1, -2, -3, -4, 3, 2**32 - 4, 2**32])
def test_no_number_stands_for_a_special_seat(number):
    state = cardrules.loads(UNO)
    for ask in state.view, state.legal_moves, lambda seat: state.events("draw", viewer=seat):
        with pytest.raises(cardrules.Error) as caught:
            ask(number)
        assert caught.value.status == "no_such_seat"


def test_no_view_sees_everything():
    with pytest.raises(cardrules.Error, match="full state"):
        cardrules.loads(UNO).view(ALL_SEEING)


def test_a_sample_fits_its_view():
    view = cardrules.loads(UNO).view(0)
    assert view.sample(1) == view.sample(1) != view.sample(2)
    assert view.sample() != view.sample()
    assert view.sample(1).view(0) == view


def test_a_drawn_card_shows_only_to_the_seat_that_drew_it():
    state = cardrules.loads(UNO)
    for viewer, card in (0, "B7"), (ALL_SEEING, "B7"), (1, "?"), (SPECTATOR, "?"):
        [drew] = only(state.events("draw", viewer=viewer), EventKind.DREW)
        assert (drew.seat, str(drew.card), drew.reason) == (0, card, "choice")
        assert drew.card.is_hidden == (card == "?")
    assert state.apply("draw").view(1).drawn.is_hidden


def test_a_challenged_hand_shows_only_to_the_challenger():
    state = cardrules.loads(UNO + " moves W4, blue")
    shown = [only(state.events("challenge", viewer=seat), "shown") for seat in (1, 2)]
    assert [[str(event.card) for event in seen] for seen in shown] == [["R5", "B1"], ["?", "?"]]


def test_an_event_decodes_its_value():
    events = cardrules.loads(UNO.replace("R5", "RR")).events("RR", viewer=SPECTATOR)
    [played], [reversed_], [turn] = (only(events, kind) for kind in ("played", "reversed", "turn"))
    assert (played.color, reversed_.direction, turn.phase) == ("red", "right", "play")
    assert (played.phase, turn.color, turn.claim, turn.reason, turn.direction) == (None,) * 5
    assert played.to_dict() == {
        "kind": "played",
        "seat": 0,
        "other": None,
        "card": "RR",
        "value": 0,
        "change": 0,
        "color": "red",
    }


def test_an_event_is_told_with_names():
    [played] = only(cardrules.loads(UNO).events("R5", viewer=1), "played")
    assert "red 5" in str(played)
    assert played.sentence(["Zoë %s", "b", "c"]).startswith("Zoë %s ")
    for names in ["a", "b"], ["é" * 129, "b", "c"], ["a\0b", "b", "c"]:
        with pytest.raises(cardrules.Error, match="name"):
            played.sentence(names)


def test_a_deal_with_hundreds_of_events_loses_none():
    state = cardrules.new("liars_poker", players=8, decks=4, cards=26, seed=1)
    assert len(only(state.events("deal", viewer=0), "dealt")) == 8 * 26


@pytest.mark.parametrize(
    "rules",
    [
        "uno players=4 target=0 stacking=any seven_zero=on jump_in=on deck=shuffle must_play=always"
        " custom1=show:next+dare:target:2 custom2=rotate+reverse",
        "liars_poker players=4 cards=2",
    ],
)
def test_every_event_and_table_of_a_match_can_be_shown_and_sent(rules):
    kinds = set()
    for seed in range(4):
        state, choose = cardrules.new(rules, seed=seed), random.Random(seed).choice
        for step in range(400):
            if state.is_over:
                break
            seat = choose(state.seats_to_move())
            move = "leave" if step == 5 + 20 * seed else choose(state.legal_moves(seat))
            for event in state.events(move, seat, viewer=seed):
                kinds.add(event.kind)
                assert str(event).endswith((".", "!"))
                assert json.loads(json.dumps(event.to_dict()))["kind"] == event.kind
                assert pickle.loads(pickle.dumps(event)) == event
            state = state.apply(move, seat)
            assert len(str(state.view(seed)).splitlines()) == 2 + 4
    assert {"cut", "dealt", "challenged", "verdict", "out", "scored", "won"} <= kinds

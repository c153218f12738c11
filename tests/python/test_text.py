"""Loading text, records and logs, and the errors that say where."""

import pickle

import pytest

import cardrules

POSITION = "uno players=2 seed=1 hand0=R5,W4 hand1=G1,G2 discard=R3"


def refused(text, load=cardrules.loads):
    with pytest.raises(cardrules.Error) as caught:
        load(text)
    return caught.value


def test_text_may_be_str_or_bytes():
    text = "\ufeffliars_poker players=2 seed=1\r\nhand0=A♠ hand1=K♦"
    data = text.encode()
    assert cardrules.loads(text) == cardrules.loads(data) == cardrules.loads(bytearray(data))


def test_an_error_has_its_place_as_an_index_into_what_was_given():
    text = "# ♠♥♦♣\nuno  stakcing=same"
    for given, word in (text, "stakcing"), (text.encode(), b"stakcing"):
        error = refused(given)
        assert (type(error), error.status) == (cardrules.ParseError, "unknown_key")
        assert (error.line, error.column, error.word) == (2, 6, "stakcing")
        assert given[error.offset :].startswith(word)
        assert (error.move_number, error.good_length) == (None, None)


@pytest.mark.parametrize("load", [cardrules.loads, cardrules.load_record])
def test_an_illegal_move_in_a_record_is_an_illegal_move(load):
    error = refused(POSITION + " moves R5, G1", load)
    assert type(error) is cardrules.IllegalMove and isinstance(error, ValueError)
    assert (error.status, error.move_number) == ("card_does_not_fit", 2)


def test_an_error_survives_a_pickle():
    error = refused("uno players=11")
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize("encode", [str, str.encode])
def test_a_torn_log_gives_the_length_of_its_good_part(encode):
    good = cardrules.loads(POSITION).dumps() + "\nmoves\n# café ♠\n0:draw\n"
    log = encode(good + "0:pas")
    error = refused(log)
    assert (error.status, log[: error.good_length]) == ("cut_off", encode(good))


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("uno".encode("utf-16"), "encoding"),
        ("uno\0 players=3", "encoding"),
        ("uno \udc80", "encoding"),
        ("uno" + " " * 2**24, "too_long"),
        ("uno #" + "é" * 2**23, "too_long"),
    ],
    ids=["UTF-16", "NUL", "surrogate", "long", "long in bytes"],
)
def test_text_that_is_not_plain_is_refused(text, status):
    error = refused(text)
    assert (type(error), error.status) == (cardrules.ParseError, status)


def test_a_record_keeps_its_start_and_its_moves():
    record = cardrules.load_record(POSITION + " moves R5, 1:catch0, 1:leave")
    assert record.start == cardrules.loads(POSITION)
    assert [str(made) for made in record.moves] == ["0:R5", "1:catch0", "1:leave"]
    assert [state.hand_sizes[0] for state in record.states()] == [2, 1, 3, 3]
    assert record.end == cardrules.loads(record.dumps()) and record.end.winners == [0]
    assert cardrules.load_record(record.dumps()) == pickle.loads(pickle.dumps(record)) == record


def test_a_long_record_is_read_whole():
    state, moves = cardrules.new("uno", seed=1), []
    start = state
    for _ in range(5000):
        moves.append(cardrules.SeatMove(state.turn, state.legal_moves()[-1]))
        state = state.apply(moves[-1].move)
    record = cardrules.load_record(cardrules.Record(start, tuple(moves)).dumps())
    assert (list(record.moves), record.end) == (moves, state)

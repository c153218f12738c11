"""A seat's memory, as Python offers it. tests/c has the cases for what it knows and forgets."""

import copy
import pickle
import struct
import zlib

import pytest

import cardrules
from cardrules import Color, Memory, Status

ROTATION = "uno players=2 seven_zero=on uno_call=auto hand0=R0,G1,G2 hand1=Y1,Y2,Y3 discard=R3"
KEY = "4a83ab8a36977b4eab52efb43b76566b30a89b28869775c2bdc985b0124d4b74"


def watch(text, moves, seat=0):
    state = cardrules.loads(text, seed=1)
    memory = Memory.from_view(state.view(seat))
    for move in moves.split():
        memory = memory.after(state.events(move, viewer=seat))
        state = state.apply(move)
    return state, memory


def names(cards):
    return ",".join(map(str, cards))


def refused(call, *arguments, **options):
    with pytest.raises(cardrules.Error) as caught:
        call(*arguments, **options)
    return caught.value.status


def test_samples_give_the_rival_the_hand_that_it_was_passed():
    state, memory = watch(ROTATION, "R0")
    view = state.view(0)
    assert {names(memory.sample(view, seed=seed).hand(1)) for seed in range(200)} == {"G1,G2"}
    assert names(memory.recall(view).hand(1)) == names(memory.hand(1)) == "G1,G2"
    assert sum(names(view.sample(seed).hand(1)) == "G1,G2" for seed in range(200)) < 10


@pytest.mark.parametrize("game", ["uno", "uno_flip", "uno_no_mercy", "blef"])
def test_a_memory_follows_a_match_and_survives_a_pickle(game):
    state = cardrules.new(game, players=3, seed=2)
    memory = Memory(state.rules, 1)
    assert memory.recall(state.view(1)) == state.view(1)
    keys = {memory.key}
    for _ in range(40):
        move = state.bot_move("eager", seed=3)
        memory = memory.after(state.events(move, viewer=1))
        state = state.apply(move)
        keys.add(memory.key)
        assert memory.hand(1) == state.hand(1)
        assert memory.sample(state.view(1)).view(1) == state.view(1)
    assert len(keys) == 41
    twin = pickle.loads(pickle.dumps(memory))
    assert (twin, hash(twin), twin.rules, twin.viewer) == (memory, hash(memory), state.rules, 1)
    assert Memory.loads(memory.dumps().encode() + b"\r\n") == copy.deepcopy(memory)
    assert b"_memory" not in pickle.dumps(memory)


def test_the_key_ignores_what_the_seat_did_not_see():
    start = "uno players=2 hand0=R1,R2 discard=R3 turn=1 "
    _, one = watch(start + "hand1=G1,G2 draw=B5", "draw pass")
    _, other = watch(start + "hand1=Y1,Y2 draw=B6", "draw pass")
    assert one.key == other.key
    assert one == other
    assert (str(one.drew_on(1)), one.drew_on(0)) == ("R3", None)
    assert one.held_since_drawing(1) == {Color.RED: 2}
    assert names(one.hand(1)) == "?,?,?"


def test_the_last_showdown_outlasts_the_next_deal():
    start = "blef players=2 hand0=9s hand1=Kd turn=0"
    assert watch(start, "9")[1].last_showdown is None
    assert str(watch(start, "9")[1].claimed(0)) == "9"
    _, memory = watch(start, "9 A challenge deal")
    showdown = memory.last_showdown
    assert (showdown.maker, showdown.challenger, showdown.loser) == (1, 0, 1)
    assert (str(showdown.claim), names(showdown.claimed), showdown.common) == ("A", "9,A", ())
    assert [names(hand) for hand in showdown.hands] == ["9s", "Kd"]
    assert memory.claimed(0) is None


def test_a_bot_takes_only_its_own_seats_memory():
    state, memory = watch(ROTATION, "R0 draw pass")
    assert state.bot_move("search:50", memory=memory) in state.legal_moves()
    assert refused(state.bot_move, "search", 1, memory=memory) is Status.OTHER_VIEWER
    with pytest.raises(TypeError, match="must be a Memory"):
        state.bot_move("search", memory=state)


def test_what_does_not_fit_a_memory_is_refused():
    start, memory = watch(ROTATION, "")
    other = cardrules.new("uno")
    assert refused(memory.after, start.events("R0", viewer=1)) is Status.OTHER_VIEWER
    assert refused(memory.after, other.events("deal", viewer=0)) is Status.WRONG_GAME
    assert refused(Memory(start.rules, 0).after, start.events("R0", viewer=0)) is Status.OUT_OF_STEP
    assert refused(memory.sample, start.apply("R0").view(0)) is Status.OUT_OF_STEP
    assert refused(memory.sample, start.view(1)) is Status.OTHER_VIEWER
    assert refused(memory.sample, start) is Status.NOT_A_VIEW
    assert refused(memory.recall, other.view(0)) is Status.WRONG_GAME
    assert refused(Memory.from_view, start) is Status.NOT_A_VIEW
    assert refused(Memory, "uno", 4) is Status.NO_SUCH_SEAT
    assert refused(Memory, "uno", cardrules.ALL_SEEING) is Status.NO_SUCH_SEAT
    assert refused(Memory.loads, memory.dumps()[:-1]) is Status.CHECKSUM
    with pytest.raises(TypeError, match="must be an Event"):
        memory.after(["R0"])
    with pytest.raises(AttributeError, match="only a memory of liars_poker"):
        memory.claimed(0)


def test_a_repr_tells_no_card():
    memory = Memory("uno players=3", cardrules.SPECTATOR)
    assert repr(memory) == "<Memory of the spectator in uno players=3>"


def chacha8(words):
    x = list(words)
    for _ in range(4):
        for a, b, c, d in [
            (i, 4 + (i + s) % 4, 8 + (i + 2 * s) % 4, 12 + (i + 3 * s) % 4)
            for s in (0, 1)
            for i in range(4)
        ]:
            for p, q, r, bits in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
                x[p] = (x[p] + x[q]) % 2**32
                x[r] ^= x[p]
                x[r] = (x[r] << bits | x[r] >> 32 - bits) % 2**32
    return [(new + old) % 2**32 for new, old in zip(x, words, strict=True)]


def test_the_key_is_the_digest_that_the_manual_specifies():
    start = cardrules.loads(ROTATION)
    text = start.view(0).dumps().encode()
    steps = [bytes(4) + text[at : at + 8].ljust(8, b"\0") for at in range(0, len(text), 8)]
    for event in start.events("R0", viewer=0):
        small = (-1 if n is None else int(n) for n in (event.seat, event.other, event.card))
        steps.append(struct.pack("<4b2i", event.kind.code, *small, event.value, event.change))
    key = bytes(32)
    for step in steps:
        words = [*struct.unpack("<15I", b"expand 32-byte k" + key + step), 6]
        key = struct.pack("<8I", *chacha8(words)[:8])
    assert watch(ROTATION, "R0")[1].key == key.hex() == KEY


def sealed(fields):
    text = f"cardrules-memory/1 {fields}"
    return f"{text} crc={zlib.crc32(text.encode()):08x}"


UNO_SAVE = (
    f"uno players=2 uno_call=auto seven_zero=on viewer=0 key={KEY} phase=play turn=1 round=1 "
    f"hand0=Y1,Y2,Y3 hand1=G1,G2 draw={','.join('?' * 105)} discard=R3,R0 color=0"
)
POKER_SAVE = f"blef players=2 viewer=0 key={KEY} phase=deal turn=0 round=0 draw=*"


def test_the_text_of_a_save_is_fixed():
    memory = watch(ROTATION, "R0")[1]
    assert memory.dumps() == sealed(UNO_SAVE)
    assert Memory.loads(sealed(UNO_SAVE)) == memory
    assert Memory.loads(sealed(POKER_SAVE)).last_showdown is None


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("", Status.SYNTAX, "not a saved memory"),
        (cardrules.new("uno").dumps(), Status.SYNTAX, "not a saved memory"),
        (sealed(UNO_SAVE).replace("G1", "G3"), Status.CHECKSUM, "damaged"),
        (sealed(UNO_SAVE).replace("/1", "/2"), Status.VERSION, "later version"),
        (sealed(UNO_SAVE) + "\nR5\n", Status.SYNTAX, "more text"),
        (sealed(UNO_SAVE) + " R5", Status.SYNTAX, "more text"),
        (sealed(UNO_SAVE.replace(" round=1", "")), Status.MISSING_KEY, "needs round"),
        (sealed(UNO_SAVE + " seed=1"), Status.UNKNOWN_KEY, "no key 'seed'"),
        (sealed(UNO_SAVE.replace("G1", "R0")), Status.BAD_POSITION, "more copies of R0"),
        (sealed(UNO_SAVE + " drew_on=59"), Status.BAD_VALUE, "'59'"),
        (sealed(UNO_SAVE + " bluff=1,1"), Status.BAD_VALUE, "bluff"),
        (sealed(UNO_SAVE + " held_since=4"), Status.BAD_POSITION, "no match leads"),
        (sealed(UNO_SAVE + " drawn=14"), Status.BAD_POSITION, "no match leads"),
        (sealed(POKER_SAVE + " challenger=1"), Status.BAD_POSITION, "no match leads"),
        (sealed(POKER_SAVE + " shown_sizes=200,200"), Status.BAD_POSITION, "no match leads"),
    ],
    ids=lambda value: "" if isinstance(value, str) else value.name,
)
def test_a_save_is_checked_when_it_is_read(text, status, words):
    with pytest.raises(cardrules.Error, match=words) as caught:
        Memory.loads(text)
    assert caught.value.status is status

"""The generator and the memory that a function may ask for."""

import functools
import operator

import pytest

import cardrules
from cardrules import simulate

DUEL = "uno players=2 target=0 seven_zero=on uno_call=auto"


def test_the_generator_is_fresh_in_every_game_and_seat_and_repeats_with_the_seed():
    def rolls(seed):
        firsts = {}

        def bot(view, rng):
            firsts.setdefault(rng, rng.random())
            return view.legal_moves()[0]

        simulate("blef players=2 max_cards=1", [bot, bot], 10, seed)
        return list(firsts.values())

    assert rolls(1) == rolls(1)
    assert len({*rolls(1), *rolls(2)}) == 40


def test_a_mixed_policy_mixes_where_the_view_is_the_same():
    answers = {}

    def uniform(view, *, rng):
        move = rng.choice(view.legal_moves())
        answers.setdefault(view, set()).add(move)
        return move

    result = simulate("blef players=2 max_cards=1", [uniform, "random"], 200, 1, rows=True)
    assert max(map(len, answers.values())) > 1
    assert len(result.record(7).moves) == result.rows[7].moves


def test_the_memory_is_that_of_the_seats_own_events_so_far():
    given = []

    def bot(view, memory, rng):
        given.append(memory)
        return rng.choice(view.legal_moves())

    result = simulate(DUEL, ["eager", bot], 1, seed=1, max_moves=60)
    asked, record = list(given), result.record(0)
    memory, expected = cardrules.Memory.from_view(record.start.view(1)), []
    for state, (seat, move) in zip(record.states(), record.moves, strict=False):
        expected += [memory] * (seat == 1)
        memory = memory.after(state.events(move, seat, viewer=1))
    assert asked == expected and len(set(asked)) > 10


def with_defaults(view, rng="mine", memory="mine"):
    assert rng == memory == "mine"
    return view.legal_moves()[0]


def with_needs(view, rng, memory):
    return with_defaults(view, rng, memory)


@functools.wraps(with_needs)
def decorated(*arguments):
    return with_needs(*arguments, "mine", "mine")


@pytest.mark.parametrize(
    "bot",
    [
        with_defaults,
        decorated,
        functools.partial(with_needs, rng="mine", memory="mine"),
        lambda memory: memory.legal_moves()[0],
        operator.methodcaller("timeout_move"),
    ],
)
def test_whatever_can_be_called_with_a_view_alone_gets_nothing_else(bot):
    assert simulate(DUEL, [bot, "eager"], 2, seed=1, max_moves=10).moves == 20

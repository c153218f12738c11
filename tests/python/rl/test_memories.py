"""Version 3 of the observations, and the memories that batches and environments keep for it."""

import pickle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import cardrules
from cardrules import Batch, Memory, Status, rl

ROTATION = "uno players=2 seven_zero=on uno_call=auto hand0=R0,G1,G2 hand1=Y1,Y2,Y3 discard=R3"
TABLES = [
    "uno players=3 seven_zero=on jump_in=on target=0 hand_size=3",
    "uno_flip players=2 target=0",
    "uno_no_mercy players=3 mercy=10",
    "blef players=3 max_cards=2 common_cards=1",
]


def remembered(text, moves, seat):
    """The entries of each field that are not 0, after a seat has watched the moves."""
    state = cardrules.loads(text, seed=1)
    memory = Memory.from_view(state.view(seat))
    for move in moves.split():
        memory = memory.after(state.events(move, viewer=seat))
        state = state.apply(move)
    row = rl.observe(state, seat, memory=memory)
    older = rl.observe(state, seat, version=2)
    assert np.array_equal(row[: len(older)], older)
    return state.rules, {
        name: {index: n for index, n in enumerate(row[field.slice].tolist()) if n}
        for name, field in rl.observation_fields(state.rules, version=3).items()
        if field.offset >= len(older) and row[field.slice].any()
    }


def any_actions(batch, generator):
    return (batch.masks * generator.uniform(1, 2, batch.masks.shape)).argmax(axis=1)


def test_uno_has_the_known_hands_and_what_was_drawn_on():
    rules, fields = remembered(ROTATION + " draw=B5", "R0 draw", 0)
    assert fields == {
        "known_hands": {rules.card("G1"): 1, rules.card("G2"): 1},
        "drew_on": {59 + rules.card("R0"): 1},
        "held_since_drawing": {4: 2},
    }


def test_a_known_hand_that_leaves_is_known_in_the_pile():
    rules, fields = remembered(ROTATION.replace("=2", "=3") + " hand2=B1,B2", "R0 leave", 0)
    assert fields == {"known_in_pile": {rules.card("G1"): 1, rules.card("G2"): 1}}


def test_flip_has_the_faces_that_were_turned_away():
    start = (
        "uno_flip players=2 hand0=RF/P8,G1/O5,G2/TE hand1=B4/V1 discard=R5/P2 draw=Y1/PE,*,Y2/T1"
    )
    rules, fields = remembered(start, "RF", 0)
    card = rules.card
    assert fields["known_hands"] == {card("V1"): 1}
    assert fields["known_backs"] == {card("G1"): 1, card("G2"): 1}
    assert fields["known_in_pile"] == {card("PE"): 1}
    assert fields["known_discards"] == {card("P2"): 1}
    assert fields["next_flip"] == {card("RF"): 1}


def test_poker_has_the_last_showdown_from_the_observers_seat():
    start = "blef players=2 common_cards=1 hand0=9s hand1=Kd common=Tc turn=0"
    rules, fields = remembered(start, "9 A challenge deal", 1)
    assert fields == {
        "shown_hands": {rules.card("Kd"): 1, 54 + rules.card("9s"): 1},
        "shown_common": {rules.card("Tc"): 1},
        "shown_claims": {rules.move("9"): 2, rules.move("A"): 1},
        "shown_challenger": {1: 1},
        "shown_bluff": {0: 1},
    }


def test_version_3_needs_the_seats_own_memory():
    state = cardrules.loads(ROTATION)
    for memory, status in (None, Status.NEEDS_MEMORY), (Memory("uno", 0), Status.WRONG_GAME):
        with pytest.raises(cardrules.Error) as caught:
            rl.observe(state, 0, version=3, memory=memory)
        assert caught.value.status is status
    with pytest.raises(cardrules.Error, match="another viewer"):
        rl.observe(state, 0, memory=Memory.from_view(state.view(1)))


@pytest.mark.parametrize("rules", TABLES)
def test_a_batchs_memories_are_those_that_each_seats_events_give(rules):
    batch, generator = Batch(rules, 1, 3, version=3, max_moves=60), np.random.default_rng(1)
    highest = [
        f.max for f in rl.observation_fields(rules, version=3).values() for _ in range(f.length)
    ]
    stops = 0
    for _ in range(200):
        state, memories, seat = batch.state(0), batch.memories(0), int(batch.seats[0])
        assert np.array_equal(batch.observations[0], rl.observe(state, seat, memory=memories[seat]))
        assert (batch.observations[0] <= highest).all()
        action = int(any_actions(batch, generator)[0])
        batch.step([action])
        moves = [] if action == batch.wait else [(action, seat)]
        while moves:
            move = moves.pop()
            memories = {s: m.after(state.events(*move, s)) for s, m in memories.items()}
            state = state.apply(*move)
            if state.phase is cardrules.Phase.DEAL and state != batch.final_state(0):
                moves.append(("deal", None))
        stops += bool(batch.final_memories(0))
        assert (batch.final_memories(0) or batch.memories(0)) == memories
    assert stops > 0


@pytest.mark.parametrize(
    ("version", "bots", "seats"),
    [(1, "heuristic", []), (1, "search:20", [1, 2]), (3, "heuristic", [0]), (3, None, [0, 1, 2])],
)
def test_only_the_seats_that_use_a_memory_keep_one(version, bots, seats):
    assert list(Batch("uno players=3", 1, bots=bots, version=version).memories(0)) == seats


@pytest.mark.parametrize("version", [1, 3])
def test_a_pickled_batch_keeps_its_memories(version):
    batch = Batch(TABLES[0], 3, 5, bots="search:20", version=version, max_moves=12)
    generator = np.random.default_rng(2)
    for _ in range(12):
        twin, actions = pickle.loads(pickle.dumps(batch)), any_actions(batch, generator)
        assert [twin.final_memories(n) for n in range(3)] == [
            batch.final_memories(n) for n in range(3)
        ]
        batch.step(actions)
        twin.step(actions)
        assert np.array_equal(twin.observations, batch.observations)
        assert [twin.memories(n) for n in range(3)] == [batch.memories(n) for n in range(3)]


def test_a_slot_is_set_with_memories_or_starts_them_afresh():
    start = cardrules.loads(ROTATION)
    state = start.apply("R0")
    memory = Memory.from_view(start.view(0)).after(start.events("R0", viewer=0))
    batch = Batch(start.rules, 1, version=3)
    batch.set_state(0, state, [memory])
    kept = {0: memory, 1: Memory.from_view(state.view(1))}
    assert batch.memories(0) == kept
    for wrong in [memory, memory], [Memory.from_view(start.view(0))], [Memory("blef", 0)]:
        with pytest.raises(cardrules.Error):
            batch.set_state(0, state, wrong)
        assert batch.memories(0) == kept
    env = rl.aec_env(start.rules, version=3)
    env.reset(options={"state": state, "memories": [memory]})
    assert np.array_equal(
        env.observe("player_0")["observation"], rl.observe(state, 0, memory=memory)
    )


def test_next_step_reset_leaves_a_resting_slots_memory_alone():
    def episodes(mode):
        envs = rl.vector_env("blef players=2", 1, version=3, autoreset_mode=mode)
        rows = [envs.reset(seed=1)[0].tolist()]
        while len(rows) < 40:
            observations = envs.step(envs.action_masks().argmax(axis=1))[0]
            if envs.action_masks().any():
                rows.append(observations.tolist())
        return rows

    assert episodes("NextStep") == episodes("SameStep")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", [TABLES[1], TABLES[3]])
def test_the_environments_pass_their_own_checks(rules):
    api_test(rl.aec_env(rules, version=3, max_moves=40), num_cycles=50)
    check_env(rl.gym_env(rules, version=3), skip_render_check=True)

"""The layouts of observations, and the environments under the rules that need a new one."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import cardrules
from cardrules import rl

QUICK = "uno players=4 hand_size=3 target=0"
VERSIONS = {
    "": 1,
    "opening_card=number last_card=number stacking=twos": 1,
    "late_join=on referee=on": 1,
    "uno_call=early": 2,
    "multi_play=on": 2,
    "places=on": 2,
    "teams=on open_partners=on": 2,
    "places=on multi_play=on uno_call=early jump_in=on stacking=any seven_zero=on": 2,
}
RACE = "uno players=3 target=0 places=on uno_call=auto discard=R5 turn=0"

# Each gives the length of the observations that one of the calls makes.
SIZES = [
    lambda rules, **named: len(rl.observe(cardrules.new(rules), 0, **named)),
    lambda rules, **named: sum(f.length for f in rl.observation_fields(rules, **named).values()),
    lambda rules, **named: cardrules.Batch(rules, 1, **named).observations.shape[1],
    lambda rules, **named: len(rl.gym_env(rules, **named).reset()[0]),
    lambda rules, **named: rl.vector_env(rules, 1, **named).reset()[0].shape[1],
    lambda rules, **named: (
        rl.aec_env(rules, **named).observation_space("player_0")["observation"].shape[0]
    ),
    lambda rules, **named: len(gymnasium.make("cardrules/uno-v1", rules=rules, **named).reset()[0]),
]
BYTES = {1: 255 + 7 * 4, 2: 315 + 9 * 4}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("options", "version"), VERSIONS.items())
def test_the_default_is_the_oldest_version_that_fits(options, version):
    rules = f"{QUICK} {options}"
    assert rl.observation_version(rules) == cardrules.Batch(rules, 1).version == version
    assert {size(rules) for size in SIZES} == {BYTES[version]}
    assert {size(rules, version=2) for size in SIZES} == {BYTES[2]}


@pytest.mark.parametrize("size", SIZES)
def test_a_version_that_does_not_fit_or_exist_is_refused(size):
    with pytest.raises(cardrules.Error, match=r"1 cannot describe .*places=on.*use version 2"):
        size(f"{QUICK} places=on", version=1)
    with pytest.raises(cardrules.Error, match="version must be from 1 to 3, not 4"):
        size(QUICK, version=rl.OBSERVATION_NEWEST + 1)


def test_a_program_that_passes_the_constant_keeps_the_first_layout():
    assert {size(QUICK, version=rl.OBSERVATION_VERSION) for size in SIZES} == {BYTES[1]}


def test_version_2_follows_version_1_and_shows_who_is_home():
    state = cardrules.new(QUICK, seed=1).apply("deal")
    assert np.array_equal(rl.observe(state, version=2)[: BYTES[1]], rl.observe(state))
    state = cardrules.loads(f"{RACE} hand0=R1 hand1=G2 hand2=G3 moves R1")
    assert rl.observe(state, 1)[rl.observation_fields(state.rules)["home"].slice].tolist() == [
        0,
        0,
        1,
    ]


def test_a_spec_and_a_pickle_keep_the_version():
    env = rl.gym_env(QUICK, version=2)
    copies = gymnasium.make(EnvSpec.from_json(env.spec.to_json())), pickle.loads(pickle.dumps(env))
    assert [len(each.reset()[0]) for each in copies] == [BYTES[2]] * 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", VERSIONS)
def test_gymnasiums_own_check_passes(options):
    check_env(rl.gym_env(f"{QUICK} {options}", "heuristic"))


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("options", VERSIONS)
def test_pettingzoos_own_checks_pass(options):
    api_test(rl.aec_env(f"{QUICK} {options}"), num_cycles=200)
    seed_test(lambda: rl.aec_env(f"{QUICK} {options}"), num_cycles=50)


def test_an_agent_that_is_home_gets_its_reward_at_the_end():
    state = cardrules.loads(f"{RACE} hand0=R1 hand1=R2 hand2=G3")
    env = rl.aec_env(state.rules)
    env.reset(options={"state": state})
    env.step(env.rules.move("R1"))
    assert not any(env.terminations.values()) and not any(env.rewards.values())
    assert env.agent_selection == "player_1"
    env.step(env.rules.move("R2"))
    assert all(env.terminations.values())
    assert list(env.rewards.values()) == [1, -1, -1]


def test_a_learner_that_goes_home_is_told_how_the_bots_finished():
    state = cardrules.loads(f"{RACE} hand0=R1 hand1=R2,R3 hand2=R4")
    env = rl.gym_env(state.rules)
    env.reset(options={"state": state})
    assert env.step(env.rules.move("R1"))[1:4] == (1, True, False)
    assert env.game_state.places == [1, 3, 2]


def test_a_learner_that_is_home_cannot_forfeit_its_place():
    state = cardrules.loads(f"{RACE} hand0=W hand1=R2,R3 hand2=R4 moves W")
    env = rl.gym_env(state.rules)
    env.reset(options={"state": state})
    _, reward, ended, _, info = env.step(env.rules.move("draw"))
    assert (reward, ended, info["forfeited"]) == (1, True, True)


@pytest.mark.parametrize(
    ("game", "length"), [("uno_flip", 349 + 115 * 4), ("uno_no_mercy", 292 + 9 * 4)]
)
def test_the_editions_have_only_version_2(game, length):
    assert {size(game) for size in SIZES} == {length}
    with pytest.raises(cardrules.Error, match="use version 2"):
        cardrules.Batch(game, 1, version=1)


def test_an_agent_that_is_knocked_out_of_a_round_gets_its_reward_at_the_end():
    state = cardrules.loads(
        "uno_no_mercy players=3 hand_size=2 mercy=4 uno_call=auto "
        "hand0=RD,G9 hand1=G1,G2 hand2=R1 discard=R5 moves RD"
    )
    env = rl.aec_env(state.rules)
    env.reset(options={"state": state})
    env.step(env.rules.move("accept"))
    assert env.game_state.knocked_out == [1]
    assert not any(env.terminations.values()) and not any(env.rewards.values())
    env.step(env.rules.move("R1"))
    assert list(env.rewards.values()) == [-1, -1, 1]

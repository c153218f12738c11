"""The Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import cardrules
from cardrules import rl

QUICK = "uno players=2 hand_size=2 target=0"
OVER = rl.observation_fields(QUICK)["phase"].offset + 7


def play(env, steps):
    return [env.step(env.unwrapped.action_masks().argmax(axis=-1)) for _ in range(steps)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        ("uno", "eager"),
        (QUICK, ["heuristic", None]),
        ("uno players=10 jump_in=on uno_call=manual", "random"),
        ("liars_poker players=2", "odds"),
        ("liars_poker players=16", "eager"),
        ("blef", "eager"),
    ],
)
def test_gymnasiums_own_check_passes(rules, bots):
    check_env(rl.gym_env(rules, bots))


def test_an_episode_ends_with_the_last_observation_and_the_reward():
    env = rl.gym_env(QUICK, ["eager", None])
    state = cardrules.loads(f"{env.rules} hand0=G1,G2 hand1=R1 discard=R5 turn=1")
    observation, info = env.reset(options={"state": state})
    assert np.array_equal(observation, rl.observe(state, 1))
    assert np.flatnonzero(info["action_mask"]).tolist() == [1, 63]
    assert np.array_equal(env.action_masks(), info["action_mask"])
    observation, *outcome, info = env.step(1)
    assert outcome == [1.0, True, False]
    assert np.array_equal(observation, rl.observe(state.apply("R1"), 1))
    assert env.game_state == state.apply("R1")
    assert not info["action_mask"].any()
    with pytest.raises(ResetNeeded):
        env.step(63)


def test_a_move_will_do_as_an_action():
    env = rl.gym_env(QUICK, ["eager", None])
    state = cardrules.loads(f"{env.rules} hand0=G1,G2 hand1=R1 discard=R5 turn=1")
    env.reset(options={"state": state})
    env.step(state.rules.move("R1"))
    assert env.game_state == state.apply("R1")


def test_an_episode_ends_as_the_learner_goes_out():
    env = rl.gym_env("blef max_cards=1")
    state = cardrules.loads(f"{env.rules} hand0=9c hand1=Tc hand2=Jc hand3=Qc turn=3 moves Q")
    env.reset(options={"state": state})
    assert env.step(env.rules.move("challenge"))[1:4] == (-1.0, True, False)
    assert (env.game_state.out, env.game_state.is_over) == ([0], False)


def test_an_illegal_action_loses_unless_it_is_to_be_refused():
    env, strict = rl.gym_env("uno"), rl.gym_env("uno", on_illegal="raise")
    env.reset(seed=1), strict.reset(seed=1)
    with pytest.raises(cardrules.IllegalMove, match="from 0 to 90, not 91"):
        env.step(91)
    _, *outcome, info = env.step(69)
    assert (outcome, info["forfeited"]) == ([-1.0, True, False], True)
    with pytest.raises(cardrules.IllegalMove, match=r"action 69 \(deal\)"):
        strict.step(69)


def test_rendering_shows_no_more_than_the_learner_sees():
    env = rl.gym_env("uno", render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == str(env.game_state.view(0)) != str(env.game_state)


def test_gymnasium_can_make_it_again_from_its_spec():
    env = rl.gym_env("uno players=3 uno_call=manual", iter(["random", None, "eager"]))
    again = gymnasium.make(env.spec)
    assert data_equivalence(env.reset(seed=3), again.reset(seed=3), exact=True)


@pytest.mark.parametrize("bots", [None, ["eager", "eager"]])
def test_there_must_be_one_learner(bots):
    for make in lambda: rl.gym_env(QUICK, bots), lambda: rl.vector_env(QUICK, 2, bots):
        with pytest.raises(cardrules.Error, match="bots must leave one seat to the learner"):
            make()


@pytest.mark.parametrize("make", [lambda: rl.gym_env("uno"), lambda: rl.vector_env(QUICK, 8)])
def test_a_seed_repeats_and_a_copy_keeps_the_live_games(make):
    env, same_seed = make(), make()
    with pytest.raises(ResetNeeded):
        env.action_masks()
    for each in env, same_seed:
        each.reset(seed=7)
        play(each, 3)
    twins = [same_seed, copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = play(env, 20), env.reset()
    for twin in twins:
        assert data_equivalence((play(twin, 20), twin.reset()), expected, exact=True)
    assert not np.array_equal(env.reset()[0], expected[1][0])


def form_of(value):
    if isinstance(value, dict):
        return {key: form_of(item) for key, item in value.items()}
    return value.shape, value.dtype


def test_a_vector_step_has_the_form_of_gymnasiums_own_in_the_declared_mode():
    ours = rl.vector_env(QUICK, 3)
    assert ours.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    theirs = SyncVectorEnv([lambda: rl.gym_env(QUICK)] * 3, autoreset_mode=AutoresetMode.SAME_STEP)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    forms = [
        [form_of(part) for part in (*env.reset(seed=1), *env.step(np.array([67, 67, 67])))]
        for env in (ours, theirs)
    ]
    assert forms[0] == forms[1]


def test_a_vector_step_that_ends_an_episode_has_its_last_observation_in_the_info():
    env = rl.vector_env(QUICK, 16, max_moves=12)
    env.reset(seed=1)
    steps = play(DictInfoToList(env), 30)
    outcomes = set()
    for observations, *arrays, infos in steps:
        assert observations in env.observation_space
        assert not observations[:, OVER].any()
        for reward, terminated, truncated, info in zip(*arrays, infos, strict=True):
            outcomes.add((reward, terminated, truncated))
            assert ("final_obs" in info) == ("final_info" in info) == (terminated or truncated)
            if terminated or truncated:
                assert info["final_obs"][OVER] == terminated
                assert (info["final_obs"][:59].sum() == 0) == (reward == 1)
    assert outcomes == {(0, False, False), (0, False, True), (1, True, False), (-1, True, False)}


def test_gymnasiums_episode_statistics_work_on_it():
    env = RecordEpisodeStatistics(rl.vector_env(QUICK, 8))
    env.reset(seed=1)
    rewards = [r for _, rewards, ended, _, _ in play(env, 30) for r in rewards[ended]]
    assert list(env.return_queue) == rewards != []


def test_a_partial_reset_is_refused_rather_than_made_whole():
    with pytest.raises(cardrules.Error, match="no option 'reset_mask'"):
        rl.vector_env(QUICK, 2).reset(options={"reset_mask": np.array([True, False])})

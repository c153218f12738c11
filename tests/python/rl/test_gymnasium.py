"""The Gymnasium environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, DtypeObservation, RecordEpisodeStatistics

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
        ("uno_flip players=3", "heuristic"),
        ("uno_no_mercy mercy=10", "heuristic"),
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


@pytest.mark.parametrize(
    "rules", ["uno players=3", "uno players=3 uno_call=manual", cardrules.Rules("uno players=3")]
)
def test_gymnasium_can_make_it_again_from_its_spec_as_json(rules):
    env = rl.gym_env(rules, iter(["random", None, "eager"]), max_moves=np.int64(500))
    again = gymnasium.make(EnvSpec.from_json(env.spec.to_json()))
    assert again.unwrapped.rules == env.rules
    assert data_equivalence(env.reset(seed=3), again.reset(seed=3), exact=True)


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_gymnasium_can_make_a_vector_again_from_its_spec_as_json(mode):
    env = rl.vector_env(QUICK, 3, autoreset_mode=mode)
    again = gymnasium.make_vec(EnvSpec.from_json(env.spec.to_json()))
    assert again.metadata["autoreset_mode"] is mode
    assert data_equivalence(env.reset(seed=3), again.reset(seed=3), exact=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", list(cardrules.Game))
def test_every_game_is_registered_under_the_id_in_its_spec(game):
    env = rl.gym_env(game, players=3)
    made = gymnasium.make(env.spec.id, players=3)
    assert data_equivalence(made.reset(seed=1), env.reset(seed=1), exact=True)
    many = gymnasium.make_vec(env.spec.id, 2, players=3)
    assert (many.rules, many.num_envs) == (env.rules, 2)
    assert many.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP


def test_gymnasium_finds_an_environment_by_its_module_with_no_import():
    code = "import gymnasium; gymnasium.make('cardrules.rl:cardrules/uno-v1').reset()"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("bots", [None, ["eager", "eager"]])
def test_there_must_be_one_learner(bots):
    for make in lambda: rl.gym_env(QUICK, bots), lambda: rl.vector_env(QUICK, 2, bots):
        with pytest.raises(cardrules.Error, match="bots must leave one seat to the learner"):
            make()


@pytest.mark.parametrize(
    "make",
    [
        lambda: rl.gym_env("uno"),
        lambda: rl.vector_env(QUICK, 8),
        lambda: rl.vector_env(QUICK, 8, autoreset_mode="NextStep"),
    ],
)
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


@pytest.mark.parametrize(
    ("keywords", "mode"),
    [
        ({}, AutoresetMode.SAME_STEP),
        ({"autoreset_mode": AutoresetMode.NEXT_STEP}, AutoresetMode.NEXT_STEP),
    ],
)
def test_a_vector_step_has_the_form_of_gymnasiums_own_in_the_declared_mode(keywords, mode):
    ours = rl.vector_env(QUICK, 3, **keywords)
    assert ours.metadata["autoreset_mode"] is mode
    theirs = SyncVectorEnv([lambda: rl.gym_env(QUICK)] * 3, autoreset_mode=mode)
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


def episodes(env, steps):
    """For each slot, the observation, reward and flags of every step that took an action."""
    same_step = env.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    told = [[row.tobytes()] for row in env.reset(seed=1)[0]]
    for observations, *arrays, infos in play(DictInfoToList(env), steps):
        for slot, (row, info, *outcome) in enumerate(
            zip(observations, infos, *arrays, strict=True)
        ):
            if same_step or "forfeited" in info:
                told[slot].append((info.get("final_obs", row).tobytes(), *outcome))
            else:
                assert outcome == [0, False, False]
            if "final_obs" in info or not (same_step or "forfeited" in info):
                told[slot].append(row.tobytes())
    return told


@pytest.mark.parametrize(
    "rules", [QUICK, "uno players=3 hand_size=2 target=0 uno_call=manual", "blef max_cards=1"]
)
def test_next_step_reset_plays_the_same_episodes_as_same_step_reset(rules):
    same = episodes(rl.vector_env(rules, 8, "random", max_moves=20), 60)
    late = episodes(rl.vector_env(rules, 8, "random", max_moves=20, autoreset_mode="NextStep"), 60)
    for whole, part in zip(same, late, strict=True):
        assert sum(isinstance(entry, bytes) for entry in part) > 2
        assert part == whole[: len(part)]


def test_the_step_after_an_episode_ignores_its_action_and_a_refused_step_moves_nothing():
    env = rl.vector_env(QUICK, 2, on_illegal="raise", autoreset_mode="NextStep")
    env.reset(seed=1)
    while (resting := ~env.action_masks().any(axis=1)).sum() != 1:
        play(env, 1)
    twin = copy.deepcopy(env)
    with pytest.raises(cardrules.IllegalMove):
        env.step([91, 91])
    step = env.step(np.where(resting, 91, env.action_masks().argmax(axis=1)))
    assert data_equivalence(step, play(twin, 1)[0], exact=True)


def test_gymnasiums_statistics_and_observation_wrappers_work_with_next_step_reset():
    inner = rl.vector_env(QUICK, 8, autoreset_mode="NextStep")
    env = RecordEpisodeStatistics(DtypeObservation(inner, np.float32), 1000)
    env.reset(seed=1)
    actions_taken, expected = np.zeros(8, int), []
    for _ in range(30):
        actions_taken += inner.action_masks().any(axis=1)
        ((observations, rewards, ended, _, _),) = play(env, 1)
        expected += zip(rewards[ended], actions_taken[ended], strict=True)
        actions_taken[ended] = 0
    assert observations.dtype == np.float32
    assert list(zip(env.return_queue, env.length_queue, strict=True)) == expected != []


@pytest.mark.parametrize("mode", [AutoresetMode.DISABLED, "next", None])
def test_another_autoreset_mode_is_refused(mode):
    with pytest.raises(cardrules.Error, match='must be "SameStep" or "NextStep"'):
        rl.vector_env(QUICK, 2, autoreset_mode=mode)


@pytest.mark.parametrize("make", [rl.aec_env, rl.gym_env, lambda rules: rl.vector_env(rules, 1)])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_copies_of_a_new_environment_deal_different_games(make, duplicate):
    env = make("uno")
    hands = set()
    for twin in duplicate(env), duplicate(env), env:
        first = twin.reset()
        hands.add(twin.game_state if first is None else first[0].tobytes())
    assert len(hands) == 3


def test_a_partial_reset_is_refused_rather_than_made_whole():
    with pytest.raises(cardrules.Error, match="no option 'reset_mask'"):
        rl.vector_env(QUICK, 2).reset(options={"reset_mask": np.array([True, False])})


def test_next_step_reset_reports_a_match_that_ended_before_the_learner_was_asked():
    env = rl.vector_env(QUICK, 2000, autoreset_mode="NextStep")
    env.reset(seed=1)
    deal, seen = env.rules.move("deal"), 0
    for _ in range(12):
        already_lost = env.action_masks()[:, deal] == 1
        ((_, rewards, ended, _, _),) = play(env, 1)
        assert ended[already_lost].all() and (rewards[already_lost] == -1).all()
        seen += already_lost.sum()
    assert seen > 20

"""The PettingZoo environment."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

import cardrules
from cardrules import rl

WAIT = 91
TABLES = [
    *(f"uno players={players} hand_size=2 target=0" for players in range(2, 11)),
    *(f"liars_poker players={players} cards=2" for players in range(2, 17)),
    "uno",
    "uno hand_size=2 teams=on uno_call=manual jump_in=on stacking=any seven_zero=on",
    "uno_flip players=3 hand_size=2 uno_call=manual",
    "uno_no_mercy players=3 hand_size=2 mercy=6",
    "blef",
]


def started_at(text, **keywords):
    state = cardrules.loads(text, seed=0)
    env = rl.aec_env(state.rules, **keywords)
    env.reset(seed=0, options={"state": state})
    return env


def open_actions(env, agent=None):
    mask = env.observe(agent or env.agent_selection)["action_mask"]
    return ["wait" if n == env.wait else str(env.rules.moves[n]) for n in np.flatnonzero(mask)]


def play(env, steps=2**20):
    """What each agent was told, as it takes its first legal action every time."""
    told = []
    for agent in env.agent_iter(steps):
        observation, reward, terminated, truncated, _ = env.last()
        told.append((agent, observation, reward, terminated, truncated))
        env.step(None if terminated or truncated else observation["action_mask"].argmax())
    return told


# Some releases of PettingZoo say this of every environment with a mask but their own.
@pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", TABLES)
def test_pettingzoos_own_checks_pass(rules):
    api_test(rl.aec_env(rules), num_cycles=30)
    seed_test(lambda: rl.aec_env(rules), num_cycles=10)


@pytest.mark.parametrize("max_moves", [1, 2, 9])
def test_they_pass_when_matches_are_cut_short(max_moves):
    api_test(rl.aec_env("blef cards=1 max_cards=1", max_moves=max_moves), num_cycles=30)


@pytest.mark.parametrize(
    ("rules", "options", "call"),
    [
        ("uno", {}, "auto"),
        ("uno players=3  # no uno_call=manual here", {"jump_in": True}, "auto"),
        ("uno UNO-CALL = manual", {}, "manual"),
        ("uno", {"uno_call": "manual"}, "manual"),
        (cardrules.Rules("uno"), {}, "manual"),
    ],
)
def test_uno_is_called_for_the_agents_unless_the_rules_say_otherwise(rules, options, call):
    for make in rl.aec_env, rl.gym_env, lambda rules, **rest: rl.vector_env(rules, 1, **rest):
        assert make(rules, **options).rules.options["uno_call"] == call


def test_only_the_agent_to_act_has_a_mask_that_is_not_all_zeros():
    env = rl.aec_env("uno players=3 hand_size=2 target=0 uno_call=manual jump_in=on")
    env.reset(seed=1)
    while env.agents:
        is_live = not env.terminations[env.agent_selection]
        for seat, agent in enumerate(env.possible_agents):
            seen = env.observe(agent)
            assert seen["action_mask"].dtype == np.int8
            assert seen["action_mask"].any() == (is_live and agent == env.agent_selection)
            assert np.array_equal(seen["observation"], rl.observe(env.game_state.view(seat), seat))
        play(env, 1)


@pytest.mark.parametrize(("hand", "actions"), [("R5,B1", ["R5", "wait"]), ("B2,B1", ["wait"])])
def test_a_seat_is_asked_to_jump_in_whether_or_not_it_can(hand, actions):
    env = started_at(
        f"uno players=3 jump_in=on hand0=G1,G2 hand1=G3,G4 hand2={hand} discard=R5 turn=1"
    )
    asked = []
    for _ in range(2):
        asked.append((env.agent_selection, open_actions(env)))
        env.step(WAIT)
    assert asked == [("player_2", actions), ("player_0", ["wait"])]
    assert (env.agent_selection, open_actions(env)) == ("player_1", ["draw"])


def test_an_exposed_seat_on_turn_is_asked_first_only_to_call_and_last_for_its_move():
    env = started_at("uno players=2 hand0=RS,R1 hand1=G3,G4 discard=R5 moves RS")
    asked = []
    for _ in range(2):
        asked.append((env.agent_selection, open_actions(env)))
        env.step(WAIT)
    assert asked == [("player_0", ["uno", "wait"]), ("player_1", ["catch0", "wait"])]
    assert (env.agent_selection, open_actions(env)) == ("player_0", ["R1", "draw", "uno"])


def test_an_agent_that_goes_out_is_terminated_at_once_and_the_rest_play_on():
    env = started_at("blef players=3 max_cards=1 hand0=9c hand1=Tc hand2=Jc moves AA")
    env.step(env.rules.move("challenge"))
    assert (env.agent_selection, env.last(observe=False)[1:4]) == ("player_0", (-1, True, False))
    env.step(None)
    assert env.agents == ["player_1", "player_2"]
    endings = {agent: reward for agent, _, reward, terminated, _ in play(env) if terminated}
    assert endings[f"player_{env.game_state.winners[0]}"] == 1
    assert sorted(endings.values()) == [-1, 1]


def test_partners_win_together():
    env = started_at("uno teams=on target=0 hand0=R1 hand1=G1 hand2=G2 hand3=G3 discard=R5")
    env.step(1)
    assert env.rewards == {"player_0": 1, "player_1": -1, "player_2": 1, "player_3": -1}


def test_the_move_cap_truncates_everyone_with_no_reward():
    env = rl.aec_env("uno players=3", max_moves=5)
    env.reset(seed=1)
    told = play(env)
    assert [row[2:] for row in told] == [(0, False, False)] * 4 + [(0, False, True)] * 3


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("rules", ["uno hand_size=2 target=0 jump_in=on", "blef max_cards=1"])
def test_a_copy_keeps_a_live_game_and_those_after_it(duplicate, rules):
    env = rl.aec_env(rules)
    env.reset()
    play(env, 2)
    twin = duplicate(env)
    assert data_equivalence(play(twin, 400), play(env, 400), exact=True)
    env.reset(), twin.reset()
    assert env.game_state == twin.game_state


def test_a_refused_action_or_state_changes_nothing():
    env = started_at("uno players=2 hand0=R1,R2 hand1=G3,G4 discard=R5")
    before = env.game_state
    for action in 3, WAIT, 92, -1, 32767:
        with pytest.raises(cardrules.IllegalMove):
            env.step(action)
    for action in None, 1.0, "R1":
        with pytest.raises(TypeError, match="an action must be an integer"):
            env.step(action)
    with pytest.raises(cardrules.Error, match="the state has the rules"):
        env.reset(options={"state": cardrules.new("blef")})
    with pytest.raises(cardrules.Error, match="'player_2' is no agent"):
        env.observe("player_2")
    assert (env.game_state, env.agent_selection) == (before, "player_0")


def test_an_illegal_action_can_forfeit_instead():
    env = started_at("uno players=2 hand0=R1,R2 hand1=G3,G4 discard=R5", on_illegal="forfeit")
    env.step(3)
    assert env.rewards == {"player_0": -1, "player_1": 1}
    assert env.infos == {"player_0": {"forfeited": True}, "player_1": {}}


def test_nothing_works_before_a_reset():
    env = rl.aec_env("uno")
    for call in env.last, env.agent_iter, lambda: env.step(0), lambda: env.observe("player_0"):
        with pytest.raises(ResetNeeded):
            call()


def test_rendering_shows_the_whole_table(capsys):
    text = "uno players=2 hand0=R1,R2 hand1=G3,G4 discard=R5"
    picture = str(cardrules.loads(text, seed=0))
    assert started_at(text, render_mode="ansi").render() == picture
    started_at(text, render_mode="human")
    assert capsys.readouterr().out.strip() == picture
    with pytest.raises(cardrules.Error, match="render_mode must be"):
        rl.aec_env("uno", render_mode="rgb_array")

"""Policies, leagues and skipped questions, each against a plain batch that is driven by hand."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from pettingzoo.test.state_test import test_state as check_state
from pettingzoo.test.state_test import test_state_space as check_state_space

import cardrules
from cardrules import Batch, rl

DUEL = "uno players=2 target=0 uno_call=auto"
# With two cards each, a match often stops before the second seat has had a choice.
SUDDEN = f"{DUEL} hand_size=2 must_play=always"
RACING = "uno players=3 target=0 hand_size=2 jump_in=on"


def first(observations, masks):
    return masks.argmax(axis=1)


def by_sum(observations, masks):
    """Any byte of the observation changes its choice."""
    picks = observations.sum(axis=1, dtype=int) % masks.sum(axis=1)
    return (masks.cumsum(axis=1) > picks[:, None]).argmax(axis=1)


def at_random(observations, masks, rng):
    return np.where(masks, rng.random(masks.shape), -1).argmax(axis=1)


def stories(batch, seats, matches, fewest_actions=1, policy=by_sum):
    """For each slot, the questions that some seats were asked and how each match stopped."""
    told = [[] for _ in range(len(batch))]
    stops, paid = np.zeros(len(batch), int), np.zeros_like(batch.rewards)
    deal = int(batch.rules.move("deal"))
    while stops.min() < matches:
        for slot in np.flatnonzero(stops < matches):
            mask = batch.masks[slot]
            if batch.seats[slot] in seats and mask.sum() >= fewest_actions and not mask[deal]:
                told[slot].append((batch.observations[slot].tobytes(), mask.tobytes()))
        batch.step(policy(batch.observations, batch.masks))
        paid += batch.rewards
        for slot in np.flatnonzero((batch.ended | batch.truncated) & (stops < matches)):
            told[slot].append((batch.final_state(slot), batch.truncated[slot], *paid[slot]))
            stops[slot] += 1
            paid[slot] = 0
    return told


@pytest.mark.parametrize(
    ("rules", "settings"),
    [
        (SUDDEN, {"max_moves": 12}),
        (SUDDEN, {"max_moves": 2, "on_illegal": "forfeit"}),
        (SUDDEN, {"max_moves": 12, "skip_forced": True}),
        (RACING, {"max_moves": 20, "version": 3}),
        ("blef players=2 max_cards=2", {}),
    ],
)
def test_a_policy_plays_as_a_learner_with_the_same_answers_would(rules, settings):
    hosted = stories(Batch(rules, 8, 1, bots=by_sum, **settings), [0], 8)
    assert hosted == stories(Batch(rules, 8, 1, **settings), [0], 8)


def test_the_final_observation_is_the_learners_and_the_match_ends_when_it_is_out():
    batch = Batch("blef players=3 max_cards=1", 16, 1, bots=[by_sum, None, by_sum])
    ends = []
    for _ in range(20):
        batch.step(by_sum(batch.observations, batch.masks))
        assert set(batch.seats) == {1}
        for slot in np.flatnonzero(batch.ended):
            ends.append(batch.final_state(slot))
            assert batch.rewards[slot, 1] == (1 if ends[-1].winners == [1] else -1)
            assert (batch.final_observations[slot] == rl.observe(ends[-1], 1)).all()
    assert {end.is_over for end in ends} == {False, True}


def test_each_slot_of_a_league_plays_as_it_would_with_its_line_up_everywhere():
    league = [[None, "eager"], ["search:5", None], [first, None], [None, by_sum], ["eager"] * 2]
    settings = {"max_moves": 15, "version": 3}
    together = stories(Batch(SUDDEN, 7, 1, bots=league, **settings), [0, 1], 3, policy=first)
    for slot, story in enumerate(together):
        alone = Batch(SUDDEN, slot + 1, 1, bots=league[slot % 5], **settings)
        assert story == stories(alone, [0, 1], 3, policy=first)[slot]


@pytest.mark.parametrize(
    "rules", [RACING, SUDDEN, f"{RACING} uno_call=early", "uno_flip hand_size=2", "blef players=2"]
)
def test_skipping_takes_away_the_forced_questions_and_changes_nothing_else(rules):
    settings, seats = {"max_moves": 40, "version": 3}, range(4)
    skipping = stories(Batch(rules, 6, 1, skip_forced=True, **settings), seats, 3)
    assert skipping == stories(Batch(rules, 6, 1, **settings), seats, 3, fewest_actions=2)


@pytest.mark.parametrize("clone", [copy.copy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_goes_on_alike_with_its_generator_and_its_unreported_matches(clone):
    league = [[None, at_random], [at_random, None]]
    batch = Batch(SUDDEN, 8, 1, bots=league, max_moves=9, skip_forced=True)
    batch.step(batch.masks.argmax(axis=1))
    batch.set_state(1, cardrules.loads(f"{SUDDEN} hand0=RS,RR hand1=B1,B2 discard=R3"))
    assert batch.state(1).is_over
    twin = clone(batch)
    assert stories(twin, [0, 1], 3) == stories(batch, [0, 1], 3)


def test_a_policy_answers_a_position_that_is_set():
    batch = Batch(DUEL, 1, 1, bots=[first, None])
    batch.set_state(0, cardrules.loads(f"{DUEL} hand0=R5,G1 hand1=B1,B2 discard=R3"))
    assert (batch.seats[0], batch.state(0).top) == (1, batch.rules.card("R5"))


@pytest.mark.parametrize(
    ("answer", "error", "words"),
    [
        (lambda masks: masks.argmin(axis=1), cardrules.IllegalMove, "fickle's action"),
        (lambda masks: masks.argmax(axis=1) + 2**32, cardrules.Error, "fickle's action"),
        (lambda masks: 0, cardrules.Error, "fickle's actions must have the shape"),
        (lambda masks: None, TypeError, "fickle's actions must be integers"),
    ],
)
def test_a_bad_answer_names_the_policy_and_stops_the_batch_until_a_reset(answer, error, words):
    answers = []

    def fickle(observations, masks):
        return answers.pop()(masks) if answers else masks.argmax(axis=1)

    batch = Batch(DUEL, 8, 1, bots=fickle, on_illegal="forfeit")
    answers.append(answer)
    with pytest.raises(error, match=words):
        batch.step(batch.masks.argmax(axis=1))
    with pytest.raises(cardrules.Error, match="still waits for fickle"):
        batch.step(batch.masks.argmax(axis=1))
    batch.reset(1)
    batch.step(batch.masks.argmax(axis=1))
    assert set(batch.seats) == {0}


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        ([first, "eager"], "a learner's seat"),
        ([[None, "eager"]] * 3, "3 line-ups"),
        ([[None, "eager"], [None]], "needs 2 entries"),
        ([[None, "eager"], [None, "odds"]], "no bot 'odds'"),
        ([[None, "eager"], ["eager", None]], "the same seat"),
    ],
)
def test_the_wrong_line_ups_are_refused(bots, words):
    with pytest.raises(cardrules.Error, match=words):
        rl.vector_env(DUEL, 2, bots)


def test_a_gym_env_against_a_policy_repeats_with_its_seed_and_its_spec():
    def episode(env):
        steps = [env.reset(seed=1)[0].tolist()]
        while (mask := env.unwrapped.action_masks()).any():
            assert mask.sum() > 1
            observation, *outcome, _ = env.step(mask.argmax())
            steps.append((observation.tolist(), *outcome))
        return steps

    env = rl.gym_env(f"{DUEL} jump_in=on", at_random, skip_forced=True)
    steps = episode(env)
    assert steps == episode(env) == episode(gymnasium.make(env.spec))
    assert steps[-1][1:] in [(1, True, False), (-1, True, False)]


def test_both_kinds_of_reset_play_the_same_episodes_in_a_league():
    def results(mode):
        envs = rl.vector_env(SUDDEN, 6, [[None, first], [None, "eager"]], autoreset_mode=mode)
        envs.reset(seed=1)
        rewards = np.array([envs.step(envs.action_masks().argmax(axis=1))[1] for _ in range(150)])
        return [own[own != 0][:3].tolist() for own in rewards.T]

    assert results("NextStep") == results("SameStep")


@pytest.mark.parametrize("version", [None, 3])
def test_the_global_state_has_every_seats_hand(version):
    env = rl.aec_env(RACING, version=version, max_moves=30, on_illegal="forfeit")
    check_state_space(env)
    check_state(env, 10)
    env.reset(seed=1)
    hand = rl.observation_fields(env.rules, version=version)["hand"].slice
    for seat, row in enumerate(env.state().reshape(3, -1)):
        cards = list(map(int, env.game_state.hand(seat)))
        assert row[hand].tolist() == np.bincount(cards, minlength=59).tolist()

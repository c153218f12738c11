"""OpenSpiel's own checks and algorithms, on the games that the package registers."""

import pickle
import random
import runpy
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import cardrules

if sys.version_info < (3, 11):
    pytest.skip("OpenSpiel needs Python 3.11", allow_module_level=True)

import pyspiel
from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability, gambit, ismcts, mcts
from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver
from open_spiel.python.observation import make_observation

from cardrules.openspiel import CardrulesGame, CardrulesState

ONE_CARD = "blef players=2 max_cards=1"
BLUFFS_ONLY = f"{ONE_CARD} hands=straight long_runs=off"  # two claims, and neither can hold
VALUE = Fraction(-5, 69)  # tests/model/test_blef_value.py proves it
RULES = [
    "blef players=3 max_cards=2 hands=single,pair jokers=2 common_cards=1",
    "liars_poker players=2 cards=2 hands=single,pair",
    "uno players=3 hand_size=3 deck=shuffle jump_in=on seven_zero=on uno_call=early "
    "custom1=draw:next:2+skip",
    "uno players=4 hand_size=2 teams=on target=0 draw_until=on",
    "uno_flip players=2 hand_size=3",
    "uno_no_mercy players=3 hand_size=3 mercy=6",
]


def load(rules, **more):
    return pyspiel.load_game("cardrules", {"rules": rules, **more})


def after(game, actions):
    state = game.new_initial_state()
    for action in actions.split():
        state.apply_action(state.string_to_action(action))
    return state


def decisions(game, seed):
    """The decision nodes of a random match."""
    dice, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state = state.child(dice.choice(state.legal_actions()))


@pytest.mark.parametrize("rules", RULES)
def test_random_sim_test_passes(rules):
    game = load(rules, max_moves=40, cut=True)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_rules_tried_have_every_game():
    assert {cardrules.Rules(rules).game for rules in RULES} == set(cardrules.Game)


@pytest.mark.parametrize("rules", RULES)
def test_a_seat_forgets_nothing_and_cannot_tell_a_resampled_state_apart(rules):
    game, dice = load(rules, max_moves=60), random.Random(1)
    earlier = [""] * game.num_players()
    for state in decisions(game, 2):
        seat = state.current_player()
        text = state.information_state_string()
        assert text.startswith(earlier[seat]) and text != earlier[seat]
        earlier[seat] = text

        other = state.resample_from_infostate(seat, dice.random)
        assert other.information_state_string() == text
        assert other.information_state_tensor() == state.information_state_tensor()
        assert other.observation_string() == state.observation_string()
        assert other.legal_actions() == state.legal_actions()
        for _ in range(6):
            if not other.is_terminal():
                other.apply_action(dice.choice(other.legal_actions()))
        for each in range(game.num_players()):
            assert other.information_state_tensor(each)


def test_a_resampled_state_keeps_what_is_remembered():
    game = load("uno players=2 hand_size=3 seven_zero=on uno_call=auto")
    state = after(game, "R0 Y1 G1 Y2 G2 Y3 R3 R0")
    for _ in range(5):
        other = state.resample_from_infostate(0, random.random)
        assert [str(card) for card in other.table.hand(1)] == ["G1", "G2"]


def test_a_resampled_state_owes_nothing_to_the_hidden_cards():
    states = [after(load(ONE_CARD), f"{hidden} As") for hidden in ("9c", "Kd")]
    hands = Counter()
    for share in range(200):
        first, second = (s.resample_from_infostate(0, lambda n=share: n / 200) for s in states)
        assert first.information_state_string(1) == second.information_state_string(1)
        assert first.information_state_tensor(1) == second.information_state_tensor(1)
        hands[str(first.table.hand(1)[0])] += 1
    assert len(hands) == 23 and "As" not in hands


def test_a_seat_is_asked_to_jump_in_whatever_it_holds():
    game = load("uno players=3 hand_size=2 jump_in=on uno_call=auto")
    twin, none = (after(game, f"R1 G1 {card} R2 G2 Y2 R5 wait wait R1") for card in ("R1", "Y1"))
    assert twin.current_player() == none.current_player() == 2
    assert [twin.action_to_string(action) for action in twin.legal_actions()] == ["R1", "wait"]
    assert [none.action_to_string(action) for action in none.legal_actions()] == ["wait"]
    for state in twin, none:
        state.apply_action(state.string_to_action("wait"))
    for seat in 0, 1:
        assert twin.information_state_string(seat) == none.information_state_string(seat)
        assert twin.information_state_tensor(seat) == none.information_state_tensor(seat)


def test_a_seat_on_turn_that_is_asked_early_may_only_call():
    state = after(load("uno players=2 hand_size=2"), "RS G1 R2 G2 R5 RS")
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["uno", "wait"]
    history = state.history()
    with pytest.raises(cardrules.Error, match="not legal for seat 0"):
        state.apply_action(int(state.table.rules.move("R2")))
    assert state.history() == history


def test_seat_0_leads_unless_there_is_a_cut():
    assert after(load("uno players=3 hand_size=2"), "R1 R2 R3 G1 G2 G3 B5").current_player() == 0
    assert after(load(ONE_CARD), "9c As").current_player() == 0
    assert after(load(ONE_CARD, cut=True), "9c As 9c As").current_player() == 1


def test_winners_share_one_and_a_match_that_is_stopped_is_worth_nothing():
    rules, cards = "uno players=4 hand_size=2 teams=on target=0 uno_call=auto", "RS G1 RS G2"
    moves = f"{cards} R1 G3 R2 G4 R5 RS RS R1"
    assert after(load(rules), moves).returns() == [0.5, -0.5, 0.5, -0.5]
    stopped = after(load(rules, max_moves=2), moves.removesuffix(" R1"))
    assert stopped.is_terminal() and stopped.returns() == [0] * 4


def test_the_public_observer_sees_no_hand():
    game = load(ONE_CARD)
    for recall in True, False:
        kind = pyspiel.IIGObservationType(True, recall, pyspiel.PrivateInfoType.NONE)
        public = make_observation(game, kind)
        texts = [public.string_from(after(game, a), 0) for a in ("9c As K", "Td Jh K", "9c As A")]
        assert texts[0] == texts[1] != texts[2]
    assert make_observation(game).tensor.size == game.observation_tensor_size()
    assert game.make_observer({}) is not None


def test_games_and_states_can_be_saved():
    game = load(RULES[2], max_moves=20)
    assert pyspiel.load_game(str(game)).rules == pickle.loads(pickle.dumps(game)).rules
    assert pyspiel.load_game(str(game)).rules == cardrules.Rules(RULES[2])
    *_, state = decisions(game, 3)
    for copy in pickle.loads(pickle.dumps(state)), game.deserialize_state(state.serialize()):
        assert copy.history() == state.history()
        assert copy.information_state_string(1) == state.information_state_string(1)
        assert copy.information_state_tensor(1) == state.information_state_tensor(1)


def test_bad_parameters_are_named():
    with pytest.raises(cardrules.ParseError, match="players"):
        load("uno players=99")
    with pytest.raises(cardrules.Error, match="max_moves"):
        load("uno", max_moves=0)


def test_the_package_does_without_openspiel_and_names_the_extra():
    code = "import sys; sys.modules['pyspiel'] = None; import cardrules; print('ok')"
    command = [sys.executable, "-c", f"{code}; import cardrules.openspiel"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout == "ok\n" and 'pip install ".[openspiel]"' in run.stderr


class Suitless(CardrulesGame):
    """One-card blef, made small enough to solve here without a change to its value.

    No claim that two cards can make has a suit, so one card stands for each rank. The proved
    strategies never raise twice, so they are still the best if nobody may.
    """

    def __init__(self, most_claims, rules=f"{ONE_CARD} hands=single,pair"):
        super().__init__({"rules": rules})
        self.most_claims = most_claims

    def new_initial_state(self):
        return SuitlessState(self, self._root)


class SuitlessState(CardrulesState):
    def chance_outcomes(self):
        names, suit, odds = self.get_game().card_names, "cd"[len(self.history())], Counter()
        for card, chance in super().chance_outcomes():
            odds[names[card][0] + suit] += chance
        return [(card, odds[name]) for card, name in names.items() if name in odds]

    def _legal_actions(self, player):
        actions = super()._legal_actions(player)
        return actions if len(self.table.claims) < self.get_game().most_claims else actions[-1:]


class Proved(policy.Policy):
    """The two strategies of tests/model/test_blef_value.py."""

    def action_probabilities(self, state, player_id=None):
        seat, table = state.current_player(), state.table
        rank, claims = str(table.hand(seat)[0])[0], [str(each.move) for each in table.claims]
        if not claims:
            move = {"9": "A", "T": "Q"}.get(rank, rank)
        elif claims == [rank]:
            move = rank * 2
        else:
            move = rank if seat == 1 and rank in "JQKA" and table.is_legal(rank) else "challenge"
        return {int(table.rules.move(move)): 1.0}


def test_best_replies_to_the_proved_strategies_get_the_known_value():
    game = Suitless(most_claims=12)
    strategy = Proved(game, [0, 1])
    for seat, value in (0, VALUE), (1, -VALUE):
        reply = exploitability.best_response(game, strategy, seat)
        assert reply["best_response_value"] == pytest.approx(value, abs=1e-12)
        assert reply["nash_conv"] == pytest.approx(0, abs=1e-12)


def test_cfr_plus_finds_the_known_value():
    tree = pyspiel.load_efg_game(gambit.export_gambit(Suitless(most_claims=2)))
    solver = pyspiel.CFRPlusSolver(tree)
    for _ in range(100):
        solver.evaluate_and_update_policy()
    average = solver.average_policy()
    assert pyspiel.exploitability(tree, average) < 0.002
    value = pyspiel.expected_returns(tree.new_initial_state(), average, -1, True)[0]
    assert value == pytest.approx(VALUE, abs=0.001)


def test_cfr_plus_and_exploitability_run_without_a_copy_of_the_tree():
    game = Suitless(2, BLUFFS_ONLY)
    solver = cfr.CFRPlusSolver(game)
    # Against random play the opener gets 0, since it is raised half the time, and its rival 1.
    assert exploitability.exploitability(game, solver.current_policy()) == pytest.approx(1 / 2)
    solver.evaluate_and_update_policy()
    assert exploitability.exploitability(game, solver.current_policy()) == pytest.approx(0)


def test_mccfr_learns_to_challenge_a_sure_bluff():
    np.random.seed(1)
    game = load(BLUFFS_ONLY)
    solver = ExternalSamplingSolver(game)
    for _ in range(300):
        solver.iteration()
    state = after(game, "9c As 9-K")
    odds = solver.average_policy().action_probabilities(state)
    assert odds[state.string_to_action("challenge")] > 0.8


def search(game, state, simulations):
    dice = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, dice), 1.0, simulations, random_state=dice
    )
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, dice.uniform))
    return state.action_to_string(bot.step(state))


def test_is_mcts_challenges_a_sure_bluff():
    game = load(f"{ONE_CARD} hands=single,pair")
    assert search(game, after(game, "9c As KK"), 40) == "challenge"


def test_is_mcts_keeps_the_turn_to_go_out():
    game = load("uno players=2 hand_size=2 target=0 uno_call=auto", max_moves=6)
    assert search(game, after(game, "RS G1 R2 G2 R5"), 40) == "RS"


def test_the_example_draws_its_plot(tmp_path, monkeypatch, capsys):
    plot = tmp_path / "plot.png"
    monkeypatch.setattr(sys, "argv", ["", str(plot), "--rules", BLUFFS_ONLY, "--iterations", "16"])
    runpy.run_path(Path(__file__).parents[2] / "examples/openspiel_blef.py", run_name="__main__")
    assert "the first seat's value is -0.99" in capsys.readouterr().out
    assert plot.read_bytes().startswith(b"\x89PNG")

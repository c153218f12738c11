"""Round robins, and their ratings against methods that share nothing with them."""

import math
import pickle
import random
import statistics
from itertools import combinations

import pytest

import cardrules
from cardrules import simulate, tournament
from cardrules._ratings import fit_ratings

DUEL = "uno players=2 target=0 uno_call=auto"
BOTS = ["eager", "heuristic", "random"]


def chance(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_the_scores_are_the_win_rates_of_each_pair():
    result = tournament(DUEL, BOTS, 199, seed=1)
    assert result.games == 200
    for one, other in combinations(range(3), 2):
        alone = simulate(DUEL, [BOTS[one], BOTS[other]], 200, seed=1)
        scores = result.scores[one][other], result.scores[other][one]
        assert scores == pytest.approx(alone.win_rate)
    assert result.scores[1][1] is None
    assert result.bots[result.ranking[-1]] == "random"
    assert result == tournament(DUEL, BOTS, 200, 1, threads=3) == pickle.loads(pickle.dumps(result))


def test_the_ratings_predict_each_bots_points_as_maximum_likelihood_must():
    result = tournament(DUEL, BOTS, 300, seed=2)
    assert sum(result.ratings) == pytest.approx(0, abs=1e-6)
    for bot, rating in enumerate(result.ratings):
        rivals = [rival for rival in range(3) if rival != bot]
        made = sum(300 * result.scores[bot][rival] + 0.5 for rival in rivals)
        predicted = sum(301 * chance(rating - result.ratings[rival]) for rival in rivals)
        assert predicted == pytest.approx(made)


def test_partners_share_a_point_and_an_unfinished_game_is_a_draw():
    rules, pair = "uno teams=on target=0", ["heuristic", "eager"]
    result = tournament(rules, pair, 80, seed=1, max_moves=50)
    alone = simulate(rules, pair * 2, 80, seed=1, max_moves=50)
    assert 0 < result.unfinished == alone.unfinished < 80
    assert result.scores[0][1] == (alone.wins[0] + alone.unfinished / 2) / 80


def test_the_interval_of_two_bots_is_that_of_their_win_rate():
    pair = ["heuristic", "eager"]
    rates = simulate(DUEL, pair, 1000, seed=1).win_rate_interval()[0]
    ends = tournament(DUEL, pair, 1000, seed=1).rating_interval()[0]
    assert [chance(2 * end) for end in ends] == pytest.approx(rates, abs=0.002)


def test_intervals_cover_known_ratings_though_all_pairs_share_their_luck():
    truth, deals, runs = [150, 0, -30, -120], 100, 300
    dice = random.Random(1)
    covered = []
    for _ in range(runs):
        luck = [dice.random() for _ in range(deals)]
        scores = {
            (a, b): [2 * (roll < chance(truth[a] - truth[b])) for roll in luck]
            for a, b in combinations(range(4), 2)
        }
        fitted = zip(truth, *fit_ratings(4, scores, [2] * deals), strict=True)
        covered += [abs(points - true) < 1.96 * error for true, points, error in fitted]
    assert statistics.fmean(covered) == pytest.approx(0.95, abs=0.035)


def test_a_bot_that_never_loses_has_a_rating_that_is_far_from_certain():
    (rating, _), (error, _) = fit_ratings(2, {(0, 1): [2] * 50}, [2] * 50)
    assert 2 * rating == pytest.approx(400 * math.log10(100.5 / 0.5))
    assert error > 100


def test_functions_may_enter_and_progress_counts_the_games_of_all_pairs():
    def first_move(view):
        return view.legal_moves()[0]

    counts = []
    result = tournament(DUEL, [first_move, "eager", "random"], 4, 1, progress=counts.append)
    assert result.bots == ("first_move", "eager", "random")
    assert counts == sorted(set(counts)) and counts[-1] == 12


def test_an_unknown_bot_is_refused_before_the_first_pair_plays():
    with pytest.raises(cardrules.Error, match="no bot 'odds'"):
        tournament(DUEL, [*BOTS, "odds"], 10**15)

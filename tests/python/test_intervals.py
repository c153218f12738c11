"""Confidence intervals cover as often as they say, though games share their deals."""

import math
import statistics

import pytest

import cardrules
from cardrules import simulate
from cardrules._tally import rate_interval

# With two cards each, the deal all but decides the game.
LUCKY = "uno players=2 deck=classic target=0 hand_size=2 uno_call=auto"
BOTS = ["heuristic", "eager"]
RUNS, GAMES = 600, 401


def repeat(bots):
    """A run that is long enough to stand for the truth, and many short ones."""
    truth = simulate(LUCKY, bots, 300_000, seed=2**40)
    return truth, [simulate(LUCKY, bots, GAMES, seed=seed, threads=1) for seed in range(RUNS)]


def coverage(intervals, value):
    return statistics.fmean(low <= value <= high for low, high in intervals)


def about(confidence):
    return pytest.approx(confidence, abs=4 * math.sqrt(confidence * (1 - confidence) / RUNS))


def independent_games_interval(rate):
    margin = 1.96 * math.sqrt(rate * (1 - rate) / GAMES)
    return rate - margin, rate + margin


def test_intervals_cover_the_truth_as_often_as_they_say():
    truth, runs = repeat(BOTS)
    for confidence in 0.8, 0.95:
        bots = [run.win_rate_interval(confidence)[0] for run in runs]
        seats = [run.seat_win_rate_interval(confidence)[0] for run in runs]
        moves = [run.mean_moves_interval(confidence) for run in runs]
        assert coverage(bots, truth.win_rate[0]) == about(confidence)
        assert coverage(seats, truth.seat_win_rate[0]) == about(confidence)
        assert coverage(moves, truth.mean_moves) == about(confidence)


def test_intervals_cover_where_taking_games_as_independent_would_not():
    truth, runs = repeat(["heuristic", "heuristic"])
    by_deal = [run.seat_win_rate_interval()[0] for run in runs]
    by_game = [independent_games_interval(run.seat_win_rate[0]) for run in runs]
    assert coverage(by_deal, truth.seat_win_rate[0]) == about(0.95)
    assert coverage(by_game, truth.seat_win_rate[0]) != about(0.95)


def test_the_interval_of_the_length_is_the_normal_one_over_deals():
    result = simulate(LUCKY, BOTS, 200, seed=1, rows=True)
    deals = [
        (a.moves + b.moves) / 2 for a, b in zip(result.rows[::2], result.rows[1::2], strict=True)
    ]
    mean, margin = statistics.fmean(deals), 1.959964 * statistics.stdev(deals) / math.sqrt(100)
    assert result.mean_moves_interval() == pytest.approx((mean - margin, mean + margin))


@pytest.mark.parametrize("extra", [1, 4, 7])
def test_a_last_deal_that_lacks_games_does_not_shrink_the_interval_of_the_length(extra):
    def half_width(games):
        low, high = simulate("blef players=8", ["eager"] * 8, games, 1).mean_moves_interval()
        return (high - low) / 2

    assert half_width(400 + extra) == pytest.approx(half_width(400) * (400 / (400 + extra)) ** 0.5)


def test_equal_bots_at_a_large_table_are_seldom_called_better_or_worse():
    runs = [simulate("blef players=8 max_cards=1", ["eager"] * 8, 800, n, 1) for n in range(300)]
    intervals = [interval for run in runs for interval in run.win_rate_interval()]
    assert statistics.fmean(low > 1 / 8 for low, _ in intervals) < 0.035
    assert statistics.fmean(high < 1 / 8 for _, high in intervals) < 0.035


def test_deals_that_are_all_won_or_all_lost_give_wilsons_interval_over_deals():
    for end in rate_interval(wins=4 * 30, squared=16 * 30, games=400, players=4, confidence=0.95):
        assert abs(0.3 - end) / math.sqrt(end * (1 - end) / 100) == pytest.approx(1.959964)


@pytest.mark.parametrize("games", [1, 2, 3, 5, 20])
@pytest.mark.parametrize("max_moves", [1, 1000])
def test_few_games_or_no_wins_never_look_certain(games, max_moves):
    result = simulate(LUCKY, BOTS, games, seed=1, max_moves=max_moves)
    for rate, (low, high) in zip(result.win_rate, result.win_rate_interval(), strict=True):
        assert 0 <= low <= rate <= high <= 1 and high - low > 0.2
    low, high = result.mean_moves_interval()
    assert 0 <= low <= result.mean_moves <= high <= max_moves


@pytest.mark.parametrize("confidence", [0, 1, 95, float("nan")])
def test_a_confidence_is_a_fraction(confidence):
    with pytest.raises(cardrules.Error, match="between 0 and 1"):
        simulate(LUCKY, BOTS, 2).win_rate_interval(confidence)

"""Independent deals, counts of turns and cards, and paired differences."""

import math
import pickle
import statistics

import pytest

import cardrules
from cardrules import simulate

DUEL = "uno players=2 deck=classic target=0 uno_call=auto"
PAIR = ["heuristic", "eager"]
Z = 1.959964


def first_move(view):
    return view.legal_moves(view.viewer)[0]


@pytest.mark.parametrize("bots", [["eager"] * 3, [first_move, "eager", "random"]])
def test_each_game_has_a_deal_of_its_own_and_the_bots_still_move_round(bots):
    rules = "uno players=3 target=0"
    result = simulate(rules, bots, 7, seed=1, rows=True, deals="independent")
    rotated = simulate(rules, bots, 1, seed=1)
    for row in result.rows:
        record = result.record(row.game)
        assert record.start == rotated.record(3 * row.game).start
        assert (len(record.moves), *record.end.winners) == (row.moves, *row.winners)
    assert result.wins[0] == sum(row.game % 3 in row.winners for row in result.rows)
    assert (result.deals, rotated.deals) == ("independent", "rotated")
    assert pickle.loads(pickle.dumps(result)).record(5) == result.record(5)


def test_independent_deals_have_the_textbook_intervals():
    result = simulate(DUEL, ["eager"] * 2, 301, 1, rows=True, deals="independent", counts=True)
    for end in result.seat_win_rate_interval()[0]:
        wilson = abs(result.seat_win_rate[0] - end) / math.sqrt(end * (1 - end) / 301)
        assert wilson == pytest.approx(Z)
    drawn = [row.counts.cards_drawn for row in result.rows]
    mean, margin = statistics.fmean(drawn), Z * statistics.stdev(drawn) / math.sqrt(301)
    assert result.mean_interval("cards_drawn") == pytest.approx((mean - margin, mean + margin))


def test_the_interval_of_a_count_takes_whole_deals_as_its_observations():
    result = simulate(DUEL, PAIR, 201, 1, rows=True, counts=True)
    turns = [row.counts.turns for row in result.rows]
    deals = [(a + b) / 2 for a, b in zip(turns[::2], turns[1::2], strict=False)]
    mean, margin = statistics.fmean(turns), Z * statistics.stdev(deals) / math.sqrt(201 / 2)
    assert result.mean_interval("turns") == pytest.approx((mean - margin, mean + margin))


@pytest.mark.parametrize("bots", [["eager", "eager"], [first_move, "heuristic"]])
def test_counting_changes_no_game_and_accounts_for_every_card(bots):
    plain = simulate(DUEL, bots, 9, seed=1, rows=True)
    result = simulate(DUEL, bots, 9, seed=1, rows=True, counts=True)
    assert result.rows == plain.rows and plain.counts is plain.rows[0].counts is None
    for row in pickle.loads(pickle.dumps(result)).rows:
        record = result.record(row.game)
        steps = list(zip(record.states(), record.moves, strict=False))
        played = sum(made.move.kind == "card" for _, made in steps)
        drawn = sum(record.end.hand_sizes) + played - 14
        assert row.counts == (sum(state.phase == "play" for state, _ in steps), played, drawn)
    assert result.counts == tuple(map(sum, zip(*(row.counts for row in result.rows), strict=True)))


def differences_by_deal(ours, theirs, value_of):
    each = [value_of(a) - value_of(b) for a, b in zip(ours.rows, theirs.rows, strict=True)]
    return [(a + b) / 2 for a, b in zip(each[::2], each[1::2], strict=True)]


def test_a_difference_is_the_paired_one_over_deals_on_any_number_of_threads():
    def run(rules, threads):
        return simulate(rules, PAIR, 400, 1, threads, rows=True, counts=True, paired=True)

    base, other = run(DUEL, 1), run(f"{DUEL} stacking=same", 3)
    for found, value_of in [
        (other.mean_difference(base, "moves"), lambda row: row.moves),
        (other.mean_difference(base, "turns"), lambda row: row.counts.turns),
        (other.win_rate_difference(base)[1], lambda row: row.seats[1] in row.winners),
        (other.seat_win_rate_difference(base)[0], lambda row: 0 in row.winners),
    ]:
        deals = differences_by_deal(other, base, value_of)
        mean, margin = statistics.fmean(deals), Z * statistics.stdev(deals) / math.sqrt(200)
        assert (found.change, *found.interval) == pytest.approx(
            (mean, mean - margin, mean + margin)
        )
    assert base.mean_difference(base, "moves") == (0, (0, 0))


def test_blocks_of_many_deals_give_much_the_same_interval():
    rules = DUEL, f"{DUEL} stacking=same"
    base, other = (simulate(each, PAIR, 10_002, 1, rows=True, paired=True) for each in rules)
    deals = differences_by_deal(other, base, lambda row: row.moves)
    change, (_, high) = other.mean_difference(base, "moves")
    assert change == pytest.approx(statistics.fmean(deals))
    assert high - change == pytest.approx(Z * statistics.stdev(deals) / math.sqrt(5001), rel=0.15)


def test_runs_with_nothing_in_common_differ_as_independent_samples_do():
    base = simulate(DUEL, ["eager"] * 2, 4000, 1, paired=True)
    other = simulate("uno players=3 target=0", ["eager"] * 3, 1500, 2, paired=True)
    margins = [run.mean_moves_interval().high - run.mean_moves for run in (base, other)]
    change, (_, high) = other.mean_difference(base, "moves")
    assert change == pytest.approx(other.mean_moves - base.mean_moves)
    assert high - change == pytest.approx(math.hypot(*margins), rel=0.15)
    assert len(other.win_rate_difference(base)) == 2


def test_what_was_not_kept_is_refused_with_the_way_to_keep_it():
    plain, paired = simulate(DUEL, PAIR, 2), simulate(DUEL, PAIR, 2, paired=True)
    for call, words in [
        (lambda: plain.mean("turns"), "counts=True"),
        (lambda: plain.mean("cards"), "one of moves, turns"),
        (lambda: paired.mean_difference(plain, "moves"), "paired=True"),
        (lambda: simulate(DUEL, PAIR, 2, deals="fresh"), "independent"),
    ]:
        with pytest.raises(cardrules.Error, match=words):
            call()

"""Simulations on one machine."""

import pickle
import signal
import subprocess
import sys
import threading

import pytest

import cardrules
from cardrules import simulate
from cardrules._tally import Tally

ROUND = "uno players=3 deck=classic target=0"
BOTS = ["heuristic", "eager", "eager"]


def first_move(view):
    return view.legal_moves(view.viewer)[0]


def test_any_number_of_threads_gives_the_same_result():
    results = [simulate(ROUND, BOTS, 5000, 1, threads, rows=True) for threads in (1, 2, 7, None)]
    assert len({(result, result.rows) for result in results}) == 1
    assert results[0] != simulate(ROUND, BOTS, 5000, seed=2)


def test_a_result_without_a_seed_can_be_repeated():
    result = simulate(ROUND, BOTS, 30)
    assert result == simulate(ROUND, BOTS, 30, result.seed) == pickle.loads(pickle.dumps(result))
    assert result.seed != simulate(ROUND, BOTS, 30).seed


@pytest.mark.parametrize("bots", [["eager"] * 4, ["eager", first_move, "random", "heuristic"]])
def test_the_totals_are_those_of_the_rows(bots):
    result = simulate("uno teams=on target=60", bots, 22, seed=1, max_moves=150, rows=True)
    rows, seats = result.rows, range(4)
    assert [row.game for row in rows] == list(range(22))
    assert rows[5].seats == (1, 2, 3, 0)
    assert result.wins == tuple(sum((b + r.game) % 4 in r.winners for r in rows) for b in seats)
    assert result.scores == tuple(sum(r.scores[(b + r.game) % 4] for r in rows) for b in seats)
    assert result.seat_wins == tuple(sum(seat in r.winners for r in rows) for seat in seats)
    assert result.win_rate == tuple(wins / 22 for wins in result.wins)
    assert result.seat_win_rate == tuple(wins / 22 for wins in result.seat_wins)
    assert result.moves == sum(row.moves for row in rows) == round(result.mean_moves * 22)
    assert result.rounds == sum(row.rounds for row in rows)
    assert 0 < result.unfinished == sum(not row.winners for row in rows) == 22 - result.shared < 22
    assert all(row.moves == 150 for row in rows if not row.winners)


def test_python_sums_up_deals_as_the_library_does():
    result = simulate(
        "uno players=3 scoring=lowest target=50", BOTS, 200, 1, max_moves=90, rows=True
    )
    games = [(row, result.record(row.game).end.places) for row in result.rows]
    deals = [Tally.of_deal(games[first : first + 3]) for first in range(0, 200, 3)]
    assert vars(sum(deals[1:], deals[0])) == vars(result._tally)


@pytest.mark.parametrize("bots", [BOTS, [first_move, "eager", "heuristic"]])
def test_the_mean_place_is_over_the_finished_games(bots):
    rules = f"{ROUND} places=on multi_play=on uno_call=early"
    result = simulate(rules, bots, 30, seed=1, max_moves=90)
    ends = {game: result.record(game).end for game in range(30)}
    orders = {game: end.home for game, end in ends.items() if end.is_over}
    assert 0 < len(orders) < 30

    def mean(seat_in):
        seats = ((seat_in(game), home) for game, home in orders.items())
        return sum(home.index(s) + 1 if s in home else 3 for s, home in seats) / len(orders)

    assert result.seat_mean_place == tuple(mean(lambda _, s=s: s) for s in range(3))
    assert result.mean_place == tuple(mean(lambda game, b=b: (b + game) % 3) for b in range(3))
    assert pickle.loads(pickle.dumps(result)).mean_place == result.mean_place


def test_there_is_no_mean_place_if_no_game_was_finished():
    result = simulate(ROUND, BOTS, 3, seed=1, max_moves=2)
    assert result.mean_place is result.seat_mean_place is None


@pytest.mark.parametrize("bots", [BOTS, ["heuristic", first_move, "eager"]])
def test_any_game_replays_as_a_record(bots):
    result = simulate(ROUND, bots, 6, seed=1, rows=True)
    for row in result.rows:
        record = result.record(row.game)
        end = cardrules.loads(record.dumps())
        assert (len(record.moves), *end.winners, *end.scores) == (
            row.moves,
            *row.winners,
            *row.scores,
        )
    assert result.record(3).start == result.record(5).start != result.record(2).start
    assert result.record(2**64 - 1).end.is_over


def test_streamed_rows_come_in_order_in_the_calling_thread_and_are_not_kept():
    seen = []
    result = simulate(
        ROUND, BOTS, 3000, 1, 4, rows=lambda row: seen.append((row, threading.get_ident()))
    )
    rows = simulate(ROUND, BOTS, 3000, 1, rows=True).rows
    assert seen == [(row, threading.get_ident()) for row in rows]
    assert result.rows == ()


def test_progress_gets_the_result_of_the_games_so_far():
    reports = []
    result = simulate(ROUND, BOTS, 1000, seed=1, progress=reports.append)
    assert len(reports) > 2 and reports[-1] == result
    assert reports[-2] == simulate(ROUND, BOTS, reports[-2].games, seed=1)


def test_ctrl_c_stops_a_run_even_in_the_middle_of_a_slow_game():
    program = """
import threading, time, cardrules
def announce():
    while not any(thread.name == "cardrules" for thread in threading.enumerate()):
        time.sleep(0.01)
    print(flush=True)
threading.Thread(target=announce, daemon=True).start()
cardrules.simulate("uno target=100000", ["search:1000000"] * 4, 10**12)
"""
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1].endswith(b"KeyboardInterrupt\n")
        finally:
            process.kill()


def test_a_function_gets_only_the_view_of_its_rotating_seat():
    views = []

    def spy(view):
        views.append(view)
        return first_move(view)

    result = simulate(ROUND, [spy, "eager", "eager"], 3, seed=1)
    assert result.bots == ("spy", "eager", "eager")
    assert list(dict.fromkeys(view.viewer for view in views)) == [0, 1, 2]
    assert all(view.legal_moves(view.viewer) for view in views)


@pytest.mark.parametrize("habit", ["uno", "catch"])
def test_a_function_may_call_catch_or_wait_off_turn(habit):
    def bot(view):
        moves = view.legal_moves(view.viewer)
        usual = moves[0] if view.turn == view.viewer and moves[0].kind != "uno" else None
        return next((move for move in moves if move.kind == habit), usual)

    record = simulate(ROUND, [bot] * 3, 1, seed=1, max_moves=500).record(0)
    assert {move.kind for _, move in record.moves} & {"uno", "catch"} == {habit}


def test_an_exposed_seat_on_turn_cannot_play_before_the_others_may_catch():
    def never_calls(view):
        moves = view.legal_moves(view.viewer)
        return next((move for move in moves if move.kind == "catch"), moves[0])

    record = simulate("uno players=2", [never_calls] * 2, 1, seed=1, max_moves=3000).record(0)
    answers = [
        made.move.kind
        for state, made in zip(record.states(), record.moves, strict=False)
        if state.exposed == [state.turn]
    ]
    assert set(answers) == {"catch"}


def test_functions_give_the_same_result_on_threads():
    def by_chance(view, rng):
        return rng.choice(view.legal_moves())

    arguments = "blef players=2", [by_chance, "odds"], 40, 1
    assert simulate(*arguments) == simulate(*arguments, threads=3)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    ("answer", "error"), [("R9", cardrules.IllegalMove), (None, TypeError), (1.5, TypeError)]
)
def test_a_bad_answer_names_the_bot_and_the_game(answer, error, threads):
    def clumsy(view):
        return answer

    with pytest.raises(error, match=r"bot clumsy in game \d"):
        simulate(ROUND, [clumsy] * 3, 10, seed=1, threads=threads)


@pytest.mark.parametrize(
    ("bots", "words"),
    [
        (["eager"] * 2, "needs 3 bots"),
        (["eager", "eager,eager"], "not one bot"),
        (["eager", "", "eager"], "not one bot"),
        (["eager", "odds", "eager"], "odds"),
        (["eager", "odds", first_move], "odds"),
    ],
)
def test_the_wrong_bots_are_refused(bots, words):
    with pytest.raises(cardrules.Error, match=words):
        simulate(ROUND, bots, 10)


def test_repr_gives_the_rates():
    result = simulate(ROUND, BOTS, 300, seed=1)
    assert f"heuristic {result.win_rate[0]:.1%} (" in repr(result)

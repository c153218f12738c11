"""Simulations through an executor, and on a real Dask scheduler on loopback."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from concurrent.futures import (
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
)

import dask
import pytest
from distributed import Client, LocalCluster

import cardrules
from cardrules import simulate

RUN = "uno players=3 target=0", ["heuristic", "eager", "eager"]
on_dask = pytest.mark.xdist_group("dask")


class Enough(Exception):
    pass


class SlowFirstTask(Executor):
    """Runs tasks at once, but keeps back the first result until no more tasks come."""

    def __init__(self):
        self.submitted = 0
        self.submitted_before_release = None
        self.timer = None

    def submit(self, task):
        self.submitted += 1
        future = Future()
        if self.submitted == 1:
            self.held = future, task()
        else:
            future.set_result(task())
        if self.timer:
            self.timer.cancel()
        if self.submitted_before_release is None:
            self.timer = threading.Timer(0.3, self.release)
            self.timer.start()
        assert self.submitted < 100
        return future

    def release(self):
        self.submitted_before_release = self.submitted
        self.held[0].set_result(self.held[1])


def stop(result):
    raise Enough


def test_pools_of_threads_and_of_processes_give_one_threads_result():
    alone = simulate(*RUN, 2000, seed=1, threads=1, rows=True)
    spawn = multiprocessing.get_context("spawn")
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2, spawn):
        with pool:
            result = simulate(*RUN, 2000, seed=1, executor=pool, rows=True)
            assert (result, result.rows) == (alone, alone.rows)
            assert pool.submit(int).result() == 0


def fragile(view):
    if view.viewer == 1:
        raise KeyError("no such plan")
    return view.legal_moves()[0]


def assert_names_the_fragile_bot(**workers):
    """It first has seat 1 in game 1."""
    with pytest.raises(KeyError) as caught:
        simulate("blef players=2", [fragile, "odds"], 2, seed=1, **workers)
    assert caught.value.args == ("no such plan",)
    told = "".join(traceback.format_exception(caught.value))
    assert "raised by bot fragile in game 1, in seat 1" in told


def test_an_exception_in_a_bot_names_the_bot_and_the_game_wherever_it_ran():
    assert_names_the_fragile_bot()
    assert_names_the_fragile_bot(threads=2)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert_names_the_fragile_bot(executor=pool)


def test_a_slow_worker_does_not_let_results_pile_up():
    executor = SlowFirstTask()
    with pytest.raises(Enough):
        simulate(*RUN, 10**15, threads=2, executor=executor, progress=stop)
    assert executor.submitted_before_release <= 2 * 4


def test_stopping_cancels_the_work_that_has_not_started():
    futures = []

    class OnlyTheFirst(Executor):
        def submit(self, task):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(task())
            return futures[-1]

    with pytest.raises(Enough):
        simulate(*RUN, 10**15, threads=5, executor=OnlyTheFirst(), progress=stop)
    assert [future.cancelled() for future in futures] == [False] + [True] * 5


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    cluster = LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"),
    )
    with cluster, Client(cluster) as client:
        yield client


@on_dask
def test_dask_gives_one_threads_result(client):
    result = simulate(*RUN, 20_000, seed=1, executor=client.get_executor())
    assert result == simulate(*RUN, 20_000, seed=1, threads=1)


@on_dask
def test_dask_plays_functions(client):
    arguments = "blef players=2", [lambda view: view.legal_moves()[0], "odds"], 20, 1
    assert simulate(*arguments, executor=client.get_executor()) == simulate(*arguments)


@on_dask
def test_an_exception_in_a_bot_on_dask_names_the_bot_and_the_game(client):
    assert_names_the_fragile_bot(executor=client.get_executor())


@on_dask
def test_a_worker_of_another_version_is_refused(client):
    def pretend(version):
        cardrules._native.VERSION = version

    one_worker = [min(client.nthreads())]
    client.run(pretend, "0.9.0", workers=one_worker)
    try:
        with pytest.raises(cardrules.Error, match=rf"0\.9\.0 .* {cardrules.__version__}") as caught:
            simulate(*RUN, 20_000, seed=2, executor=client.get_executor())
    finally:
        client.run(pretend, cardrules.__version__, workers=one_worker)
    assert caught.value.status == "version"


@on_dask
def test_a_worker_killed_midway_changes_no_number(client):
    workers = client.run(os.getpid)
    killed = []

    def kill_a_busy_worker(result):
        if killed or result.games < 50_000:
            return
        if busy := [name for name, tasks in client.processing().items() if tasks]:
            os.kill(workers[busy[0]], signal.SIGKILL)
            killed.append(result.games)

    # Dask would otherwise spend half a minute trying to fetch a result from the dead worker.
    with dask.config.set({"distributed.comm.timeouts.connect": "5s"}):
        result = simulate(*RUN, 300_000, 3, 4, client.get_executor(), progress=kill_a_busy_worker)
    assert killed[0] < result.games
    assert result == simulate(*RUN, 300_000, seed=3, threads=1)


@on_dask
def test_stopping_a_run_on_dask_cancels_no_other_with_the_same_seed(client):
    def stop_a_twin(result):
        if result.games == 3:
            with pytest.raises(Enough):
                simulate(*RUN, 2000, seed=4, executor=client.get_executor(), progress=stop)

    result = simulate(*RUN, 2000, seed=4, executor=client.get_executor(), progress=stop_a_twin)
    assert result == simulate(*RUN, 2000, seed=4, threads=1)


def test_no_two_tasks_look_the_same_to_dask():
    tokens = []

    class Tokenizing(ThreadPoolExecutor):
        def submit(self, task):
            tokens.append(dask.base.tokenize(task))
            return super().submit(task)

    with Tokenizing() as executor:
        for _ in range(2):
            simulate(*RUN, 6, seed=1, executor=executor)
    assert len(set(tokens)) == len(tokens) == 4


@pytest.mark.timeout(60)
@pytest.mark.parametrize("kind", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_a_run_ends_when_its_executor_is_shut_down_with_its_work_cancelled(kind):
    class ShutDownWhenFull(kind):
        submitted = 0

        def submit(self, task):
            self.submitted += 1
            future = super().submit(task)
            if self.submitted == 20:
                self.shutdown(wait=False, cancel_futures=True)
            return future

    spawn = [multiprocessing.get_context("spawn")] if kind is ProcessPoolExecutor else []
    with ShutDownWhenFull(1, *spawn) as executor:
        super(ShutDownWhenFull, executor).submit(time.sleep, 0.5)
        with pytest.raises(CancelledError):
            simulate(*RUN, 60, seed=1, executor=executor)

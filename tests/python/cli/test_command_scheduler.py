"""`simulate --scheduler`, on a Dask scheduler that is started here, on loopback."""

import signal
import socket
import time

import pytest

import cardrules

pytestmark = pytest.mark.xdist_group("command on dask")
GAMES = "simulate uno target=0 stacking=off,any --seed 1 -n 2000 --json"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Its worker lives in this process, and the command in another."""
    from distributed import LocalCluster

    with LocalCluster(
        host="127.0.0.1",
        protocol="tcp://",
        processes=False,
        n_workers=1,
        threads_per_worker=2,
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as cluster:
        yield cluster


def test_the_workers_give_one_threads_numbers_and_rows(cluster, run, start, finish, folder):
    outcome = finish(start(f"{GAMES} --csv far.csv --scheduler {cluster.scheduler_address}"))
    assert outcome == run(f"{GAMES} --csv near.csv --threads 1")
    assert (folder / "far.csv").read_text() == (folder / "near.csv").read_text()
    assert cluster.workers[0].state.executed_count > 0


def test_a_worker_of_another_version_is_refused(cluster, start, finish, monkeypatch):
    monkeypatch.setattr(cardrules._native, "VERSION", "0.9.0")
    outcome = finish(start(f"{GAMES} --scheduler {cluster.scheduler_address}"))
    assert "a worker has cardrules 0.9.0" in outcome.complaint


def test_an_address_that_is_none_is_refused(start, finish):
    assert "cannot reach" in finish(start(f"{GAMES} --scheduler nonsense://")).complaint


def test_a_port_where_nothing_listens_is_refused_in_one_line(run, monkeypatch):
    monkeypatch.setattr("cardrules.cli._cluster._SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        outcome = run(f"{GAMES} --scheduler tcp://127.0.0.1:{ours.getsockname()[1]}")
    assert "cannot reach a Dask scheduler" in outcome.complaint


def test_ctrl_c_reports_what_the_workers_have_played(cluster, start, finish):
    process = start(
        f"simulate uno target=0 -n {10**12} --csv - --scheduler {cluster.scheduler_address}"
    )
    for _ in range(1000):
        assert process.stdout.readline()
    process.send_signal(signal.SIGINT)
    status, _, err = finish(process)
    assert status == 130
    assert err.startswith("uno players=4 target=0\n")
    assert err.splitlines()[-1].startswith("cardrules: interrupted after")
    assert "Traceback" not in err


def test_a_scheduler_with_no_workers_is_waited_for_until_it_goes_away(cluster, start, finish):
    cluster.scale(0)
    while cluster.scheduler.workers or cluster.scheduler.tasks:
        time.sleep(0.02)
    process = start(f"simulate uno -n {10**12} --scheduler {cluster.scheduler_address}")
    while not cluster.scheduler.tasks:
        assert process.poll() is None
        time.sleep(0.02)
    cluster.close()
    status, _, err = finish(process)
    waiting, failure = err.splitlines()
    assert (status, "no workers yet" in waiting, "went away" in failure) == (1, True, True)

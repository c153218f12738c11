"""Finds how many tables the example host holds on one core, and checks that no move is lost.

Each trial starts a new host on loopback, pinned to one core, and seats four real clients at each of
its tables. Every table makes a move each second. A move's latency runs from when it was due until
all four seats have heard of it. Then the host is killed, and each log must hold exactly the moves
that were made. Trials grow until one fails. It needs Linux.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from websockets.asyncio.client import connect

import cardrules

ROOT = Path(__file__).resolve().parents[2]
RULES = cardrules.Rules("uno players=4 target=100000")
WORST_LATENCY = 0.1
MOST_CPU = 0.9
SECONDS_FOR_A_TRIAL = 300


class Table:
    """A match that is under way. Its moves are chosen beforehand, to keep the clients cheap."""

    def __init__(self, folder, number, moves):
        self.folder, self.clients = folder, []
        self.first = random.Random(number).randrange(200)
        start = state = cardrules.new(RULES, seed=number)
        self.script = []
        for _ in range(self.first + moves):
            self.script.append(cardrules.SeatMove(state.turn, state.bot_move("eager", seed=number)))
            state = state.apply(self.script[-1].move)
        self.whole_log = cardrules.Record(start, tuple(self.script)).dumps()
        folder.mkdir()
        begun = cardrules.Record(start, tuple(self.script[: self.first]))
        (folder / "match.log").write_text(begun.dumps())
        for name in *(f"seat{seat}" for seat in range(RULES.players)), "spectator":
            (folder / f"{name}.token").write_text(f"{folder.name} {name}")

    async def join(self, url):
        for seat in range(RULES.players):
            self.clients.append(await connect(url, proxy=None, open_timeout=None))
            await self.clients[-1].send(json.dumps({"token": f"{self.folder.name} seat{seat}"}))
            await self.clients[-1].recv()

    async def play(self, due):
        latencies = []
        for after, (seat, move) in enumerate(self.script[self.first :], self.first):
            await asyncio.sleep(due - time.monotonic())
            await self.clients[seat].send(json.dumps({"move": str(move), "after": after}))
            for client in self.clients:
                if (answer := json.loads(await client.recv())).get("moves") != after + 1:
                    raise RuntimeError(f"{self.folder.name}: {seat}:{move} got {answer}")
            latencies.append(time.monotonic() - due)
            due += 1
        return latencies

    def lost_a_move(self):
        return (self.folder / "match.log").read_text() != self.whole_log


@dataclass
class Trial:
    tables: int
    latencies: list
    cpu_seconds: float

    @property
    def cpu_per_move(self):
        return self.cpu_seconds / len(self.latencies)

    @property
    def share_of_core(self):
        """What the pace asks of the core, whether or not the host was given that much."""
        return self.cpu_per_move * self.tables

    def percentile(self, percent):
        return statistics.quantiles(self.latencies, n=100, method="inclusive")[percent - 1]

    @property
    def holds(self):
        return self.percentile(99) <= WORST_LATENCY and self.share_of_core <= MOST_CPU

    def __str__(self):
        return (
            f"| {self.tables:,} | {len(self.latencies):,} | {self.percentile(50) * 1e3:.1f} ms "
            f"| {self.percentile(99) * 1e3:.1f} ms | {self.cpu_per_move * 1e3:.2f} ms "
            f"| {self.share_of_core:.0%} | {'yes' if self.holds else 'no'} |"
        )


def cpu_seconds(process):
    """The user and system time of all its threads."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def drive(host, url, tables):
    for first in range(0, len(tables), 50):
        await asyncio.gather(*(table.join(url) for table in tables[first : first + 50]))
    # A pause of the clients' own collector would count as the host's latency.
    gc.disable()
    chance, start, cpu_before = random.Random(1), time.monotonic() + 0.2, cpu_seconds(host)
    played = await asyncio.gather(*(table.play(start + chance.random()) for table in tables))
    cpu = cpu_seconds(host) - cpu_before
    host.kill()
    gc.enable()
    await asyncio.gather(*(client.wait_closed() for table in tables for client in table.clients))
    return Trial(len(tables), [latency for table in played for latency in table], cpu)


def run_trial(count, seconds, core):
    # The system's temporary folder may be in memory, where a sync costs nothing.
    (ROOT / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as folder:
        tables = [Table(Path(folder, str(number)), number, seconds) for number in range(count)]
        command = ["taskset", "--cpu-list", str(core), sys.executable]
        command += [ROOT / "examples/host/host.py", "--port=0", "--timeout=3600"]
        command += [table.folder.name for table in tables]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as host:
            try:
                # For each table it prints the URL, then a line for each seat and for spectators.
                told = [host.stdout.readline() for _ in range(count * (RULES.players + 2))]
                if not told[-1]:
                    sys.exit("The host did not start.")
                work = drive(host, re.search(r"ws://\S+", told[0])[0], tables)
                trial = asyncio.run(asyncio.wait_for(work, SECONDS_FOR_A_TRIAL))
            finally:
                host.kill()
        if lost := sum(table.lost_a_move() for table in tables):
            sys.exit(f"The logs of {lost} of {count} tables differ from the moves that were made.")
        return trial


def main():
    parser = argparse.ArgumentParser(prog="./dev load", description=__doc__)
    parser.add_argument("--step", type=int, default=200, help="tables to add (default: 200)")
    parser.add_argument("--most", type=int, default=2000, help="tables at most (default: 2000)")
    parser.add_argument("--seconds", type=int, default=10, help="of each trial (default: 10)")
    arguments = parser.parse_args()
    if not (1 <= arguments.step <= arguments.most <= 5000 and 2 <= arguments.seconds <= 60):
        parser.error("--step and --most must rise from 1 to at most 5000; --seconds is 2 to 60")
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if files < arguments.most * (RULES.players + 2) + 100:
        parser.error(f"--most needs more than the {files} open files that `ulimit -Hn` allows")
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    *others, core = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])

    print("| tables | moves | median | 99th percentile | host's CPU a move | of its core | holds |")
    print("|---|---|---|---|---|---|---|")
    held = 0
    for count in range(arguments.step, arguments.most + 1, arguments.step):
        trial = run_trial(count, arguments.seconds, core)
        print(trial, flush=True)
        if not trial.holds:
            break
        held = count
    print(
        f"\nOne core held {held:,} tables of four at a move a second each, with 99% of moves told "
        f"within {WORST_LATENCY * 1e3:.0f} ms. No move was lost in any trial.\nBy the host's CPU "
        f"time in the last trial, {MOST_CPU:.0%} of a core serves "
        f"{MOST_CPU / max(trial.cpu_per_move, 1e-6):,.0f} tables."
    )


if __name__ == "__main__":
    main()

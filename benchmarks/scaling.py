"""`renao simulate` with one worker and with two, and its memory as the games grow."""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

import psutil
from distributed import LocalCluster

SIMULATE = [sys.executable, "-m", "renao", "simulate", "dintao"]


def simulate(*flags: object) -> tuple[float, float]:
    """The whole command's seconds, and the most MB that its processes held together."""
    began, peak = time.perf_counter(), 0
    command = [*SIMULATE, *map(str, flags)]
    run = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while run.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [run, *run.children()]))
        time.sleep(0.1)
    if run.returncode:
        sys.exit(f"This failed: {' '.join(command)}")
    return time.perf_counter() - began, peak / 1e6


@contextmanager
def processes(count: int) -> Iterator[list[object]]:
    yield ["--workers", count]


@contextmanager
def cluster(count: int) -> Iterator[list[object]]:
    with LocalCluster(
        n_workers=count, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as running:
        yield ["--scheduler", running.scheduler_address]


def speeds(games: int, rounds: int) -> None:
    print("\n| Workers | Games a second, with one | With two | Ratio |\n| --- | --- | --- | --- |")
    for name, workers in (("Local", processes), ("Dask", cluster)):
        rates: dict[int, list[float]] = {1: [], 2: []}
        for count in [*rates] * rounds:  # in turns, so that a machine that drifts slows both
            with workers(count) as flags:
                rates[count].append(games / simulate("--games", games, *flags)[0])
        one, two = map(median, rates.values())
        print(f"| {name} | {one:.1f} | {two:.1f} | {two / one:.2f}× |", flush=True)


def memory(games: int) -> None:
    print("\n| Games | Peak | Ratio |\n| --- | --- | --- |")
    peaks = []
    for count in (games // 100, games):
        with tempfile.TemporaryDirectory() as folder:
            files = ["--csv", f"{folder}/games.csv", "--records", f"{folder}/games.jsonl"]
            peaks.append(simulate("--games", count, "--bots", "random", *files)[1])
        print(f"| {count:,} | {peaks[-1]:.1f} MB | {peaks[-1] / peaks[0]:.2f}× |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each timing")
    parser.add_argument("--rounds", type=int, default=3, help="the median of these is reported")
    parser.add_argument("--many", type=int, default=20_000, help="games for the memory")
    given = parser.parse_args()
    speeds(given.games, given.rounds)
    memory(given.many)


if __name__ == "__main__":
    main()

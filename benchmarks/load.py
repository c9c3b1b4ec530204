"""The server under load on loopback, beside boardgame.io's. This process is the load."""

import argparse
import asyncio
import contextlib
import gc
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median, quantiles

import httpx
import psutil
from copies import copy_table
from load_clients import Measurements, TableDriver
from load_joining import bytes_to_join
from load_meetup import seconds_to_reseat
from load_reviews import first_results

from renao.registry import GAMES

PEER = Path(__file__).with_name("boardgame")
WARM_UP = 4  # seconds
WARM_UP_MOVES = 4000  # as well, when flat out: on a busy machine, Node would still be compiling
DEALS_A_SECOND = 150  # as the tables start; a deal costs as much as several moves
ROUNDS = 3  # the servers take turns, and the median counts


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process

    def cpu(self) -> float:
        return sum(self.process.cpu_times()[:4])

    def megabytes(self) -> float:
        family = [self.process, *self.process.children(recursive=True)]
        return sum(member.memory_info().rss for member in family) / 1e6


@dataclass(frozen=True)
class Figures:
    moves_a_second: float
    cpu_per_move: float  # in µs
    megabytes: float
    p99: float = 0  # in ms
    errors: int = 0
    longest: float = 0  # in ms


@contextlib.contextmanager
def serving(*command: str, mode: str = "") -> Iterator[Server]:
    env = os.environ | {"NODE_ENV": mode, "RENAO_NETWORKS": "127.0.0.2"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout or ())
            address = next(filter(None, found), None) or sys.exit(f"{command} did not start")
            yield Server(address[0], psutil.Process(process.pid))
        finally:
            process.terminate()


def renao(folder: str) -> contextlib.AbstractContextManager[Server]:
    flags = ["--no-browser", "--port", "0", "--data", folder, "--no-limits"]
    return serving(sys.executable, "-m", "renao", "serve", *flags)


def peer(mode: str, tables: int, seconds: float, *, on_disk: bool = False) -> Figures:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("node", str(PEER / "server.js"), folder if on_disk else "", mode=mode) as server,
    ):
        command = ["node", str(PEER / "clients.js"), server.url, str(tables)]
        pipe, env = subprocess.PIPE, os.environ | {"NODE_ENV": "production"}
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as clients:

            def read_after(wait: float) -> tuple[int, float]:
                time.sleep(wait)
                print(file=clients.stdin, flush=True)
                return int(next(clients.stdout or iter(()))), server.cpu()

            before, used = read_after(WARM_UP)
            while before < WARM_UP_MOVES:
                before, used = read_after(1)
            after, total = read_after(seconds)
            moves = after - before
            return Figures(moves / seconds, (total - used) / moves * 1e6, server.megabytes())


async def _measure_load(
    server: Server, game: str, tables: int, every: float, seconds: float
) -> Figures:
    measurements = Measurements()
    seated = [TableDriver(measurements, seed) for seed in range(tables)]
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(None) as finish, asyncio.TaskGroup() as tasks:
            for table in seated:
                await table.open(server.url, game, tasks)
            gc.disable()  # or this process's pauses would count as the server's
            for table in seated:
                tasks.create_task(table.play(every))
                await asyncio.sleep(1 / DEALS_A_SECOND)
            is_warm = False
            while not is_warm:
                await asyncio.sleep(WARM_UP)
                is_warm = every > 0 or len(measurements.waits) >= WARM_UP_MOVES
            measurements.waits.clear()
            used = server.cpu()
            await asyncio.sleep(seconds)
            moves, p99 = len(measurements.waits), quantiles(measurements.waits, n=100)[-1]
            cpu = (server.cpu() - used) / moves * 1e6
            errors, longest = len(measurements.errors), max(measurements.waits)
            figures = Figures(
                moves / seconds, cpu, server.megabytes(), p99 * 1e3, errors, longest * 1e3
            )
            finish.reschedule(0)
    gc.enable()
    return figures


def ours(game: str, tables: int, every: float, seconds: float, folder: str = "") -> Figures:
    with tempfile.TemporaryDirectory() as fresh, renao(folder or fresh) as server:
        return asyncio.run(_measure_load(server, game, tables, every, seconds))


def flat_out(seconds: float) -> None:
    """Unless told that it is in production, boardgame.io checks that each state can be stored."""
    peers = {
        "boardgame.io": partial(peer, "", 50),
        "boardgame.io, `NODE_ENV=production`": partial(peer, "production", 50),
        "The same, with `FlatFile`": partial(peer, "production", 50, on_disk=True),
    }
    servers = peers | {game: partial(ours, game, 50, 0) for game in GAMES}
    rounds = [[measure(seconds) for measure in servers.values()] for _ in range(ROUNDS)]
    heads = "50 tables, flat out | CPU a move | Against the first | The second | The third | Errors"
    print(f"\n| {heads} |\n" + "| --- " * 6 + "|")
    costs = [[figures.cpu_per_move for figures in each] for each in rounds]
    for at, name in enumerate(servers):
        ratios = [
            f"{median(each[at] / each[to] for each in costs):.2f}×" for to in range(len(peers))
        ]
        errors = str(sum(each[at].errors for each in rounds)) if name in GAMES else ""
        cells = [name, f"{median(each[at] for each in costs):.0f} µs", *ratios, errors]
        print(f"| {' | '.join(cells)} |")


def many_tables(seconds: float) -> None:
    heads = "Tables, a move every 2 s | Moves a second | CPU a move | p99 | Longest | Memory"
    print(f"\n| {heads} | Errors |\n" + "| --- " * 7 + "|")
    for tables in (100, 1000, 2000):
        got = ours("dintao", tables, 2, 3 * seconds)
        waits = f"{got.p99:.0f} ms | {got.longest:.0f} ms"
        cost = f"{got.cpu_per_move:.0f} µs | {waits} | {got.megabytes:.0f} MB"
        print(f"| {tables:,} | {got.moves_a_second:.0f} | {cost} | {got.errors} |", flush=True)


async def _one_game(server: Server) -> None:
    table = TableDriver(Measurements(), 0)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(None) as finish, asyncio.TaskGroup() as tasks:
            await table.open(server.url, "dintao", tasks)
            await table.play_a_game(0)
            finish.reschedule(0)


def store_games(folder: str, games: int) -> None:
    """Copies of one finished game, each at a table of its own."""
    with renao(folder) as server:
        asyncio.run(_one_game(server))
    copy_table(Path(folder), games)


def stored_games(seconds: float) -> None:
    print("\n| Stored games | Start-up | CPU a move, 50 tables flat out |\n" + "| --- " * 3 + "|")
    for games in (1000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            store_games(folder, games)
            start_up = min(seconds_to_start(folder) for _ in range(3))
            cost = ours("dintao", 50, 0, seconds, folder).cpu_per_move
        print(f"| {games:,} | {start_up:.2f} s | {cost:.0f} µs |")


def seconds_to_start(folder: str) -> float:
    began = time.monotonic()
    with renao(folder) as server:
        httpx.get(f"{server.url}healthz", trust_env=False).raise_for_status()
        return time.monotonic() - began


def reseating(_seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder, renao(folder) as server:
        waits = asyncio.run(seconds_to_reseat(server.url, people=120, rounds=8))
    print("\n| A new round for 120 people at 30 tables | Median | Slowest |\n" + "| --- " * 3 + "|")
    print(f"| {len(waits)} rounds | {median(waits):.2f} s | {max(waits):.2f} s |")


def joining(_seconds: float) -> None:
    print("\n| Phones that join an event | Sent in all | For each phone |\n" + "| --- " * 3 + "|")
    with tempfile.TemporaryDirectory() as folder, renao(folder) as server:
        for has_roster, people in product((False, True), (40, 80, 150)):
            sent = asyncio.run(bytes_to_join(server.url, people, has_roster=has_roster)) / 1000
            who = f"{people}, {'on a roster' if has_roster else 'typing their names'}"
            print(f"| {who} | {sent:,.0f} KB | {sent / people:.1f} KB |", flush=True)


def reviews(_seconds: float) -> None:
    print("\n| 40 reviews at once | First result: median | Slowest | Decisions judged |")
    print("| --- " * 4 + "|")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder, renao(folder) as server:
            results = asyncio.run(first_results(server.url, game, pupils=40))
        waits = [each.seconds for each in results]
        judged = sum(each.judged for each in results) / sum(each.decisions for each in results)
        print(f"| {game} | {median(waits):.1f} s | {max(waits):.1f} s | {judged:.0%} |")


def main() -> None:
    parts = {"peer": flat_out, "tables": many_tables, "stored": stored_games, "event": reseating}
    parts |= {"joining": joining, "reviews": reviews}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seconds", type=float, default=6, help="for a measurement")
    given = parser.parse_args()
    most = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 20_000)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    for name, part in parts.items():
        if given.only in (None, name):
            part(given.seconds)


if __name__ == "__main__":
    main()

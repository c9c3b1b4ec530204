"""Backing up a server's games, and restoring them. The large one needs about 5 GB of disk."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.copies import copy_table
from benchmarks.large.bench import Bench, Rows, Subject, command
from benchmarks.large.games import random_game
from tests.serving import seed_table


def measure(bench: Bench, games: int) -> Rows:
    with TemporaryDirectory(dir=bench.folder) as folder:
        data, file, restored = (Path(folder, name) for name in ("data", "backup", "restored"))
        seed_table(data, random_game(0).record())
        copy_table(data, games)
        yield "`renao backup`", command("backup", file, "--data", data)
        yield "`renao restore`", command("restore", file, "--data", restored)


SUBJECT = Subject("A backup", "games", (10_000, 100_000), measure)

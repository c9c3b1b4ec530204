"""What `arena` and `simulate` share: their flags, and playing many games with progress."""

import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated

import typer
from rich.cells import cell_len

from renao.cli.terminal import fail, progress_bar, say, warn
from renao.core.errors import RenaoError
from renao.core.messages import excerpt, message
from renao.core.words import tidy
from renao.lab import workers as local
from renao.lab.standings import Standing
from renao.lab.workers import Result
from renao.registry import GAMES

INTERRUPTED = 130  # as a shell reports Ctrl-C
LAST_SEED = 10**15  # any JSON reader keeps this exact
_MOST_GAMES = 10**9
_LOG_EVERY = 60  # seconds between lines of progress, where there is no terminal for a bar

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=say("arena.help.game", known=[*GAMES]))
]
Games = Annotated[
    int, typer.Option(min=1, max=_MOST_GAMES, metavar="N", help=say("arena.help.games"))
]
Seed = Annotated[int, typer.Option(min=0, max=LAST_SEED, metavar="N", help=say("arena.help.seed"))]
Settings = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help=say("arena.help.option"))
]
Workers = Annotated[int | None, typer.Option(min=1, metavar="N", help=say("arena.help.workers"))]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help=say("arena.help.scheduler"))]
AsJson = Annotated[bool, typer.Option("--json", help=say("arena.help.json"))]


def read_settings(given: Iterable[str] | None) -> dict[str, str]:
    settings = {}
    for text in given or ():
        name, equals, value = text.replace("＝", "=").partition("=")
        if not equals:
            fail(message("arena.bad-option", given=excerpt(text)))
        settings[tidy(name)] = value
    return settings


def read_list(given: Iterable[str] | None) -> list[str]:
    """A flag that is repeated, or given as a list with commas."""
    joined = ",".join(given or ()).replace("，", ",").replace("、", ",")
    return [entry.strip() for entry in joined.split(",") if entry.strip()]


@dataclass
class Run:
    seeds: range
    workers: int | None
    scheduler: str | None
    done: int = 0
    seconds: float = 0.0

    def play(
        self, play: Callable[[int], Result], bots: Iterable[str], keep: Callable[[Result], None]
    ) -> None:
        """Hands each result to `keep` in order, until the end, Ctrl-C or a `RenaoError`."""
        from rich.progress import MofNCompleteColumn

        began = logged = time.monotonic()
        try:
            results = self._results(play, bots)
            with closing(results), progress_bar(MofNCompleteColumn()) as progress:
                bar = progress.add_task("", total=len(self.seeds))
                for result in results:
                    keep(result)
                    self.done += 1
                    progress.advance(bar)
                    if progress.disable and time.monotonic() > logged + _LOG_EVERY:
                        logged = time.monotonic()
                        warn(message("arena.progress", done=self.done, games=len(self.seeds)))
        except KeyboardInterrupt:
            pass
        finally:
            self.seconds = time.monotonic() - began

    def exit_if_short(self) -> None:
        if self.done < len(self.seeds):
            warn(message("arena.interrupted", done=self.done, games=len(self.seeds)))
            sys.exit(INTERRUPTED)

    def _results(
        self, play: Callable[[int], Result], bots: Iterable[str]
    ) -> Generator[Result, None, None]:
        if self.scheduler is None:
            return local.play_all(play, self.seeds, self.workers)
        if self.workers is not None:
            raise RenaoError(message("cluster.and-workers"))
        from renao.lab import cluster

        return cluster.play_all(play, self.seeds, self.scheduler, bots, warn)


def milliseconds(row: Standing) -> tuple[str, str]:
    return f"{row.timings.mean() * 1000:.2f}", f"{row.timings.percentile(99) * 1000:.2f}"


def warn_of_timings(rows: Iterable[Standing]) -> None:
    """Apart from the result, so that it is the same on every run."""
    for row in rows:
        mean, p99 = milliseconds(row)
        warn(message("arena.timing", bot=row.bot, mean=mean, p99=p99))


def aligned(rows: list[list[str]]) -> Iterator[str]:
    """Names to the left and figures to the right. A Chinese character takes two columns."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        yield "  ".join([row[0] + gaps[0], *figures])

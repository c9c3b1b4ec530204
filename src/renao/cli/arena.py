"""`renao arena`: bots against each other, with win shares as a table or as JSON."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer
from rich.cells import cell_len

from renao.cli.terminal import echo, fail, printed, progress_bar, say, warn
from renao.core.messages import excerpt, message
from renao.lab.contest import Contest
from renao.lab.standings import Standing, Standings
from renao.lab.workers import play_all
from renao.registry import BOT_LEVELS, GAMES

if TYPE_CHECKING:
    from rich.progress import Progress

INTERRUPTED = 130  # as a shell reports Ctrl-C
_MOST_GAMES = 10**9
_LAST_SEED = 10**15  # any JSON reader keeps this exact
_COLUMNS = ("bot", "seats", "wins", "interval", "score", "mean-ms", "p99-ms")


def arena(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=say("arena.help.game", known=[*GAMES]))
    ],
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT", help=say("arena.help.bots", known=[*BOT_LEVELS])),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=_MOST_GAMES, metavar="N", help=say("arena.help.games"))
    ] = 400,
    seed: Annotated[
        int, typer.Option(min=0, max=_LAST_SEED, metavar="N", help=say("arena.help.seed"))
    ] = 0,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help=say("arena.help.option"))
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=say("arena.help.workers"))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("arena.help.json"))] = False,
) -> None:
    contest = Contest.read(game, bots, dict(map(_setting, option or [])))
    standings = Standings(contest.bots)
    results = play_all(contest.play, range(seed, seed + games), workers)
    with suppress(KeyboardInterrupt), closing(results), _progress() as progress:
        bar = progress.add_task("", total=games)
        for result in results:
            standings.add(result)
            progress.advance(bar)
    if as_json:
        echo(json.dumps(_report(contest, seed, standings)))
        for row in standings:  # apart, so that the JSON is the same on every run
            mean, p99 = _milliseconds(row)
            warn(message("arena.timing", bot=row.bot, mean=mean, p99=p99))
    elif standings.games:
        echo("\n".join(_summary(contest, seed, standings)))
    if standings.games < games:
        warn(message("arena.interrupted", done=standings.games, games=games))
        sys.exit(INTERRUPTED)


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        fail(message("arena.bad-option", given=excerpt(text)))
    return name, value


def _progress() -> "Progress":
    from rich.progress import MofNCompleteColumn

    return progress_bar(MofNCompleteColumn())


def _report(contest: Contest, seed: int, standings: Standings) -> dict[str, object]:
    return {
        "game": contest.game,
        "players": len(contest.bots),
        "options": contest.options,
        "seed": seed,
        "games": standings.games,
        "bots": [
            {
                "bot": row.bot,
                "seats": row.seats,
                "win_share": row.win_share,
                "interval": row.interval,
                "mean_score": row.mean_score,
            }
            for row in standings
        ],
    }


def _summary(contest: Contest, seed: int, standings: Standings) -> Iterator[str]:
    players = len(contest.bots)
    yield say("arena.heading", game=contest.game, players=players, count=standings.games, seed=seed)
    if contest.options:
        settings = [f"{name}={str(value).lower()}" for name, value in contest.options.items()]
        yield say("arena.options", options=settings)
    yield ""
    yield from _aligned([[say(f"arena.column.{name}") for name in _COLUMNS], *map(_row, standings)])
    yield ""
    yield say("arena.par", share=f"{1 / players:.1%}")


def _row(row: Standing) -> list[str]:
    low, high = row.interval
    interval = say("arena.interval", low=f"{low:.1%}", high=f"{high:.1%}")
    figures = [str(row.seats), f"{row.win_share:.1%}", interval, f"{row.mean_score:.1f}"]
    return [printed(row.bot), *figures, *_milliseconds(row)]


def _milliseconds(row: Standing) -> tuple[str, str]:
    return f"{row.timings.mean() * 1000:.2f}", f"{row.timings.percentile(99) * 1000:.2f}"


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    """Names to the left and figures to the right. A Chinese character takes two columns."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        yield "  ".join([row[0] + gaps[0], *figures])

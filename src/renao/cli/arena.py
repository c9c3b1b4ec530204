"""`renao arena`: bots against each other, with win shares as a table or as JSON."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from renao.cli import running
from renao.cli.flags import (
    AsJson,
    GameName,
    Games,
    Scheduler,
    Seed,
    Settings,
    Workers,
    read_settings,
)
from renao.cli.running import Run
from renao.cli.terminal import aligned, echo, printed, say
from renao.core.options import as_typed
from renao.lab.contest import Contest
from renao.lab.entrants import KNOWN
from renao.lab.standings import Standing, Standings

_COLUMNS = ("bot", "seats", "wins", "interval", "score", "mean-ms", "p99-ms")


def arena(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT", help=say("arena.help.bots", known=KNOWN)),
    ],
    games: Games = 400,
    seed: Seed = 0,
    option: Settings = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    contest = Contest.read(game, bots, read_settings(option))
    standings = Standings(contest.bots)
    run = Run(range(seed, seed + games), workers, scheduler)
    run.play(contest.play, contest.bots, standings.add)
    if as_json:
        echo(json.dumps(_report(contest, seed, standings)))
        running.warn_of_timings(standings)
    elif standings.games:
        echo("\n".join(_summary(contest, seed, standings)))
    run.exit_if_short()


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
        yield say("arena.options", options=as_typed(contest.options))
    yield ""
    titles = [say(f"arena.column.{name}") for name in _COLUMNS]
    yield from aligned([titles, *map(_row, standings)])
    yield ""
    yield say("arena.par", share=f"{1 / players:.1%}")


def _row(row: Standing) -> list[str]:
    low, high = row.interval
    interval = say("arena.interval", low=f"{low:.1%}", high=f"{high:.1%}")
    figures = [str(row.seats), f"{row.win_share:.1%}", interval, f"{row.mean_score:.1f}"]
    return [printed(row.bot), *figures, *running.milliseconds(row)]

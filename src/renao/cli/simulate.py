"""`renao simulate`: many games of one setting, or of two, and what they say of its balance."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from renao.cli import running
from renao.cli.flags import (
    AsJson,
    GameName,
    Games,
    Lang,
    Scheduler,
    Seed,
    Settings,
    Workers,
    language_of,
    read_list,
    read_settings,
)
from renao.cli.folders import expanded
from renao.cli.running import Run
from renao.cli.terminal import Voice, aligned, echo, fail, printed, say, warn
from renao.core.errors import RenaoError
from renao.core.game import USUAL_PLAYERS
from renao.core.messages import message
from renao.lab import exports, findings
from renao.lab.balance import Balance, Ledger
from renao.lab.contest import Contest
from renao.lab.entrants import KNOWN
from renao.lab.experiment import LETTERS, Experiment, Outcome
from renao.lab.findings import Column, Finding
from renao.registry import find_game
from renao.system import check_writable, holding_ctrl_c, writing


def simulate(
    game: GameName,
    players: Annotated[int | None, typer.Option(metavar="N", help=say("lab.help.players"))] = None,
    games: Games = 1000,
    seed: Seed = 0,
    bots: Annotated[
        list[str] | None,
        typer.Option(metavar="BOT,...", help=say("lab.help.bots", known=KNOWN)),
    ] = None,
    option: Settings = None,
    compare: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help=say("lab.help.compare"))
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help=say("lab.help.csv"))] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="PATH", help=say("lab.help.records"))
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help=say("lab.help.report"))
    ] = None,
    lang: Lang = None,
) -> None:
    language, options = language_of(lang), read_settings(option)
    settings = [_setting(game, players, read_list(bots) or ["normal"], options)]
    if compare:
        settings.append(_changed(settings[0], read_settings(compare)))
    csv, records, report = _apart(csv, records, report)
    write_report = _reporter(report, language)
    run = Run(range(seed, seed + games), workers, scheduler)
    files: list[exports.Export] = [exports.Rows(csv, settings)] if csv else []
    files += [exports.records_at(records, run.seeds)] if records else []
    ledgers = [Ledger(setting, seed) for setting in settings]
    failure = _play(run, Experiment(settings, keeps_records=bool(records)), ledgers, files)
    if run.done or not failure:
        with holding_ctrl_c():  # a second one must not cost what the first has kept
            balances = [ledger.balance() for ledger in ledgers]
            _print(balances, as_json, Voice(language))
            write_report(balances)
        running.warn_of_timings(row for ledger in ledgers for row in ledger.standings)
        played, seconds = run.done * len(settings), f"{run.seconds:.1f}"
        warn(message("lab.took", count=played, seconds=seconds))
    if failure:
        raise failure
    run.exit_if_short()


def _setting(
    game: str, players: object, bots: Sequence[str], options: Mapping[str, object]
) -> Contest:
    """One bot takes every seat. Several take one each."""
    if players is None:
        players = len(bots) if len(bots) > 1 else USUAL_PLAYERS
    count = find_game(game).check_players(players)
    if len(bots) not in (1, count):
        fail(message("lab.bots-and-players", count=len(bots), players=count))
    return Contest.read(game, [*bots] * (count // len(bots)), options)


def _changed(first: Contest, changes: dict[str, str]) -> Contest:
    bots = read_list([changes.pop("bots")]) if "bots" in changes else []
    players: object = changes.pop("players", None)
    if isinstance(players, str) and players.strip().isdecimal() and len(players) < 10:
        players = int(players)
    if players is None and len(bots) < 2:
        players = len(first.bots)
    same = first.bots[:1] if len(set(first.bots)) == 1 else first.bots
    second = _setting(first.game, players, bots or same, {**first.options, **changes})
    if second == first:
        fail(message("lab.same-setting"))
    return second


def _apart(*paths: Path | None) -> list[Path | None]:
    found = [path and expanded(path) for path in paths]
    named = [path.resolve() for path in found if path]
    for path in named:
        if named.count(path) > 1:
            fail(message("lab.same-file", file=str(path)))
    return found


def _reporter(path: Path | None, language: str) -> Callable[[Sequence[Balance]], None]:
    """A missing extra or a bad path is found now, before any game is played."""
    if path is None:
        return lambda _: None
    from renao.lab.report import page

    check_writable(path)

    def write(balances: Sequence[Balance]) -> None:
        if balances[0].games:
            html = page(balances, language)
            with writing(path):
                path.write_text(html, encoding="utf-8")

    return write


def _play(
    run: Run, experiment: Experiment, ledgers: Sequence[Ledger], files: Sequence[exports.Export]
) -> RenaoError | None:
    """A failure is handed back, so that the games before it can be reported first."""

    def keep(games: Sequence[Outcome]) -> None:
        for file in files:
            file.add(games)
        for ledger, game in zip(ledgers, games, strict=True):
            ledger.add(game)

    try:
        with ExitStack() as stack:
            for file in files:
                stack.enter_context(closing(file))
            bots = [bot for setting in experiment.settings for bot in setting.bots]
            run.play(experiment.play, bots, keep)
    except RenaoError as failure:
        return failure
    return None


def _print(balances: Sequence[Balance], as_json: bool, voice: Voice) -> None:
    if as_json:
        first, *others = map(asdict, balances)
        echo(json.dumps(first | {"compared": others[0] if others else None}))
    elif balances[0].games:
        echo("\n\n".join("\n".join(part) for part in _summary(balances, voice)))


def _summary(balances: Sequence[Balance], voice: Voice) -> Iterator[Iterable[str]]:
    is_pair, introductions = len(balances) > 1, findings.introductions(balances, voice)
    for letter, (heading, *lines) in zip(LETTERS, introductions, strict=False):
        yield [f"[{letter}] {heading}" if is_pair else heading, *lines]
    for finding, figures in findings.side_by_side(balances, voice):
        if is_pair:
            yield from (_comparison(finding.title, columns, voice) for columns in figures)
        else:
            yield _table(finding, voice)


def _table(finding: Finding, voice: Voice) -> Iterator[str]:
    columns, interval = finding.columns, voice("arena.column.interval")
    rows = [[finding.title, *(cell for each in columns for cell in (each.title, interval))]]
    for name in columns[0].values:
        pairs = [findings.cells(each.values[name], each.is_share, voice) for each in columns]
        rows.append([printed(name), *(cell for pair in pairs for cell in pair)])
    return aligned(rows)


def _comparison(topic: str, columns: Sequence[Column], voice: Voice) -> Iterator[str]:
    """Only the difference has room for its interval."""
    title = voice("lab.table", topic=topic, figure=columns[0].title)
    rows = [[title, *LETTERS, findings.DIFFERENCE, voice("arena.column.interval")]]
    for name, (first, second, gap) in findings.rows(columns, voice).items():
        rows.append([printed(name), first[0], second[0], *gap])
    return aligned(rows)

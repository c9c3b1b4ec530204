"""`renao review`: a recorded game's win chances and costliest decisions, in words or as JSON."""

import json
import time
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer
from rich.cells import cell_len

from renao import registry
from renao.bots.coach.hints import Hint
from renao.bots.coach.review import BestMove, Mistake, Review
from renao.cli.flags import LangFlag, language_of
from renao.cli.record_input import FileArgument, GameNumberFlag, as_argument, find_seat, read_game
from renao.cli.terminal import TerminalTranslator, echo, printed, progress_bar, say
from renao.core.messages import Message, excerpt
from renao.rooms.names import MAX_NAME

_MOST_SECONDS = 30
_COLUMNS = 48
_BARS = "▁▂▃▄▅▆▇█"


def review(
    file: FileArgument,
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help=say("cli.help.review.seat"))
    ] = None,
    seconds: Annotated[
        int,
        typer.Option(min=1, max=_MOST_SECONDS, metavar="N", help=say("cli.help.review.seconds")),
    ] = registry.REVIEW_SECONDS,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.help.review.json"))] = False,
    lang: LangFlag = None,
    number: GameNumberFlag = None,
) -> None:
    language, record = language_of(lang), read_game(file, number).record()
    seats = range(len(record["players"])) if seat is None else [find_seat(seat, record["players"])]
    with progress_bar() as progress:
        bar = progress.add_task("", total=1)
        left = seconds - time.process_time()  # starting up counts
        found = registry.review(
            record, seats, left, lambda done: progress.update(bar, completed=done)
        )
    names = [excerpt(name, MAX_NAME) for name in record["players"]]
    if as_json:
        echo(json.dumps(_report(found, language, names)))
        return
    translator = TerminalTranslator(language, names)
    echo("\n".join(_graph(found, translator, names)))
    source = as_argument(file) + ("" if number is None else f" --game {number}")
    for each in seats:
        echo("\n" + "\n".join(_decisions(found, each, language, names, source)))
    echo("\n" + translator("cli.review.method", judged=found.judged, decisions=found.decisions))
    if found.rough:
        echo(translator("review.rough"))


def _report(found: Review, language: str, names: list[str]) -> dict[str, object]:
    def told(hint: Hint, seat: int) -> dict[str, object]:
        translator = TerminalTranslator(language, names, seat)
        words = {"label": translator.say(hint.label), "reason": translator.say(hint.reason)}
        return {"move": hint.move, "win_chance": hint.win_chance} | words

    def place(each: Mistake | BestMove) -> dict[str, object]:
        when = each.when and TerminalTranslator(language, names, each.seat).say(each.when)
        played = told(each.played, each.seat)
        return {"number": each.number, "seat": each.seat, "when": when, "played": played}

    return {
        "graph": [{"number": point.number, "chances": point.chances} for point in found.graph],
        "mistakes": [
            place(each) | {"better": told(each.better, each.seat)} for each in found.mistakes
        ],
        "best": [
            place(each) | {"runner_up": told(each.runner_up, each.seat)} for each in found.best
        ],
        "judged": found.judged,
        "decisions": found.decisions,
        "rough": found.rough,
    }


def _graph(found: Review, translator: TerminalTranslator, names: Sequence[str]) -> Iterator[str]:
    """A row for each player."""
    numbers = [point.number for point in found.graph]
    columns = min(_COLUMNS, numbers[-1] + 1)
    shown = [
        found.graph[bisect_right(numbers, numbers[-1] * column // max(1, columns - 1)) - 1]
        for column in range(columns)
    ]
    yield translator("cli.review.graph", game=found.game, low=_BARS[0], high=_BARS[-1])
    labels = [printed(name) for name in names]
    for seat, label in enumerate(labels):
        gap = " " * (max(map(cell_len, labels)) - cell_len(label))
        steps = [min(int(point.chances[seat] * len(_BARS)), len(_BARS) - 1) for point in shown]
        line = "".join(_BARS[step] for step in steps)
        yield f"  {label}{gap}  {line} {shown[-1].chances[seat]:4.0%}"


def _decisions(
    found: Review, seat: int, language: str, names: list[str], source: str
) -> Iterator[str]:
    own = [mistake for mistake in found.mistakes if mistake.seat == seat]
    heading, translator = (TerminalTranslator(language, names, viewer) for viewer in (None, seat))
    yield heading("cli.review.costliest", seat=seat, count=len(own))
    for mistake in own:
        yield from _decision(mistake, translator, source)
    for best in found.best:
        if best.seat == seat:
            yield heading("cli.review.best", seat=seat)
            yield from _decision(best, translator, source)


def _decision(
    each: Mistake | BestMove, translator: TerminalTranslator, source: str
) -> Iterator[str]:
    def line(code: str, hint: Hint, **more: Message) -> str:
        return translator(code, move=hint.label, chance=f"{hint.win_chance:.0%}", **more)

    assert each.when is not None
    yield line("cli.review.chosen", each.played, when=each.when)
    if isinstance(each, Mistake):
        yield line("cli.review.better", each.better)
        yield translator("cli.review.why", reason=each.better.reason)
    else:
        yield line("cli.review.runner-up", each.runner_up)
        yield translator("cli.review.why", reason=each.played.reason)
    yield translator("cli.review.see", command=f"renao replay {source} --before {each.number + 1}")

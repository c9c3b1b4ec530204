"""`renao replay`: a recorded game in words, or its outcome as JSON."""

import json
import sys
from collections.abc import Iterator
from io import FileIO
from typing import Annotated

import typer

import renao
from renao.cli.terminal import Voice, can_show, echo, fail, say, users_language, warn
from renao.core import record
from renao.core.messages import Message, excerpt, message
from renao.core.options import Value
from renao.core.state import State
from renao.locales import LANGUAGES, best_language
from renao.locales.narration import narrate

STANDARD_INPUT = "-"


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help=say("cli.help.replay.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.help.replay.json"))] = False,
    lang: Annotated[
        str | None,
        typer.Option(metavar="LANG", help=say("cli.help.replay.lang", known=[*LANGUAGES])),
    ] = None,
) -> None:
    language = users_language() if lang is None else _language(lang)
    state = renao.replay(record.parse(_read(file)))
    if as_json:
        outcome = {"over": state.is_over, "to_move": state.to_move}
        echo(json.dumps(outcome | {"scores": state.scores(), "winners": state.winners()}))
        return
    names = state.record()["players"]
    voice = Voice(language, names)
    for section in (_heading(state, names), _story(state), _scores(state)):
        echo("".join(voice.say(line) + "\n" for line in section))
    echo(voice.say(_outcome(state, names)))


def _language(tag: str) -> str:
    language = best_language([tag])
    if language == "en" and not tag.lower().startswith("en"):
        fail(message("cli.unknown-language", given=excerpt(tag), known=[*LANGUAGES]))
    if not can_show(language):
        warn(message("cli.cannot-show", language=language, encoding=sys.stdout.encoding))
        return "en"
    return language


def _read(file: str) -> bytes:
    """Unbuffered, and at most one byte past the limit: enough to tell that a file is too large."""
    try:
        with FileIO(0 if file == STANDARD_INPUT else file) as source:
            data = b""
            while chunk := source.read(record.MAX_BYTES + 1 - len(data)):
                data += chunk
            return data
    except FileNotFoundError:
        fail(message("cli.replay.missing", file=file))
    except IsADirectoryError:
        fail(message("cli.replay.folder", file=file))
    except OSError as error:
        fail(message("cli.replay.unreadable", file=file, cause=error.strerror or str(error)))


def _heading(state: State, names: list[str]) -> Iterator[Message]:
    yield message("cli.replay.heading", game=state.game, names=names)
    for name, value in state.record()["options"].items():
        option = f"{state.game}.option.{name}"
        yield message("cli.replay.option", option=message(option), value=_setting(option, value))


def _setting(option: str, value: Value) -> Message | int:
    if isinstance(value, bool):
        return message("app.on" if value else "app.off")
    return value if isinstance(value, int) else message(f"{option}.{value}")


def _story(state: State) -> Iterator[Message]:
    for event in state.journal.open_events():
        yield from narrate(state.game, event)


def _scores(state: State) -> Iterator[Message]:
    view = state.view(None)
    yield message("cli.replay.final-scores" if state.is_over else "cli.replay.scores")
    for seat, (score, lines) in enumerate(zip(view.scores, view.breakdown, strict=True)):
        yield message("cli.replay.score", seat=seat, count=score)
        for line in lines:
            item = message(f"{state.game}.{line.item}")
            yield message("cli.replay.score-line", item=item, count=line.count, points=line.points)


def _outcome(state: State, names: list[str]) -> Message:
    code, seats = ("winners", state.winners()) if state.is_over else ("waiting", state.waiting)
    return message(f"cli.replay.{code}", names=[names[seat] for seat in seats], count=len(seats))

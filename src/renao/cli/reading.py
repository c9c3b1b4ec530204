"""What the commands that read a record share: the file, and the language to tell it in."""

import sys
from io import FileIO
from typing import Annotated

import typer

import renao
from renao.cli.terminal import can_show, fail, say, users_language, warn
from renao.core import record
from renao.core.messages import excerpt, message
from renao.core.state import State
from renao.locales import LANGUAGES, best_language

STANDARD_INPUT = "-"

File = Annotated[str, typer.Argument(metavar="FILE", help=say("cli.help.replay.file"))]
Lang = Annotated[
    str | None, typer.Option(metavar="LANG", help=say("cli.help.lang", known=[*LANGUAGES]))
]


def read_game(file: str) -> State:
    return renao.replay(record.parse(_read(file)))


def language_of(tag: str | None) -> str:
    if tag is None:
        return users_language()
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

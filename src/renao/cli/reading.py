"""What the commands that read a record share: the file, and its players."""

import os
from io import FileIO
from typing import Annotated, Any

import typer

import renao
from renao.cli.terminal import fail, say
from renao.core import record
from renao.core.messages import excerpt, message
from renao.core.state import State
from renao.core.words import tidy
from renao.extras import as_command
from renao.tables.names import MAX_NAME

STANDARD_INPUT = "-"

File = Annotated[str, typer.Argument(metavar="FILE", help=say("cli.help.replay.file"))]


def read_game(file: str) -> State:
    return renao.replay(read_record(file))


def read_record(file: str) -> Any:
    return record.parse(_read(file))


def as_argument(file: str) -> str:
    """For a command that the user is told to type."""
    if file == STANDARD_INPUT:
        return "FILE"
    return as_command([os.curdir + os.sep + file if file.startswith("-") else file])


def find_seat(given: str, names: list[str]) -> int:
    """A number is always a seat, so that every player can be asked for."""
    numbers = [str(seat) for seat in range(len(names))]
    if tidy(given) in numbers:
        return numbers.index(tidy(given))
    exact = [seat for seat, name in enumerate(names) if name == given]
    named = exact or [seat for seat, name in enumerate(names) if tidy(name) == tidy(given)]
    if len(named) != 1:
        known = [f"{seat} {excerpt(name, MAX_NAME)}" for seat, name in enumerate(names)]
        code = "cli.review.shared-name" if named else "cli.review.no-such-seat"
        fail(message(code, given=excerpt(given), known=known))
    return named[0]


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

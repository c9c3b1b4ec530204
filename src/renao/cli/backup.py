"""`renao backup` and `renao restore`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from renao.cli.folders import data_folder, expanded
from renao.cli.terminal import echo, say, warn
from renao.core.messages import Message, excerpt, message

if TYPE_CHECKING:
    from renao.storage.salvage import Damage

DataFlag = Annotated[
    Path | None, typer.Option(metavar="DIR", envvar="RENAO_DATA", help=say("serve.help.data"))
]
DatabaseFlag = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="RENAO_DATABASE", help=say("serve.help.database")),
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("backup.help.file"))],
    data: DataFlag = None,
    database: DatabaseFlag = None,
) -> None:
    # These take a while to import, which the other commands should not pay.
    from renao.storage.backup import back_up
    from renao.storage.opening import find_database

    source = find_database(database, data_folder(data))
    reports: list[Damage] = []
    count = back_up(source, expanded(file), reports.append)
    echo(say("backup.done", count=count, file=str(file)))
    for damage in reports:
        for warning in _warnings(damage, source.name):
            warn(warning)
        if damage.has_bad_pages or damage.flawed:
            sys.exit(1)  # so that no script throws an older backup away


def _warnings(damage: "Damage", path: str) -> Iterator[Message]:
    if damage.has_bad_pages:
        yield message("backup.bad-pages", path=path)
    for code, tables in (
        ("backup.left-out", damage.left_out),
        ("backup.doubtful", damage.doubtful),
        ("backup.flawed", damage.flawed),
    ):
        if tables:
            yield message(code, codes=[excerpt(table) for table in tables])
    if damage.hides_tables:
        yield message("backup.hidden")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("restore.help.file"))],
    data: DataFlag = None,
    database: DatabaseFlag = None,
) -> None:
    from renao.storage.backup import restore
    from renao.storage.checksum import read_header
    from renao.storage.opening import find_database

    target = find_database(database, data_folder(data))
    echo(say("restore.done", count=restore(expanded(file), target), path=target.name))
    if not read_header(expanded(file)).is_marked:
        echo(say("restore.unchecked"))

"""`renao backup` and `renao restore`."""

from pathlib import Path
from typing import Annotated

import typer

from renao.cli.folders import data_folder, expanded
from renao.cli.terminal import echo, say

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", envvar="RENAO_DATA", help=say("serve.help.data"))
]
Url = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="RENAO_DATABASE", help=say("serve.help.database")),
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("backup.help.file"))],
    data: Data = None,
    database: Url = None,
) -> None:
    # These take a while to import, which the other commands should not pay.
    from renao.storage.backup import back_up
    from renao.storage.opening import find_database

    count = back_up(find_database(database, data_folder(data)), expanded(file))
    echo(say("backup.done", count=count, file=str(file)))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("restore.help.file"))],
    data: Data = None,
    database: Url = None,
) -> None:
    from renao.storage.backup import restore
    from renao.storage.opening import find_database

    target = find_database(database, data_folder(data))
    echo(say("restore.done", count=restore(expanded(file), target), path=target.name))

"""`renao serve`, which is also what `renao` alone does."""

import contextlib
import io
import logging
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from renao.cli.terminal import echo, say, warn
from renao.core.errors import RenaoError
from renao.core.messages import message

if TYPE_CHECKING:
    from renao.server.doors import Doors

DEFAULT_PORT = 8642


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help=say("serve.help.host"))
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help=say("serve.help.port"))
    ] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=say("serve.help.data"))] = None,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="RENAO_DATABASE", help=say("serve.help.database")),
    ] = None,
    keep_days: Annotated[
        int,
        typer.Option(
            min=0, metavar="N", envvar="RENAO_KEEP_DAYS", help=say("serve.help.keep-days")
        ),
    ] = 0,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=say("serve.help.no-browser"))
    ] = False,
    lan: Annotated[bool, typer.Option("--lan", help=say("serve.help.lan"))] = False,
) -> None:
    # These take a second to import, which the other commands should not pay.
    import asyncio

    from renao.server.app import run
    from renao.server.doors import Doors
    from renao.storage.opening import open_store

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    folder = platformdirs.user_data_path("renao", appauthor=False) if data is None else data
    with contextlib.suppress(RuntimeError):  # no such user, so the "~" is part of a name
        folder = folder.expanduser()
    doors = Doors(host, port, folder)
    with contextlib.closing(open_store(database, folder)) as store:
        if lan:
            _open_every_network(doors)
        doors.reopen()
        _greet(doors, None if database else folder)
        if not no_browser:  # a browser in a terminal would hold us up until it was closed
            threading.Thread(target=webbrowser.open, args=[doors.own_url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(run(store, doors, keep_days))


def _open_every_network(doors: "Doors") -> None:
    """One that will not open, such as a sleeping VPN, does not keep phones off the others."""
    from renao.server.network import networks

    found = networks()
    if not found and not doors.addresses():
        warn(message("serve.no-network"))
    for network in reversed(found):  # people are invited to the last one opened
        try:
            doors.open(network.address)
        except RenaoError as error:
            warn(error.reason)


def _greet(doors: "Doors", folder: Path | None) -> None:
    from renao.server.network import url_for

    echo(say("serve.running", url=doors.own_url))
    if urls := [url_for(address, doors.port) for address in doors.addresses()]:
        echo(say("serve.phones", urls=urls))
        _print_qr(urls[0])
    if folder is not None:
        echo(say("serve.data", folder=str(folder)))
    echo(say("serve.stop"))


def _print_qr(url: str) -> None:
    """Black on white whatever the terminal's colours, with spaces, which every code page has."""
    import segno
    from rich.console import Console
    from rich.text import Text

    code = segno.make_qr(url, error="l")
    console = Console(highlight=False)
    if console.color_system is None:
        picture = io.StringIO()
        code.terminal(out=picture, compact=True, border=2)
        with contextlib.suppress(UnicodeEncodeError):
            picture.getvalue().encode(console.encoding)
            echo(picture.getvalue())
        return
    for row in code.matrix_iter(border=2):
        cells = [("  ", "on black" if dark else "on bright_white") for dark in row]
        console.print(Text.assemble(*cells), no_wrap=True, crop=False)

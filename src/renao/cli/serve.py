"""`renao serve`, which is also what `renao` alone does."""

import contextlib
import io
import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from renao.cli.folders import data_folder
from renao.cli.owner import open_browser, owner_key, owner_url
from renao.cli.terminal import echo, say, warn
from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.system import is_engine_compiled

if TYPE_CHECKING:
    from renao.server.transport.listeners import Listeners

DEFAULT_PORT = 8642
USUAL_PORTS = (DEFAULT_PORT, 8643, 8644, 18642, 28642)  # Windows may reserve hundreds in a row


def _setting(name: str) -> dict[str, Any]:
    return {"envvar": f"RENAO_{name.upper().replace('-', '_')}", "help": say(f"serve.help.{name}")}


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", **_setting("host"))] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", **_setting("port"))
    ] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", **_setting("data"))] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", **_setting("no-browser"))] = False,
    lan: Annotated[bool, typer.Option("--lan", **_setting("lan"))] = False,
    public_url: Annotated[str | None, typer.Option(metavar="URL", **_setting("public-url"))] = None,
    trusted_proxies: Annotated[
        str, typer.Option(metavar="LIST", **_setting("trusted-proxies"))
    ] = "",
    database: Annotated[str | None, typer.Option(metavar="URL", **_setting("database"))] = None,
    keep_days: Annotated[
        int, typer.Option(min=0, max=36500, metavar="N", **_setting("keep-days"))
    ] = 0,
    no_limits: Annotated[bool, typer.Option("--no-limits", **_setting("no-limits"))] = False,
    verbose: Annotated[bool, typer.Option("--verbose", **_setting("verbose"))] = False,
) -> None:
    # These take a second to import, which the other commands should not pay.
    import asyncio

    from renao.cli import running
    from renao.server.app import run
    from renao.server.logs import start_logging
    from renao.server.settings import Settings, read_proxies, read_public_url
    from renao.server.transport.eventloop import new_event_loop
    from renao.server.transport.listeners import Listeners
    from renao.service.limits import Limits
    from renao.storage.database import BadDatabase
    from renao.storage.opening import open_store

    start_logging(verbose, database)
    settings = Settings(
        public_url=read_public_url(public_url) if public_url else None,
        trusted_proxies=read_proxies(trusted_proxies),
        keep_days=keep_days,
        limits=Limits().lifted() if no_limits else Limits(),
    )
    folder = data_folder(data)
    opens_browser = not (no_browser or public_url)
    if port is None and not opens_browser:  # nobody would be shown another port
        port = DEFAULT_PORT
    listen = partial(Listeners, host, data=folder, settings=settings)
    fixed = None if port is None else listen(port)
    with contextlib.ExitStack() as stack:
        try:
            if not database:  # first, or a newer Renao would migrate a running one's database
                stack.enter_context(running.sole_server(folder))
        except BadDatabase:
            if fixed or not (url := running.address(folder)):
                raise
            url = owner_url(url, owner_key(folder))
            echo(say("serve.already-running", url=url))
            open_browser(url, folder)
            return
        store = stack.enter_context(contextlib.closing(open_store(database, folder)))
        listeners = fixed or _on_a_free_port(listen)
        if not public_url:  # there, what is printed goes to a service's log
            listeners.settings = replace(settings, owner_key=owner_key(folder))
        if not database:
            running.announce(folder, listeners.own_url)
        if lan:
            _open_every_network(listeners)

        def on_ready() -> None:
            url = owner_url(listeners.own_url, listeners.settings.owner_key)
            _greet(listeners, url, None if database else folder)
            if opens_browser:  # one in a terminal would hold us up until it closed
                threading.Thread(target=open_browser, args=[url, folder], daemon=True).start()

        with (
            contextlib.suppress(KeyboardInterrupt),
            asyncio.Runner(loop_factory=new_event_loop) as runner,
        ):
            runner.run(run(store, listeners, on_ready))


def _on_a_free_port(listen: Callable[[int], "Listeners"]) -> "Listeners":
    """The same one each time if it can be, since a browser remembers its seats by the port."""
    for port in USUAL_PORTS:
        with contextlib.suppress(RenaoError):  # in use or, on Windows, reserved
            return listen(port)
    return listen(0)


def _open_every_network(listeners: "Listeners") -> None:
    """One that will not open, such as a sleeping VPN, does not keep phones off the others."""
    from renao.server.transport.network import networks

    found = networks()
    if not found and not listeners.addresses():
        warn(message("serve.no-network"))
    for network in reversed(found):  # people are invited to the last one opened
        try:
            listeners.open(network.address)
        except RenaoError as error:
            warn(error.reason)


def _greet(listeners: "Listeners", url: str, folder: Path | None) -> None:
    from renao.server.transport.network import url_for

    echo(say("serve.running", url=url))
    if listeners.settings.owner_key is not None:
        echo(say("serve.private"))
    if listeners.reopened_for:
        echo(say("serve.reopened", codes=listeners.reopened_for))
    if listeners.settings.public_url is not None:
        echo(say("serve.public", url=str(listeners.settings.public_url)))
    elif urls := [url_for(address, listeners.port) for address in listeners.addresses()]:
        echo(say("serve.phones", urls=urls))
        _print_qr(urls[0])
    if folder is not None:
        echo(say("serve.data", folder=str(folder)))
    if not is_engine_compiled():
        echo(say("serve.uncompiled"))
    echo(say("serve.stop-window" if sys.platform == "win32" else "serve.stop"))


def _print_qr(url: str) -> None:
    """Black on white whatever the terminal's colours, if it has any."""
    import segno
    from rich.console import Console
    from rich.text import Text

    code = segno.make_qr(url, error="l")
    console = Console(highlight=False)
    if console.color_system is None:
        picture = io.StringIO()
        code.terminal(out=picture, compact=True, border=2)
        echo(picture.getvalue())
        return
    for row in code.matrix_iter(border=2):
        cells = [("  ", "on black" if dark else "on bright_white") for dark in row]
        console.print(Text.assemble(*cells), no_wrap=True, crop=False)

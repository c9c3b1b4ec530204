"""The `renao` command. Each subcommand is a module."""

import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from renao.cli.terminal import echo, fail, say, use_utf8
from renao.core.errors import RenaoError
from renao.system import is_engine_compiled

_OWN_FLAGS = ("-h", "--help", "--version")
# By name, which is its function's too: its module, and the key of its help.
_COMMANDS = {
    "serve": ("serve", "cli.help.serve"),
    "play": ("play", "play.help"),
    "replay": ("replay", "cli.help.replay"),
    "review": ("review", "cli.help.review"),
    "arena": ("arena", "arena.help"),
    "join": ("join", "remote.help"),
    "simulate": ("simulate", "lab.help"),
    "backup": ("backup", "backup.help"),
    "restore": ("backup", "restore.help"),
}
_LIST_OPTIONS = ("play", "arena", "simulate")  # their help ends with the games' options


def load_command(name: str) -> Any:
    from renao.cli.flags import options_help

    module, key = _COMMANDS[name]
    function = getattr(import_module(f"{__name__}.{module}"), name)
    alone = typer.Typer(add_completion=False, rich_markup_mode=None)
    alone.command(help=say(key), epilog=options_help() if name in _LIST_OPTIONS else None)(function)
    return typer.main.get_command(alone)


class _LazyGroup(TyperGroup):
    """Lists every command, and imports only the one that is run."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for name, (_, key) in _COMMANDS.items():
            self.add_command(TyperCommand(name, help=say(key)))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args and args[0] in _COMMANDS:
            self.add_command(load_command(args[0]))
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=_LazyGroup,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # slow to import

        build = "compiled" if is_engine_compiled() else "uncompiled"
        echo(say(f"cli.version.{build}", version=version("renao")))
        raise typer.Exit


@app.callback(help=say("cli.help"))
def _options(
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help=say("cli.help.version")
        ),
    ] = False,
) -> None:
    pass


def with_command(arguments: list[str]) -> list[str]:
    """Where no command is named, it is `serve`."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        return ["serve", *arguments]
    return arguments


def main() -> None:
    use_utf8()
    try:
        app(with_command(sys.argv[1:]), prog_name="renao")
    except RenaoError as error:
        fail(error.reason)

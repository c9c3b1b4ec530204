"""Bots by name: a level, or a user's own class as `module:Class`."""

import importlib
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from renao import registry
from renao.bots import Bot
from renao.bots.expert import check_effort
from renao.core.errors import BadSetup
from renao.core.messages import Message, as_text, excerpt, message
from renao.core.words import tidy

KNOWN_BOTS = [*registry.BOTS, "expert@EFFORT"]
_LONGEST_CAUSE = 400
_EFFORT = re.compile(r"expert ?@ ?(\d{1,20})")


@dataclass(frozen=True)
class BotSource:
    """A user's module, on its way to a machine that may not have it."""

    module: str
    path: str
    code: bytes


def read_name(given: str) -> str:
    """The one spelling of a bot's name. None of a user's code runs here."""
    if tidy(given) in registry.BOTS:
        return registry.find_level(given)
    if effort := _EFFORT.fullmatch(tidy(given)):
        return f"expert@{check_effort(int(effort[1]))}"
    module, _, kind = given.strip().partition(":")
    if module.endswith(".py") or not all(map(str.isidentifier, [*module.split("."), kind])):
        raise BadSetup(message("arena.unknown-bot", name=excerpt(given), known=KNOWN_BOTS))
    return given.strip()


def sources_of(names: Iterable[str]) -> list[BotSource]:
    """The modules of these bots that are single files in the current folder."""
    sources = []
    for module in sorted({name.partition(":")[0] for name in names if ":" in name}):
        path = Path(f"{module}.py").absolute()
        if "." not in module and path.is_file():
            with _importing(module):
                sources.append(BotSource(module, str(path), path.read_bytes()))
    return sources


def import_sources(sources: Iterable[BotSource]) -> None:
    """Import these, in place of any that this process had."""
    bot_factory.cache_clear()
    for source in sources:
        module = sys.modules[source.module] = ModuleType(source.module)
        module.__file__ = source.path
        with _importing(source.module):
            exec(compile(source.code, source.path, "exec"), vars(module))


@contextmanager
def _importing(module: str) -> Iterator[None]:
    try:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        yield
    except BaseException as error:  # a script may well call sys.exit()
        reason = message("arena.cannot-import", module=module, cause=describe(error, f"{module}:"))
        raise BadSetup(reason) from error


@cache
def bot_factory(name: str) -> Callable[[int], Bot]:
    """What makes the named bot from a seed. A user's module is imported from the current folder."""
    if ":" not in name:
        level, _, effort = name.partition("@")
        return partial(registry.make_bot, level, effort=int(effort) if effort else None)
    module, _, attribute = name.partition(":")
    with _importing(module):
        kind: Any = getattr(importlib.import_module(module), attribute, None)
    if not isinstance(kind, type):
        raise BadSetup(message("arena.no-class", module=module, name=attribute))
    if not issubclass(kind, Bot):
        raise BadSetup(message("arena.no-choose", bot=name))
    construct: Callable[..., Bot] = kind
    if _takes_seed(kind):
        return lambda seed: construct(seed=seed)
    return lambda _: construct()


def describe(error: BaseException, name: str) -> str | Message:
    """An exception on one line, with the last place that it passed in the named bot's package."""
    cause = excerpt(f"{type(error).__name__}: {as_text(error)}".removesuffix(": "), _LONGEST_CAUSE)
    if ":" not in name:
        return cause
    package = name.partition(":")[0].partition(".")[0]
    for frame, line in reversed([*traceback.walk_tb(error.__traceback__)]):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            file = Path(frame.f_code.co_filename).name
            return message("arena.raised-at", cause=cause, file=file, line=line)
    return cause


def _takes_seed(kind: type) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:  # a compiled class may have no signature
        return False

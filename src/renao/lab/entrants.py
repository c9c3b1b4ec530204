"""Bots by name: a level, or a user's own class as `module:Class`."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from renao import registry
from renao.bots import Bot
from renao.core.errors import BadSetup
from renao.core.messages import Message, as_text, excerpt, message
from renao.core.words import tidy

_LONGEST_CAUSE = 400


def read_name(given: str) -> str:
    """The one spelling of a bot's name. None of a user's code runs here."""
    if tidy(given) in registry.BOT_LEVELS:
        return tidy(given)
    module, _, kind = given.partition(":")
    if module.endswith(".py") or not all(map(str.isidentifier, [*module.split("."), kind])):
        known = [*registry.BOT_LEVELS]
        raise BadSetup(message("arena.unknown-bot", name=excerpt(given), known=known))
    return given


@cache
def maker(name: str) -> Callable[[int], Bot]:
    """What makes the named bot from a seed. A user's module is imported from the current folder."""
    if name in registry.BOT_LEVELS:
        return partial(registry.make_bot, name)
    module, _, attribute = name.partition(":")
    try:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        kind: Any = getattr(importlib.import_module(module), attribute, None)
    except BaseException as error:  # a script may well call sys.exit()
        reason = message("arena.cannot-import", module=module, cause=describe(error, name))
        raise BadSetup(reason) from error
    if not isinstance(kind, type):
        raise BadSetup(message("arena.no-class", module=module, name=attribute))
    if not callable(getattr(kind, "choose", None)):
        raise BadSetup(message("arena.no-choose", bot=name))
    if _takes_seed(kind):
        return lambda seed: kind(seed=seed)
    return lambda _: kind()


def describe(error: BaseException, name: str) -> str | Message:
    """An exception on one line, with the last place that it passed in the named bot's package."""
    cause = excerpt(f"{type(error).__name__}: {as_text(error)}".removesuffix(": "), _LONGEST_CAUSE)
    if name in registry.BOT_LEVELS:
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

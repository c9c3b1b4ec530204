"""The catalogues: every sentence, in each language, for the terminal and the browser alike.

A language is a folder of flat JSON files, here and in each game's `locales/`.
`docs/contribute/translating.md` describes the templates.
"""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

LANGUAGES = ("en", "zh-Hant", "zh-Hans")
_TRADITIONAL = {"hant", "tw", "hk", "mo", "traditional"}


def parts(language: str) -> list[Traversable]:
    from renao.registry import GAMES  # slow to import, and the shared entries need no game

    roots = [files(__name__), *(game.locales for game in GAMES.values())]
    return [part for root in roots for part in (root / language).iterdir()]


@cache
def catalogue(language: str) -> dict[str, str]:
    return _merged(parts(language))


@cache
def shared_catalogue(language: str) -> dict[str, str]:
    """Without the games' entries."""
    return _merged((files(__name__) / language).iterdir())


def _merged(chosen: Iterable[Traversable]) -> dict[str, str]:
    entries: dict[str, str] = {}
    for part in chosen:
        entries |= json.loads(part.read_text(encoding="utf-8"))
    return entries


def best_language(tags: Iterable[str]) -> str:
    """The first of these that we speak, from tags such as `zh-TW` or `zh_CN.UTF-8`."""
    for tag in tags:
        first, *rest = "".join(c if c.isalpha() else " " for c in tag.lower()).split() or [""]
        if first in ("zh", "chinese"):
            traditional = "hans" not in rest and _TRADITIONAL.intersection(rest)
            return "zh-Hant" if traditional else "zh-Hans"
        if first == "en":
            break
    return "en"

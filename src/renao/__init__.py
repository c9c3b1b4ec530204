"""Renao: Dintao and Ali's Party, for people and for programs.

The names in `__all__` are the public interface, as `docs/program/python.md` describes it.
The games are imported when first needed, so that `renao --help` does not wait for them.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from renao.bots import Bot
from renao.core import record as _record
from renao.core.chance import seeded
from renao.core.errors import BadRecord, BadSetup, IllegalMove, RenaoError
from renao.core.messages import excerpt, message
from renao.core.printable import Form, Printable
from renao.core.state import State
from renao.core.view import View
from renao.locales.translator import Translator

__all__ = [
    "BadRecord",
    "BadSetup",
    "Bot",
    "IllegalMove",
    "RenaoError",
    "State",
    "View",
    "bot",
    "new_game",
    "replay",
    "view_from_dict",
]


def _draw(view: View, form: Form) -> str:
    from renao.locales.printing import draw

    return draw(view, form)


RenaoError.wording = lambda reason: Translator("en").say(reason)
Printable._draw = _draw


def new_game(
    game: str, players: int | Sequence[str] = 4, seed: int | None = None, **options: object
) -> State:
    """Deal the named game, for a number of players or a list of their names."""
    from renao import registry

    rules = registry.find_game(game)
    if isinstance(players, str) or not isinstance(players, Sequence):
        players = [f"Player {seat + 1}" for seat in range(rules.check_players(players))]
    for name in players:
        if not isinstance(name, str):
            raise BadSetup(message("setup.name", given=excerpt(name)))
    return rules.start(players, options, seeded(seed))


def replay(record: Mapping[str, Any], seed: int | None = None) -> State:
    """The game that a record tells. If it is unfinished, `seed` is for the draws that follow."""
    from renao import registry

    return _record.replay(record, registry.find_game, seeded(seed))


def view_from_dict(fields: Mapping[str, Any]) -> View:
    """The view whose `to_dict()` this is, or that a server has sent. Unknown keys are ignored."""
    from renao.view_reader import read_view  # Pydantic is slow to import, and seldom needed

    return read_view(fields)


def bot(level: str, seed: int | None = None, *, effort: int | None = None) -> Bot:
    """A computer player for any game: a level from `"random"` and `"easy"` up to `"expert"`.

    A character's name, such as `"taro"`, will do as well. `effort` is how many playouts `expert`
    spends on a decision.
    """
    from renao import registry

    return registry.make_bot(level, seed, effort)

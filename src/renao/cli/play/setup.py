"""Who sits where, in a new game or a saved one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import renao
from renao import registry
from renao.bots import Bot
from renao.cli.record_input import STANDARD_INPUT, find_seat, read_record
from renao.cli.terminal import fail
from renao.core.chance import seeded
from renao.core.errors import BadRecord, BadSetup
from renao.core.messages import as_text, excerpt, message
from renao.core.state import State
from renao.core.words import tidy
from renao.locales import catalogue
from renao.rooms.names import MAX_NAME, free_name, name_key, read_name

_LEVEL = "normal"
_THINKING_SECONDS = 2  # so that an uncompiled `expert` keeps nobody waiting


@dataclass(frozen=True)
class GameSetup:
    state: State
    levels: list[str | None]  # by seat; None is a person
    notes: Mapping[str, Any] = field(default_factory=dict)  # other keys of the record it came from

    def bots(self, seed: int | None) -> dict[int, Bot]:
        return {
            seat: registry.make_bot(
                level, None if seed is None else seed + seat, seconds=_THINKING_SECONDS
            )
            for seat, level in enumerate(self.levels)
            if level
        }

    def record(self, state: State) -> dict[str, Any]:
        return {**state.record(), "bots": self.levels, **self.notes}


def new_setup(
    game: str,
    players: int | None,
    people: Sequence[str],
    levels: Sequence[str],
    options: Mapping[str, str],
    seed: int | None,
    language: str,
) -> GameSetup:
    """People sit first, and bots fill the seats after them."""
    rules, words = registry.find_game(game), catalogue(language)
    names = [*map(read_name, people)] or [words["play.default-name"]]
    taken = [*map(name_key, names)]
    for name in names:
        if taken.count(name_key(name)) > 1:
            fail(message("table.name-taken", name=name))
    if players is None and len(levels) > 1:
        players = len(names) + len(levels)
    elif players is None:
        fewest = max(len(names) + len(levels), rules.players[0])
        players = rules.players_near() if len(names) == 1 else fewest
    if rules.check_players(players) < len(names):
        fail(message("play.too-many-names", count=len(names), players=players))
    seated = _levels(levels, players - len(names))
    bot_names = _names_for(seated, words["app.bot-names"].split(","), names)
    state = rules.start([*names, *bot_names], options, seeded(seed))
    return GameSetup(state, [*[None] * len(names), *seated])


def _names_for(levels: Sequence[str], cast: list[str], people: Sequence[str]) -> list[str]:
    """A character goes by its own name, and a plain level by one that is spare."""
    own = dict(zip(registry.LADDER, cast, strict=True))
    used = {name_key(name) for name in [*people, *(own.get(level, "") for level in levels)]}
    spare = (name for name in cast if name_key(name) not in used)
    names: list[str] = []
    for level in levels:
        names.append(free_name(own.get(level) or next(spare), [*people, *names]))
    return names


def saved_setup(
    file: str,
    people: Sequence[str],
    levels: Sequence[str],
    seed: int | None,
    number: int | None = None,
) -> GameSetup:
    """`people` and `levels` overrule the record. If neither it nor they say, all are people."""
    if file == STANDARD_INPUT:
        fail(message("play.resume-from-input"))
    record = read_record(file, number)
    state = renao.replay(record, seed)
    kept, fields = state.record(), {tidy(key): key for key in record}
    saved = _saved_levels(record.get(fields.get("bots", "")), state.players)
    if people:
        seats = {find_seat(name, kept["players"]) for name in people}
        saved = [None if seat in seats else level or _LEVEL for seat, level in enumerate(saved)]
    if None not in saved or (levels and not any(saved)):
        fail(
            message("play.who-are-you", known=[excerpt(name, MAX_NAME) for name in kept["players"]])
        )
    if levels:
        chosen = iter(_levels(levels, state.players - saved.count(None)))
        saved = [level and next(chosen) for level in saved]
    notes = {key: value for key, value in record.items() if tidy(key) not in (*kept, "bots")}
    return GameSetup(state, saved, notes)


def _levels(given: Sequence[str], seats: int) -> list[str]:
    levels = [*map(registry.find_level, given)]
    if len(levels) > 1 and len(levels) != seats:
        fail(message("play.bots-and-seats", count=len(levels), seats=seats))
    return levels if len(levels) > 1 else (levels or [_LEVEL]) * seats


def _saved_levels(saved: object, players: int) -> list[str | None]:
    if saved is None:
        return [None] * players
    if not isinstance(saved, list) or len(saved) != players:
        raise BadRecord(message("play.saved-bots", players=players))
    try:
        return [registry.find_level(as_text(level)) if level else None for level in saved]
    except BadSetup as error:
        raise BadRecord(error.reason) from None

"""The bodies of the service's routes.

The client's types are generated from these; see `server/api/schema.py`.
"""

from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel

from renao import registry
from renao.core import record as records
from renao.core.chance import Chance
from renao.core.options import Value
from renao.core.state import RECORD_FORMAT
from renao.core.statistics import Tally
from renao.games import GamePackage
from renao.study.outcomes import outcome_of
from renao.study.ratings import BotRatings, bot_ratings
from renao.tables.model.entries import Attached
from renao.tables.model.table import Result, Table
from renao.tables.model.unrated import Unrated

MOST_LISTED = 20  # of the newest tables


@dataclass(frozen=True)
class Versions:
    protocol: int
    renao: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """As docs/program/records.md describes it."""

    format: int = RECORD_FORMAT
    game: str
    players: list[str]
    options: dict[str, Value] = field(default_factory=dict)
    moves: list[str]
    draws: list[str]


@dataclass(frozen=True)
class OptionInfo:
    name: str
    default: Value
    values: list[Value]


@dataclass(frozen=True)
class GameInfo:
    name: str
    players: list[int]
    minutes: list[int]  # from, to
    has_coach: bool  # for hints and reviews
    has_habits: bool  # its characters do
    has_lesson: bool
    has_class_lesson: bool
    has_last_round: bool
    has_puzzles: bool
    ratings: BotRatings | None
    options: list[OptionInfo]
    presets: dict[str, dict[str, Value]]
    facts: object  # as printed

    @classmethod
    def of(cls, game: GamePackage) -> Self:
        return cls(
            name=game.name,
            players=[*game.players],
            minutes=[*game.minutes],
            has_coach=game.coach is not None,
            has_habits=any(style.habit for style in game.styles.values()),
            has_lesson=game.lesson is not None,
            has_class_lesson=game.class_lesson is not None,
            has_last_round=game.last_round is not None,
            has_puzzles=game.puzzles is not None,
            ratings=bot_ratings(game),
            options=[OptionInfo(o.name, o.default, list(o.values)) for o in game.options],
            presets={name: dict(chosen) for name, chosen in game.presets.items()},
            facts=game.facts({}),
        )


@dataclass(frozen=True)
class GameList:
    games: list[GameInfo]
    bots: list[str]
    ladder: list[str]  # the characters, from the weakest and in the order of their faces
    max_record: int  # in bytes

    @classmethod
    def of_registry(cls) -> Self:
        games = [GameInfo.of(game) for game in registry.GAMES.values()]
        return cls(games, [*registry.BOT_LEVELS], [*registry.LADDER], records.MAX_BYTES)


@dataclass(frozen=True)
class Opened:
    code: str
    token: str


@dataclass(frozen=True)
class SeatLink:
    link: str
    travels: bool  # another device can open it


@dataclass(frozen=True)
class Summary:
    code: str
    game: str
    names: list[str]
    playing: bool
    ended: bool  # a game has; one that was played on from a position leaves no result
    results: list[Result]
    your_turn: bool  # the game waits for a player of the token that came with the request
    meetup: Attached | None

    @classmethod
    def of(cls, table: Table, token: str | None = None) -> Self:
        seated = [table.seating.players[player].name for player in table.next_seats()]
        results = list(table.results.values())
        member = table.seating.member_for(token)
        your_turn = member is not None and table.waits_for(member)
        game, playing = table.game.name, table.is_playing
        ended = bool(results) or (table.match is not None and not playing)
        return cls(table.code, game, seated, playing, ended, results, your_turn, table.attached)


@dataclass(frozen=True)
class GameReport:
    """A game that has ended, for the history that a player's browser keeps."""

    record: Record
    at: float
    seats: list[int]  # of the token that came with the request
    levels: list[str | None]  # by seat; None for a person
    scores: list[int]
    places: list[int]  # none if it was finished early
    unrated: Unrated | None
    tallies: dict[str, Tally]  # if there is just one such seat

    @classmethod
    def of(cls, table: Table, number: int, token: str | None) -> Self:
        record, member = table.record(number), table.seating.member_for(token)
        result, played = table.results[number], table.participants[number]
        seats = [s for s, each in enumerate(played.players) if member and each.member == member]
        outcome = outcome_of(records.replay(record, registry.find_game, Chance()), seats)
        return cls(
            record=Record(**record),
            at=result.at,
            seats=seats,
            levels=played.levels,
            scores=result.scores,
            places=outcome.places,
            unrated=played.unrated,
            tallies=outcome.tallies,
        )


class Recovery(BaseModel):
    players: list[int]  # with none, the hosting


@dataclass(frozen=True)
class NetworkInfo:
    address: str
    interface: str


@dataclass(frozen=True)
class Invitation:
    """`link` is one that can work from another device, or there is none."""

    link: str | None
    local: bool  # the link is on the local network, which a phone must be on too
    can_open: bool  # this viewer may let phones join
    networks: list[NetworkInfo]  # to choose from, if they may

"""All that one viewer is sent about a table. It lists what they may see, and nothing is removed."""

from dataclasses import dataclass
from typing import Literal

from renao.core.options import Value
from renao.core.view import View
from renao.rooms.choices import Choices
from renao.rooms.presence import Reaction
from renao.tables.model.entries import Attached, Pace
from renao.tables.model.match import TakeBackMark
from renao.tables.model.seating import LostSeat
from renao.tables.model.table import Result
from renao.tables.model.unrated import Unrated
from renao.tables.narrated_events import NarratedEvent


@dataclass(frozen=True)
class PlayerInfo:
    id: int
    name: str
    avatar: int
    person: bool
    device: int | None  # the same for people who share one
    bot: str | None  # for a person, the bot standing in
    mine: bool
    host: bool
    online: bool


@dataclass(frozen=True)
class ClaimInfo:
    member: int
    player: int
    players: list[int]  # that player, with any who share their device and are asked for too
    word: int | None  # None for a shared screen that cannot answer


@dataclass(frozen=True)
class HostAway:
    heir: str | None  # who will host, if anyone who is connected can
    seconds_left: int | None


@dataclass
class DecisionInfo:
    id: int
    choices: Choices
    forced: bool  # the table is about to play it
    forced_move: str | None


@dataclass
class MatchInfo:
    number: int
    players: list[PlayerInfo]  # by seat
    view: View
    guide: object  # the game's own aid for the viewer, if it has one
    decision: DecisionInfo | None
    events_before: int  # how many of the events already sent still stand
    events: list[NarratedEvent]
    take_backs: list[TakeBackMark]  # sent with the first of the events
    take_back: int | None
    may_withdraw: bool
    seconds_left: list[float | None]  # by seat
    last_round: bool
    last_round_in: float | None  # seconds, while it is set for later
    paused: bool
    stopped: bool
    solo: bool
    practice: bool
    continued: bool  # from part of another game, so it has no record
    unrated: Unrated | None
    fell_back: list[int]  # the seats for which a fallback bot has moved


@dataclass
class Changes:
    """Stands for a snapshot that differs from the last only by moves.

    Its fields replace the match's, but `view` and `guide` have only those of theirs that differ.
    """

    type: Literal["changes"]
    view: dict[str, object]
    guide: dict[str, object]
    decision: DecisionInfo | None
    events_before: int
    events: list[NarratedEvent]
    take_back: int | None
    may_withdraw: bool
    seconds_left: list[float | None]
    last_round_in: float | None


@dataclass
class Snapshot:
    type: Literal["table"]
    code: str
    attached: Attached | None
    game: str
    options: dict[str, Value]
    facts: object  # for the match's options, or else the table's; None if the viewer has them
    pace: Pace
    timer: int
    hints: bool
    open_hands: bool  # the viewer's device may show its people's hands unasked
    locked: bool
    players: list[PlayerInfo]
    seats: list[int]
    queue: list[int]  # players who are waiting for a seat to come free
    next_seats: list[int]  # `seats`, and those in line for whom a deal would find one
    starter: int | None
    member: int | None
    hosting: bool
    host_away: HostAway | None
    claims: list[ClaimInfo]  # all of them for the host or a shared screen; otherwise the viewer's
    losses: list[LostSeat]
    match: MatchInfo | None
    results: list[Result]
    reactions: list[Reaction]

"""All that one viewer is sent about a meetup. Of a game, that is no more than is public."""

from dataclasses import dataclass, field
from typing import Literal

from renao.core.options import Value
from renao.meetups.live.room import Progress
from renao.meetups.model.people import Loss
from renao.meetups.model.standings import Standing
from renao.study.class_lessons import Slide


@dataclass(frozen=True)
class PersonInfo:
    id: int
    name: str
    number: str
    on_roster: bool
    joined: bool
    online: bool
    table: int | None
    sits_out: bool
    right: int | None  # answers in the quiz; for the organiser alone


@dataclass(frozen=True)
class ClaimInfo:
    id: int
    name: str | None  # as it was typed; None for the projector view
    word: int
    person: int | None  # who has that name; for the organiser alone


@dataclass(frozen=True)
class PairingInfo:
    code: str
    seats: list[int | None]  # None for someone who has left it
    running: bool
    paused: bool
    counts: bool
    progress: Progress | None  # this and the next are for the organiser alone
    scores: list[int] | None


@dataclass(frozen=True)
class TableInfo:
    number: int
    people: list[int]
    pairing: PairingInfo | None


@dataclass(frozen=True)
class SlideInfo:
    slide: Slide
    number: int  # from 0
    count: int
    questions: int
    answered: int  # how many have answered this question
    tally: dict[str, int]  # by choice, once the answer is shown
    items: dict[str, int]  # what the whole class has scored for, on the slide of results
    mine: str | None


@dataclass(frozen=True)
class MeetupSnapshot:
    type: Literal["meetup"]
    code: str
    title: str
    game: str
    options: dict[str, Value]
    size: int
    ranked: bool
    round: int
    organising: bool
    sees_room: bool  # this viewer is sent every name and table
    has_begun: bool
    me: int | None
    loss: Loss | None  # why this browser is no longer who it was
    may_leave: bool
    people: list[PersonInfo]  # a player's table; for a visitor, the free names until it has begun
    sought: str | None  # if the roster is too long to list, what those names match
    tables: list[TableInfo]
    claims: list[ClaimInfo]  # all of them for the organiser; otherwise the viewer's
    standings: list[list[Standing]]  # overall, and then each round's
    lesson: SlideInfo | None
    last_round_at: float | None
    now: float = field(compare=False)  # by the server's clock, as the time above is

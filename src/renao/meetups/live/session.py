"""One viewer's session at a meetup. Its first message is a table's `hello`."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from renao.meetups.commands import joining, lesson, opening, people, rounds
from renao.meetups.commands.base import MeetupCommand, check_organiser, declined
from renao.meetups.live.changes import changes
from renao.meetups.live.room import MeetupRoom
from renao.meetups.live.snapshot import MeetupSnapshot
from renao.meetups.live.viewer import MeetupViewer
from renao.meetups.model import entries
from renao.meetups.model.meetup import Meetup
from renao.meetups.roster import MAX_PEOPLE
from renao.rooms.base_session import BaseSession, Channel, SessionLimits
from renao.rooms.encoder import JsonEncoder
from renao.rooms.errors import refused
from renao.rooms.messages import Hello, Ping, Reply, Request, read_as
from renao.rooms.names import hash_token
from renao.rooms.presence import Watcher
from renao.tables.model.entries import BotSet
from renao.tables.model.seating import STAND_IN

SHORTEST_TOKEN = 20  # a browser makes its own, so that joining twice is joining once
MAX_VISITORS = MAX_PEOPLE + 60  # a whole room may be choosing its names at once


class StandIn(Request):
    """Have a bot play for someone until they take their seat back."""

    type: Literal["stand-in"]
    person: int


class FindName(Request):
    """Have this session's snapshots list the names on a long roster that match."""

    type: Literal["find"]
    text: Annotated[str, Field(max_length=100)]


MeetupMessage = (
    Ping
    | FindName
    | StandIn
    | opening.AdjustMeetup
    | opening.DeleteMeetup
    | joining.JoinMeetup
    | joining.AskToProject
    | joining.StopAsking
    | joining.AnswerNameClaim
    | joining.LeaveMeetup
    | joining.SitAtSheet
    | people.RenamePerson
    | people.RemovePerson
    | people.PlacePerson
    | rounds.SeatRound
    | rounds.SeatWaiting
    | rounds.DealAll
    | rounds.DealTable
    | rounds.PauseGames
    | rounds.TimeLastRound
    | rounds.StopGames
    | lesson.ShowSlide
    | lesson.AnswerQuestion
)
_MESSAGE: TypeAdapter[MeetupMessage] = TypeAdapter(
    Annotated[MeetupMessage, Field(discriminator="type")]
)


def asker_with(token: str | None) -> str:
    if token is None or len(token) < SHORTEST_TOKEN:
        raise declined("no-token", limit=SHORTEST_TOKEN)
    return hash_token(token)


class MeetupSession(BaseSession):
    _seconds_between_snapshots = 0.2  # everyone may join, or finish, at once

    def __init__(
        self,
        room: MeetupRoom,
        hello: Hello,
        channel: Channel,
        limits: SessionLimits | None = None,
        encoder: JsonEncoder | None = None,
    ) -> None:
        self._viewer = MeetupViewer(room, hash_token(hello.token or ""), hello.seat == "public")
        super().__init__(room, Watcher(self._viewer.member), channel, limits, encoder)
        self._room = room
        self._token = hello.token
        self._takes_changes = hello.changes
        self._sent: MeetupSnapshot | None = None

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self._room.overseers.discard(self._watcher)

    def _check_space(self) -> None:
        """Visitors are counted apart, so they can never keep anyone out who has joined."""
        member, tabs = self._watcher.member, self._limits.tabs
        alike = sum(watcher.member == member for watcher in self._room.presence.watchers)
        if member is not None and alike >= tabs:
            raise refused("tabs", limit=tabs)
        if member is None and alike >= MAX_VISITORS and not self._viewer.sees_room:
            raise refused("spectators", limit=MAX_VISITORS)

    def _snapshot_json(self) -> bytes | None:
        if self._watcher.member != self._viewer.member:
            self._room.presence.identify(self._watcher, self._viewer.member)
        if self._viewer.sees_all:
            self._room.overseers.add(self._watcher)
        last, self._sent = self._sent, self._viewer.snapshot()
        if self._sent == last:
            return None
        if last and self._takes_changes:
            return self._encoder.encode(changes(last, self._sent))
        return self._encoder.encode(self._sent)

    async def _serve(self, text: str | bytes) -> Reply:
        request = read_as(_MESSAGE, text)
        if isinstance(request, MeetupCommand):
            await self._room.commit(lambda meetup: self._carry_out(request, meetup))
        elif isinstance(request, StandIn):
            await self._stand_in(request.person)
        elif isinstance(request, FindName):
            self._viewer.sought = request.text
            self._watcher.changed.set()
        return Reply(request.id)

    def _carry_out(self, command: MeetupCommand, meetup: Meetup) -> list[entries.Entry]:
        log = command.carry_out(meetup, asker_with(self._token))
        if dealt := sum(isinstance(entry, entries.Dealt) for entry in log):
            self._limits.count_tables(dealt)
        return log

    async def _stand_in(self, person: int) -> None:
        await self._room.refresh()
        meetup = self._room.meetup
        check_organiser(meetup, asker_with(self._token))
        if (pairing := meetup.pairing_of(meetup.people.person(person))) is None:
            raise refused("no-game")
        seat, game = pairing.seats.index(person), await self._room.tables.room(pairing.code)
        await game.commit(lambda table: [BotSet(table.running_match().players[seat].id, STAND_IN)])

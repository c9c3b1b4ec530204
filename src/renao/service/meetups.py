"""The routes of meetups: first those that anyone with a code may use, and then the organiser's."""

import logging
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BaseModel, Field

from renao import locales, protocol
from renao.meetups import roster
from renao.meetups.commands.base import check_organiser
from renao.meetups.commands.opening import NewMeetup
from renao.meetups.commands.people import Roster, add_organiser, add_roster
from renao.meetups.export import Cells, results_csv, results_table
from renao.meetups.live.room import MeetupRoom
from renao.meetups.live.session import asker_with
from renao.meetups.model.meetup import Meetup
from renao.meetups.roster.reading import RosterReading, read_roster
from renao.meetups.roster.sheets import Columns
from renao.service.call import Call
from renao.service.links import invitation, seat_link
from renao.service.lookup import find_meetup
from renao.service.routing import File, Routes

log = logging.getLogger(__name__)

routes = Routes()

_ROSTER_BODY = 3 * roster.MAX_BYTES  # JSON spells out tabs and line breaks

Sheet = Annotated[int, Field(ge=0, le=roster.MAX_PEOPLE)]  # a table's number, or 0 for the room


@dataclass(frozen=True)
class MeetupSummary:
    code: str
    title: str
    game: str
    round: int
    people: int
    organising: bool  # with the token that came with the request

    @classmethod
    def of(cls, meetup: Meetup, token: str | None = None) -> Self:
        opened, people = meetup.opened, len(meetup.people.by_token)
        organising = meetup.is_organiser(token)
        return cls(meetup.code, opened.title, opened.game, meetup.round, people, organising)


class RosterText(BaseModel):
    text: str
    columns: Columns | None = None


class FromPage(BaseModel):
    page: str


async def _organised(call: Call, code: str) -> MeetupRoom:
    room = await find_meetup(call.service, call.asker, code)
    check_organiser(room.meetup, asker_with(call.asker.token))
    return room


@routes.add("POST meetups", takes=NewMeetup, creates=True)
async def open_meetup(call: Call) -> protocol.Opened:
    new = await call.read(NewMeetup)
    call.asker.allowance.count_tables()
    code, token = await call.service.meetups.open(new)
    log.info("%s opened event %s", call.asker.name, code)
    return protocol.Opened(code, token)


@routes.add("GET meetups/{code}", for_guests=True)
async def meetup_summary(call: Call, code: str) -> MeetupSummary:
    room = await find_meetup(call.service, call.asker, code)
    return MeetupSummary.of(room.meetup, call.asker.token)


@routes.add("GET meetups/{code}/invitation", for_guests=True)
async def meetup_invitation(
    call: Call, code: str, page: str, table: Sheet = 0
) -> protocol.Invitation:
    room = await find_meetup(call.service, call.asker, code)
    return invitation(call, page, room.meetup.code, table)


@routes.add("POST meetups/{code}/recovery")
async def recover_meetup(call: Call, code: str) -> None:
    """For the server's owner, the token becomes an organiser's."""
    call.asker.check_owner()
    room = await find_meetup(call.service, call.asker, code)
    await room.commit(lambda meetup: add_organiser(meetup, asker_with(call.asker.token)))


@routes.add("GET newest-meetups")
async def newest_meetups(call: Call) -> list[MeetupSummary]:
    """Empty, but for the server's owner."""
    manager = call.service.meetups
    newest = await manager.newest(protocol.MOST_LISTED) if call.asker.is_owner else []
    return [MeetupSummary.of(meetup) for meetup in newest]


@routes.add("POST meetups/{code}/roster-reading", takes=RosterText, for_guests=True)
async def preview_roster(call: Call, code: str) -> RosterReading:
    """It adds nobody."""
    call.asker.allowance.count_upload()
    room = await _organised(call, code)
    asked = await call.read(RosterText, _ROSTER_BODY)
    return read_roster(asked.text, room.meetup.people, asked.columns)


@routes.add("POST meetups/{code}/roster", takes=Roster, for_guests=True)
async def take_roster(call: Call, code: str) -> None:
    room = await _organised(call, code)
    rows = (await call.read(Roster, roster.MAX_BYTES)).rows
    await room.commit(lambda meetup: add_roster(meetup, asker_with(call.asker.token), rows))


@routes.add("GET meetups/{code}/results-table", for_guests=True)
async def results_as_json(call: Call, code: str, language: str = "en") -> list[Cells]:
    meetup = (await _organised(call, code)).meetup
    return results_table(meetup, locales.best_language([language]))


@routes.add("GET meetups/{code}/results", for_guests=True)
async def results(call: Call, code: str, language: str = "en") -> File:
    meetup = (await _organised(call, code)).meetup
    body = results_csv(meetup, locales.best_language([language]))
    return File(body, "text/csv", f"renao-{meetup.code}.csv")


@routes.add("POST meetups/{code}/link", takes=FromPage, for_guests=True)
async def organiser_link(call: Call, code: str) -> protocol.SeatLink:
    """For another device. It holds the organiser's own token."""
    page = (await call.read(FromPage)).page
    room = await _organised(call, code)
    return seat_link(call, page, room.meetup.code, call.asker.token or "")

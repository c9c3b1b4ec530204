"""Finding a table or a meetup by its code, for someone who may see it."""

from functools import partial
from typing import Protocol, TypeVar

from renao.core.messages import message
from renao.meetups.live.room import MeetupRoom
from renao.rooms.errors import Forbidden
from renao.rooms.room_cache import AnyRoom
from renao.service.call import Asker, Found, Service
from renao.tables.live.room import Room

_Kind = TypeVar("_Kind", bound=AnyRoom, covariant=True)


class RoomFinder(Protocol[_Kind]):
    async def room(self, typed_code: str) -> _Kind: ...


async def find_room(rooms: RoomFinder[Found], asker: Asker, code: str) -> Found:
    return await asker.allowance.look_up(partial(rooms.room, code), asker.token)


async def find_meetup(service: Service, asker: Asker, code: str) -> MeetupRoom:
    return await find_room(service.meetups, asker, code)


async def find_table(service: Service, asker: Asker, code: str) -> Room:
    """A meetup's table opens only to its players and the organiser."""
    room = await find_room(service.tables, asker, code)
    place = room.table.attached
    if place and not await service.meetups.may_watch(room.table, asker.token):
        raise Forbidden(message("meetup.private-table", code=place.meetup))
    return room

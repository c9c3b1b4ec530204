"""The routes that bring a seat to a new browser: private links, and recovery by the owner."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from renao import protocol
from renao.rooms import names
from renao.service.call import Call
from renao.service.links import seat_link
from renao.service.lookup import find_room
from renao.service.routing import Routes
from renao.tables.commands import handover
from renao.tables.model.entries import Entry
from renao.tables.model.table import Table

routes = Routes()


class NewSeatLink(BaseModel):
    players: Annotated[list[int], Field(min_length=1)]
    page: str


class SeatKey(BaseModel):
    key: str


async def _let_in(
    call: Call, code: str, decide: Callable[[Table, str], list[Entry]]
) -> protocol.Opened:
    room = await find_room(call.service.tables, call.asker, code)
    theirs = handover.token_to_use(room.table, call.asker.token)
    await room.commit(lambda table: decide(table, theirs))
    return protocol.Opened(room.table.code, theirs)


@routes.add("POST tables/{code}/seat-links", takes=NewSeatLink, for_guests=True)
async def make_link(call: Call, code: str) -> protocol.SeatLink:
    asked, key = await call.read(NewSeatLink), names.new_token()
    room = await find_room(call.service.tables, call.asker, code)
    link = seat_link(call, asked.page, room.table.code, key)
    await room.commit(lambda table: handover.make_link(table, call.asker.token, asked.players, key))
    return link


@routes.add("POST tables/{code}/linked-players", takes=SeatKey, for_guests=True)
async def linked_players(call: Call, code: str) -> list[int]:
    """It changes nothing, but is a POST to keep the key out of addresses and their logs."""
    key = (await call.read(SeatKey)).key
    room = await find_room(call.service.tables, call.asker, code)
    return handover.linked_players(room.table, key)


@routes.add("POST tables/{code}/handover", takes=SeatKey, for_guests=True)
async def use_link(call: Call, code: str) -> protocol.Opened:
    key = (await call.read(SeatKey)).key
    return await _let_in(call, code, partial(handover.use_link, key=key))


@routes.add("POST tables/{code}/recovery", takes=protocol.Recovery)
async def recover(call: Call, code: str) -> protocol.Opened:
    asked = await call.read(protocol.Recovery)
    call.asker.check_owner()
    return await _let_in(call, code, partial(handover.recover, players=asked.players))

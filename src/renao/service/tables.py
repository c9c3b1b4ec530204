"""The routes that open a table, and tell of one."""

import logging

from pydantic_core import to_json

from renao import protocol
from renao.service.call import Call
from renao.service.links import invitation
from renao.service.lookup import find_table
from renao.service.routing import File, Routes
from renao.tables import positions
from renao.tables.commands.opening import ContinuedTable, NewTable
from renao.tables.model.table import Table

log = logging.getLogger(__name__)

routes = Routes()


async def _open(call: Call, new: NewTable) -> protocol.Opened:
    call.asker.allowance.count_tables()
    code, token = await call.service.tables.open(new)
    log.info("%s opened table %s", call.asker.name, code)
    return protocol.Opened(code, token)


async def _find(call: Call, code: str) -> Table:
    return (await find_table(call.service, call.asker, code)).table


@routes.add("POST tables", takes=NewTable, creates=True)
async def open_table(call: Call) -> protocol.Opened:
    return await _open(call, await call.read(NewTable))


@routes.add("POST continued-tables", takes=ContinuedTable, creates=True)
async def play_on(call: Call) -> protocol.Opened:
    return await _open(call, await call.read(ContinuedTable, positions.MAX_BYTES))


@routes.add("GET tables/{code}", for_guests=True)
async def summary(call: Call, code: str) -> protocol.Summary:
    return protocol.Summary.of(await _find(call, code), call.asker.token)


@routes.add("GET tables/{code}/records/{number}", holds=protocol.Record, for_guests=True)
async def record(call: Call, code: str, number: int) -> File:
    table = await _find(call, code)
    told = table.record(number)
    name = f"renao-{told['game']}-{table.code}-{number}.json"
    return File(to_json(told, indent=2) + b"\n", name=name)


@routes.add("GET tables/{code}/reports/{number}", for_guests=True)
async def report(call: Call, code: str, number: int) -> protocol.GameReport:
    return protocol.GameReport.of(await _find(call, code), number, call.asker.token)


@routes.add("GET invitation")
async def invite_home(call: Call, page: str) -> protocol.Invitation:
    """To the home page, for a link that needs no table."""
    return invitation(call, page)


@routes.add("GET tables/{code}/invitation", for_guests=True)
async def invite(call: Call, code: str, page: str) -> protocol.Invitation:
    return invitation(call, page, (await _find(call, code)).code)


@routes.add("GET newest-tables")
async def newest_tables(call: Call) -> list[protocol.Summary]:
    """Empty, but for the server's owner, who may have lost the code."""
    tables = await call.service.tables.newest(protocol.MOST_LISTED) if call.asker.is_owner else []
    return [protocol.Summary.of(table) for table in tables]

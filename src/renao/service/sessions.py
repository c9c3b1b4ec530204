"""A viewer's session, from its `hello`: at a table or at a meetup, as the code says."""

import asyncio
from collections.abc import Callable
from functools import partial

from renao.core.messages import message
from renao.meetups.live.session import MeetupSession
from renao.rooms.base_session import Channel, SessionLimits
from renao.rooms.encoder import JsonEncoder
from renao.rooms.errors import TooSlow
from renao.rooms.messages import Hello
from renao.rooms.names import is_meetup_code, read_code
from renao.service.allowance import asker_at
from renao.service.call import Asker, Service
from renao.service.limits import Bucket, Caller, Quotas
from renao.service.lookup import find_meetup, find_table
from renao.tables.live.messages import read_hello
from renao.tables.live.session import ViewerSession


async def run_session(
    service: Service,
    channel: Channel,
    code: str,
    asker_with: Callable[[str | None], Asker],
    *,
    limits: SessionLimits | None = None,
    hello_seconds: float | None = None,
    encoder: JsonEncoder | None = None,
) -> None:
    """Until the channel closes. The caller sends any `RenaoError` as a `Failure`."""
    hello = await _wait_for_hello(channel, hello_seconds)
    asker = asker_with(hello.token)
    if is_meetup_code(read_code(code)):
        meetup = await find_meetup(service, asker, code)
        await MeetupSession(meetup, hello, channel, limits, encoder).run()
    else:
        table = await find_table(service, asker, code)
        await ViewerSession(table, hello, channel, limits, encoder).run()


async def run_limited_session(
    service: Service,
    channel: Channel,
    code: str,
    quotas: Quotas,
    caller: Caller,
    encoder: JsonEncoder | None = None,
) -> None:
    """As `run_session`, within what the caller has left."""
    with quotas.sockets.held(caller.address):
        await run_session(
            service,
            channel,
            code,
            partial(asker_at, caller, quotas),
            limits=_session_limits(quotas, caller),
            hello_seconds=quotas.limits.idle,
            encoder=encoder,
        )


async def _wait_for_hello(channel: Channel, seconds: float | None) -> Hello:
    try:
        async with asyncio.timeout(seconds):
            return read_hello(await channel.receive())
    except TimeoutError:
        raise TooSlow(message("server.too-slow", limit=round(seconds or 0))) from None


def _session_limits(quotas: Quotas, caller: Caller) -> SessionLimits:
    limits = quotas.limits
    own_messages = Bucket(limits.socket_messages, "messages", caller.address)

    def count_request() -> None:
        own_messages.take()
        caller.messages.take()

    count_tables = partial(quotas.count_tables, caller)
    return SessionLimits(
        limits.tabs, limits.spectators, count_request, caller.advice.take, count_tables
    )

"""A viewer's session over a WebSocket or long polling, under the server's limits."""

import contextlib

from fastapi import APIRouter, WebSocket

from renao.core.errors import RenaoError
from renao.rooms.base_session import ChannelClosed
from renao.server.responses import OrjsonEncoder
from renao.server.transport.listeners import Listeners
from renao.server.transport.middleware import caller_of
from renao.server.transport.polling import PollingChannel
from renao.server.transport.websocket import WebSocketChannel
from renao.service.call import Service
from renao.service.limits import Caller, Quotas
from renao.service.sessions import run_limited_session


def socket_routes(service: Service, listeners: Listeners, quotas: Quotas) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/tables/{code}/socket")
    async def table_socket(socket: WebSocket, code: str) -> None:
        listeners.note_visit(socket, code)
        channel = WebSocketChannel(socket)
        with contextlib.suppress(ChannelClosed):
            await channel.accept()
            await serve_channel(channel, service, code, quotas, caller_of(socket))

    return router


async def serve_channel(
    channel: WebSocketChannel | PollingChannel,
    service: Service,
    code: str,
    quotas: Quotas,
    caller: Caller,
) -> None:
    with contextlib.suppress(ChannelClosed):  # a locked phone, most likely; it will be back
        try:
            await run_limited_session(service, channel, code, quotas, caller, OrjsonEncoder())
        except RenaoError as error:
            await channel.close_with_failure(error)

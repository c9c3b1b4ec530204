"""The routes of long polling, for browsers whose WebSockets are blocked.

A channel lives on the server that opened it, which its id names. Any other passes a request on.
"""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Protocol

from fastapi import APIRouter, Request, Response

from renao.core.messages import message
from renao.rooms.base_session import ChannelClosed
from renao.rooms.errors import NotFound
from renao.server.api.bodies import read_bytes
from renao.server.api.openapi import REFUSALS, takes
from renao.server.api.polling_requests import (
    MAX_BODY_BYTES,
    AnyChannelRequest,
    ChannelClose,
    ChannelPoll,
    ChannelPost,
    ChannelRequest,
    read_channel_request,
)
from renao.server.api.socket import serve_channel
from renao.server.responses import HEADERS, as_json, encode
from renao.server.transport.listeners import Listeners
from renao.server.transport.middleware import POLLING_PATH, caller_of
from renao.server.transport.polling import HOLD_SECONDS, PollingChannel
from renao.service.call import Service
from renao.service.limits import Caller, Quotas

log = logging.getLogger(__name__)

_FORWARDING_SECONDS = 3  # there and back, after which the other server is taken to have gone
_CLOSED = b""  # in place of an answer


class PeerCalls(Protocol):
    """Requests from one server to another that shares its database."""

    @property
    def name(self) -> str:
        """This server's, in hexadecimal digits. It gets a new one at each start."""

    def answer_with(self, handler: Callable[[bytes], Awaitable[bytes]]) -> None: ...

    async def call(self, server: str, request: bytes) -> bytes:
        """What that server's handler answers. It waits for ever if either message is lost."""


class PollingChannels:
    """All of one server's, each with its session."""

    def __init__(self, service: Service, quotas: Quotas, calls: PeerCalls | None) -> None:
        self._service = service
        self._quotas = quotas
        self._calls = calls
        self._channels: dict[str, PollingChannel] = {}
        self._sessions: set[asyncio.Task[None]] = set()
        if self._calls:
            self._calls.answer_with(lambda body: self._answer_here(read_channel_request(body)))

    def open(self, code: str, caller: Caller) -> str:
        """The new channel's id."""
        key = f"{self._calls.name if self._calls else 0}.{secrets.token_hex(16)}"
        channel = PollingChannel(self._quotas.limits.idle, lambda: self._channels.pop(key))
        self._channels[key] = channel
        session = asyncio.create_task(self._serve(channel, code, caller))
        self._sessions.add(session)
        session.add_done_callback(self._sessions.discard)
        return key

    async def answer(self, body: bytes) -> bytes:
        """A JSON list of messages for the viewer, or `_CLOSED`."""
        request = read_channel_request(body)
        server, _, _ = request.channel.partition(".")
        if self._calls is None or server == self._calls.name:
            return await self._answer_here(request)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS + _FORWARDING_SECONDS):
                return await self._calls.call(server, body)
        return _CLOSED

    async def _answer_here(self, request: AnyChannelRequest) -> bytes:
        channel = self._channels.get(request.channel)
        if channel is None:
            return _CLOSED
        messages: list[bytes] = []
        try:
            match request:
                case ChannelPost():
                    await channel.post(request.messages)
                case ChannelPoll():
                    messages = await channel.poll(request.received, wait=request.wait)
                case ChannelClose():
                    channel.close()
        except ChannelClosed:
            return _CLOSED
        except asyncio.CancelledError:  # the viewer has hung up
            channel.close()
            raise
        return encode([each.decode() for each in messages])

    async def _serve(self, channel: PollingChannel, code: str, caller: Caller) -> None:
        try:
            await serve_channel(channel, self._service, code, self._quotas, caller)
        except Exception:
            log.exception("a polling session failed")
            channel.close()


def polling_routes(
    service: Service, listeners: Listeners, quotas: Quotas, calls: PeerCalls | None
) -> APIRouter:
    router = APIRouter(responses=REFUSALS)
    channels = PollingChannels(service, quotas, calls)

    @router.post("/api/tables/{code}/channels", response_model=str, status_code=201)
    async def open_channel(request: Request, code: str) -> Response:
        """Its id. As on a socket, it is `hello` that finds out whether there is such a table."""
        listeners.note_visit(request, code)
        return as_json(channels.open(code, caller_of(request)), 201)

    @router.post(POLLING_PATH, response_model=list[str], openapi_extra=takes(ChannelRequest))
    async def use_channel(request: Request) -> Response:
        """The messages that a poll has found. The status is 404 once the channel has closed."""
        body = await read_bytes(request, MAX_BODY_BYTES, quotas.limits.slow_body)
        answering = asyncio.create_task(channels.answer(body))
        hanging_up = asyncio.ensure_future(request.receive())  # all that can follow the body
        try:
            await asyncio.wait([answering, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            answering.cancel()
            hanging_up.cancel()
        answer = answering.result() if answering.done() else _CLOSED
        if answer == _CLOSED:
            raise NotFound(message("server.channel-closed"))
        return Response(answer, headers=HEADERS, media_type="application/json")

    return router

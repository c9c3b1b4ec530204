"""uvicorn's protocols, with the bounds that they lack.

As they come, they take any number of connections, wait for ever for a request or a reader, queue
every frame of a 256 kB read, buffer a pong for every ping, and collect fragments without end.

uvicorn does not promise these classes, so its version is capped. Beyond asyncio's own interface,
this relies on their constructors' keywords, on the names of what `_break_cycles` clears, and on
the WebSocket's `conn` and `shutdown`.
"""

import asyncio
import contextlib
import ipaddress
import sys
from collections.abc import Iterator
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from renao.rooms.errors import TooMany
from renao.rooms.messages import failure
from renao.server.addresses import address_of
from renao.server.responses import encode
from renao.server.settings import Settings
from renao.server.transport.framing import LimitedFraming
from renao.server.transport.lean_websocket import LeanWebSocket
from renao.service.limits import Cap, ConcurrencyLimit

_READ_BYTES = 2048  # before other connections get their turn
_SPARE_FILES = 100  # for the database, the workers and the client's files


class ConnectionLimits:
    """Every connection of one server."""

    def __init__(self, settings: Settings) -> None:
        self.limits = settings.limits
        each, total = self.limits.connections
        self._slots = ConcurrencyLimit(Cap(each, _make_room_for(total)), "connections")
        self._proxies = [ipaddress.ip_network(each) for each in settings.trusted_proxies]
        self._open: dict[asyncio.Transport, str] = {}
        self._stalled: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._open)

    def admit(self, transport: asyncio.Transport) -> None:
        host, *_ = transport.get_extra_info("peername") or [""]
        address = address_of(host)
        is_proxy = bool(host) and any(ipaddress.ip_address(host) in net for net in self._proxies)
        try:
            self._slots.take(address, is_proxy=is_proxy)
        except TooMany as error:
            transport.write(_raw_refusal(error))
            transport.close()
        else:
            self._open[transport] = address
            transport.set_write_buffer_limits(0)  # so that any unread byte counts as a stall

    def release(self, transport: asyncio.Transport) -> None:
        self.flow(transport)
        if transport in self._open:
            self._slots.release(self._open.pop(transport))

    def stall(self, transport: asyncio.Transport) -> None:
        """`close` would wait for the reader, so it is `abort`."""
        loop = asyncio.get_running_loop()
        self._stalled[transport] = loop.call_later(self.limits.stall, transport.abort)

    def flow(self, transport: asyncio.Transport) -> None:
        if timer := self._stalled.pop(transport, None):
            timer.cancel()


def _make_room_for(connections: int) -> int:
    """How many of them there can be. A process often starts with room for 1,024 files."""
    if sys.platform == "win32":
        return connections
    import resource

    wanted = connections + _SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with contextlib.suppress(OSError, ValueError):
            raised = wanted if hard < 0 else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
        return soft - _SPARE_FILES
    return connections


def _raw_refusal(error: TooMany) -> bytes:
    body = encode(failure(error.reason))
    head = "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nconnection: close"
    return f"{head}\r\ncontent-length: {len(body)}\r\n\r\n".encode() + body


class _Bounded(asyncio.BufferedProtocol):
    """Reading stops while messages are unhandled, so little more than a read queues."""

    _transport: asyncio.Transport

    def __init__(self, connections: ConnectionLimits, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._connections = connections
        self._buffer = bytearray(_READ_BYTES)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if not self._transport.is_closing():  # Windows hands over the rest of a read regardless
            cast(asyncio.Protocol, self).data_received(bytes(self._buffer[:nbytes]))

    def eof_received(self) -> None:
        """The transport then closes, as it does for uvicorn."""

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.release(self._transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        self._connections.stall(self._transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._connections.flow(self._transport)
        super().resume_writing()


class BoundedHttp(_Bounded, H11Protocol):
    """Closed when it has had no request under way for too long. See `timing_requests`."""

    _idle: asyncio.TimerHandle

    def __init__(
        self, connections: ConnectionLimits, app_state: dict[str, Any], **uvicorns: Any
    ) -> None:
        super().__init__(connections, app_state=app_state | {"connection": self}, **uvicorns)
        self._requests = 0  # a pipelined one may start just before the last has returned

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        super().connection_made(self._transport)
        self._connections.admit(self._transport)
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle.cancel()
        super().connection_lost(exc)
        self._break_cycles()

    def handle_websocket_upgrade(self, event: Any) -> None:
        super().handle_websocket_upgrade(event)
        self._break_cycles()

    def _break_cycles(self) -> None:
        """It takes no more requests. Any that is under way has a copy of the state."""
        vars(self).update(app_state={}, scope=None, cycle=None)

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        self._idle.cancel()
        self._requests += 1
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests and not self._transport.is_closing():
                self._expect_request()

    def _expect_request(self) -> None:
        loop = asyncio.get_running_loop()
        self._idle = loop.call_later(self._connections.limits.idle, self._transport.close)


def timing_requests(app: ASGIApp) -> ASGIApp:
    """Tells each connection when it is not idle. A WebSocket is one long request."""

    async def timed(scope: Scope, receive: Receive, send: Send) -> None:
        with scope["state"]["connection"].answering():
            await app(scope, receive, send)

    return timed


class BoundedWebSocket(_Bounded, LeanWebSocket):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.conn = LimitedFraming(cut_off=self._transport.abort)
        super().connection_made(self._transport)

    def shutdown(self) -> None:
        if not self._transport.is_closing():
            super().shutdown()

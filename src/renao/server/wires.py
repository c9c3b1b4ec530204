"""uvicorn's protocols, with the bounds that they lack.

As they come, they take any number of connections, wait for ever for a request or a reader, queue
every frame of a 256 kB read, buffer a pong for every ping, and collect fragments without end.
"""

import asyncio
import contextlib
import ipaddress
import sys
from typing import Any, cast

from token_bucket import Limiter, MemoryStorage
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from renao.server.answers import encode
from renao.server.failures import TooMany, failure
from renao.server.limits import Places, Share, address_of
from renao.server.settings import Settings

_READ_BYTES = 2048  # before other connections get their turn
_CONTROL_FRAMES = 100  # pings, pongs and fragments at once; then 5 a second
_MOST_FRAGMENTS = 64
_SPARE_FILES = 100  # for the database, the workers and the client's files


class Wires:
    """Every connection of one server."""

    def __init__(self, settings: Settings) -> None:
        self.limits = settings.limits
        each, total = self.limits.connections
        self._places = Places(Share(each, _make_room_for(total)), "connections")
        self._proxies = [ipaddress.ip_network(each) for each in settings.trusted_proxies]
        self._open: dict[asyncio.Transport, str] = {}
        self._stalled: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    def admit(self, transport: asyncio.Transport, host: str) -> None:
        address = address_of(host)
        is_proxy = bool(host) and any(ipaddress.ip_address(host) in net for net in self._proxies)
        try:
            self._places.take(address, is_proxy=is_proxy)
        except TooMany as error:
            transport.write(_raw_refusal(error))
            transport.close()
        else:
            self._open[transport] = address
            transport.set_write_buffer_limits(0)  # so that any unread byte counts as a stall

    def release(self, transport: asyncio.Transport) -> None:
        self.flow(transport)
        if transport in self._open:
            self._places.give_back(self._open.pop(transport))

    def stall(self, transport: asyncio.Transport) -> None:
        """`close` would wait for the reader, so it is `abort`."""
        loop = asyncio.get_running_loop()
        self._stalled[transport] = loop.call_later(self.limits.stall, transport.abort)

    def flow(self, transport: asyncio.Transport) -> None:
        if timer := self._stalled.pop(transport, None):
            timer.cancel()

    def cut_all(self) -> None:
        for transport in list(self._open):
            transport.abort()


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
    """uvicorn stops reading while messages are unhandled, so little more than a read queues."""

    transport: asyncio.Transport

    def __init__(self, wires: Wires, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._wires = wires
        self._buffer = bytearray(_READ_BYTES)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        cast(asyncio.Protocol, self).data_received(bytes(self._buffer[:nbytes]))

    def eof_received(self) -> None:
        """The transport then closes, as it does for uvicorn."""

    def connection_lost(self, exc: Exception | None) -> None:
        self._wires.release(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        self._wires.stall(self.transport)
        super().pause_writing()

    def resume_writing(self) -> None:
        self._wires.flow(self.transport)
        super().resume_writing()


class Http(_Bounded, H11Protocol):
    _idle: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self._wires.admit(self.transport, self.client[0] if self.client else "")
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._stop_expecting()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._expect_request()
        super().on_response_complete()

    def _expect_request(self) -> None:
        self._stop_expecting()
        self._idle = self.loop.call_later(self._wires.limits.idle, self._close_if_idle)

    def _stop_expecting(self) -> None:
        if self._idle is not None:
            self._idle.cancel()

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


class Socket(_Bounded, WebSocketsSansIOProtocol):
    def __init__(self, wires: Wires, **uvicorns: Any) -> None:
        super().__init__(wires, **uvicorns)
        self._control = Limiter(5, _CONTROL_FRAMES, MemoryStorage())

    def send_receive_event_to_app(self) -> None:
        """Reading stops at a second unhandled message. At the first, it would cost every move."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()

    def handle_ping(self) -> None:
        if self._tolerates_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._tolerates_another():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._tolerates_another():
            super().handle_cont(event)

    def _tolerates_another(self) -> bool:
        """These frames never reach the application, so its limits do not see them."""
        if len(self.frames) > _MOST_FRAGMENTS or not self._control.consume("frames"):
            self.transport.abort()
        return not self.transport.is_closing()

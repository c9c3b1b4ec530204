"""A WebSocket, as the channel of a viewer's session."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect

from renao.core.errors import RenaoError
from renao.rooms.base_session import ChannelClosed
from renao.rooms.messages import failure
from renao.server.responses import encode

_CLOSING_SECONDS = 0.25
_CLOSED = WebSocketDisconnect, RuntimeError  # how Starlette and uvicorn say that it has closed


class WebSocketChannel:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def accept(self) -> None:
        try:
            await self._socket.accept()
        except WebSocketDisconnect:
            raise ChannelClosed from None

    async def receive(self) -> str | bytes:
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise ChannelClosed
        return frame.get("text") or frame.get("bytes") or ""

    async def send(self, *messages: bytes) -> None:
        try:  # `LeanWebSocket` takes `texts`
            await self._socket.send({"type": "websocket.send", "texts": messages})
        except _CLOSED:
            raise ChannelClosed from None

    async def close_with_failure(self, error: RenaoError) -> None:
        """With a moment's wait, or a program that is still sending would never read the reason."""
        with contextlib.suppress(ChannelClosed, *_CLOSED):
            await self.send(encode(failure(error.reason)))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_CLOSING_SECONDS):
                    while True:
                        await self.receive()
            await self._socket.close()

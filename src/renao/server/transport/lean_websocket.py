"""uvicorn's WebSocket, with fewer system calls for each message.

It relies on the base class's `conn`, `writable`, `queue`, `read_paused` and
`send_receive_event_to_app`, which uvicorn does not promise.
"""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN


class LeanWebSocket(WebSocketsSansIOProtocol):
    async def send(self, message: Any) -> None:
        """Beyond ASGI, a message may have `texts`, which are in UTF-8 and go out in one write."""
        if "texts" not in message:
            await super().send(message)
            return
        if not self.writable.is_set():
            await self.writable.wait()
        if self.transport.is_closing() or self.conn.state is not OPEN:
            raise BrokenPipeError
        for text in message["texts"]:
            self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))

    def send_receive_event_to_app(self) -> None:
        """Reading pauses only when a message has to wait behind another, and not for each one."""
        self.read_paused = self.queue.empty()  # uvicorn pauses unless it thinks that it has
        super().send_receive_event_to_app()

"""What is sent on the port of a request or a session."""

import asyncio
import json
from dataclasses import asdict

from pydantic_core import to_json

from renao.core.errors import RenaoError
from renao.rooms.base_session import ChannelClosed
from renao.rooms.messages import Failure, failure
from renao.service.routing import Events, File
from renao.web_app.bridge import Port


class PortChannel:
    def __init__(self, port: Port) -> None:
        self._port = port

    async def receive(self) -> str:
        text = await self._port.receive()
        if text is None:
            raise ChannelClosed
        return text

    async def send(self, *messages: bytes) -> None:
        for each in messages:
            self._port.send(each.decode())


def send_failure(port: Port, error: RenaoError) -> None:
    port.send(_json(failure(error.reason)))


async def send_answer(port: Port, answer: object) -> None:
    if isinstance(answer, Events):
        await _send_events(port, answer)
    else:
        port.send(answer.content.decode() if isinstance(answer, File) else _json(answer))


async def _send_events(port: Port, answer: Events) -> None:
    """Until they end, or the page closes the port."""
    closed = asyncio.ensure_future(port.receive())
    async with answer.following as events:
        async for event in events:
            if closed.done():
                break
            port.send(f"data: {_json(event)}\n\n")


def _json(content: object) -> str:
    """A failure may quote half a character from an uploaded record, which `to_json` refuses."""
    return (
        json.dumps(asdict(content)) if isinstance(content, Failure) else to_json(content).decode()
    )

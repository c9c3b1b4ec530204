"""What the tables' Web Worker calls: once to start, and then for each request and each session."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from dataclasses import asdict

from pydantic_core import to_json

from renao.core.errors import RenaoError
from renao.rooms.base_session import ChannelClosed
from renao.rooms.messages import Failure, failure
from renao.service import seats, study, tables
from renao.service.call import Call, Made, Service
from renao.service.lookup import find_table
from renao.service.routing import Events, File, resolve
from renao.study.reviews import Reviewer
from renao.tables.live.messages import read_hello
from renao.tables.live.room_manager import RoomManager
from renao.tables.live.session import ViewerSession
from renao.web_app.bridge import Buffer, Database, Port
from renao.web_app.holder import holder, invite
from renao.web_app.store import BrowserStore
from renao.web_app.tabs import Tabs
from renao.web_app.web_worker import web_worker_pools

# The reference's answers are files, which `scripts/site/reference.py` writes.
_ROUTES = [*tables.routes, *seats.routes, *study.routes]


class Host:
    def __init__(self, database: Database, tabs: Port, start_worker: Callable[[], Port]) -> None:
        self._workers = web_worker_pools(start_worker)
        self._manager = RoomManager(BrowserStore(database, Tabs(tabs)), self._workers)
        self._service = Service(
            tables=self._manager,
            meetups=None,
            coach=self._workers,
            reviewer=Reviewer(self._workers),
            read_upload=_read_here,
            encode=to_json,
            invite=invite,
        )

    async def start(self) -> None:
        await self._manager.start()

    async def close(self) -> None:
        await self._manager.close()
        await self._workers.close()

    async def serve_request(
        self, port: Port, method: str, target: str, token: str | None, body: Buffer
    ) -> None:
        """Sends a status and then the body, in one piece or, for events, in several."""

        async def read_bytes(_limit: int) -> bytes:
            return body.to_bytes()

        call = Call(self._service, holder(token), read_bytes)
        with contextlib.closing(port):
            try:
                route, arguments = resolve(_ROUTES, method, target)
                answer = await route.answer(call, arguments)
            except RenaoError as error:
                port.send("400")
                port.send(_json(failure(error.reason)))
                return
            port.send("200")
            if isinstance(answer, Events):
                await _send_events(port, answer)
            else:
                port.send(answer.content.decode() if isinstance(answer, File) else _json(answer))

    async def serve_session(self, port: Port, code: str) -> None:
        channel = _PortChannel(port)
        with contextlib.closing(port), contextlib.suppress(ChannelClosed):
            try:
                hello = read_hello(await channel.receive())
                room = await find_table(self._service, holder(hello.token), code)
                await ViewerSession(room, hello, channel).run()
            except RenaoError as error:
                port.send(_json(failure(error.reason)))


class _PortChannel:
    def __init__(self, port: Port) -> None:
        self._port = port

    async def receive(self) -> str:
        text = await self._port.receive()
        if text is None:
            raise ChannelClosed
        return text

    async def send(self, json: bytes) -> None:
        self._port.send(json.decode())


async def _read_here(body: bytes, work: Callable[[bytes], Made]) -> Made:
    """Nobody else is kept waiting, and another worker would be slow to start."""
    return work(body)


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

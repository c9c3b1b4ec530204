"""What the tables' Web Worker calls: once to start, and then for each request and each session."""

import contextlib
from collections.abc import Callable

from pydantic_core import to_json

from renao.core.errors import RenaoError
from renao.meetups.live.manager import MeetupManager
from renao.rooms.base_session import ChannelClosed
from renao.service import meetups, seats, study, tables
from renao.service.call import Call, Made, Service
from renao.service.limits import Limits, Quotas
from renao.service.routing import resolve
from renao.service.sessions import run_session
from renao.study.reviews import Reviewer
from renao.tables.live.room_manager import RoomManager
from renao.tables.live.scheduler import Timeouts
from renao.web_app.bridge import Buffer, Database, Port
from renao.web_app.guests import Guest
from renao.web_app.holder import holder, invite
from renao.web_app.ports import PortChannel, send_answer, send_failure
from renao.web_app.store import BrowserStore
from renao.web_app.tabs import Tabs
from renao.web_app.web_worker import FROZEN_SECONDS, web_worker_pools

# The reference's answers are files, which `scripts/site/reference.py` writes.
ROUTES = [*tables.routes, *seats.routes, *meetups.routes, *study.routes]
_TIMEOUTS = Timeouts(asleep=FROZEN_SECONDS)


class Host:
    """`guest_of` is the code to which a guest was invited. Without it, the holder is asking."""

    def __init__(
        self,
        database: Database,
        tabs: Port,
        start_worker: Callable[[], Port],
        limits: Limits | None = None,
        timeouts: Timeouts | None = None,
    ) -> None:
        store = BrowserStore(database, Tabs(tabs))
        self._quotas = Quotas(limits or Limits())
        self._workers = web_worker_pools(start_worker)
        self._manager = RoomManager(store, self._workers, timeouts or _TIMEOUTS)
        self._service = Service(
            tables=self._manager,
            meetups=MeetupManager(store, self._manager),
            coach=self._workers,
            reviewer=Reviewer(self._workers),
            read_upload=_read_here,
            encode=to_json,
            invite=invite,
        )

    async def start(self) -> None:
        await self._manager.start()
        self._manager.spawn(self._service.meetups.start())  # no game waits for it

    async def close(self) -> None:
        await self._manager.close()
        await self._workers.close()

    async def serve_request(
        self,
        port: Port,
        method: str,
        target: str,
        token: str | None,
        body: Buffer,
        guest_of: str | None = None,
    ) -> None:
        """Sends a status and then the body, in one piece or, for events, in several."""

        async def read_bytes(_limit: int) -> bytes:
            return body.to_bytes()

        with contextlib.closing(port):
            try:
                if guest_of is None:
                    route, arguments = resolve(ROUTES, method, target)
                    asker = holder(token)
                else:
                    guest = Guest(self._service, self._quotas, guest_of)
                    route, arguments = await guest.resolve(ROUTES, method, target)
                    asker = guest.asker(token)
                answer = await route.answer(Call(self._service, asker, read_bytes), arguments)
            except RenaoError as error:
                port.send("400")
                send_failure(port, error)
            else:
                port.send("200")
                await send_answer(port, answer)

    async def serve_session(self, port: Port, code: str, guest_of: str | None = None) -> None:
        with contextlib.closing(port), contextlib.suppress(ChannelClosed):
            try:
                if guest_of is None:
                    await run_session(self._service, PortChannel(port), code, holder)
                else:
                    await Guest(self._service, self._quotas, guest_of).run_session(port, code)
            except RenaoError as error:
                send_failure(port, error)


async def _read_here(body: bytes, work: Callable[[bytes], Made]) -> Made:
    """Nobody else is kept waiting, and another worker would be slow to start."""
    return work(body)

"""All the tables of a server. One is read from its log when someone asks for it."""

import asyncio
import logging

from renao.core.messages import excerpt, message
from renao.tables import names
from renao.tables.errors import NotFound, refused
from renao.tables.opening import NewTable
from renao.tables.room import Room, rows_for
from renao.tables.steward import Patience, Steward
from renao.tables.store import Store, Taken, Unavailable
from renao.tables.thinking.minds import Minds

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self,
        store: Store,
        patience: Patience | None = None,
        minds: Minds | None = None,
        *,
        keep_days: float = 0,
        max_tables: int = 5000,
    ) -> None:
        self._keep_days = keep_days
        self._max_tables = max_tables
        self.minds = minds or Minds()
        self._store = store
        self._patience = patience or Patience()
        self._rooms: dict[str, Room] = {}
        self._stewards: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Begin the work that goes on in the background."""

    async def is_healthy(self) -> bool:
        try:
            async with asyncio.timeout(2):
                await self._store.read("")
        except (Unavailable, TimeoutError):
            return False
        return True

    async def open(self, new: NewTable) -> tuple[str, str]:
        """The new table's code, and its host's token."""
        token = names.new_token()
        rows = rows_for(new.first_entries(token), 0)
        while True:
            code = names.new_code()
            try:
                await self._store.append(code, rows)
            except Taken:
                continue
            except Unavailable as error:
                raise refused("not-saved") from error
            return code, token

    async def room(self, typed_code: str) -> Room:
        code = names.read_code(typed_code)
        if code not in self._rooms:
            room = Room(code, self._store, self.minds)
            await room.catch_up()
            if room.table.length == 0:
                raise NotFound(message("table.not-found", code=excerpt(code, 12)))
            if self._rooms.setdefault(code, room) is room:  # unless another request was quicker
                steward = asyncio.create_task(self._keep(code, room))
                self._stewards.add(steward)
                steward.add_done_callback(self._stewards.discard)
        return self._rooms[code]

    async def close(self) -> None:
        for steward in self._stewards:
            steward.cancel()
        await asyncio.gather(*self._stewards, return_exceptions=True)
        await self.minds.close()

    async def _keep(self, code: str, room: Room) -> None:
        try:
            await Steward(room, self._patience).run()
        except Exception:
            log.exception("table %s stopped running", code)
        finally:
            del self._rooms[code]

"""All the tables of a server: opening, finding and expiring them."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine, Sequence

from renao.rooms import names
from renao.rooms.clock import SleepDetector
from renao.rooms.errors import Refused, not_found, refused
from renao.rooms.room_cache import RoomCache
from renao.rooms.store import Damaged, DeletingStore, ExpiringStore, Store, Taken, Unavailable
from renao.rooms.stored_log import rows_for
from renao.tables.commands.opening import NewTable
from renao.tables.live.bot_service import BotService
from renao.tables.live.room import Room
from renao.tables.live.scheduler import Scheduler, Timeouts
from renao.tables.model.table import Table

log = logging.getLogger(__name__)

_DAY = 24 * 3600
_HEALTH_SECONDS = 3
_DELETED_AT_ONCE = 4  # moves wait while tables are being deleted


class RoomManager:
    def __init__(
        self,
        store: Store,
        bot_service: BotService,
        timeouts: Timeouts | None = None,
        *,
        max_tables: int = 5000,
    ) -> None:
        self.cache = RoomCache(max_tables)
        self.timeouts = timeouts or Timeouts()
        self._bot_service = bot_service
        self._store = store
        self._sleep_detector: SleepDetector | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        """Begin the work that goes on in the background."""
        self._sleep_detector = SleepDetector(self.cache.resume, self.timeouts.asleep)
        if self._store.peers is not None:
            self.spawn(self._store.peers.run())

    def start_expiring(self, store: ExpiringStore, keep_days: float) -> None:
        """From now on, delete from this manager's store the tables that are that long untouched."""
        self.spawn(self._delete_expired_for_ever(store, keep_days))

    def start_scrubbing(self, store: DeletingStore, *, only_remains: bool = False) -> None:
        """Clear what has been deleted out of the store's files, as soon as that can be done."""
        self.spawn(self._scrub(store, only_remains))

    async def is_healthy(self) -> bool:
        try:
            async with asyncio.timeout(_HEALTH_SECONDS):
                await self._store.check()
        except (Unavailable, Damaged, TimeoutError):
            return False
        return True

    def has_live_game(self) -> bool:
        """Whether anyone is connected, through this server, to a table with a game running."""
        return any(
            isinstance(room, Room) and room.presence.watchers and room.table.is_playing
            for room in self.cache.rooms()
        )

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.cache.close()
        if self._sleep_detector is not None:
            self._sleep_detector.close()

    async def open(self, new: NewTable) -> tuple[str, str]:
        """The new table's code, and its host's token."""
        token = names.new_token()
        return await self.open_log(new.first_entries(token), names.new_code), token

    async def open_log(self, first: Sequence[object], new_code: Callable[[], str]) -> str:
        """Store these entries under a code that is free, and return it."""
        self.cache.find_space()
        rows = rows_for(first, 0)
        while True:
            code = new_code()
            try:
                await self._store.append(code, rows)
            except Taken:
                continue
            except (Unavailable, Damaged) as error:  # if it was kept, nobody has its code
                raise refused("not-saved") from error
            return code

    async def room(self, typed_code: str) -> Room:
        """Up to date with every server. It stays in memory for as long as it has a watcher."""
        code = names.read_code(typed_code)
        if not names.is_table_code(code):
            raise not_found(code)
        return await self.cache.get(
            code,
            lambda: Room(code, self._store, self._bot_service, self.timeouts.host_away),
            lambda room: Scheduler(room, self.timeouts, self._check_for_sleep).run(),
        )

    async def newest(self, limit: int) -> list[Table]:
        """The tables that were opened last, but for any that is attached or cannot be read."""
        try:
            codes = await self._store.newest(limit)
        except (Unavailable, Damaged) as error:
            raise refused("not-read") from error
        tables = []
        for code in codes:
            with contextlib.suppress(Refused):
                tables.append((await self.room(code)).table)
        return [table for table in tables if table.attached is None]

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """It is cancelled when the manager closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _check_for_sleep(self) -> None:
        if self._sleep_detector is not None:
            self._sleep_detector.check()

    async def _scrub(self, store: DeletingStore, only_remains: bool) -> None:
        pause = self.timeouts.retry
        while True:
            try:
                return await store.scrub(only_remains=only_remains)
            except (Unavailable, Damaged) as error:
                log.warning("what was deleted is still in the database's files: %s", error)
            await asyncio.sleep(pause)
            only_remains, pause = False, min(2 * pause, self.timeouts.expiry_check)

    async def _delete_expired_for_ever(self, store: ExpiringStore, keep_days: float) -> None:
        while True:
            try:
                if await self._delete_expired(store, time.time() - keep_days * _DAY):
                    await self._scrub(store, only_remains=False)
            except (Unavailable, Damaged) as error:
                log.warning("old tables could not be deleted: %s", error)
            await asyncio.sleep(self.timeouts.expiry_check)

    async def _delete_expired(self, store: ExpiringStore, since: float) -> int:
        """A few at a time, resting nine tenths of the time. A table in memory is spared."""
        spared: set[str] = set()
        deleted = 0
        while True:
            began = time.monotonic()
            found = set(await store.untouched(since, len(spared) + _DELETED_AT_ONCE)) - spared
            if not found:
                return deleted
            spared |= {code for code in found if code in self.cache}
            if codes := sorted(found - spared):
                with self.cache.holding(codes):
                    await store.delete(codes, since)
                deleted += len(codes)
                log.info("deleted old tables: %s", " ".join(codes))
            await asyncio.sleep(9 * (time.monotonic() - began))

"""The rooms that a server has in memory. One is read from its log when someone asks for it."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar, cast

from renao.core.messages import message
from renao.rooms.base_room import BaseRoom
from renao.rooms.errors import Busy, Refused, not_found, refused

log = logging.getLogger(__name__)

AnyRoom = BaseRoom[Any, Any]
Kind = TypeVar("Kind", bound=AnyRoom)


class RoomCache:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._rooms: dict[str, AnyRoom] = {}  # from the one that was asked for longest ago
        self._schedulers: dict[AnyRoom, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()  # with those of rooms that are leaving
        # Logs that are being read or deleted; and then, why they could not be read.
        self._held: dict[str, asyncio.Future[Refused | None]] = {}

    def __contains__(self, code: str) -> bool:
        return code in self._rooms or code in self._held

    def rooms(self) -> Iterable[AnyRoom]:
        return self._rooms.values()

    async def get(
        self, code: str, make: Callable[[], Kind], schedule: Callable[[Kind], Awaitable[None]]
    ) -> Kind:
        """Up to date with every server. It stays in memory until `schedule` returns."""
        await self._wait_for(code)
        room = self._rooms.pop(code, None) or await self._load(make(), schedule)
        self._rooms[code] = room
        await room.refresh()
        return cast(Kind, room)  # a code is only ever of one kind

    def find_space(self) -> AnyRoom | None:
        """The room that must leave memory before another can come, if one must."""
        if len(self._rooms) < self._capacity:
            return None
        for room in self._rooms.values():
            if room.is_vacant:
                return room
        raise Busy(message("table.hall-full", limit=self._capacity))

    async def erase(self, codes: Sequence[str], delete: Callable[[], Awaitable[None]]) -> None:
        """Nothing here is added to those logs from then on. Their viewers are sent away."""
        while held := [code for code in codes if code in self._held]:
            await asyncio.shield(self._held[held[0]])
        with self.holding(codes):
            rooms = [self._rooms[code] for code in codes if code in self._rooms]
            await asyncio.gather(*(room.log.close() for room in rooms))
            try:
                await delete()
            except BaseException:
                for room in rooms:
                    room.log.fail(refused("replaced"))
                raise
            for room in rooms:
                room.log.fail(not_found(room.log.model.code))

    @contextlib.contextmanager
    def holding(self, codes: Sequence[str]) -> Iterator[None]:
        done: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        self._held |= dict.fromkeys(codes, done)
        failure = None
        try:
            yield
        except Refused as error:
            failure = error
            raise
        finally:
            for code in codes:
                del self._held[code]
            done.set_result(failure)

    def resume(self) -> None:
        for room in self._rooms.values():
            room.resume()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _wait_for(self, code: str) -> None:
        while code in self._held:
            if failure := await asyncio.shield(self._held[code]):
                raise type(failure)(failure.reason) from failure.__cause__

    async def _load(self, room: Kind, schedule: Callable[[Kind], Awaitable[None]]) -> Kind:
        self.find_space()
        with self.holding([room.log.model.code]):
            await room.log.load()
        if spare := self.find_space():
            self._schedulers[spare].cancel()
            self._drop(spare)
        task = self._schedulers[room] = asyncio.create_task(self._run(room, schedule))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return room

    async def _run(self, room: Kind, schedule: Callable[[Kind], Awaitable[None]]) -> None:
        try:
            await schedule(room)
        except Exception:
            log.exception("table %s stopped running", room.log.model.code)
            room.log.fail(refused("replaced"))
        finally:
            self._drop(room)

    def _drop(self, room: AnyRoom) -> None:
        if self._schedulers.pop(room, None) is not None:
            del self._rooms[room.log.model.code]
            room.peers.close()

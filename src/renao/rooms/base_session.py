"""One viewer's session: requests in, replies and snapshots out, over any channel."""

import asyncio
import sys
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from renao.core.errors import RenaoError
from renao.rooms.base_room import BaseRoom
from renao.rooms.encoder import JsonEncoder
from renao.rooms.errors import TooMany
from renao.rooms.messages import Reply, id_in
from renao.rooms.presence import Watcher

_SECONDS_AFTER_TOO_MANY = 0.2  # unread, or refusing a flood would take all of the server's time


class ChannelClosed(Exception):
    """The viewer has gone."""


class Channel(Protocol):
    """Carries JSON messages both ways, in order. Either method may raise `ChannelClosed`."""

    async def receive(self) -> str | bytes: ...

    async def send(self, *messages: bytes) -> None:
        """It should wait for a slow reader, who then skips snapshots and queues none."""


def _unlimited(_count: int = 1) -> None:
    pass


@dataclass(frozen=True)
class SessionLimits:
    """There are none by default. The functions raise `TooMany` to refuse."""

    tabs: int = sys.maxsize  # sessions of one member
    spectators: int = sys.maxsize  # sessions at one table
    count_request: Callable[[], None] = _unlimited
    count_advice: Callable[[], None] = _unlimited  # a hint or a suggestion
    count_tables: Callable[[int], None] = _unlimited  # that a meetup opens


class _RoomFailed(Exception):
    pass


class BaseSession(ABC):
    _seconds_between_snapshots = 0.0  # but for one that goes with a reply

    def __init__(
        self,
        room: BaseRoom[Any, Any],
        watcher: Watcher,
        channel: Channel,
        limits: SessionLimits | None,
        encoder: JsonEncoder | None,
    ) -> None:
        self._log, self._presence = room.log, room.presence
        self._watcher = watcher
        self._channel = channel
        self._is_limited = limits is not None
        self._limits = limits or SessionLimits()
        self._encoder = encoder or JsonEncoder()
        self._sending = asyncio.Lock()
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        """Returns when the channel closes.

        Raises a `RenaoError` if the room has no space for the viewer, or can no longer be
        trusted. The caller sends that as a `Failure`, and closes the channel.
        """
        if self._is_limited:
            self._check_space()
        self._presence.enter(self._watcher)
        try:
            async with self._tasks:
                self._tasks.create_task(self._push_snapshots())
                self._tasks.create_task(self._read_requests())
        except* (ChannelClosed, _RoomFailed) as ended:
            traceback.clear_frames(ended.__traceback__)  # the task group's holds it in a cycle
        finally:
            self._presence.leave(self._watcher)
        self._log.check()

    @abstractmethod
    def _check_space(self) -> None: ...

    @abstractmethod
    def _snapshot_json(self) -> bytes | None:
        """None if the viewer has nothing new to see."""

    @abstractmethod
    async def _serve(self, text: str | bytes) -> Reply | None:
        """None if the reply will be sent later. Raises a `RenaoError` to refuse."""

    async def _push_snapshots(self) -> None:
        while await self._watcher.changed.wait():
            if self._watcher.changed.is_set():  # unless it has gone with a reply
                await self._send()
            if self._seconds_between_snapshots:
                await asyncio.sleep(self._seconds_between_snapshots)

    async def _read_requests(self) -> None:
        while True:
            text = await self._channel.receive()
            try:
                self._limits.count_request()
                reply = await self._serve(text)
            except RenaoError as error:
                await self._send(Reply(id_in(text), error.reason))
                if isinstance(error, TooMany):
                    await asyncio.sleep(_SECONDS_AFTER_TOO_MANY)
            else:
                if reply is not None:
                    await self._send(reply)

    async def _send(self, reply: Reply | None = None) -> None:
        """A reply follows this viewer's own snapshot of the change."""
        async with self._sending:
            if self._log.failure is not None:  # the viewer comes back, to a fresh reading
                raise _RoomFailed
            messages = []
            if self._watcher.changed.is_set():
                self._watcher.changed.clear()
                if snapshot := self._snapshot_json():
                    messages.append(snapshot)
            if reply is not None:
                messages.append(self._encoder.encode(reply))
            if messages:
                await self._channel.send(*messages)

"""HTTP long polling, as the channel of a viewer's session where a WebSocket cannot get through."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NoReturn

from renao.core.errors import RenaoError
from renao.rooms.base_session import ChannelClosed
from renao.rooms.messages import failure
from renao.server.responses import encode

HOLD_SECONDS = 15  # the longest that a request waits; proxies commonly give up after 30 or 60
_BUFFER_BYTES = 64 * 1024  # waiting to be polled, after which the session waits too


class PollingChannel:
    """The session calls `receive` and `send`, and the viewer's requests call `post` and `poll`.

    Nothing is sent twice. If an answer goes astray the channel closes, as a socket would, and the
    viewer opens another.
    """

    def __init__(self, idle_seconds: float, on_close: Callable[[], object]) -> None:
        """It closes once it has gone unpolled for `idle_seconds`."""
        self._idle_seconds = idle_seconds
        self._on_close = on_close
        self._inbox: deque[str] = deque()
        self._outbox: list[bytes] = []
        self._polled = 0  # messages
        self._under_way: set[str] = set()  # kinds of request
        self._is_ending = False  # the last message is in the outbox
        self._is_closed = False
        self._changed = asyncio.Event()
        self._expiry = asyncio.get_running_loop().call_later(idle_seconds, self.close)

    async def receive(self) -> str:
        await self._until(lambda: bool(self._inbox))
        self._changed.set()
        return self._inbox.popleft()

    async def send(self, *messages: bytes) -> None:
        self._outbox += messages
        self._changed.set()
        await self._until(lambda: sum(map(len, self._outbox)) < _BUFFER_BYTES)

    async def close_with_failure(self, error: RenaoError) -> None:
        """It closes once the reason has been polled."""
        self._outbox.append(encode(failure(error.reason)))
        self._is_ending = True
        self._changed.set()

    async def post(self, messages: Sequence[str]) -> None:
        """Waits until the session has read those that came before, so a flood queues nothing."""
        try:
            with self._one_at_a_time("post"):
                async with asyncio.timeout(HOLD_SECONDS):
                    await self._until(lambda: not self._inbox or self._is_ending)
        except TimeoutError:
            self._fail()
        self._inbox = deque(messages)
        self._changed.set()

    async def poll(self, received: int, *, wait: bool) -> list[bytes]:
        """What has been sent since the `received` messages that the viewer has had."""
        if received != self._polled:
            self._fail()
        self._expire_in(HOLD_SECONDS + self._idle_seconds)
        with self._one_at_a_time("poll"), contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HOLD_SECONDS):
                await self._until(lambda: bool(self._outbox) or not wait)
        messages, self._outbox = self._outbox, []
        self._polled += len(messages)
        self._changed.set()
        self._expire_in(self._idle_seconds)
        if self._is_ending:
            self.close()
        return messages

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._expiry.cancel()
            self._changed.set()
            self._on_close()

    def _fail(self) -> NoReturn:
        self.close()
        raise ChannelClosed

    @contextlib.contextmanager
    def _one_at_a_time(self, kind: str) -> Iterator[None]:
        """Two could be answered out of order, and any number could be left waiting."""
        if kind in self._under_way:
            self._fail()
        self._under_way.add(kind)
        try:
            yield
        finally:
            self._under_way.remove(kind)

    def _expire_in(self, seconds: float) -> None:
        self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(seconds, self.close)

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not self._is_closed:
            if condition():
                return
            self._changed.clear()
            await self._changed.wait()
        raise ChannelClosed

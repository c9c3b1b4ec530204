"""A few workers, which are started when first needed and replaced when they fail."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Protocol

from renao.core.errors import RenaoError
from renao.workers.execution import Answer, Job
from renao.workers.worker import JobFailed, Worker

Progress = Callable[[float], None]

_BACKLOG_HALF_LIFE = 1.0  # seconds
_STOPPING = "the server is stopping"


class JobRunner(Protocol):
    async def run(self, job: Job[Answer], within: float, progress: Progress = ...) -> Answer:
        """The job's result or its `RenaoError`, or else `JobFailed`, within that many seconds."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class PoolSettings:
    size: int  # how many jobs run at once
    spawn: Callable[[], Awaitable[Worker]]  # returns once the worker is ready for a job
    longest: float  # seconds that a job is allowed when there is no hurry
    margin: float  # seconds kept in hand, since a search finishes the step that it is on
    # Short jobs' workers are kept. A long job has a worker to itself, which is ended with it, or
    # as soon as nobody wants the answer.
    short: bool
    shares_time: bool = True  # a short job's is divided among those that wait
    hung: float = 10  # seconds past its budget, or of starting, before a worker is killed


def ignore_progress(_: float) -> None:
    pass


class Pool:
    """First come, first served."""

    def __init__(self, settings: PoolSettings) -> None:
        self._settings = settings
        self._slots = asyncio.Semaphore(settings.size)
        self._waiting = 0
        self._backlog, self._backlog_at = 0.0, time.monotonic()
        self._closed = False
        self._idle: list[Worker] = []
        self._running: set[asyncio.Task[Any]] = set()

    async def run(
        self, job: Job[Answer], within: float, progress: Progress = ignore_progress
    ) -> Answer:
        deadline = time.monotonic() + within
        try:
            async with asyncio.timeout(within):
                await self._wait_for_a_slot()
                task = asyncio.create_task(self._work(job, deadline, progress))
                self._running.add(task)
                task.add_done_callback(self._free_slot)
                return await (asyncio.shield(task) if self._settings.short else task)
        except TimeoutError:
            raise JobFailed(f"there was no answer within {within} s") from None
        except asyncio.CancelledError:
            asker = asyncio.current_task()
            if asker is not None and asker.cancelling():
                raise
            raise JobFailed(_STOPPING) from None  # it was the job that was cancelled, by `close`

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        while self._idle:
            await self._idle.pop().stop()

    async def _wait_for_a_slot(self) -> None:
        self._waiting += 1
        try:
            await self._slots.acquire()
        finally:
            self._waiting -= 1

    def _free_slot(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        self._slots.release()
        with contextlib.suppress(asyncio.CancelledError):
            task.exception()  # its asker has been told, or has gone

    async def _work(self, job: Job[Answer], deadline: float, progress: Progress) -> Answer:
        worker, is_sound = await self._worker(), False
        try:
            seconds = self._budget(deadline)
            result = await worker.do(job, seconds, seconds + self._settings.hung, progress)
            is_sound = True
        except RenaoError:
            is_sound = True
            raise
        finally:
            if is_sound and self._settings.short:
                self._idle.append(worker)
            else:
                await worker.stop()
        return result

    async def _worker(self) -> Worker:
        if self._closed:
            raise JobFailed(_STOPPING)
        while self._idle:
            if (worker := self._idle.pop()).is_alive:
                return worker
            await worker.stop()
        async with asyncio.timeout(self._settings.hung + self._settings.longest):
            return await self._settings.spawn()

    def _budget(self, deadline: float) -> float:
        settings = self._settings
        seconds = max(0, min(settings.longest, deadline - time.monotonic() - settings.margin))
        is_shared = settings.short and settings.shares_time
        return seconds / (1 + self._recent_backlog()) if is_shared else seconds

    def _recent_backlog(self) -> float:
        """How many wait, or lately did: a long thought in a lull would make the next rush late."""
        now = time.monotonic()
        faded = self._backlog * 0.5 ** ((now - self._backlog_at) / _BACKLOG_HALF_LIFE)
        self._backlog, self._backlog_at = max(self._waiting, faded), now
        return self._backlog

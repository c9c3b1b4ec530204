"""The pools' end of a Web Worker that does jobs."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Self

from renao.rooms.clock import SleepDetector
from renao.web_app.bridge import Port
from renao.web_app.job_worker import pack, unpack
from renao.workers.execution import Answer, Job, Kind
from renao.workers.pool import Pool, PoolSettings, Progress, ignore_progress
from renao.workers.service import Deadlines, WorkerPools
from renao.workers.worker import JobFailed, Worker

# An old phone may take many seconds to start a worker, and nobody else is waiting for it.
_DEADLINES = Deadlines(move=20, advice=25, review=100)
_HUNG_SECONDS = 30
FROZEN_SECONDS = 2.5  # a phone freezes a tab for even a glance at another app


class WebWorker(Worker):
    def __init__(self, port: Port) -> None:
        self._port = port
        self._is_alive = True

    @classmethod
    async def spawn(cls, start: Callable[[], Port]) -> Self:
        """Returns once it is ready for a job."""
        worker = cls(start())
        try:
            await worker._receive()
        except BaseException:
            await worker.stop()
            raise
        return worker

    @property
    def is_alive(self) -> bool:
        return self._is_alive

    async def stop(self) -> None:
        self._is_alive = False
        self._port.close()

    def _send(self, job: Job[object], seconds: float, limit: float) -> None:
        self._port.send(pack((job, seconds)))

    async def _receive(self) -> tuple[Kind, Any]:
        text = await self._port.receive()
        if text is None:
            raise JobFailed("the worker ended")
        kind, content = unpack(text)
        return kind, content


class PatientPool(Pool):
    """A job whose time ran out while the tab was frozen is done again."""

    async def run(
        self, job: Job[Answer], within: float, progress: Progress = ignore_progress
    ) -> Answer:
        while True:
            has_woken = asyncio.Event()
            detector = SleepDetector(has_woken.set, FROZEN_SECONDS)
            try:
                return await super().run(job, within, progress)
            except JobFailed:
                detector.check()
                if not has_woken.is_set():
                    raise
            finally:
                detector.close()


def web_worker_pools(start: Callable[[], Port]) -> WorkerPools:
    """One worker for moves and hints, and another for as long as a review takes."""
    one = partial(PoolSettings, 1, partial(WebWorker.spawn, start), hung=_HUNG_SECONDS)
    quick = PatientPool(one(longest=2, margin=1, short=True))
    slow = PatientPool(one(longest=60, margin=10, short=False))
    return WorkerPools(quick, slow, deadlines=_DEADLINES, drafts=quick)

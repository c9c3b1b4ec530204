"""Collecting reference cycles without holding up the tables.

A full collection stops a server for a second for each thousand tables, and finds next to nothing:
tables and sessions are freed without one. So only new objects are looked at, as a rule.
Even that takes a fifth of a busy server's time, so while it finds nothing, it is done less often.
"""

import asyncio
import gc
import itertools
import sys
import time
from collections.abc import Callable

MOST_SECONDS = 600  # between full collections, on a server that is small enough
SMALL = 1_200_000  # blocks of memory: about 150 tables
MOST_GROWTH = 3_000_000  # blocks, or about 250 MB, before a full collection on any server
_FOR_A_CONNECTION = 2_000  # blocks that may be in use, and so are not counted as growth
_TICK_SECONDS = 0.2
_TICKS_BETWEEN_COUNTS = 25  # of the blocks, which means a walk over all of memory
CLEAN_TICKS = 25  # in a row that find nothing, after which only a sample is looked at
SAMPLE = 10  # one tick in so many


class CycleCollector:
    def __init__(self, count_connections: Callable[[], int]) -> None:
        self._count_connections = count_connections
        self._collected_at, self._blocks = time.monotonic(), sys.getallocatedblocks()
        self._clean_ticks = 0

    def collect_new(self) -> None:
        """Among the objects made since the last call. Those that are left count as old."""
        is_looked_at = self._clean_ticks < CLEAN_TICKS or self._clean_ticks % SAMPLE == 0
        self._clean_ticks = 0 if is_looked_at and gc.collect() else self._clean_ticks + 1
        gc.freeze()

    def collect_old_if_due(self) -> None:
        blocks = sys.getallocatedblocks()
        grown = blocks - self._blocks - _FOR_A_CONNECTION * self._count_connections()
        is_due = time.monotonic() - self._collected_at > MOST_SECONDS
        if grown > MOST_GROWTH or (is_due and blocks < SMALL):
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._collected_at, self._blocks = time.monotonic(), sys.getallocatedblocks()

    async def run(self) -> None:
        gc.freeze()
        gc.disable()
        try:
            for tick in itertools.count(1):
                await asyncio.sleep(_TICK_SECONDS)
                self.collect_new()
                if tick % _TICKS_BETWEEN_COUNTS == 0:
                    self.collect_old_if_due()
        finally:
            gc.freeze()  # or the first collection would hold up the exit
            gc.enable()

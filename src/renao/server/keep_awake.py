"""Keeping Windows from going to sleep during a game. It does not count phones' taps as use."""

import asyncio
import ctypes
import logging
import sys
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

LINGER_SECONDS = 300  # for the scores and the next deal, or a phone that has locked itself
_TICK_SECONDS = 1
_ES_SYSTEM_REQUIRED = 0x00000001
_ES_CONTINUOUS = 0x80000000


def forbid_sleep(forbidden: bool) -> None:
    """The request is the calling thread's, so the same thread must withdraw it. The screen may
    still turn off, and the lid and the power button still work."""
    if sys.platform == "win32":
        state = _ES_CONTINUOUS | (_ES_SYSTEM_REQUIRED if forbidden else 0)
        if not ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint32(state)):
            log.warning("Windows refused to change whether it may go to sleep")


class KeepAwake:
    def __init__(self, is_needed: Callable[[], bool], forbid: Callable[[bool], None]) -> None:
        self._is_needed, self._forbid = is_needed, forbid
        self._until = float("-inf")
        self._is_forbidden = False

    def update(self, now: float) -> None:
        if self._is_needed():
            self._until = now + LINGER_SECONDS
        self._set(now < self._until)

    async def run(self) -> None:
        try:
            while True:
                self.update(time.monotonic())
                await asyncio.sleep(_TICK_SECONDS)
        finally:
            self._set(False)

    def _set(self, forbidden: bool) -> None:
        if forbidden != self._is_forbidden:
            self._is_forbidden = forbidden
            self._forbid(forbidden)

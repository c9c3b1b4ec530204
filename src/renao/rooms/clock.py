"""Pace and timers run on the monotonic clock, since a laptop's calendar clock can jump.

The calendar clock dates entries and a last round, and carries a moment from one server to another.
"""

import asyncio
import time
from collections.abc import Callable

_CHECK_SECONDS = 1


def monotonic_at(dated: float) -> float:
    """The monotonic time of a dated moment. One that seems to lie ahead is taken to be now."""
    return time.monotonic() - max(time.time() - dated, 0)


def seconds_until(dated: float | None) -> float | None:
    return None if dated is None else round(max(dated - time.time(), 0), 1)


class SleepDetector:
    """Calls back when the machine wakes, or a browser lets a frozen tab run again.

    Windows' monotonic clock counts the sleep, and Linux's and macOS's do not, so it reads both.
    """

    def __init__(self, on_waking: Callable[[], None], longest_gap: float) -> None:
        self._on_waking = on_waking
        self._longest_gap = longest_gap
        self._wait()

    def check(self) -> None:
        """Call it before acting on a deadline: in a browser, any task may be the first to wake."""
        gap = max(time.monotonic() - self._monotonic, time.time() - self._dated)
        if gap > self._longest_gap:
            self._timer.cancel()
            self._wait()
            self._on_waking()

    def close(self) -> None:
        self._timer.cancel()

    def _wait(self) -> None:
        self._monotonic, self._dated = time.monotonic(), time.time()
        self._timer = asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._on_timer)

    def _on_timer(self) -> None:
        self.check()
        self._timer.cancel()
        self._wait()

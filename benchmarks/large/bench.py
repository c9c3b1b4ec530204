"""The CPU time of a call, a command or a page's action, in seconds."""

import contextlib
import resource
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from tests.browser.visitor import Visitor
from tests.serving import Server, environment

Rows = Iterator[tuple[str, float]]

PATIENCE_MS = 120_000
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@dataclass(frozen=True)
class Bench:
    folder: Path
    server: Server
    browser: Browser

    @contextlib.contextmanager
    def visitor(self) -> Iterator[Visitor]:
        """On a phone's screen, with nothing stored, at the home page."""
        visitor = Visitor(self.browser, self.server.url)
        with visitor.context:
            visitor.context.set_default_timeout(PATIENCE_MS)
            visitor.open().page.wait_for_load_state("networkidle")
            yield visitor
        assert not visitor.faults, visitor.faults


@dataclass(frozen=True)
class Subject:
    name: str
    unit: str
    sizes: tuple[int, int]
    measure: Callable[[Bench, int], Rows]


def in_python(work: Callable[[], object]) -> float:
    """A quick call is repeated. `timeit` turns the garbage collector off meanwhile."""
    calls, spent = timeit.Timer(work, timer=time.process_time).autorange()
    return spent / calls


def command(*arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    line = [sys.executable, "-m", "renao", *map(str, arguments)]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, env=environment())
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def on_page(page: Page, action: Callable[[], object], until: str) -> float:
    """Until that selector is painted. It counts the browser, its driver and the server."""
    before = _used_by_descendants()
    action()
    page.locator(until).first.wait_for()
    page.evaluate(TWO_FRAMES)
    return _used_by_descendants() - before


def _used_by_descendants() -> float:
    """One that has ended counts with its parent."""
    used = 0.0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            used += sum(process.cpu_times()[:4])
    return used

"""Keeps what the browsers did in a test that failed, in `build/traces/`."""

import contextlib
import re
import shutil

from playwright.sync_api import Error

from tests.browser.visitor import PAINT
from tests.pages import ROOT

TRACES = ROOT / "build/traces"


class Traces:
    """Playwright's trace of each visitor, and a picture of each page as the test left it.

    A copy of the page at every step doubles the cost of a tap, so it takes `--full-traces`.
    """

    def __init__(self, test):
        self._test = test
        self._folder = TRACES / re.sub(r"[^\w.-]+", "-", test.nodeid.removeprefix("tests/"))[:200]
        self._contexts = []
        shutil.rmtree(self._folder, ignore_errors=True)

    def follow(self, context):
        is_full = self._test.config.getoption("full_traces")
        context.tracing.start(snapshots=is_full, screenshots=is_full, sources=True)
        self._contexts.append(context)

    def keep(self):
        for number, context in enumerate(self._contexts, 1):
            for tab, page in enumerate(context.pages, 1):
                with contextlib.suppress(Error):  # it may have crashed or hung
                    page.evaluate(PAINT)
                    page.screenshot(path=self._folder / f"{number}-{tab}.png", timeout=5000)
            context.tracing.stop(path=self._folder / f"{number}.zip")
        self._test.add_report_section("teardown", "traces", f"They are in {self._folder}")

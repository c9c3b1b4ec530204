"""Lends a test the wiped browser of an earlier one, which loads a page in two thirds of the time.

A browser is kept only if its test did nothing to it that wiping would not undo. Whatever is not
listed here, such as a route, a listener, a clock, a held key or a second tab, counts as one.
"""

from collections import defaultdict

from playwright.sync_api import BrowserContext, Keyboard, Page

from tests.browser.visitor import PHONE, Visitor

HARMLESS = (
    *("goto", "reload", "go_back", "url", "title", "evaluate", "locator", "get_by_", "wait_for_"),
    *("keyboard", "mouse", "touchscreen", "viewport_size", "set_viewport_size", "expect_"),
    *("press", "type", "insert_text"),
)


class _Watched:
    _is_altered = False

    def __getattribute__(self, name):
        if not name.startswith((*HARMLESS, "_")):
            self._is_altered = True
        return super().__getattribute__(name)


class _WatchedPage(_Watched, Page):
    pass


class _WatchedContext(_Watched, BrowserContext):
    pass


class _WatchedKeyboard(_Watched, Keyboard):
    pass


class PooledVisitor(Visitor):
    def __init__(self, browser, url, idle, **how):
        super().__init__(browser, url, **how)
        self._idle = idle
        self._has_been_elsewhere = False
        self.page.on("framenavigated", self._note_address)
        self._watched = self.page, self.context, self.page.keyboard
        self.page.keyboard.__class__ = _WatchedKeyboard
        self.page.__class__, self.context.__class__ = _WatchedPage, _WatchedContext

    def arrive(self):
        super().arrive()
        for each in self._watched:
            each._is_altered = False

    def leave(self):
        if self._has_been_elsewhere or any(each._is_altered for each in self._watched):
            super().leave()
            return
        self.context.tracing.stop()
        self.open("favicon.svg")  # so that the client is no longer there to store anything
        tools, origin = self.context.new_cdp_session(self.page), self.url.removesuffix("/")
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        tools.send("Page.resetNavigationHistory")
        tools.detach()
        self.page.evaluate("sessionStorage.clear()")
        self.page.mouse.move(0, 0)
        self._idle.append(self)

    def _note_address(self, frame):
        self._has_been_elsewhere |= not frame.url.startswith(self.url)


class VisitorPool:
    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._idle = defaultdict(list)  # by how they were made

    def lend(self, size=PHONE, **how):
        idle = self._idle[repr(sorted(how.items()))]
        if not idle:
            return PooledVisitor(self._browser, self._url, idle, size=size, **how)
        idle[-1].page.set_viewport_size(size)
        return idle.pop()

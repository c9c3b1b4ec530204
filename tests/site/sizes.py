"""How much a browser downloads, from a host that compresses with gzip."""

import gzip
import threading

from playwright.sync_api import expect

from tests.site.static_host import SITE

MOST_BYTES_FIRST = 300_000
MOST_BYTES_IN_ALL = 10_000_000


def gzipped(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


def bytes_in_all():
    return gzipped(path for path in SITE.rglob("*") if path.is_file())


def bytes_first(host, user):
    """What a new user's home page and both games' rules take, while Python has not arrived."""
    host.held["pyodide.asm.wasm"] = threading.Event()
    page, asked = user.page, set()

    def note(request):
        if "renao-download" not in request.headers:  # which is for later, in the background
            asked.add(request.url.partition("?")[0])

    page.on("request", note)
    user.open()
    for game in ("dintao", "ali"):
        page.locator("main summary").click()
        page.locator(f'a[href$="page=rules&game={game}"]').click()
        expect(page.get_by_role("heading", level=2).first).to_be_visible()
        page.evaluate("document.fonts.ready")
        page.go_back()
    return gzipped(SITE / (url.removeprefix(host.url) or "index.html") for url in asked)

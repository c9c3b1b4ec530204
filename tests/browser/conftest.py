import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import CHROMIUM_FLAGS, LAN_NAME, Visitor
from tests.needs import need_chromium
from tests.serving import Server, seed_table


# Not for the whole session: while Playwright runs, no other event loop can run on this thread.
@pytest.fixture(scope="module")
def browser():
    path = need_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each with a browser of their own. A fault in any page fails the test."""
    visitors = []

    def make(url=None, **how):
        url = url or f"http://{LAN_NAME}:{server.port}/"
        visitors.append(Visitor(browser, url, **how))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def seat(server, visit):
    """Puts a recorded game on a table, and returns its code and a visitor for each seat given."""

    def make(record, *seats, visitor=None, **how):
        code, tokens = seed_table(server.data_dir, record, **how)
        return code, *[visit(**visitor or {}).sit(code, tokens[each]) for each in seats]

    return make

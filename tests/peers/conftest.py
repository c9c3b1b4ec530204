import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import welcome  # noqa: F401
from tests.peers.built_site import built_site
from tests.peers.internet import Internet
from tests.site.app_user import AppUser
from tests.site.seeded_site import copy_with_seeded_chance


@pytest.fixture(scope="session")
def seeded_site(tmp_path_factory):
    return copy_with_seeded_chance(tmp_path_factory.mktemp("site"), built_site())


# Not for the whole session: only one Playwright can run on a thread, and tests/site has its own.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture
def internet(chromium, seeded_site):
    with Internet(chromium, seeded_site) as running:
        yield running


@pytest.fixture
def visit(internet, request):
    """Makes users, each with a browser of their own, on `internet.home` or the network given."""
    add = request.getfixturevalue("welcome")  # after `internet`, so that they leave before it ends

    def make(network=None, url=internet.host.url, **how):
        return add(AppUser((network or internet.home).browser, url, **how))

    return make

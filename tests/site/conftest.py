import pytest

from tests.browser.conftest import browser, welcome  # noqa: F401
from tests.site.app_user import AppUser
from tests.site.seeded_site import copy_with_seeded_chance
from tests.site.static_host import StaticHost


@pytest.fixture(scope="session")
def seeded_site(tmp_path_factory):
    return copy_with_seeded_chance(tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(seeded_site):
    with StaticHost(seeded_site) as serving:
        yield serving


@pytest.fixture
def visit(browser, host, welcome):  # noqa: F811
    """Makes users, each with a browser of their own."""
    return lambda using=browser, url=host.url, **how: welcome(AppUser(using, url, **how))

"""The site in Safari's engine."""

import pytest

from tests.browser.test_other_browsers import NOTE_FAULTS, choices_in, find, webkit
from tests.serving import WAIT_SECONDS, wait_until

# Selenium's WebKitGTK driver uses a part of Selenium that it has itself deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

SLOW_START = 2 * WAIT_SECONDS  # WebKit takes several times as long as Chromium to start Python
HAND = """return [...document.querySelectorAll('.hand [data-card]')]
    .map((card) => card.dataset.card)"""


def test_webkit_deals_a_game_and_has_it_again_after_a_reload_with_no_server(host):
    with webkit() as driver:
        driver.get(host.url + "favicon.svg")
        driver.execute_script("localStorage['renao.pace'] = JSON.stringify({ pace: 'fast' })")
        driver.get(host.url)
        driver.execute_script(NOTE_FAULTS)
        for button in ('a[href$="page=bots&game=dintao"]', "form .primary"):
            wait_until(lambda button=button: find(driver, button), button)[0].click()
        wait_until(lambda: choices_in(driver), "a turn", SLOW_START)
        hand = driver.execute_script(HAND)
        assert hand
        assert driver.execute_script("return faults") == []

        host.stop()
        driver.refresh()
        wait_until(lambda: choices_in(driver), "the same turn", SLOW_START)
        assert driver.execute_script(HAND) == hand

"""Safari's engine plays both games at a phone's size. So does Firefox, given RENAO_GECKODRIVER."""

import contextlib
import json
import os
import random
import subprocess
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By

import renao
from tests.browser.visitor import CHOICES, PHONE, SEE_SCORES
from tests.engine.games import seeded_record
from tests.needs import need_webkit
from tests.serving import seed_table, wait_until

# Selenium's WebKitGTK driver uses a part of Selenium that it has itself deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

GECKODRIVER = os.environ.get("RENAO_GECKODRIVER")
MOVES_LEFT = {"dintao": 20, "ali": 7}
WIDEST_PHONE = 480  # WebKitGTK's toolbar keeps its window wider than PHONE
MOVED_ON = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)

# With no names resolved and no proxy, nothing but the server's own address can be reached.
FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}

NOTE_FAULTS = """
window.faults = [];
addEventListener('error', (event) => faults.push(event.message));
addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
addEventListener('securitypolicyviolation', (event) => faults.push(event.violatedDirective));
console.error = (...parts) => faults.push(parts.join(' '));
"""
OVERFLOW = """
const page = document.documentElement;
const { bottom } = document.querySelector('.prompt').getBoundingClientRect();
return [page.scrollWidth - page.clientWidth, Math.max(0, Math.floor(bottom - innerHeight))];
"""


@contextlib.contextmanager
def virtual_display(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextlib.contextmanager
def webkit():
    path, xvfb = need_webkit()
    with virtual_display(xvfb) as display:
        env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "LANGUAGE": "en"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no GPU behind this display
        service = webdriver.WebKitGTKService(path, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
            yield driver


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield driver


@pytest.fixture(scope="module", params=[webkit, firefox] if GECKODRIVER else [webkit])
def driver(request):
    with request.param() as running:
        yield running


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def choices_in(driver):
    return driver.execute_script(f"return ({CHOICES})()")


def sit(driver, server, code, token):
    """Go to the home page, and from there by way of "My tables" to a seat that is ours."""
    driver.get(server.url + "favicon.svg")
    tables = json.dumps({code: {"token": token, "at": 0}})
    driver.execute_script("localStorage.setItem('renao.tables', arguments[0])", tables)
    driver.get(server.url)
    driver.execute_script(NOTE_FAULTS)
    for link in ('a[href*="page=mine"]', f'a[href$="t={code}"]'):
        wait_until(lambda link=link: find(driver, link), link)[0].click()
    wait_until(lambda: find(driver, ".prompt .line p"), "the table")


def tap_to_the_end(driver):
    """Returns how many taps it took."""
    luck, taps = random.Random(0), 0

    def tap():
        nonlocal taps
        with contextlib.suppress(*MOVED_ON):
            if choices := choices_in(driver):
                luck.choice(choices).click()
                taps += 1
        return driver.execute_script(f"return ({SEE_SCORES})()")

    wait_until(tap, "the final scores")
    return taps


@pytest.mark.parametrize("game", MOVES_LEFT)
def test_a_game_fits_a_phone_and_is_played_to_its_scores(driver, server, game):
    record = seeded_record(game, 3, 1)
    moves, bots = len(record["moves"]) - MOVES_LEFT[game], {1: "normal", 2: "normal"}
    code, tokens = seed_table(server.data_dir, record, moves=moves, bots=bots)
    sit(driver, server, code, tokens[0])
    assert driver.execute_script("return innerWidth") <= WIDEST_PHONE
    assert driver.execute_script(OVERFLOW) == [0, 0]

    assert tap_to_the_end(driver) > 0

    [replay] = find(driver, 'dialog a[href*="page=replay"]')
    number = parse_qs(urlsplit(replay.get_attribute("href")).query)["n"][0]
    played = httpx.get(f"{server.url}api/tables/{code}/records/{number}", trust_env=False).json()
    shown = [find(driver, f'.scores > [data-seat="{seat}"] > strong')[0] for seat in range(3)]
    scores = [int(score.get_property("textContent")) for score in shown]
    assert scores == renao.replay(played).scores()
    assert driver.execute_script("return faults") == []

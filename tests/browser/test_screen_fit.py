"""Crowded tables on every size of screen, with every setting that makes the words larger."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.moments import Moment, crowded_dintao, last_move_of_a_round, phase
from tests.browser.visitor import PAINT
from tests.engine.games import HOARD

FAULTS = Path(__file__).with_name("screen_fit.js").read_text(encoding="utf-8").rstrip(";\n")
SMALLEST = [(320, 568), (568, 320)]
LARGER = [(360, 560), (375, 553), (390, 664), (640, 360), (667, 375), (768, 1024), (1366, 768)]
READERS = [("en", False), ("zh-Hant", False), ("zh-Hant", True), ("zh-Hans", True)]
SETTINGS = [
    {"language": language, "readings": readings, "largeText": large}
    for (language, readings), large in product(READERS, (False, True))
]
VILLAGES = ".village > button, .village [data-performers], .nearest"
FIVE_CARDS = '.board [data-place^="played:"] button'
MARKET = "[data-place=market] button"
SETTLED = "async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame); }"
TELL_OF_SETTINGS = """(text) => {
    localStorage.setItem('renao.settings', text);
    dispatchEvent(new StorageEvent('storage', { key: 'renao.settings' }));
}"""


def four_troupes():
    def is_there(state, _):
        may_form = phase(state) == "form" and "form" in state.next_words()
        return may_form and len(state.next_words("form")) == 4

    return Moment(is_there)


def large_hand():
    return Moment(
        lambda state, move: move.startswith("play") and state.machine.hands[state.to_move].size > 7
    )


def swap_among_six():
    return Moment(lambda state, move: state.players == 6 and re.fullmatch(r"use( \d \S+){2}", move))


def full_market():
    return Moment(lambda state, _: state.players == 5 and len(state.view(None).market) > 8, "ali")


def dummies():
    return last_move_of_a_round(players=3)


def lift_a_card(player):
    player.lit.last.click()


def ask_for_hints(player):
    player.page.locator("header [aria-expanded]").first.click()
    expect(player.page.locator(".hints li").first).to_be_visible()


def open_a_village(player):
    player.page.locator(".village > [data-lit]").first.click()


def nothing(_):
    pass


CASES = {
    "six-villages": (crowded_dintao, nothing, VILLAGES),
    "lifted": (crowded_dintao, lift_a_card, VILLAGES),
    "dintao-hints": (crowded_dintao, ask_for_hints, ".village > button"),
    "four-troupes": (four_troupes, nothing, ".prompt button"),
    "large-hand": (large_hand, nothing, VILLAGES),
    "close-up": (swap_among_six, open_a_village, ".close-up .head button"),
    "hoard": (None, nothing, ".prompt .end"),
    "five-cards": (last_move_of_a_round, lift_a_card, FIVE_CARDS),
    "dummies": (dummies, nothing, FIVE_CARDS),
    "full-market": (full_market, lift_a_card, MARKET),
    "ali-hints": (full_market, ask_for_hints, ".hand button"),
}


def sizes_for(case, setting):
    """The smallest screens get every setting. At each of the others, the cases share them out."""
    turn = ([*CASES].index(case) + SETTINGS.index(setting)) % len(SETTINGS)
    return [*SMALLEST, *LARGER[turn : turn + 1]]


@pytest.mark.parametrize("case", CASES)
def test_the_decision_at_hand_fits_every_screen(seat, case):
    find, prepare, in_view = CASES[case]
    moment = find and find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves) if moment else seat(HOARD, 0)
    page, faults = player.page, {}
    prepare(player)

    def check(size, wanted, how):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate(SETTLED)
        if found := page.evaluate(FAULTS, wanted):
            faults[f"{size} {how}"] = found

    for setting in SETTINGS:
        page.evaluate(TELL_OF_SETTINGS, json.dumps(setting))
        expect(page.locator("html")).to_have_attribute("lang", setting["language"])
        expect(page.locator("html[data-large-text]")).to_have_count(int(setting["largeText"]))
        expect(page.locator("html[data-readings]")).to_have_count(int(setting["readings"]))
        is_crowded = setting["largeText"] and in_view in (FIVE_CARDS, MARKET)
        wanted = ".prompt" if is_crowded else in_view
        expect(page.locator(wanted).first).to_be_attached()
        for size in sizes_for(case, setting):
            check(size, wanted, setting)
    page.evaluate(PAINT)  # one may reach out of its box, and over a control
    for size in SMALLEST:
        check(size, wanted, "with the drawings")
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())

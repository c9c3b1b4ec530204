"""Crowded tables on every size of screen, with every setting that makes the words larger."""

import json
import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.legibility import illegible
from tests.browser.moments import Moment, crowded_dintao, last_move_of_a_round, phase
from tests.browser.page_scripts import page_script
from tests.browser.visitor import PAINT, PHONE, play
from tests.engine.games import HOARD

FAULTS = page_script("screen_fit.js")
SMALLEST = [(320, 568), (568, 320)]
LARGER = [
    (360, 560),
    (360, 640),
    (375, 553),
    (390, 664),
    (640, 360),
    (667, 375),
    (768, 1024),
    (1366, 768),
]
READERS = [("en", False), ("zh-Hant", True), ("zh-Hans", True)]
SETTINGS = [
    {"language": language, "readings": readings, "largeText": large}
    for (language, readings), large in product(READERS, (False, True))
]
VILLAGES = ".village > button, .village [data-performers], .nearest"
FIVE_CARDS = '.board [data-place^="played:"] button'
SCORES = "dialog[open] .scores"
MARKET = "[data-place=market] button"
UNDER_HINTS = "header:has(~ main .hints.above)"  # they take the top bar's place
UNPAINT = "void ((window.unpainted ?? {}).disabled = false)"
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


def bulls():
    return Moment(lambda state, move: move == "use" and state.view(None).subject == "bullfight")


def very_last_turn():
    def is_there(state, move):
        return phase(state) == "finale" and move.startswith("play") and not state.machine.last_turns

    return Moment(is_there)


def lift_a_card(player):
    player.lit.last.click()


def ask_for_hints(player):
    player.page.keyboard.press("Escape")  # puts down what is lifted
    player.page.locator("header [aria-expanded]").first.click()
    expect(player.page.locator(".hints li").first).to_be_visible()


def open_a_village(player):
    player.page.locator(".village > [data-lit]").first.click()
    expect(player.page.locator(".close-up [data-seat]")).to_be_focused()


def finish(player):
    play([player])


def nothing(_):
    pass


# Each position is loaded once. Then, step by step: what is done, and what must be wholly in view.
CASES = {
    "six-villages": (
        crowded_dintao,
        [(nothing, VILLAGES), (lift_a_card, VILLAGES), (ask_for_hints, ".village > button")],
    ),
    "four-troupes": (four_troupes, [(nothing, ".prompt button")]),
    "large-hand": (large_hand, [(nothing, VILLAGES)]),
    "skill": (bulls, [(nothing, ".prompt button")]),
    "close-up": (swap_among_six, [(open_a_village, ".close-up .head button")]),
    "finale": (very_last_turn, [(nothing, ".prompt button"), (finish, SCORES)]),
    "five-cards": (last_move_of_a_round, [(lift_a_card, FIVE_CARDS)]),
    "dummies": (dummies, [(nothing, FIVE_CARDS)]),
    "full-market": (full_market, [(lift_a_card, MARKET), (ask_for_hints, MARKET)]),
}


def apply(page, setting):
    page.evaluate(TELL_OF_SETTINGS, json.dumps(setting))
    expect(page.locator("html")).to_have_attribute("lang", setting["language"])
    expect(page.locator("html[data-large-text]")).to_have_count(int(setting["largeText"]))
    expect(page.locator("html[data-readings]")).to_have_count(int(setting["readings"]))


def faults_at(page, size, setting, in_view):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(SETTLED)
    if in_view == SCORES:  # a sheet covers the table
        found = illegible(page, "dialog[open]")
    else:
        is_crowded = setting["largeText"] and in_view in (FIVE_CARDS, MARKET)
        found = page.evaluate(FAULTS, ".prompt" if is_crowded else in_view)
        found += illegible(page, but=(UNDER_HINTS,))
    return [f"{size} {[*setting.values()]}: {fault}" for fault in found]


def faults_on_every_screen(page, in_view, turn=0):
    """The smallest screens get every setting. The cases share out the others, by their `turn`."""
    expect(page.locator(in_view).first).to_be_attached()
    faults = []
    for at, setting in enumerate(SETTINGS):
        apply(page, setting)
        for size in (*SMALLEST, LARGER[(turn + at) % len(LARGER)]):
            faults += faults_at(page, size, setting, in_view)
    page.evaluate(PAINT)  # a drawing may have words, or reach out of its box and over a control
    for size, setting in zip(SMALLEST, (SETTINGS[-1], SETTINGS[turn % 2]), strict=True):
        apply(page, setting)
        faults += faults_at(page, size, setting, in_view)
    page.evaluate(UNPAINT)
    return faults


@pytest.mark.parametrize("case", CASES)
def test_the_decision_at_hand_fits_every_screen(seat, case):
    find, steps = CASES[case]
    moment = find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    faults = []
    for prepare, in_view in steps:
        player.page.set_viewport_size(PHONE)
        prepare(player)
        found = faults_on_every_screen(player.page, in_view, turn=[*CASES].index(case))
        faults += [f"{prepare.__name__} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


@pytest.mark.painted
def test_every_card_in_a_large_hand_has_its_name(seat):
    moment = large_hand()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    for setting in SETTINGS[:2]:
        apply(player.page, setting)
        cards = player.page.locator(".hand [data-card] svg")
        expect(cards).to_have_text([re.compile("[A-Z][a-z]")] * len(moment.view.hand))


def test_the_end_turn_button_stays_beside_many_troupes(seat):
    _, player = seat(HOARD, 0)
    faults = faults_on_every_screen(player.page, ".prompt .end")
    assert not faults, "\n".join(faults)


def test_a_lesson_fits_every_screen(visit):
    learner = visit().open("?page=lesson&game=dintao")
    faults = faults_on_every_screen(learner.page, ".note")
    assert not faults, "\n".join(faults)

"""Zhuyin and pinyin are drawn beside the text, and change nothing else about it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.moments import card_to_play, first_move_of_a_round
from tests.browser.test_other_browsers import find, webkit
from tests.serving import seed_table, wait_until

RULES = "?page=rules&game=dintao"
NOTATIONS = {"zh-Hant": "zhuyin", "zh-Hans": "pinyin"}
SWITCH_ON = {"zh-Hant": ("注音", "開"), "zh-Hans": ("拼音", "开")}
every_script = pytest.mark.parametrize("language", NOTATIONS)

BADLY_WRAPPED = """() => {
    const characters = [...document.querySelectorAll('section [data-reading]')];
    const top = (node) => {
        const range = document.createRange();
        range.setStart(node, 0);
        range.setEnd(node, 1);
        return range.getBoundingClientRect().top;
    };
    const stranded = (each) => {
        let next = each.nextSibling;
        while (next && (next.nodeType === Node.COMMENT_NODE || next.data === '')) {
            next = next.nextSibling;
        }
        return /^[，。、）]/.test(next?.data) && top(next) > each.getBoundingClientRect().top + 12;
    };
    const split = (each) =>
        each.getBoundingClientRect().height > 2 * parseFloat(getComputedStyle(each).fontSize);
    const outside = (each) => each.getBoundingClientRect().right > innerWidth;
    return [stranded, split, outside].flatMap((fault) =>
        characters.filter(fault).map((each) => `${fault.name} ${each.textContent}`));
}"""
KEEP_SETTINGS = "text => localStorage.setItem('renao.settings', text)"


def with_settings(visitor, **settings):
    visitor.open("favicon.svg").page.evaluate(KEEP_SETTINGS, json.dumps(settings))
    return visitor


def readings_in(locator):
    return locator.locator("[data-reading]").evaluate_all(
        "all => all.map((each) => each.dataset.reading).join(' ')"
    )


def expect_readings(visitor, language="zh-Hant"):
    expect(visitor.page.locator("html")).to_have_attribute("data-readings", NOTATIONS[language])


@every_script
def test_they_are_fetched_when_switched_on_and_leave_the_text_as_it_was(visit, language):
    reader = with_settings(visit(), language=language, sound=False)
    fetched = []
    reader.page.on("request", lambda request: fetched.append(request.url))
    panel = reader.open(RULES).page.locator(".panel")
    expect(panel.get_by_role("heading").first).to_be_visible()
    plain = panel.text_content(), panel.inner_text(), panel.aria_snapshot()
    assert not any(NOTATIONS[language] in url for url in fetched)

    reader.page.locator("header button").last.click()
    reader.choose(*SWITCH_ON[language])
    expect_readings(reader, language)
    reader.page.keyboard.press("Escape")

    assert any(NOTATIONS[language] in url for url in fetched)
    assert readings_in(panel.locator("h2").first) in ("ㄇㄨˋ ㄅㄧㄠ", "mù biāo")
    assert (panel.text_content(), panel.inner_text(), panel.aria_snapshot()) == plain
    assert reader.page.evaluate(BADLY_WRAPPED) == []


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_they_wrap_properly_in_webkit(server):
    with webkit() as driver:
        for language in NOTATIONS:
            driver.get(server.url + "favicon.svg")
            settings = json.dumps({"language": language, "readings": True})
            driver.execute_script(f"({KEEP_SETTINGS})(arguments[0])", settings)
            for page in (RULES, "?page=lesson&game=ali"):
                driver.get(server.url + page)
                wait_until(lambda: find(driver, "section [data-reading]"), "the readings")
                assert driver.execute_script(f"return ({BADLY_WRAPPED})()") == []


def test_text_stays_plain_if_they_cannot_be_fetched(visit):
    reader = with_settings(visit(), language="zh-Hant", readings=True)
    reader.page.route("**/zhuyin-*.js", lambda route: route.abort())
    reader.open(RULES).page.locator("header button").last.click()
    expect(reader.page.get_by_text("注音沒有載入")).to_be_visible()
    expect(reader.page.locator(".panel h2").first).to_have_text("目標")
    expect(reader.page.locator("[data-readings], [data-reading]")).to_have_count(0)


def test_english_has_none_and_does_not_offer_them(visit):
    reader = with_settings(visit(), language="zh-Hant", readings=True).open(RULES)
    expect_readings(reader)
    reader.page.locator("header button").last.click()
    reader.tap("English")
    expect(reader.page.get_by_role("group", name="Read aloud")).to_be_visible()
    expect(reader.page.get_by_role("group", name="Readings")).to_have_count(0)
    expect(reader.page.locator("[data-readings], [data-reading]")).to_have_count(0)


def sit_reading(server, visit, moment, record):
    code, tokens = seed_table(server.data_dir, record, moves=moment.moves)
    reader = with_settings(visit(), language="zh-Hant", readings=True)
    expect_readings(reader.sit(code, tokens[moment.other]))
    return reader


@pytest.mark.parametrize(("name", "read"), [("高小山", False), ("芒果", True)])
def test_a_name_has_none_unless_it_is_one_of_the_games_own_words(server, visit, name, read):
    moment = card_to_play()
    players = [name if seat == moment.seat else f"P{seat}" for seat in range(3)]
    reader = sit_reading(server, visit, moment, moment.record | {"players": players})
    expect(reader.line).to_contain_text(name)
    annotated = "".join(reader.line.locator("[data-reading]").all_text_contents())
    assert "等" in annotated
    assert any(character in annotated for character in name) == read


@pytest.mark.parametrize("find_moment", [card_to_play, first_move_of_a_round])
def test_cards_in_the_hand_have_them(server, visit, find_moment):
    moment = find_moment()
    reader = sit_reading(server, visit, moment, moment.record)
    expect(
        reader.page.locator('[data-place*="hand:"] [data-reading]:visible').first
    ).to_be_visible()

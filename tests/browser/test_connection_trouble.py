"""Whatever keeps the page from working, it says what that is and what to try."""

import re

import pytest
from playwright.sync_api import expect

from renao.locales import LANGUAGES, catalogue
from tests.browser.audits import audit
from tests.browser.meetups import enter, open_event
from tests.browser.moments import card_to_play
from tests.browser.visitor import RULES, play
from tests.serving import Server, seed_table

UNREACHABLE = "The server cannot be reached"


@pytest.fixture
def own_server(tmp_path):
    """One that a test may stop, and whose log no other test has written in."""
    with Server(tmp_path) as running:
        yield running


def game_on(server):
    moment = card_to_play()
    code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves)
    return code, tokens[moment.seat]


def expect_in_every_language(page, key):
    for language in LANGUAGES:
        opening = catalogue(language)[key].partition("{")[0]
        shown = page.locator(f'p[lang="{language}"]:visible')
        expect(shown).to_have_count(1)
        assert shown.inner_text().startswith(opening)


def test_a_server_that_has_gone_is_named_above_an_open_sheet_until_it_is_back(visit, own_server):
    player = visit(own_server.url).sit(*game_on(own_server))
    player.tap(RULES)
    own_server.kill()
    expect(player.page.get_by_role("dialog").get_by_text(UNREACHABLE)).to_be_in_viewport()
    player.tap("Close")
    expect(player.page.get_by_text(UNREACHABLE)).to_be_in_viewport()
    own_server.start()
    expect(player.page.get_by_text("Reconnecting…")).to_have_count(0)


def test_the_class_page_says_when_the_server_has_gone(visit, own_server):
    teacher = visit(own_server.url)
    enter(visit(), f"{open_event(teacher)}&table=1", "Mei")
    table = teacher.page.get_by_role("region", name="Table 1")
    teacher.tap("Deal with a bot")
    expect(table).to_contain_text("Playing.")
    own_server.kill()
    expect(teacher.page.get_by_text(UNREACHABLE)).to_be_visible()
    expect(table).to_contain_text("Not connected.")
    expect(teacher.page.get_by_role("button", name="Pause")).to_have_count(0)
    audit(teacher)
    own_server.start()
    expect(table).to_contain_text("Playing.")
    expect(teacher.page.get_by_text(UNREACHABLE)).to_have_count(0)


@pytest.mark.painted
def test_with_scripts_off_the_page_asks_for_them(visit):
    expect_in_every_language(visit(java_script_enabled=False).open().page, "startup.no-scripts")


@pytest.mark.parametrize(
    "age",
    [
        "delete Object.hasOwn",
        "delete Array.prototype.findLast",
        "delete window.HTMLDialogElement",
        "CSS.supports = (property) => property !== 'container-type'",
    ],
)
def test_a_browser_that_lacks_something_is_told_which_ones_will_do(visit, age):
    visitor = visit()
    visitor.page.add_init_script(age)
    expect_in_every_language(visitor.open().page, "startup.too-old")
    expect(visitor.page.locator("body")).to_contain_text("Chrome 108, Safari 16")


def test_a_browser_that_is_a_little_too_old_may_try_anyway(visit):
    visitor = visit()
    visitor.page.add_init_script("CSS.supports = () => false")
    visitor.open().tap(re.compile("Try anyway"))
    expect(visitor.page.get_by_role("region", name="Dintao")).to_be_visible()
    expect(visitor.page.get_by_text("too old")).to_have_count(0)


def test_a_browser_that_cannot_parse_the_client_is_told_that_it_is_too_old(visit):
    visitor = visit()
    script = {"body": "newer syntax", "content_type": "text/javascript"}
    visitor.page.route("**/assets/*.js", lambda route: route.fulfill(**script))
    expect_in_every_language(visitor.open().page, "startup.too-old")
    expect(visitor.page.get_by_role("button")).to_have_count(0)
    visitor.faults.clear()


def test_a_client_that_does_not_arrive_is_not_blamed_on_the_browser(visit):
    visitor = visit()
    visitor.page.route("**/assets/*.js", lambda route: route.abort())
    expect_in_every_language(visitor.open().page, "startup.not-loaded")


@pytest.mark.parametrize("path", ["catalogues/*", "games"])
@pytest.mark.parametrize("hangs", [False, True], ids=["fails", "hangs"])
def test_a_page_that_cannot_fetch_its_words_says_so_and_starts_when_it_can(visit, path, hangs):
    visitor, held = visit(), []
    visitor.page.route(f"**/api/{path}", lambda r: held.append(r) if hangs else r.abort())
    expect_in_every_language(visitor.open().page, "startup.not-loaded")
    visitor.page.route(f"**/api/{path}", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(visitor.page.get_by_role("region", name="Dintao")).to_be_visible()
    expect(visitor.page.get_by_text("has not loaded")).to_have_count(0)


# As browsers translate: each text node that may be translated is replaced by an element.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        if (!node.data.trim() || !node.parentElement.closest('body, div, p').translate) continue;
        const font = document.createElement('font');
        font.textContent = node.data.toUpperCase();
        node.replaceWith(font);
    }
}"""


def test_after_the_browser_translates_the_page_it_still_follows_the_game(seat):
    moment = card_to_play()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    other.page.evaluate(TRANSLATE)
    play([player], until=other.lit.count)
    expect(other.line).to_have_text(re.compile("^Your"))


def test_the_rules_can_be_translated_and_still_change_language(visit):
    reader = visit().open("?page=rules&game=ali")
    heading = reader.page.locator("main h2").first
    english = heading.inner_text()
    reader.page.evaluate(TRANSLATE)
    expect(heading).to_have_text(english.upper())
    reader.tap("Language and settings")
    reader.tap("繁體中文")
    expect(heading).to_have_text(re.compile("^[\u4e00-\u9fff]"))

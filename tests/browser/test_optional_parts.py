"""The client offers no hint, review or lesson for a game that the server says has none."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAN_NAME
from tests.serving import seed_table
from tests.tables.direct_table import three_players

pytestmark = pytest.mark.parametrize("has_them", [True, False])


@pytest.fixture
def visitor(visit, has_them):
    visitor = visit()

    def relay(route):
        listed = route.fetch(url=route.request.url.replace(LAN_NAME, "127.0.0.1")).json()
        for game in listed["games"]:
            game.update(has_coach=has_them, has_lesson=has_them)
        route.fulfill(json=listed)

    visitor.context.route("**/api/games", relay)
    return visitor


def expect_beside(sign, offer, has_them):
    """`sign` is drawn together with `offer`, and so shows that the page is ready."""
    expect(sign.first).to_be_visible()
    assert bool(offer.count()) == has_them


def test_the_lesson_and_the_lobbys_hint_switch(visitor, has_them):
    page = visitor.open().page
    expect_beside(page.get_by_text("Open a table"), page.get_by_text("Learn to play"), has_them)
    visitor.open_table("Ali's Party", "Amy")
    expect_beside(visitor.button("Deal"), page.get_by_text("Hints", exact=True), has_them)


def test_the_hint_button(server, visitor, has_them):
    code, tokens = seed_table(server.data_dir, three_players("ali"), moves=0)
    visitor.sit(code, tokens[0])
    expect_beside(visitor.lit, visitor.button("Hint"), has_them)


def test_the_links_to_a_review(server, visitor, has_them):
    code, tokens = seed_table(server.data_dir, three_players("ali"))
    page = visitor.sit(code, tokens[0]).page
    review, replay = (page.locator(f'a[href*="page={name}"]') for name in ("review", "replay"))
    expect_beside(replay, review, has_them)
    replay.first.click()
    expect_beside(page.get_by_role("slider"), review, has_them)
    visitor.open("?page=mine")
    if has_them:  # here the link comes later, once the history has told which seat was ours
        expect(review).to_be_visible()
    expect_beside(page.locator("a.entry"), review, has_them)

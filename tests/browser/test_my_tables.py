import re

from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.moments import card_to_play
from tests.serving import seed_table
from tests.tables.direct_table import three_players


def test_an_entry_is_a_few_lines_tall_and_leads_to_a_guests_own_review(visit, server):
    seeded = [seed_table(server.data_dir, three_players(), moves=moves) for moves in (5, None)]
    player = visit().open()
    tables = {code: {"token": tokens[1], "at": 0} for code, tokens in seeded}
    player.page.evaluate("tables => localStorage['renao.tables'] = JSON.stringify(tables)", tables)
    entries = player.open("?page=mine").page.locator(".entry")
    expect(entries).to_have_count(2)
    playing, finished = (entry.bounding_box()["height"] for entry in entries.all())
    assert playing <= 64
    assert finished <= 96
    review = player.page.get_by_role("link", name="Review")
    expect(review).to_have_attribute("href", re.compile(r"&seat=1$"))
    audit(player)


def test_the_home_page_offers_the_game_in_progress_until_it_is_over(seat):
    _, player = seat(three_players(), 0, moves=0)
    resume = player.page.get_by_role("link", name="Continue your game of Dintao")
    player.open()
    resume.click()
    player.tap("Menu")
    player.tap("Finish now")
    player.tap("Really finish?")
    expect(player.scoreboard).to_be_visible()
    expect(player.open().page.get_by_role("link", name="My tables")).to_be_visible()
    expect(resume).to_have_count(0)


def test_the_table_that_waits_for_you_is_marked_and_comes_first(visit, server):
    moment = card_to_play()
    tables = {}
    for at, seat in enumerate([moment.seat, moment.other]):
        code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves)
        tables[code] = {"token": tokens[seat], "at": at}
    player = visit().open()
    player.page.evaluate("tables => localStorage['renao.tables'] = JSON.stringify(tables)", tables)
    mine, theirs = tables
    entries = player.open("?page=mine").page.locator(".entry")
    expect(entries).to_contain_text([f"{mine} · your turn", f"{theirs} · playing"])

"""The troupe album, its pages and its handouts."""

import json
import re

import pytest
from playwright.sync_api import expect

from renao.locales import catalogue
from tests.browser.audits import audit
from tests.engine.games import positions_of
from tests.serving import seed_table
from tests.tables.direct_table import three_players

ALBUM = "?page=album&game=dintao"
TROUPES = [key.rpartition(".")[2] for key in catalogue("en") if key.startswith("dintao.troupe.")]


def formed(visitor):
    expect(visitor.open(ALBUM).page.get_by_text("You have formed")).to_be_visible()
    entries = visitor.page.get_by_role("link").filter(has_text="In your album")
    return sorted(entries.locator("strong").all_inner_texts())


def test_a_troupe_joins_the_album_of_whoever_forms_it_and_is_news_only_once(seat, server):
    record = three_players()
    *_, end = positions_of(record)
    names = {troupe.name for troupe in end.view(None).villages[0].troupes}
    _, player = seat(record, 0)
    expect(player.page.get_by_role("link", name="New in your album")).to_be_visible()
    assert formed(player) == sorted(catalogue("en")[f"dintao.troupe.{name}"] for name in names)

    again, tokens = seed_table(server.data_dir, record)
    expect(player.sit(again, tokens[0]).scoreboard).to_be_visible()
    expect(player.page.get_by_role("link", name="New in your album")).to_have_count(0)


def test_a_watcher_collects_nothing(visit, server):
    code, _ = seed_table(server.data_dir, three_players())
    watcher = visit().open(f"?t={code}")
    expect(watcher.scoreboard).to_be_visible()
    assert formed(watcher) == []


@pytest.mark.parametrize("locale", ["en", "zh-TW", "zh-CN"])
@pytest.mark.painted
def test_the_pages_lead_through_every_troupe_with_its_performers_and_sources(visit, locale):
    page = visit(locale=locale, still=False).open(f"{ALBUM}&topic=cart-drum.").page
    seen = []
    for _ in TROUPES:
        performers = page.locator("[data-performers]")
        expect(performers.locator(".figure").first).to_be_attached()
        seen.append(performers.get_attribute("data-performers"))
        expect(page.locator("main")).not_to_contain_text("dintao.")
        expect(page.locator("details a").first).to_have_attribute("href", re.compile("^https://"))
        page.locator("nav a").last.click()
    assert sorted(seen) == sorted(TROUPES)


def test_the_pages_are_accessible(visit):
    reader = visit()
    for topic in ("", "generals", "plan", "reference", "worksheet"):
        audit(reader.open(f"{ALBUM}&topic={topic}"))


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
@pytest.mark.parametrize("handout", ["plan", "reference", "worksheet"])
@pytest.mark.painted
def test_a_handout_prints_on_one_page_with_its_readings(visit, handout, language):
    teacher = visit()
    settings = json.dumps({"language": language, "readings": True, "largeText": True})
    teacher.context.add_init_script(f"localStorage['renao.settings'] = '{settings}'")
    page = teacher.open(f"{ALBUM}&topic={handout}").page
    expect(page.locator("article")).to_be_visible()
    expect(page.locator("[data-performers]")).to_have_count(len(TROUPES) * (handout != "plan"))
    if language != "en":
        expect(page.locator("article [data-reading]").first).to_be_visible()
    for paper in ("A4", "Letter"):
        margin = dict.fromkeys(["top", "right", "bottom", "left"], "12mm")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, margin=margin))) == 1, paper
    page.emulate_media(media="print")
    expect(page.locator("button:visible, details:visible")).to_have_count(0)

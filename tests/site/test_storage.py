"""Nothing acknowledged is lost, or else the page says that games are not being saved."""

import contextlib
import json

import pytest
from playwright.sync_api import Error, expect

from tests.browser.audits import audit
from tests.browser.visitor import LAPTOP, play
from tests.engine.games import DATA
from tests.site.app_user import STARTED, Profile

NOT_SAVED = "Games are not being saved"
HOLD_PYTHON = """{
    const allowed = new Promise((resolve) => (window.startPython = resolve));
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...parts) {
        allowed.then(() => postMessage.apply(this, parts));
    };
}"""


def table_of(user):
    places = user.page.locator("[data-place] [data-card]")
    return places.evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_two_tabs_play_one_game_and_either_may_be_killed(visit):
    one = visit(size=LAPTOP).first_visit().deal("dintao")
    two = one.new_tab()
    two.page.goto(one.page.url)
    two.wait_for_table()
    one.play_on(12, two)
    one.wait_for_turn()
    play([two], until=lambda: table_of(two) == table_of(one), step=lambda _: False)

    before = one.stored()["entries"]
    with contextlib.suppress(Error), one.page.expect_event("close"):
        one.context.new_cdp_session(one.page).send("Page.close")
    two.play_on(8)
    entries = two.stored()["entries"]
    assert entries[: len(before)] == before
    assert [entry["number"] for entry in entries] == list(range(1, len(entries) + 1))


def test_after_a_reload_a_move_is_made_before_python_starts_and_shown_once_it_is_stored(visit):
    user = visit().first_visit().deal("dintao")
    user.wait_for_turn()
    hand, before = table_of(user), user.stored()["entries"]
    user.page.add_init_script(HOLD_PYTHON)
    user.reload()
    assert table_of(user) == hand
    expect(user.page.get_by_text("Starting the games")).to_be_visible()
    audit(user)
    play([user], until=user.page.locator(".prompt [aria-busy=true]").count)
    assert (table_of(user), user.stored()["entries"]) == (hand, before)

    user.page.evaluate("startPython()")
    play([user], until=lambda: table_of(user) != hand, step=lambda _: False)
    assert '"by":"player"' in user.stored()["entries"][len(before)]["body"]


def test_full_storage_is_said_and_the_game_goes_on_once_there_is_space(visit):
    user = visit().first_visit()
    origin = user.page.evaluate("location.origin")
    tools = user.context.new_cdp_session(user.page)
    user.deal("dintao").wait_for_turn()

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    user.page.wait_for_timeout(31_000)  # Chromium goes for 30 s by the space that it last found
    notice = user.page.get_by_text(f"{NOT_SAVED}: this device's storage is full")
    play([user], until=notice.is_visible)
    audit(user)
    before = user.stored()["entries"]

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    user.tap("OK")
    user.play_on(4)
    assert user.stored()["entries"][: len(before)] == before


def test_forbidden_storage_is_said_and_a_game_can_still_be_played(browser, visit, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(blocked))

    user = visit(using=Profile(browser.browser_type, tmp_path), size=LAPTOP).open()
    expect(user.page.get_by_text(f"{NOT_SAVED}: this browser does not")).to_be_visible(**STARTED)
    user.tap("OK")
    user.deal("dintao")
    play([user], until=lambda: user.page.locator("aside .log li").count() > 12)


@pytest.mark.parametrize("saved", sorted(DATA.glob("web-app/*.json")), ids=lambda path: path.stem)
def test_what_a_release_stored_opens_whole_and_has_the_shape_of_what_is_stored_now(visit, saved):
    saved = json.loads(saved.read_bytes())
    user = visit().restore(saved).open("?page=mine")
    user.page.locator('a.entry[href*="page=replay"]').click(**STARTED)
    expect(user.page.get_by_role("slider")).to_have_attribute("max", str(saved["moves"]))
    user.page.go_back()
    user.page.get_by_role("link", name="Ali's Party").click()
    user.play_on(3)
    now = user.stored()
    assert [entry for entry in saved["indexedDB"]["entries"] if entry not in now["entries"]] == []

    new = visit().first_visit().deal("dintao").stored()
    assert new | {"entries": []} == now | {"entries": []}
    assert new["entries"][0].keys() == now["entries"][0].keys()

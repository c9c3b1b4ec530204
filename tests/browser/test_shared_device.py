"""On a shared device, a hand is up only while its owner is using it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.visitor import play
from tests.serving import seed_table
from tests.tables.direct_table import three_players

RECORD = three_players("ali")
ANN, BO, REMOTE = RECORD["players"]
WATCH_FOR_THE_THIRD_HAND = """() => {
    window.wasShown = false;
    new MutationObserver(() => {
        window.wasShown ||= !!document.querySelector('[data-place*="hand:2"] [data-card]');
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""


def hands(visitor):
    return visitor.page.locator('[data-place*="hand:"] [data-card]')


@pytest.fixture
def tablet(seat):
    """The second of its two people has their hand up, and someone elsewhere plays next."""
    _, tablet = seat(RECORD, 0, moves=1, together=(0, 1))
    tablet.tap(f"I am {BO}: show my hand")
    expect(hands(tablet).first).to_be_visible()
    return tablet


def test_it_is_covered_when_the_turn_goes_to_someone_elsewhere_and_can_be_peeked_at(tablet):
    audit(tablet)
    play([tablet], until=lambda: REMOTE in tablet.line.inner_text())
    expect(hands(tablet)).to_have_count(0)
    tablet.tap("Peek at my hand")
    tablet.tap(f"I am {ANN}: show my hand")
    expect(tablet.page.get_by_role("group", name="Your hand")).to_have_attribute(
        "data-place", "number-hand:0 rule-hand:0"
    )
    tablet.tap("Hide my hand")
    expect(hands(tablet)).to_have_count(0)


def test_it_is_covered_by_a_pause_and_asked_for_again_afterwards(tablet):
    tablet.tap("Menu")
    tablet.tap("Pause")
    expect(hands(tablet)).to_have_count(0)
    tablet.tap("Resume")
    expect(tablet.button(f"I am {BO}: show my hand")).to_be_visible()


def test_it_can_be_hidden_with_the_network_gone(server, visit):
    code, tokens = seed_table(server.data_dir, RECORD, moves=1, together=(0, 1))
    tablet, heard = visit(), [True]

    def relay(browser_end):
        server_end = browser_end.connect_to_server()
        browser_end.on_message(lambda frame: heard and server_end.send(frame))

    tablet.page.route_web_socket("**/socket", relay)
    tablet.sit(code, tokens[0]).tap(f"I am {BO}: show my hand")
    expect(hands(tablet).first).to_be_visible()
    heard.clear()
    tablet.tap("Hide my hand")
    cover = tablet.page.get_by_text("The hand is hidden.")
    assert cover.bounding_box() == {"x": 0, "y": 0, **tablet.page.viewport_size}


@pytest.mark.parametrize(
    ("how", "leaver_is_looking"),
    [("removed", False), ("removed", True), ("given", True), ("link", False)],
)
def test_the_one_who_stays_must_still_ask_for_their_hand(seat, visit, how, leaver_is_looking):
    leaver, stayer = BO, REMOTE
    code, host, tablet = seat(RECORD, 0, 1, moves=1, together=(1, 2))
    if leaver_is_looking:
        tablet.tap(f"I am {leaver}: show my hand")
        expect(hands(tablet).first).to_be_visible()
    tablet.page.evaluate(WATCH_FOR_THE_THIRD_HAND)
    if how == "removed":
        host.tap("Menu")
        host.tap(f"Remove {leaver}")
        host.tap("Really remove?")
    elif how == "given":
        phone = visit().open(f"?t={code}")
        phone.tap("Join")
        phone.tap(f"I am {leaver}")
        host.tap("Give it")
    else:
        for name in ("Menu", "Move to another device", leaver):
            tablet.tap(name)
        phone = visit()
        phone.page.goto(tablet.page.get_by_label("Your private link", exact=True).input_value())
        phone.tap("Move my seat here")
    notice = tablet.page.get_by_role("dialog", name=re.compile("removed|moved", re.IGNORECASE))
    notice.get_by_role("button", name="Close").click()
    assert not tablet.page.evaluate("wasShown")
    tablet.page.reload()
    expect(tablet.button(f"I am {stayer}: show my hand")).to_be_visible()
    expect(hands(tablet)).to_have_count(0)
    if (how, leaver_is_looking) == ("removed", False):  # the curtain is the same each time
        audit(tablet)
    tablet.tap(f"I am {stayer}: show my hand")
    expect(hands(tablet).first).to_be_visible()


def test_hints_leave_the_way_to_hide_it_clear(tablet):
    tablet.tap("Hint")
    expect(tablet.page.locator(".hints li").first).to_be_visible()
    tablet.tap("Hide my hand")
    expect(hands(tablet)).to_have_count(0)


def test_whoever_a_bot_stands_in_for_is_offered_the_seat_back(tablet):
    tablet.tap("Menu")
    tablet.tap(f"Let a bot stand in for {BO}")
    tablet.tap("Close")
    expect(hands(tablet)).to_have_count(0)
    tablet.tap(f"Give the seat back to {BO}")
    expect(tablet.button(f"Give the seat back to {BO}")).to_have_count(0)


def test_open_hands_follow_the_turn_until_someone_joins_from_another_device(visit):
    tablet = visit()
    code = tablet.open_table("Ali's Party", "Ann")
    for name in ("Bo", "Cy"):
        tablet.tap("Add someone on this device")
        tablet.page.get_by_label("Their name").fill(name)
        tablet.tap("Take a seat")
    tablet.choose("Open hands", "On")
    tablet.tap("Deal")
    holder, holders = tablet.page.locator(".holder"), set()
    expect(hands(tablet).first).to_be_visible()
    play([tablet], until=lambda: holders.add(holder.inner_text()) or len(holders) == 3)
    expect(tablet.line).to_contain_text("! Your turn")
    mover = tablet.line.inner_text().split("!")[0]
    expect(holder).to_have_text(f"{mover}'s hand")
    holder.click()
    others = [name for name in ("Ann", "Bo", "Cy") if name != mover]
    offered = tablet.page.locator("dialog .body button")
    expect(offered).to_have_text(others)
    offered.first.click()
    expect(holder).to_have_text(f"{others[0]}'s hand")

    phone = visit().open(f"?t={code}")
    phone.page.locator(".prompt").get_by_role("button", name="Join").click()
    expect(hands(phone)).to_have_count(0)
    phone.page.get_by_label("Your name").fill("Di")
    phone.page.get_by_label("Your name").press("Enter")
    expect(tablet.page.locator(".curtain .open")).to_be_visible()
    expect(hands(tablet)).to_have_count(0)

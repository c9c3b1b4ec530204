"""Networks that cannot meet, and hosts who are away or are not who they seem."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import play
from tests.peers.people import (
    code_in,
    comparison_on,
    frozen,
    invite,
    let_phones_join,
    saved,
    says,
)
from tests.site.app_user import STARTED

WAITING = "Waiting for Ann. The game runs"
# Before anything that the asking waits for can have come.
ASK_AND_CANCEL = """async () => {
    document.querySelector('form .primary').click();
    for (let turn = 0; turn < 100 && !document.querySelector('dialog'); turn++) await null;
    document.querySelector('dialog footer button').click();
}"""


def test_two_isolated_networks_play_through_turn_and_are_told_when_there_is_none(internet, visit):
    host, guest = visit(painted=False), visit(internet.away, painted=False)
    internet.turn.stop()
    link = invite(host)
    guest.page.goto(link)
    says(guest, "Your network and the host's cannot connect").to_be_visible()
    says(host, "Someone's network cannot connect to yours").to_be_visible()
    host.tap("OK")

    internet.turn.start()
    guest.page.goto("about:blank")
    guest.join(link, "Bo")
    host.tap("Deal")
    host.play_on(8, guest)


def test_both_are_told_of_no_relay_and_of_another_version(internet, visit):
    host, guest, newer = (visit(painted=False) for _ in range(3))
    internet.relay.stop()
    link = invite(host)
    guest.page.goto(link)
    says(guest, "The relays that introduce phones do not answer").to_be_visible()
    says(host, "Nobody new can join").to_be_visible()

    internet.relay.start()
    for each in (host, guest):
        each.page.evaluate("dispatchEvent(new Event('online'))")
    expect(guest.page.get_by_label("Your name")).to_be_visible()
    says(host, "Nobody new can join").to_be_hidden()

    page = re.sub(r"page-\w+", "page-newer", (internet.host.folder / "index.html").read_text())
    newer.page.route("**/?t=*", lambda route: route.fulfill(body=page, content_type="text/html"))
    newer.page.goto(link)
    says(newer, "The host's Renao is another version").to_be_visible()
    says(host, "their Renao is another version").to_be_visible()


def test_a_move_waits_for_a_frozen_host_and_another_tab_of_theirs_takes_over(visit):
    host, guest = visit(painted=False), visit(painted=False)
    link = invite(host)
    guest.join(link, "Bo")
    host.tap("Deal")
    play([host], until=guest.button("Hint").is_visible)
    before = len(host.stored()["entries"])

    with frozen(host):
        play([guest], until=guest.page.locator(".prompt [aria-busy=true]").count)
        says(guest, WAITING).to_be_visible()
        second = host.new_tab().open()
        says(guest, WAITING).to_be_hidden(**STARTED)
        guest.wait_for_the_answer()
    second.page.close()

    host.page.bring_to_front()
    host.play_on(8, guest)
    moves = [entry["body"] for entry in host.stored()["entries"][before:]]
    assert moves[0] != moves[1]


def test_only_those_whom_the_host_lets_in_get_in(visit):
    host, guest, stranger = (visit(painted=False) for _ in range(3))
    link = invite(host)
    code = code_in(link)
    guest.join(link, "Bo")

    stranger.context.add_init_script("delete window.WebAssembly")
    stranger.page.goto(link[:-8])
    says(stranger, "That link has been cut short").to_be_visible()
    expect(stranger.button("Join")).to_be_visible()
    stranger.page.evaluate(ASK_AND_CANCEL)
    stranger.tap("Join")
    assert comparison_on(stranger) == comparison_on(host)
    stranger.tap("Yes, the same")
    host.tap("Refuse")
    says(stranger, "The host did not let you in").to_be_visible()
    assert stranger.page.evaluate("localStorage['renao.hosts']") is None

    guest.page.goto("about:blank")
    guest.open(f"?t={code}#host={'0' * 32}")
    says(guest, f"already knows a different table {code}").to_be_visible()
    says(guest, "on this device").to_be_visible()
    assert link.endswith(saved(guest, "hosts")[code]["key"])

    host.tap("Stop letting phones in")
    host.tap("Disconnect every other phone?")
    says(guest, WAITING).to_be_visible()
    assert let_phones_join(host) == link
    says(guest, WAITING).to_be_hidden()

    guest.unfold("Table settings").tap("Move to another device")
    stranger.page.goto(guest.page.get_by_label("Your private link", exact=True).input_value())
    stranger.tap("Move my seat here")
    says(stranger, "on this device").to_be_visible()

"""An invitation that is sent through a chat, and opened in the chat app's own browser."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.test_sharing import SHARE_SHEET

OUTSIDE = "openExternalBrowser=1"
PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
LINE, WECHAT = f"{PHONE} Safari Line/14.9.0", f"{PHONE} MicroMessenger/8.0.49"
MOST_PICTURE_BYTES = 50_000


def test_an_invitation_is_shared_with_a_sentence_and_shows_a_picture(visit, server):
    host = visit()
    host.context.add_init_script(SHARE_SHEET)
    code = host.open_table("Dintao", "Ann")
    host.tap("Share")
    shared = host.page.evaluate("shared")
    assert shared == {
        "text": f"Come and play cards on Renao! The table's code is {code}.",
        "url": f"{host.url}?{OUTSIDE}&t={code}",
    }
    copied = host.page.get_by_label("The table's link", exact=True)
    expect(copied).to_have_value(f"{host.url}?t={code}")

    crawled = httpx.get(f"{server.url}?t={code}", trust_env=False).text
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]+)"', crawled))
    assert {"title", "description"} < tags.keys()
    assert "Ann" not in crawled
    picture = httpx.get(tags["image"], trust_env=False).content
    assert picture.startswith(b"\x89PNG")
    assert len(picture) < MOST_PICTURE_BYTES

    friend = visit(user_agent=WECHAT)
    friend.page.goto(shared["url"])
    expect(friend.page.get_by_role("note")).to_contain_text("WeChat's own browser")
    assert friend.page.url == f"{host.url}?t={code}"
    friend.page.get_by_label("Your name").fill("Bo")
    friend.tap("Take a seat")
    expect(friend.page.get_by_role("note")).to_have_count(0)


def test_line_is_asked_once_for_the_real_browser_and_never_by_someone_with_a_seat(visit):
    guest, left_for, asked = visit(user_agent=LINE), [], []
    page = guest.page

    def hand_over(route):
        """As LINE does, it leaves the page where it was."""
        left_for.append(route.request.url)
        route.fulfill(status=204)

    guest.context.route(re.compile(OUTSIDE), hand_over)
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_response(re.compile(OUTSIDE)):
        page.goto(guest.url + "?page=friends&game=ali#host=KEY", wait_until="commit")
    expect(page.get_by_text("opening in your usual browser")).to_be_visible()
    assert not [url for url in asked if "/api/" in url]
    guest.tap(re.compile("Play here"))
    page.get_by_label("Your name").fill("Ann")
    guest.tap("Open the table")
    page.wait_for_url("**/?t=*")

    again = guest.open_page()
    again.goto(page.url)
    expect(again.get_by_text("on this device").first).to_be_visible()
    assert left_for == [f"{guest.url}?{OUTSIDE}&page=friends&game=ali"]


def test_a_line_that_loads_the_address_itself_shows_the_page_with_its_fragment(visit):
    guest = visit(user_agent=LINE)
    with guest.page.expect_request(f"{guest.url}?{OUTSIDE}"):
        guest.page.goto(guest.url + "#key=A&host=B", wait_until="commit")
    expect(guest.page.get_by_role("note")).to_contain_text("LINE's own browser")
    assert guest.page.url == guest.url + "#key=A&host=B"

"""A finished game, sent as a link that carries its record or downloaded as a file."""

import base64
import json
import re
import zlib

import httpx
from playwright.sync_api import expect

import renao
from tests.browser.audits import audit
from tests.engine.games import seeded_record
from tests.serving import NETWORK, Server, seed_table
from tests.tables.direct_table import three_players

# Chromium has no share sheet on Linux. Like Safari's, this one opens only during a tap.
SHARE_SHEET = """navigator.share = async (data) => {
    window.shared = window.event?.type === 'click' ? data : 'too late';
}"""


def share(player):
    player.tap("Share this game")
    return player.page.get_by_label("Link to this game").input_value()


def record_in(link):
    """As docs/program/records.md says to read it."""
    text = re.fullmatch(r".*/\?page=replay#record=1([A-Za-z0-9]+)", link)[1]
    text = re.sub(r"z([012])", lambda escape: "z+/"[int(escape[1])], text)
    return json.loads(zlib.decompress(base64.b64decode(text + "==")))


def test_a_link_holds_the_game_and_opens_as_a_replay(seat, visit):
    record = three_players() | {"players": ["<b>Ann</b>", "阿明", "Cy&#=%"]}
    _, player = seat(record, 0)
    player.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    link = share(player)
    audit(player)
    player.tap("Send the link")
    assert player.page.evaluate("shared") == {"url": link.replace("?", "?openExternalBrowser=1&")}
    assert renao.replay(record_in(link)).record() == renao.replay(record).record()

    friend, asked = visit(), []
    page = friend.page
    page.on("request", lambda request: asked.append(request.url))
    page.goto(link + ").")
    expect(page.get_by_label("Seen by").locator("option")).to_contain_text(record["players"])
    page.get_by_role("slider").fill("7")
    page.wait_for_url("**&at=7&*")
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("7")
    page.get_by_role("link", name="Review").click()
    page.reload()
    expect(page.get_by_role("link", name="<b>Ann</b>")).to_be_visible()
    page.get_by_role("link", name="Replay").click()
    friend.tap("Menu")
    assert share(friend) == link
    assert not [url for url in asked if "/tables/" in url or "record=" in url]

    page.keyboard.press("Escape")
    friend.tap("Close")
    page.goto(link[:-40])  # over the first, so only the fragment changes
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("end of the link")


def test_on_the_server_s_own_computer_a_link_needs_an_address_that_others_have(visit, tmp_path):
    with Server(tmp_path) as server:
        code, tokens = seed_table(tmp_path, seeded_record("ali", 3, 1))
        host = visit(server.url).sit(code, tokens[0])
        host.tap("Share this game")
        expect(host.page.get_by_text("only on this computer. Let phones join")).to_be_visible()
        expect(host.page.get_by_label("Link to this game")).to_have_count(0)

        with host.page.expect_request("**/records/*") as request:
            download = host.download_record()
        served = httpx.get(request.value.url, trust_env=False)
        assert download.path().read_bytes() == served.content
        assert f'"{download.suggested_filename}"' in served.headers["content-disposition"]

        how = {"json": {"address": NETWORK}, "headers": server.as_owner, "trust_env": False}
        httpx.post(f"{server.url}api/network", **how).raise_for_status()
        host.page.keyboard.press("Escape")
        link = share(host)
        assert link.startswith(f"http://{NETWORK}:{server.port}/?page=replay#")

        host.open("?page=progress&game=ali").page.get_by_role("link", name="Place").click()
        host.tap("Menu")
        assert record_in(share(host)) == record_in(link)


def test_an_unfinished_game_has_no_link(seat):
    _, host = seat(three_players(), 0, moves=6)
    host.tap("Menu")
    host.tap("Finish now")
    host.tap("Really finish?")
    expect(host.button("Download the record")).to_be_visible()
    expect(host.button("Share this game")).to_have_count(0)
    host.page.get_by_role("link", name="Replay").click()
    host.page.get_by_role("slider").wait_for()
    host.tap("Menu")
    expect(host.button("Download the record")).to_be_visible()
    expect(host.button("Share this game")).to_have_count(0)

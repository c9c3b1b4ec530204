"""The main job with no computer: three phones play, whatever happens to the host or the relay."""

import json

import pytest
from playwright.sync_api import expect

import renao
from tests.browser.audits import audit
from tests.browser.visitor import play
from tests.peers.people import code_in, comparison_on, let_phones_join, saved, says, type_code
from tests.site.app_user import STARTED

NAMES = ["Annabel", "Bo-Ming", "阿明"]


def open_and_seat(internet, visit, game):
    """The second comes by the link, and the third by the typed code."""
    host, linked, typing = (visit(painted=False) for _ in NAMES)
    host.first_visit().open_table(game, NAMES[0])
    expect(host.button("Let phones join")).to_be_visible(**STARTED)
    assert internet.relay.seen() == []
    link = let_phones_join(host)

    internet.host.asked.clear()
    linked.join(link, NAMES[1])
    assert [path for path in internet.host.asked if "python" in path or "worker" in path] == []

    typing.context.add_init_script("delete window.WebAssembly")
    typing.open().tap("OK")
    type_code(typing, code_in(link).lower())
    assert comparison_on(typing) == comparison_on(host)
    host.tap("Let in")
    says(host, "Waiting for their yes").to_be_visible()
    if game == "Dintao":
        audit(host)
        audit(typing)
    typing.tap("Yes, the same")
    typing.page.get_by_label("Your name").fill(NAMES[2])
    typing.tap("Take a seat")
    says(host, "3 players are ready").to_be_visible()
    expect(host.page.locator(".comparison")).to_have_count(0)
    return link, [host, linked, typing]


@pytest.mark.parametrize("game", ["Dintao", "Ali's Party"])
def test_three_phones_play_through_the_hosts_reload_and_the_relays_restart(internet, visit, game):
    link, everyone = open_and_seat(internet, visit, game)
    host, guest, other = everyone
    host.choose("Rules in play", "First game")
    host.choose("Bots' pace", "Fast")
    host.tap("Deal")
    host.play_on(6, guest, other)

    internet.relay.stop()
    host.play_on(4, guest, other)
    internet.relay.start()
    host.page.goto("about:blank")
    says(guest, f"Waiting for {NAMES[0]}. The game runs").to_be_visible()
    host.page.goto(link)
    host.wait_for_table()
    host.play_on(4, guest, other)
    guest.reload()
    host.reload()
    play(everyone)

    record = json.loads(guest.download_record().path().read_bytes())
    replayed = renao.replay(record)
    assert replayed.is_over
    assert sorted(record["players"]) == NAMES
    assert host.scores() == guest.scores() == other.scores() == replayed.scores()

    secrets = [*NAMES, code_in(link), link.rpartition("=")[2], "192.168.", "candidate:"]
    secrets.append(saved(guest, "tables")[code_in(link)]["token"])
    seen = json.dumps(internet.relay.seen(), ensure_ascii=False)
    assert "offer" in seen
    assert [secret for secret in secrets if secret in seen] == []

    if game == "Ali's Party":
        review_alone(host, guest)


def review_alone(host, guest):
    guest.page.wait_for_function("localStorage['renao.tables'].includes('archivedTo')")
    host.page.close()
    guest.open("?page=mine").page.get_by_role("link", name="Review").click(**STARTED)
    says(guest, "Decisions judged").to_be_visible(timeout=120_000)

"""What a screen that nobody can scroll has in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAN_NAME
from tests.serving import client_of, seed_table
from tests.tables.direct_table import three_players

NAMES = ["Grandmother Wang Mei", "貓頭鷹", "Lychee", "Mochi", "Guava", "Pineapple"]
LANDSCAPES = [(960, 540), (1024, 768), (1280, 720), (1920, 1080)]
PORTRAIT = (768, 1024)
IS_ON_TOP = """thing => {
    const { left, right, bottom } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint((left + right) / 2, bottom - 6));
}"""


def screen_for(visit, code, large_text):
    screen = visit()
    if large_text:
        screen.context.add_init_script("localStorage['renao.settings'] = '{\"largeText\":true}'")
    screen.open(f"?t={code}&page=screen")
    expect(screen.page.locator("html[data-large-text]")).to_have_count(int(large_text))
    return screen.page


def check_in_view(*things):
    for thing in things:
        expect(thing).to_be_in_viewport(ratio=0.99)
        assert thing.evaluate(IS_ON_TOP), thing


def invitation(page, code):
    return (
        page.get_by_role("img", name="QR code"),
        page.get_by_text(LAN_NAME),
        page.get_by_text(code, exact=True).last,
    )


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.painted
def test_the_lobby_shows_six_names_and_the_invitation(visit, server, large_text):
    bots = [{"name": name, "level": "normal"} for name in NAMES[1:]]
    with client_of(server) as client:
        table = {"game": "dintao", "name": NAMES[0], "bots": bots}
        code = client.post("api/tables", json=table).json()["code"]
    page = screen_for(visit, code, large_text)
    names = page.locator("main ol bdi")
    expect(names).to_have_text(NAMES)
    for width, height in [*LANDSCAPES, PORTRAIT]:
        page.set_viewport_size({"width": width, "height": height})
        check_in_view(*names.all(), *invitation(page, code))


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.painted
def test_the_invitation_stays_in_view_during_play(visit, server, large_text):
    code, _ = seed_table(server.data_dir, three_players(), moves=20)
    page = screen_for(visit, code, large_text)
    for width, height in [(940, 520), *LANDSCAPES, PORTRAIT]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("complementary")).to_have_count(int(width > height))
        check_in_view(*invitation(page, code))

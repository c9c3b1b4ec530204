from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.visitor import play
from tests.tables.direct_table import three_players

NARROW = {"width": 320, "height": 568}


def chosen_pace(visitor):
    return visitor.page.get_by_role("group", name="Bots' pace").get_by_role("button", pressed=True)


def test_the_pace_is_chosen_before_the_deal_and_remembered_for_the_next_table(visit):
    player = visit().open("?page=bots&game=dintao")
    expect(chosen_pace(player)).to_have_text("Medium")
    player.choose("Bots' pace", "Brisk")
    player.tap("Deal")
    player.tap("Menu")
    expect(chosen_pace(player)).to_have_text("Brisk")
    player.open_table("Ali's Party", "Ann")
    expect(chosen_pace(player)).to_have_text("Brisk")


def test_skipping_ahead_stays_on_until_it_is_turned_off(seat):
    bots, visitor = {1: "random", 2: "random"}, {"size": NARROW}
    _, player = seat(three_players("ali"), 0, moves=0, bots=bots, pace="slow", visitor=visitor)
    skip = player.button("Skip ahead to my turn")
    play([player], until=skip.is_visible)
    assert player.explanation.bounding_box()["width"] > 140

    def set_skipping(value):
        player.tap("Menu")
        player.choose("Don't wait for bots", value)
        player.tap("Close")

    set_skipping("On")

    hurries = []

    def note(text):
        if '"hurry"' in text:
            hurries.append(text)

    player.page.on("websocket", lambda socket: socket.on("framesent", note))
    player.page.reload()
    expect(player.line).to_be_visible()
    play([player], until=lambda: len(hurries) >= 2)
    expect(player.page.locator(".prompt.mine")).to_be_visible()
    audit(player)
    set_skipping("Off")
    sent = len(hurries)
    play([player], until=skip.is_visible)
    assert len(hurries) == sent

"""What the other browser tests rely on: no test disturbs the next, and each can be replayed."""

import pytest
from playwright.sync_api import TimeoutError as NotReached
from playwright.sync_api import expect

from tests.browser.moments import card_to_play
from tests.browser.visitor import LAN_NAME
from tests.browser.visitor_pool import VisitorPool
from tests.server.threaded_server import Browser, play_out
from tests.serving import client_of

STORED = """async () => [
    localStorage.length, sessionStorage.length, (await indexedDB.databases()).length, history.length
]"""


def test_a_browser_is_lent_again_only_if_it_can_be_wiped(browser, server):
    pool = VisitorPool(browser, f"http://{LAN_NAME}:{server.port}/")

    def lend():
        visitor = pool.lend(painted=False)
        visitor.context.tracing.start()
        visitor.arrive()
        return visitor

    first = lend()
    first.open_table("Dintao", "Ann")
    first.page.evaluate("sessionStorage.mine = 1")
    expect(first.open("?page=progress").button("Save to a file")).to_be_visible()
    assert all(first.page.evaluate(STORED))
    first.leave()
    assert lend() is first
    assert first.page.evaluate(STORED) == [0, 0, 0, 1]

    first.page.route("**/api/games", lambda route: route.abort())
    first.leave()
    assert first.page.is_closed()

    second = lend()
    second.page.keyboard.down("Enter")  # the next test's Enter would be a repeat
    second.leave()
    assert second.page.is_closed()


def test_a_choice_that_cannot_be_tapped_is_a_failure(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.tap("Menu")
    player.page.set_default_timeout(200)
    with pytest.raises(NotReached):
        player.take_a_step()


def test_the_same_table_plays_the_same_game_whatever_else_the_server_has_dealt(server):
    def game():
        bots = [{"name": name, "level": "random"} for name in "BC"]
        new = {"game": "ali", "options": {"last_round": 1}, "name": "A", "bots": bots}
        with client_of(server) as http:
            table = http.post("api/tables", json=new | {"pace": "fast", "deal": True}).json()
            player = Browser(server.port, table["code"], table["token"])
            with player.socket:
                play_out([player])
            return http.get(f"api/tables/{table['code']}/records/{player.match['number']}").json()

    assert game() == game()

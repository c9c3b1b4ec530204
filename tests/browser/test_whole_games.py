"""The main job: friends and a bot play a game by tapping, whatever happens to the connection."""

import json

import pytest
from playwright.sync_api import expect

import renao
from tests.browser.visitor import LAPTOP, play
from tests.serving import NETWORK, Server


def log_length(visitor):
    return visitor.page.locator("aside .log li").count()


@pytest.mark.parametrize("game", ["Dintao", "Ali's Party"])
@pytest.mark.painted
def test_two_browsers_and_a_bot_play_through_a_reload_and_a_restart(visit, tmp_path, game):
    with Server(tmp_path) as server:
        host = visit(server.url, size=LAPTOP, painted=False)
        host.open_table(game, "Ann")
        host.tap("Let phones join")
        link = host.page.get_by_label("The table's link", exact=True).input_value()
        assert link.startswith(f"http://{NETWORK}:{server.port}/")
        friend = visit().join(link, "阿明")
        host.tap("Add a bot")
        host.choose("Bots' pace", "Fast")
        if game == "Dintao":
            host.page.get_by_text("More options").click()
            host.choose("Achievements", "On")
        else:
            host.choose("Rules in play", "First game")
        host.tap("Deal")
        both = [host, friend]

        play(both, until=lambda: log_length(host) > 25)
        friend.page.reload()
        play(both, until=lambda: log_length(host) > 50)
        server.kill()
        expect(friend.page.get_by_text("Reconnecting…")).to_be_visible()
        server.start()
        play(both)

        record = json.loads(friend.download_record().path().read_bytes())
        replayed = renao.replay(record)
        assert replayed.is_over
        assert sorted(record["players"]) == ["Ann", "Mango", "阿明"]
        assert host.scores() == friend.scores() == replayed.scores()

"""Phones lock, networks stall and people change browsers. The game goes on."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.moments import card_to_play, skill_card_to_play
from tests.browser.tours import decision
from tests.browser.visitor import LAPTOP, RULES
from tests.serving import seed_table


class Wire:
    """Stands between a page and its sockets, and can make the newest one fail."""

    def __init__(self, page):
        self.moves = []
        self._sockets = []
        self._stalled = None
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, browser_end):
        server_end = browser_end.connect_to_server()
        self._sockets.append(browser_end)

        def up(frame):
            if json.loads(frame)["type"] == "move":
                self.moves.append(frame)
            server_end.send(frame)

        browser_end.on_message(up)
        server_end.on_message(lambda frame: self._stalled is browser_end or browser_end.send(frame))

    def cut(self):
        self._sockets[-1].close()

    def stall(self):
        """The server still hears the page, but the page hears nothing."""
        self._stalled = self._sockets[-1]


@pytest.fixture
def wired(server, visit):
    moment = skill_card_to_play()
    code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves)
    player = visit(size=LAPTOP)
    wire = Wire(player.page)
    return moment, player.sit(code, tokens[moment.seat]), wire


def test_after_a_cut_the_lifted_card_is_still_there_to_play(wired):
    moment, player, wire = wired
    player.card(f"hand:{moment.seat}", "gong").click()
    wire.cut()
    player.tap("Play")
    expect(player.line).to_have_text("Your choice: strike the gong?")


def test_after_a_stall_play_resumes_with_no_tap_and_the_move_applies_once(wired):
    moment, player, wire = wired
    wire.stall()
    player.card(f"hand:{moment.seat}", "gong").dblclick()
    expect(player.line).to_have_text("Your choice: strike the gong?")
    assert len(wire.moves) == 2
    before = moment.view.villages[moment.seat].courtyard
    assert player.cards(f"courtyard:{moment.seat}") == sorted([*before, "gong"])
    expect(player.page.locator(".toast p")).to_have_count(0)


@pytest.mark.parametrize("name", ["skill", "pass"])
def test_a_reload_comes_back_to_the_same_decision(seat, name):
    moment = decision(name)
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    asked = player.line.inner_text()
    player.page.reload()
    expect(player.page.locator(".prompt.mine .line p")).to_have_text(asked)
    assert player.cards(f"hand:{moment.seat}") == moment.view.hand


def test_a_new_browser_gets_a_seat_only_when_the_host_approves(seat, visit):
    moment = card_to_play()
    code, host, old = seat(moment.record, 0, 1, moves=moment.moves)
    new = visit().open(f"?t={code}")
    new.tap("Join")
    new.tap(f"I am {moment.name(1)}")
    host.tap("Refuse")
    expect(new.page.get_by_text("The host did not give you that seat.")).to_be_visible()
    assert new.cards("hand:1") == []
    new.tap(f"I am {moment.name(1)}")
    host.tap("Give it")
    expect(new.page.get_by_role("group", name="Your hand")).to_be_visible()
    assert new.cards("hand:1") == moment.state.view(1).hand
    expect(old.page.get_by_role("group", name="Your hand")).to_have_count(0)


def test_a_bot_stands_in_when_asked_and_the_seat_can_be_taken_back(seat):
    moment = card_to_play()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    player.tap("Menu")
    player.tap(f"Let a bot stand in for {moment.name(moment.seat)}")
    player.tap("Close")
    expect(other.page.locator(".prompt.mine")).to_be_visible()
    player.tap("Take my seat back")
    expect(player.button("Take my seat back")).to_have_count(0)


def test_ones_own_timer_is_only_in_the_prompt_and_leaves_room_for_ones_name(seat):
    moment = card_to_play()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves, timer=600)
    expect(other.page.locator(".who").get_by_role("timer")).to_have_count(1)
    expect(player.page.locator(".prompt").get_by_role("timer")).to_be_visible()
    expect(player.page.get_by_role("timer")).to_have_count(1)


def test_when_the_turn_timer_runs_out_a_bot_stands_in(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, timer=1)
    expect(player.button("Take my seat back")).to_be_visible()


def test_the_game_goes_on_when_the_player_to_move_leaves(seat):
    moment = card_to_play()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    player.tap("Menu")
    player.tap(f"Remove {moment.name(moment.seat)}")
    player.tap("Really leave?")
    expect(other.page.locator(".prompt.mine")).to_be_visible()


def test_back_closes_a_sheet_and_only_then_leaves_the_table(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.tap(RULES)
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.line).to_have_text("Your turn: play a card")
    player.tap(RULES)
    player.tap("Close")
    player.page.evaluate("history.back()")
    player.page.wait_for_url("**/favicon.svg")  # where `sit` came from

"""Small screens, screen readers and slow networks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import SCROLLING, audit
from tests.browser.moments import Moment, crowded_dintao, last_move_of_a_round
from tests.browser.visitor import LAPTOP, PHONE
from tests.tables.direct_table import three_players

FIRST_LOAD = 300_000


def audit_sheets(visitor, *buttons):
    for button in buttons:
        visitor.tap(button)
        expect(visitor.page.get_by_role("dialog")).to_be_visible()
        audit(visitor)
        visitor.page.keyboard.press("Escape")


@pytest.mark.parametrize("find", [crowded_dintao, last_move_of_a_round])
def test_a_full_table_in_chinese_fits_a_small_phone_with_no_scrolling(seat, find):
    moment = find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"locale": "zh-TW"})
    assert player.page.evaluate(SCROLLING) == []


def test_the_plain_pages_are_accessible(visit):
    visitor = visit()
    for page in ("", "mine", "replay", "class"):
        audit(visitor.open(f"?page={page}"))


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_each_game_s_pages_are_accessible(visit, game):
    visitor = visit()
    for page in ("bots", "friends", "rules", "lesson"):
        audit(visitor.open(f"?page={page}&game={game}"))


@pytest.mark.parametrize("game", ["Dintao", "Ali's Party"])
def test_the_lobby_is_accessible(visit, game):
    host, guest = visit(), visit()
    code = host.open_table(game, "Ann")
    host.tap("Add a bot")
    audit(host)
    audit_sheets(host, "Language and settings")
    expect(guest.open(f"?t={code}").page.get_by_label("Your name")).to_be_visible()
    audit(guest)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("find", [crowded_dintao, last_move_of_a_round])
def test_the_table_is_accessible(seat, find, size):
    moment = find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"size": size})
    assert player.page.evaluate(SCROLLING) == []
    player.lit.first.click()
    audit(player)
    if size is PHONE:  # a sheet is the same on a laptop, with more room
        audit_sheets(player, "Menu", re.compile("^Discards"))
    if size is PHONE and find is crowded_dintao:
        audit_sheets(player, "Log", "Troupe guide", re.compile("^Achievements"))


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_the_curtain_the_scores_and_the_replay_are_accessible(seat, game):
    record = three_players(game)
    _, tablet = seat(record, 0, moves=0, together=(0, 1))
    expect(tablet.page.locator(".curtain")).to_be_visible()
    audit(tablet)
    _, player = seat(record, 0)
    expect(player.scoreboard).to_be_visible()
    audit(player)
    player.page.get_by_role("link", name="Replay").click()
    player.tap("Next move")
    audit(player)


@pytest.mark.painted
def test_the_first_load_is_small_and_all_from_this_server(visit):
    visitor = visit(locale="zh-TW")
    requests = []
    visitor.page.on("request", lambda request: requests.append(request))
    visitor.open().page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(visitor.url) for request in requests)
    assert any(re.search(r"\.woff2$", request.url) for request in requests)
    assert sum(request.sizes()["responseBodySize"] for request in requests) <= FIRST_LOAD


@pytest.mark.parametrize("find", [crowded_dintao, last_move_of_a_round])
def test_with_large_text_the_hand_and_the_menu_stay_in_sight(seat, find):
    moment = find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.tap("Menu")
    player.choose("Large text", "On")
    player.tap("Close")
    for thing in (player.button("Menu"), player.page.locator(".hand"), player.line):
        expect(thing).to_be_in_viewport(ratio=0.99)
    audit(player)


def test_the_widest_name_leaves_room_for_its_score(seat):
    record = three_players() | {"players": ["Ann", "W" * 20, "Cy"]}
    _, player = seat(record, 0)
    expect(player.scoreboard.locator('[data-seat="1"] > strong')).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("held", [6, 8])
def test_a_large_hand_needs_no_scrolling(seat, held):
    moment = Moment(lambda state, _: state.machine.hands[state.to_move].size == held)
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    for size in (PHONE, {"width": 390, "height": 800}):
        player.page.set_viewport_size(size)
        for card in player.page.locator(".hand button").all():
            expect(card).to_be_in_viewport(ratio=0.99)

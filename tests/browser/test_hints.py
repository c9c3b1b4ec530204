import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.cramped import cramped
from tests.browser.moments import Moment, card_to_play, crowded_dintao, first_move_of_a_round
from tests.browser.visitor import LAPTOP, PHONE
from tests.serving import seed_table
from tests.tables.direct_table import shared_decision

WORDS = {"label": {"code": "app.rules"}, "reason": {"code": "play.wait"}}


class Coach:
    """Stands between a page and the server, notes its moves, and answers for hints when told to."""

    def __init__(self, page):
        self.moves, self._asked = [], []
        self._page = page
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        server = socket.connect_to_server()

        def relay(text):
            request = json.loads(text)
            if request["type"] == "hint":
                return self._asked.append((socket, request["id"]))
            if request["type"] == "move":
                self.moves.append(request["move"])
            return server.send(text)

        socket.on_message(relay)

    def reply(self, **fields):
        expect(self._page.get_by_text("The coach is thinking…")).to_be_visible()
        while not self._asked:
            self._page.wait_for_timeout(20)
        socket, number = self._asked.pop()
        socket.send(json.dumps({"type": "reply", "id": number, **fields}))

    def advise(self, chances):
        self.reply(hints=[{"move": m, "win_chance": c, **WORDS} for m, c in chances.items()])


@pytest.fixture
def coached(server, visit):
    def make(moment):
        code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves)
        player = visit()
        coach = Coach(player.page)
        player.sit(code, tokens[moment.seat]).tap("Hint")
        return player, coach

    return make


def hints(player):
    return player.page.locator(".hints li button")


def marks(player):
    return player.page.locator(".board .mark")


@pytest.mark.parametrize(
    ("find", "size"),
    [(crowded_dintao, PHONE), (first_move_of_a_round, PHONE), (first_move_of_a_round, LAPTOP)],
)
def test_hints_are_listed_and_lit_and_one_is_played_by_keyboard(seat, find, size):
    moment = find()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"size": size})
    player.button("Hint").press("Enter")
    expect(hints(player).nth(1)).to_contain_text(re.compile(r"\d%"))
    expect(player.page.locator(".hand").get_by_role("img", name="hint B")).to_be_visible()
    audit(player)
    for key in ("Tab", "Tab", "Enter"):
        player.page.keyboard.press(key)
    expect(player.explanation).to_be_focused()
    expect(player.page.get_by_role("img", name="hint B")).to_have_count(0)
    audit(player)
    asked = player.line.inner_text()
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    expect(player.line).not_to_have_text(asked)
    expect(marks(player)).to_have_count(0)
    expect(hints(player)).to_have_count(0)


def test_a_whole_hint_fits_the_smallest_screens_with_the_largest_words(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.tap("Hint")
    for _ in cramped(player):
        expect(hints(player).first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("game", "shape", "parts"),
    [
        ("dintao", r"skip", 1),
        ("dintao", r"use \d", 1),
        ("dintao", r"use \d \S+ \d \S+", 2),
        ("dintao", r"form \S+ [^+ ]+ \+\S+", 3),
        ("ali", r"play \S+ take \S+", 2),
    ],
)
def test_all_that_a_hint_names_is_lit_and_only_a_last_tap_plays_it(coached, game, shape, parts):
    moment = Moment(lambda s, move: re.fullmatch(shape, move) and len(s.legal_moves()) > 1, game)
    move = " ".join(moment.next)
    player, coach = coached(moment)
    coach.advise({move: 0.4})
    expect(marks(player)).to_have_count(parts)
    for mark in marks(player).all():
        expect(mark).to_be_in_viewport(ratio=0.8)
    hints(player).click()
    expect(player.explanation).to_contain_text("40%")
    assert coach.moves == []
    player.tap("Do it")
    expect(player.button("Do it")).to_have_count(0)
    expect(marks(player)).to_have_count(0)
    assert coach.moves == [move]


def test_a_refusal_can_be_retried_and_a_near_tie_is_called_one(coached):
    moment = first_move_of_a_round()
    player, coach = coached(moment)
    coach.reply(error={"code": "app.unreachable"})
    expect(player.page.get_by_text("The server cannot be reached")).to_be_visible()
    player.tap("Try again")
    coach.advise(dict(zip(moment.state.legal_moves(), (0.31, 0.3, 0.2), strict=False)))
    expect(hints(player)).to_contain_text(["31% to win", "30% to win", "20% to win"])
    expect(hints(player).filter(has_text="About as good as hint A")).to_contain_text(["30%"])


def test_the_host_turns_hints_off_and_on_in_the_middle_of_a_decision(seat):
    moment = card_to_play()
    _, host = seat(moment.record, 0, moves=moment.moves, together=(0, moment.seat))
    if moment.seat != 0:
        host.page.locator(".curtain button").click()
    host.tap("Hint")
    expect(marks(host).first).to_be_visible()
    host.tap("Hide the hints")
    for setting, buttons in (("Off", 0), ("On", 1)):
        host.tap("Menu")
        host.choose("Hints", setting)
        host.tap("Close")
        expect(host.button("Hint")).to_have_count(buttons)
        expect(marks(host)).to_have_count(0)


def test_a_guest_sees_in_the_lobby_that_hints_are_off(visit):
    host = visit()
    host.open_table("Dintao", "Ann")
    guest = visit().join(host.page.url, "Bo")
    host.choose("Hints", "Off")
    guest.unfold("Table settings")
    expect(guest.page.get_by_role("group", name="Hints")).to_contain_text("Off")


def test_the_next_person_at_a_shared_device_sees_no_hint(seat):
    record, moves = shared_decision("pass", 3)
    _, tablet = seat(record, 0, moves=moves, together=range(len(record["players"])))
    curtain = tablet.page.locator(".curtain button")
    curtain.click()
    tablet.tap("Hint")
    hints(tablet).first.click()
    tablet.tap("Hint")
    tablet.tap("Do it")
    expect(curtain).to_be_visible()
    expect(hints(tablet)).to_have_count(0)
    curtain.click()
    expect(tablet.button("Hint")).to_have_attribute("aria-expanded", "false")
    expect(marks(tablet)).to_have_count(0)

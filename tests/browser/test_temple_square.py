"""Dintao's parades, and what the board shows without a sheet being opened."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.moments import Moment, crowded_dintao, phase
from tests.browser.visitor import LAPTOP, PHONE, STOP_LONG_TIMERS, play
from tests.engine.games import HOARD
from tests.tables.direct_table import three_players

MOVING = "banner => banner.getAnimations({ subtree: true }).length > 0"
COUNT_VIBRATIONS = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"


def at(seat, moment, **how):
    return seat(moment.record, moment.seat, moves=moment.moves, **how)[1]


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_every_finished_troupe_stands_in_its_village(seat, size):
    moment = crowded_dintao()
    player = at(seat, moment, visitor={"size": size})
    for index, village in enumerate(moment.view.villages):
        standing = player.page.locator(f'.village [data-seat="{index}"] [data-performers]')
        names = standing.evaluate_all("all => all.map(each => each.dataset.performers)")
        assert sorted(names) == sorted(troupe.name for troupe in village.troupes)
    expect(player.page.locator(".village .leading")).to_have_text([str(max(moment.view.scores))])
    expect(player.page.locator(".end-meter")).to_contain_text(f"{moment.view.deck} more draws")
    expect(player.page.locator("[data-nearest]:visible")).to_have_count(4 if size == LAPTOP else 2)


@pytest.mark.parametrize("still", [False, True], ids=["moving", "still"])
@pytest.mark.painted
def test_a_new_troupe_parades_until_a_tap_which_also_plays_on(seat, still):
    _, player = seat(HOARD, 0, visitor={"still": still})
    player.page.evaluate(STOP_LONG_TIMERS)
    player.page.locator('[data-troupe="centipede"]').click()
    player.tap("Form it")
    banner = player.page.locator('[data-banner="form"]')
    expect(banner).to_contain_text("Children in costume ride at the front.")
    expect(banner.locator('[data-performers="centipede"]')).to_have_count(1)
    assert banner.evaluate(MOVING) != still
    player.page.locator("[data-troupe]").first.click()
    expect(banner).to_have_count(0)
    expect(player.button("Form it")).to_be_visible()


@pytest.mark.painted
def test_the_scores_wait_for_the_winner_s_parade_or_a_tap(seat):
    record = three_players()
    _, player = seat(
        record,
        0,
        moves=len(record["moves"]) - 12,
        bots={1: "easy", 2: "easy"},
        visitor={"still": False},
    )
    player.page.evaluate(STOP_LONG_TIMERS)
    parade = player.page.locator('[data-banner="over"]')
    play([player], until=parade.is_visible)
    expect(parade).to_contain_text("The victory parade")
    expect(player.scoreboard).to_have_count(0)
    player.line.click()
    expect(player.scoreboard).to_be_visible()
    player.tap("Close")
    player.line.click()
    expect(player.scoreboard).to_have_count(0)


def test_a_lifted_card_lights_the_places_that_it_would_fill(seat):
    moment = Moment(
        lambda state, move: (
            move == "play fan"
            and len(state.legal_moves()) > 1
            and not state.view(None).villages[state.to_move].courtyard
        )
    )
    player = at(seat, moment)
    expect(player.page.locator(".nearest .tried")).to_have_count(0)
    player.card(f"hand:{moment.seat}", "fan").click()
    expect(player.page.locator('[data-nearest="cart-drum"] .tried')).to_be_in_viewport()
    expect(player.page.locator('[data-nearest="generals"] .tried')).to_have_count(0)


def test_at_the_gong_those_yet_to_choose_are_lit_and_the_viewer_is_marked(seat):
    moment = Moment(
        lambda state, _: (
            phase(state) == "pass"
            and state.machine.turn not in state.waiting
            and all(len(state.legal_moves(each)) > 1 for each in state.waiting)
        )
    )
    page = at(seat, moment).page
    seats = "all => all.map(each => Number(each.dataset.seat)).sort()"
    lit = page.locator(".village.turn [data-seat]").evaluate_all(seats)
    assert lit == sorted(moment.view.waiting)
    assert page.locator("[data-seat]:has(.you)").evaluate_all(seats) == [moment.seat]


def test_a_pass_names_its_giver_first_and_marks_what_came(seat):
    def is_there(state, move):
        view = state.view(state.to_move)
        return move == "use" and view.subject == "jumping-drum" and state.players > 2

    moment = Moment(is_there)
    player = at(seat, moment)
    giver = (moment.seat - 1) % moment.state.players
    expect(player.page.locator(f'.village [data-seat="{giver}"]')).to_contain_text("Passes to you")
    expect(player.explanation).to_contain_text(f"You would get {moment.name(giver)}")
    player.tap("Use it")
    expect(player.page.locator(".hand .fresh")).to_have_count(len(moment.state.view(giver).hand))


@pytest.mark.parametrize("setting", ["On", "Off"])
def test_a_phone_vibrates_when_the_turn_comes_unless_told_not_to(seat, setting):
    moment = Moment(lambda state, move: move == "end" and "form" in state.next_words())
    _, mover, waiting = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    waiting.page.evaluate(f"() => {{ {COUNT_VIBRATIONS} }}")
    waiting.tap("Menu")
    waiting.choose("Vibrate on my turn", setting)
    waiting.tap("Close")
    mover.page.locator(".prompt .end").click()
    mover.tap("End anyway")
    expect(waiting.page).to_have_title(re.compile("Your turn"))
    assert waiting.page.evaluate("buzzes") == (setting == "On")


def test_another_s_parade_gives_way_when_your_turn_comes(seat):
    moment = Moment(lambda state, move: state.players == 2 and move.startswith("form"))
    _, mover, waiting = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    waiting.page.evaluate(STOP_LONG_TIMERS)
    mover.page.locator("[data-troupe]").first.click()
    mover.tap("Form it")
    parade = waiting.page.locator('[data-banner="form"]')
    expect(parade).to_contain_text("Tap to go on")
    play([mover], until=waiting.page.locator(".prompt.mine").is_visible)
    expect(parade).to_have_count(0)

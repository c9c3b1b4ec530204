"""One intended tap does one thing, whatever comes to lie under the finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.meetups import enter, open_event
from tests.browser.moments import Moment, card_to_play, phase, skill_card_to_play
from tests.browser.tours import tour
from tests.browser.visitor import LAPTOP, play
from tests.tables.direct_table import three_players

TOUCH = {"has_touch": True}
COUNT_CLICKS = """() => {
    window.clicks = 0;
    document.addEventListener('click', (window.countClick ??= () => clicks++), true);
}"""


def tap_twice(visitor, thing, appears):
    """The second tap comes once what the first brought up is there. Only the first is heard."""
    visitor.page.evaluate(COUNT_CLICKS)
    visitor.double_tap(thing, expect(appears).to_be_visible)
    assert visitor.page.evaluate("clicks") == 1
    expect(appears).to_be_visible()


def test_forming_a_troupe_does_not_also_use_its_effect(seat):
    def offers_an_effect(state, move):
        if not move.startswith("form") or phase(state) != "form":
            return False
        after = state.copy()
        after.play(move)
        return phase(after) == "effect" and "use" in after.legal_moves()

    moment = Moment(offers_an_effect)
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor=TOUCH)
    player.page.locator(f'.prompt [data-troupe="{moment.next[1]}"]').click()
    tap_twice(player, player.button("Form it"), player.button("Use it"))


def test_ending_a_turn_does_not_also_end_it_anyway(seat):
    moment = Moment(lambda state, move: phase(state) == "form" and move.startswith("form"))
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor=TOUCH)
    tap_twice(player, player.button("End turn"), player.button("End anyway"))


def test_putting_a_card_down_does_not_also_skip_a_skill(seat):
    moment = skill_card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves + 1, visitor=TOUCH)
    player.card(f"courtyard:{moment.seat}", "gong").tap()
    tap_twice(player, player.button("Put it down"), player.button("Skip"))


def test_reading_a_card_does_not_play_it_and_a_deliberate_second_tap_does(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor=TOUCH)
    card = player.card(f"hand:{moment.seat}", moment.next[1])
    tap_twice(player, card, player.button("Play"))
    with player.taps_apart(450):
        card.tap()
    expect(player.line).not_to_have_text("Your turn: play a card")


def test_two_quick_presses_of_enter_are_one_unless_the_focus_was_moved(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"size": LAPTOP})
    player.lit.first.focus()
    player.page.keyboard.press("Enter")
    player.page.evaluate(COUNT_CLICKS)
    with player.taps_apart(100):
        player.page.keyboard.press("Enter")
        assert player.page.evaluate("clicks") == 0
        player.page.keyboard.press("Tab")
        player.page.keyboard.press("Enter")
        assert player.page.evaluate("clicks") == 1


def test_a_sheet_stays_open_and_a_question_stays_unanswered(seat):
    _, host = seat(three_players(), 0, moves=0, visitor=TOUCH)
    tap_twice(host, host.button("Menu"), host.page.get_by_role("dialog"))
    host.double_tap(host.button("Finish now"))
    expect(host.scoreboard).to_have_count(0)
    expect(host.button("Pause")).to_be_visible()


def test_the_lobby_removes_one_bot_and_asks_about_a_person(visit):
    host = visit(**TOUCH)
    host.open_table("Dintao", "Ann")
    seated = host.page.locator("main ol bdi")
    host.double_tap(host.button("Add a bot"), lambda: expect(seated).to_have_count(2))
    visit().join(host.page.url, "Bo")
    host.double_tap(host.button("Remove Mango"), lambda: expect(seated).to_have_count(2))
    host.double_tap(host.button("Remove Bo"))
    host.choose("Hints", "Off")  # so that any removal has been answered
    expect(host.page.get_by_role("group", name="Hints").get_by_text("Off")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(seated).to_have_text(["Ann", "Bo"])


def test_pausing_a_class_does_not_resume_it(visit):
    teacher = visit(size=LAPTOP)
    enter(visit(), f"{open_event(teacher)}&table=1", "Bo")
    teacher.tap("Deal with a bot")
    expect(teacher.button("Pause all")).to_be_visible()
    tap_twice(teacher, teacher.button("Pause all"), teacher.button("Resume all"))


def test_a_replay_can_be_stepped_through_quickly(seat):
    _, player = seat(three_players(), 0, visitor=TOUCH)
    player.page.get_by_role("link", name="Replay").click()
    player.double_tap(player.button("Next move"))
    expect(player.page.get_by_text(re.compile("Next: 3/"))).to_be_visible()


def doubled_step(visitor):
    """The second tap comes once the first is answered, and the page does not hear it."""

    def tap(thing):
        visitor.page.evaluate(COUNT_CLICKS)
        visitor.double_tap(thing, visitor.wait_for_the_answer)
        assert visitor.page.evaluate("clicks") == 1

    return visitor.take_a_step(tap)


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_every_kind_of_decision_is_one_move_with_every_tap_doubled(visit, server, game):
    assert list(tour(visit(**TOUCH), server, game, doubled_step))


def test_three_people_sit_down_at_one_device_and_take_turns_with_every_tap_doubled(visit):
    tablet = visit(size={"width": 768, "height": 1024}, **TOUCH)
    tablet.open_table("Ali's Party", "Ann")
    for name in ("Bo", "Cy"):
        tablet.double_tap(tablet.button("Add someone on this device"))
        tablet.page.get_by_label("Their name").fill(name)
        tablet.double_tap(tablet.button("Take a seat"))
    expect(tablet.page.locator("main ol bdi")).to_have_text(["Ann", "Bo", "Cy"])
    tablet.choose("Bots' pace", "Fast")
    tablet.double_tap(tablet.button("Deal"))
    curtain, hand = tablet.page.locator(".curtain .open"), tablet.page.locator(".hand [data-card]")
    for _ in range(2):
        tap_twice(tablet, curtain, hand.first)
        play([tablet], until=curtain.is_visible, step=doubled_step)

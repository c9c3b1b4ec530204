import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.cramped import cramped
from tests.browser.legibility import illegible
from tests.browser.moments import Moment, first_move_of_a_round, last_move_of_a_round
from tests.browser.test_screen_fit import SETTLED, TELL_OF_SETTINGS
from tests.browser.visitor import LAPTOP, PHONE
from tests.engine.games import positions_of
from tests.serving import seed_table
from tests.tables.direct_table import three_players

SIDEWAYS = {"width": 568, "height": 320}
MOVING = """area => document.querySelector(area).getAnimations({ subtree: true })
    .filter(each => !each.effect.target.matches('button, [data-card], .deciding')).length"""


def test_setting_up_shows_the_conditions_and_where_they_come_from(visit):
    host = visit()
    host.open_table("Ali's Party", "Ann")
    host.page.get_by_text("More options").click()
    host.page.get_by_role("textbox", name="Bet's limit").fill("30")
    host.page.keyboard.press("Enter")
    expect(host.page.get_by_text("add up to 30 or less")).to_be_visible()
    expect(host.page.get_by_text("Master of Rules")).to_be_visible()


def test_a_duplicate_rule_says_why_it_cannot_be_played(seat):
    def duplicates(state):
        view = state.view(state.to_move)
        playable = state.next_words("play")
        return [c for c in view.rules.hands[view.seat].known if c not in playable and view.lap == 1]

    moment = Moment(lambda state, _: duplicates(state), "ali")
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.card(f"rule-hand:{moment.seat}", duplicates(moment.state)[0]).click()
    expect(player.explanation).to_contain_text("is already on the table")


def test_a_rule_that_would_show_the_hand_warns_first_and_can_still_be_played(seat):
    moment = Moment(lambda state, _: state.view(state.to_move).guide().reveals, "ali")
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    rule = player.card(f"rule-hand:{moment.seat}", moment.view.guide().reveals[0])
    for _ in ("lifted", "put down"):
        rule.click()
        expect(player.explanation).to_contain_text("shows everyone your rule cards")
    expect(player.line).to_contain_text("Now take a rule")


@pytest.mark.parametrize("players", [3, 5])
@pytest.mark.painted
def test_every_word_on_the_table_can_be_read(seat, players):
    moment = last_move_of_a_round(players)
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    page = player.page
    for language, large in (("en", False), ("en", True), ("zh-Hant", True)):
        page.evaluate(TELL_OF_SETTINGS, json.dumps({"language": language, "largeText": large}))
        expect(page.locator("html")).to_have_attribute("lang", language)
        for size in (PHONE, {"width": 768, "height": 1024}, LAPTOP):
            page.set_viewport_size(size)
            page.evaluate(SETTLED)
            assert illegible(page, ".table") == [], (language, large, size)


def test_the_whole_market_fits_the_smallest_screens_with_the_largest_words(seat):
    moment = Moment(lambda state, _: len(state.view(None).market) == 10, "ali")
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    for _ in cramped(player):
        for card in player.page.locator(".market [data-card]").all():
            expect(card).to_be_in_viewport(ratio=0.99)


def test_the_final_sheet_opens_on_the_scores_and_leads_a_newcomer_to_the_form(server, visit):
    code, _ = seed_table(server.data_dir, three_players("ali"))
    newcomer = visit(size={"width": 900, "height": 600}).open(f"?t={code}")
    expect(newcomer.scoreboard).to_be_in_viewport(ratio=0.99)
    for _ in cramped(newcomer):
        expect(newcomer.scoreboard.locator("strong").nth(1)).to_be_in_viewport(ratio=0.99)
    newcomer.page.reload()
    newcomer.page.locator("dialog footer button").click()
    expect(newcomer.page.locator("dialog input").first).to_be_in_viewport()


def test_a_played_card_can_be_taken_up_again_until_one_is_taken(seat):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    hand = f"number-hand:{moment.seat}"
    player.card(hand, moment.next[1]).dblclick()
    expect(player.line).to_contain_text("Now take")
    expect(player.page.locator(".hand [data-lit]")).to_have_count(0)
    player.page.locator(".hand button").first.click()
    expect(player.explanation).to_contain_text("from the market first")
    player.tap("Put it down")
    player.tap("Cancel")
    expect(player.line).to_contain_text("Your turn")
    assert player.cards(hand) == sorted(moment.view.hand)


def test_the_total_and_each_result_are_shown_with_reasons(seat):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    expect(player.page.locator(".total")).to_have_text(f"Total {moment.view.total}")
    expect(player.page.get_by_text(re.compile("so far, (yes|no)")).first).to_be_visible()
    player.card(f"number-hand:{moment.seat}", moment.next[1]).click()
    player.card("market", moment.next[3]).dblclick()

    expect(player.page.get_by_text("Results of round 3")).to_be_visible()
    told = len(moment.state.events(None))
    moment.state.play(" ".join(moment.next))
    verdicts = [e for e in moment.state.events(None, told) if e.kind in ("kept", "lost")]
    expected = [re.compile(rf"{e.args['name']}: {e.kind} \S+", re.IGNORECASE) for e in verdicts]
    expect(player.page.locator(".verdict")).to_contain_text(expected)
    player.tap("Next round")
    expect(player.page.get_by_text("Round 4 of 10")).to_be_visible()


def test_undoing_drops_a_half_made_move(seat):
    moment = last_move_of_a_round()
    bots = {other: "easy" for other in range(5) if other != moment.seat}
    _, player = seat(moment.record, moment.seat, moves=moment.moves, bots=bots)
    player.card(f"number-hand:{moment.seat}", moment.next[1]).dblclick()
    player.card("market", moment.next[3]).click()
    player.tap("Take back")
    player.tap("Take it back")
    expect(player.line).to_have_text("Your turn: play a number or a rule")
    assert player.cards(f"played:{moment.seat}") == []


def finish_the_round(player, moment):
    player.card(f"number-hand:{moment.seat}", moment.next[1]).click()
    player.card("market", moment.next[3]).dblclick()
    expect(player.page.get_by_text("Results of round 3")).to_be_visible()


def test_a_tap_on_a_played_rule_says_how_it_stands_and_why(seat):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    rule = next(card for card in moment.view.played[moment.other] if "-" not in card)
    player.card(f"played:{moment.other}", rule).click()
    answer = "yes" if moment.view.verdicts[moment.other].holds else "no"
    expect(player.explanation).to_contain_text(f"{rule.title()}: so far, {answer}")


def test_the_race_to_the_moon_is_in_order_of_score_with_the_leaders_on_the_bus(seat):
    moment = Moment(
        lambda state, _: state.players == 5 and len(set(state.view(None).scores)) > 2, "ali"
    )
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    scores = moment.view.scores
    riders = player.page.locator("[data-rider]").all()
    along = [rider.locator(".rider").bounding_box()["x"] for rider in riders]
    assert [score for _, score in sorted(zip(along, scores, strict=True))] == sorted(scores)
    aboard = ["aboard" in rider.get_attribute("class") for rider in riders]
    assert aboard == [score == max(scores) for score in scores]
    guests = player.page.locator("[data-seat] .guest").all()
    assert [guest.locator(".leading").count() == 1 for guest in guests] == aboard


def test_the_card_just_taken_is_marked_as_new(seat):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    finish_the_round(player, moment)
    fresh = player.page.locator(".hand [data-card]:has(.fresh)")
    expect(fresh).to_have_attribute("data-card", moment.next[3])


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, LAPTOP], ids=["phone", "sideways", "laptop"])
def test_nothing_moves_between_the_two_taps_on_a_card(seat, size):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"size": size})
    parts = player.page.locator(".hand, .prompt, .market [data-card]")
    boxes = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    before = parts.evaluate_all(boxes)
    player.lit.first.click()
    assert parts.evaluate_all(boxes) == before
    player.page.locator(".market [data-lit]").first.click()
    expect(player.line).to_contain_text("Now take")
    assert parts.evaluate_all(boxes) == before


@pytest.mark.parametrize("still", [False, True], ids=["moving", "still"])
@pytest.mark.painted
def test_a_round_s_result_is_celebrated_until_a_tap(seat, still):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves, visitor={"still": still})
    # Time stands still, so that nothing ends before it is counted.
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    finish_the_round(player, moment)
    expect(player.page.locator(".stamp")).to_have_count(5)
    assert (player.page.evaluate(MOVING, ".picnic") == 0) == still
    player.line.click()
    assert player.page.evaluate(MOVING, ".picnic") == 0


@pytest.mark.painted
def test_at_the_end_the_empty_market_is_gone_and_the_bus_goes_to_the_moon(seat):
    record = three_players("ali")
    *_, end = positions_of(record)
    _, player = seat(record, 0)
    expect(player.page.locator("dialog .ride")).to_be_visible()
    expect(player.page.locator(".race .aboard")).to_have_count(len(end.winners()))
    expect(player.page.locator(".market")).to_have_count(0)
    player.tap("Close")
    player.tap("Discards")
    expect(player.page.get_by_role("dialog", name="Discards")).to_be_visible()


def test_a_score_sits_clear_of_its_player_s_name(seat):
    moment = last_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    guests = player.page.locator("[data-seat] .guest")
    is_clear = """guest => guest.querySelector('b').getBoundingClientRect().bottom
        <= guest.querySelector('bdi').getBoundingClientRect().top + 1"""
    for size, layout in ((PHONE, ""), (SIDEWAYS, "[data-sideways]"), (LAPTOP, "[data-roomy]")):
        player.page.set_viewport_size(size)
        expect(player.page.locator(f".stage{layout}")).to_be_visible()
        assert guests.evaluate_all(f"all => all.map({is_clear})") == [True] * 5

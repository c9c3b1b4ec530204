import re

import pytest
from playwright.sync_api import expect

from tests.browser.moments import Moment, card_to_play, phase
from tests.browser.visitor import LAPTOP
from tests.engine.games import HOARD
from tests.tables.direct_table import shared_decision


def at(seat, moment, *others, **how):
    return seat(moment.record, moment.seat, *others, moves=moment.moves, **how)[1:]


def test_one_tap_says_what_a_card_does_and_a_second_plays_it(seat):
    moment = Moment(lambda state, move: move == "play gong" and len(state.legal_moves()) > 1)
    [player] = at(seat, moment)
    hand, courtyard = f"hand:{moment.seat}", f"courtyard:{moment.seat}"
    player.card(hand, "gong").click()
    expect(player.explanation).to_contain_text("Everyone passes a hand card to the right")
    assert player.cards(hand) == moment.view.hand
    player.card(hand, "gong").click()
    expect(player.line).to_have_text("Your choice: strike the gong?")
    assert "gong" in player.cards(courtyard)


def test_only_legal_choices_light_up_and_the_others_say_why(seat):
    moment = card_to_play()
    player, other = at(seat, moment, moment.other)
    expect(player.lit).to_have_count(len(moment.view.hand))
    expect(other.lit).to_have_count(0)
    expect(other.line).to_have_text(f"Waiting for {moment.name(moment.seat)} to play a card")
    other.page.locator(".hand button").first.click()
    expect(other.explanation).to_contain_text("It is not your turn.")
    player.card("volunteers", moment.view.volunteers[0]).click()
    expect(player.explanation).to_contain_text("A volunteer joins only as you form a troupe.")
    assert player.page.title().startswith("● Your turn")
    assert not other.page.title().startswith("●")


def test_a_swap_is_two_cards_and_half_of_one_can_be_cancelled(seat):
    moment = Moment(lambda state, move: re.fullmatch(r"use \d \S+ \d \S+", move))
    [player] = at(seat, moment, visitor={"size": LAPTOP})
    _, first, one, second, two = moment.next
    player.card(f"courtyard:{first}", one).dblclick()
    expect(player.line).to_have_text("Now tap a card in another courtyard")
    expect(player.page.locator(f'[data-place="courtyard:{first}"] [data-lit]')).to_have_count(0)
    player.tap("Cancel")
    player.card(f"courtyard:{first}", one).dblclick()
    player.card(f"courtyard:{second}", two).dblclick()
    expect(player.card(f"courtyard:{first}", two)).to_be_visible()
    expect(player.card(f"courtyard:{second}", one)).to_be_visible()


def test_everyone_answers_a_gong_at_once(seat):
    record, moves = shared_decision("pass", 3)
    _, *players = seat(record, *range(len(record["players"])), moves=moves)
    asked = [player for player in players if "Gong!" in player.line.inner_text()]
    assert len(asked) == 3
    asked[0].lit.first.click()
    for player in reversed(asked[1:]):
        player.lit.first.dblclick()
        expect(player.line).to_contain_text("Waiting for")
    asked[0].tap("Pass")  # still lifted, though others have answered since
    for player in asked:
        expect(player.page.get_by_role("log")).to_contain_text("You passed")


def test_everyone_answers_a_bullfight_at_once(seat):
    record, moves = shared_decision("stampede", 2)
    _, *players = seat(record, *range(len(record["players"])), moves=moves)
    asked = [player for player in players if "Bullfight!" in player.line.inner_text()]
    assert len(asked) == 2
    for player in reversed(asked):
        for chosen in range(3):
            expect(player.button("Discard")).to_be_disabled()
            player.lit.first.click()
            expect(player.page.locator(".board .selected")).to_have_count(chosen + 1)
        player.tap("Discard")
    expect(asked[-1].page.get_by_role("log")).to_contain_text("You lost")


def test_ending_a_turn_with_a_troupe_to_form_takes_a_second_tap(seat):
    moment = Moment(lambda state, move: phase(state) == "form" and move.startswith("form cart"))
    [player] = at(seat, moment)
    player.tap("End turn")
    expect(player.explanation).to_contain_text("You can still form: Cart Drum")
    player.tap("End anyway")
    expect(player.line).to_contain_text("Waiting for")


def test_in_the_finale_hand_cards_count_and_one_tap_lays_them_out(seat):
    def needs_the_hand(state, _):
        if phase(state) != "finale" or "form" in state.next_words():
            return False
        view = state.view(state.to_move)
        return len(view.hand) > 1 and any(t.ready_with_hand for t in view.guide().troupes.values())

    moment = Moment(needs_the_hand)
    [player] = at(seat, moment)
    player.tap("End turn")
    expect(player.explanation).to_contain_text("Play your hand first, and you can form")
    player.tap("Put it down")
    player.tap("Play all my cards")
    expect(player.page.get_by_text("Your hand is empty.")).to_be_visible()
    expect(player.page.locator("[data-troupe]").first).to_be_visible()


def test_since_your_last_turn_says_who_took_your_card(seat):
    def was_robbed(state, _):
        if phase(state) != "rehearse" or len(state.legal_moves()) < 2:
            return False
        recent = state.events(state.to_move)[-5:]
        return any(e.kind == "take" and e.args["other"] == state.to_move for e in recent)

    [player] = at(seat, Moment(was_robbed))
    expect(player.explanation).to_contain_text(re.compile("Since your last turn: .*from your hand"))


def test_in_the_hoard_a_troupe_is_one_tap_and_its_cards_can_be_changed(seat):
    _, player = seat(HOARD, 0, bots={1: "normal"})
    selected = player.page.locator(".board .card:has(.selected)")
    player.page.locator('[data-troupe="centipede"]').click()
    expect(selected).to_have_count(6)
    expect(player.card("courtyard:0", "flag")).to_have_attribute("aria-pressed", "false")
    player.card("courtyard:0", "flag").click()
    expect(player.card("courtyard:0", "flag")).to_have_attribute("aria-pressed", "true")
    expect(selected).to_have_count(6)
    player.tap("Form it")
    expect(player.page.get_by_role("log")).to_contain_text(re.compile("formed a Centipede.*Flag"))
    player.tap("About this troupe")
    expect(player.page.get_by_role("dialog")).to_contain_text("ride linked platforms")
    player.tap("Close")
    player.tap("End turn")
    player.tap("End anyway")
    expect(player.page.get_by_role("log")).to_contain_text("last turn")


@pytest.mark.painted
def test_cards_fly_without_blocking_a_tap_and_not_at_all_with_reduced_motion(seat):
    moment = Moment(lambda state, move: move == "use" and state.view(0).subject == "jumping-drum")
    [player] = at(seat, moment, visitor={"still": False})
    player.tap("Use it")
    expect(player.page.locator('[data-banner="hands-left"]')).to_be_attached()
    expect(player.page.locator(".ghost").first).to_have_css("pointer-events", "none")

    [player] = at(seat, moment)
    player.tap("Use it")
    expect(player.page.get_by_role("log")).to_contain_text("passed every hand to the left")
    assert player.page.locator(".ghost").count() == 0

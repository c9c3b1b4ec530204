"""A mis-tap can be taken back."""

from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP
from tests.tables.direct_table import (
    last_turn_with_cards,
    plain_card,
    seated_at,
    shared_decision,
    three_players,
)


def test_a_card_that_would_end_the_turn_can_be_taken_back_and_others_are_told(seat):
    record, made = plain_card()
    mover = seated_at(record, moves=made).match.state.to_move
    _, player, other = seat(record, mover, (mover + 1) % 3, moves=made, visitor={"size": LAPTOP})
    card = player.card(f"hand:{mover}", record["moves"][made].split()[1])
    card.dblclick()
    player.page.locator(".prompt").get_by_text("Take back").click()
    expect(player.line).to_have_text("Your turn: play a card")
    told = f"{record['players'][mover]} took back a move."
    expect(other.page.get_by_role("alert")).to_have_text(told)
    other.page.reload()
    expect(other.page.locator("aside .log li").last).to_have_text(told)
    card.dblclick()
    player.tap("Go on")
    expect(other.page.locator(".prompt.mine")).to_be_visible()


def test_a_hand_that_was_laid_out_comes_back_with_one_tap(seat):
    record, made = last_turn_with_cards()
    state = seated_at(record, moves=made).match.state
    _, player = seat(record, state.to_move, moves=made)
    hand = player.page.locator(f'[data-place~="hand:{state.to_move}"] [data-card]')
    player.tap("Play all my cards")
    expect(hand).to_have_count(0)
    player.tap("Take back")
    expect(hand).to_have_count(len(state.view(state.to_move).hand))


def test_a_pick_for_the_gong_can_be_taken_back(seat):
    record, made = shared_decision("pass", 3)
    state = seated_at(record, moves=made).match.state
    _, player = seat(record, state.to_move, moves=made)
    player.card(f"hand:{state.to_move}", state.view(state.to_move).hand[0]).dblclick()
    player.page.locator(".prompt").get_by_text("Take back").click()
    expect(player.line).to_contain_text("Gong!")


def test_a_finished_game_offers_no_take_back(seat):
    _, player = seat(three_players(), 0, bots={1: "easy", 2: "easy"})
    player.tap("Close")
    expect(player.button("Scores")).to_be_visible()
    expect(player.button("Take back")).to_have_count(0)

"""What a screen reader is told, and where the focus goes."""

import re

import pytest
from playwright.sync_api import expect

from renao.locales import catalogue
from tests.browser.moments import Moment, card_to_play, first_move_of_a_round, phase
from tests.browser.visitor import RULES, play
from tests.serving import wait_until
from tests.tables.direct_table import three_players

# A screen reader says what changes in a live region that was already there, and is not inert.
LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const added = changes.flatMap((change) => [...change.addedNodes]);
    for (const { target, type, addedNodes } of changes) {
        const region = (target.closest ? target : target.parentElement)
            ?.closest('[role=log], [role=status], [role=alert], [aria-live=polite]');
        if (!region || !sheet.contains(region) || added.some((n) => n.contains(region))) continue;
        for (const node of type === 'childList' ? addedNodes : [target]) {
            heard.push(node.textContent);
        }
    }
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def listening(visitor):
    visitor.page.add_init_script(LISTEN)
    visitor.page.evaluate(LISTEN)
    return visitor


def hears(visitor, pattern):
    def said():
        return [line for line in visitor.page.evaluate("heard") if re.search(pattern, line)]

    return wait_until(said, pattern)[0]


def focused(visitor):
    return visitor.page.locator(":focus")


def press(thing):
    thing.focus()
    thing.page.keyboard.press("Enter")


def finish_turn(player, other):
    play([player], until=lambda: other.page.locator(".prompt.mine").count())


@pytest.mark.parametrize(
    ("game", "title", "hand", "deal"),
    [("dintao", "Dintao", "hand", "^You drew"), ("ali", "Ali's Party", "rule-hand", "^You got")],
)
def test_the_deal_and_the_opening_hand_are_heard(visit, game, title, hand, deal):
    host = listening(visit())
    host.open_table(title, "Ann")
    host.tap("Add a bot")
    expect(host.page.get_by_text("Mango").first).to_be_visible()
    if game == "ali":
        press(host.button("Add a bot"))
        expect(host.page.get_by_text("Taro").first).to_be_visible()
    host.page.get_by_role("combobox", name="Who starts").select_option(label="Ann")
    host.tap("Deal")
    hears(host, deal)
    said = hears(host, "^In your hand")
    cards = host.cards(f"{hand}:0")
    assert cards
    assert all(catalogue("en")[f"{game}.card.{card}"] in said for card in cards)


def test_a_deal_that_was_made_before_the_page_connected_is_heard(seat):
    _, player = seat(three_players("ali"), 0, moves=0)
    listening(player).page.reload()
    hears(player, "^You got")


def test_on_a_shared_device_a_hand_is_read_to_its_owner_and_then_forgotten(seat):
    moment = card_to_play()
    _, tablet = seat(moment.record, 0, moves=moment.moves, together=(0, 1, 2))
    listening(tablet).tap(re.compile("show my hand"))
    hears(tablet, "^In your hand")
    play([tablet], until=tablet.page.locator(".curtain").is_visible)
    expect(tablet.page.get_by_role("log")).not_to_contain_text("In your hand")


def test_moves_and_ones_turn_are_heard_while_a_sheet_is_open(seat):
    moment = card_to_play()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    listening(other).tap(RULES)
    finish_turn(player, other)
    hears(other, f"{moment.name(moment.seat)}.* played")
    hears(other, re.escape(other.line.inner_text()))


def test_a_lost_connection_is_heard_while_a_sheet_is_open(seat, server):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    listening(player).tap(RULES)
    server.kill()
    try:
        hears(player, "Reconnecting")
    finally:
        server.start()


def test_after_choosing_a_troupe_the_focus_is_on_forming_it(seat):
    moment = Moment(lambda state, move: phase(state) == "form" and move.startswith("form"))
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    press(player.page.locator(".prompt [data-troupe]").first)
    expect(player.button("Form it")).to_be_focused()


def test_an_enter_that_is_held_down_presses_only_one_thing(seat):
    moment = Moment(lambda state, move: phase(state) == "form" and move.startswith("form"))
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.page.locator(".prompt [data-troupe]").first.focus()
    player.page.keyboard.down("Enter")
    expect(player.button("Form it")).to_be_focused()
    player.page.evaluate("window.clicks = 0, addEventListener('click', () => clicks++, true)")
    player.page.keyboard.down("Enter")
    assert player.page.evaluate("clicks") == 0


@pytest.mark.parametrize("how", ["Escape", "Close"])
def test_after_closing_the_scores_the_focus_is_on_the_way_back_to_them(seat, how):
    _, player = seat(three_players(), 0)
    expect(player.scoreboard).to_be_visible()
    player.page.keyboard.press(how) if how == "Escape" else player.tap(how)
    expect(focused(player)).to_have_text(catalogue("en")["scores.show"])


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_a_game_is_finished_by_pressing_only_what_has_the_focus(seat, game):
    """With no key pressed, as a screen reader on a phone does it."""
    record, bots = three_players(game), {1: "random", 2: "random"}
    _, player = seat(record, 0, moves=len(record["moves"]) - 12, bots=bots)
    press_if_a_choice = """() => {
        const at = document.activeElement;
        const choice = '[data-lit], .prompt.mine .actions button, .lifted > button';
        if (at.matches(choice) && !at.matches('.review')) at.click();
        return at.tagName;
    }"""
    wait_until(player.page.locator(".board :focus").count, "the first turn")

    def step(visitor):
        assert visitor.page.evaluate(press_if_a_choice) != "BODY"
        return False

    play([player], step=step)


def test_a_turn_at_ali_s_party_starts_with_the_focus_on_a_card_that_can_be_played(seat):
    moment = first_move_of_a_round()
    _, player, other = seat(moment.record, moment.seat, moment.other, moves=moment.moves)
    other.page.locator('[data-place="market"] [data-card] button').last.focus()
    finish_turn(player, other)
    expect(other.page.locator(".hand [data-lit]:focus")).to_have_count(1)


def test_after_playing_one_of_two_like_cards_the_focus_goes_on_to_the_market(seat):
    def has_a_twin(state, move):
        hand = state.view(state.to_move).rules.hands[state.to_move].known
        return " take " in move and hand.count(move.split()[1]) > 1

    moment = Moment(has_a_twin, "ali")
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    card = player.card(f"rule-hand:{moment.seat}", moment.next[1])
    press(card)
    expect(card).to_have_attribute("aria-pressed", "true")
    press(card)
    expect(player.page.locator(".market [data-lit]:focus")).to_have_count(1)


@pytest.mark.parametrize("asked", ["sift", "stampede"])
def test_after_picking_a_card_to_discard_the_focus_goes_on_until_the_move_is_whole(seat, asked):
    moment = Moment(lambda state, _: phase(state) == asked and len(state.legal_moves()) > 1)
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    picked = player.page.locator(".board [aria-pressed=true]")
    for count in range(1, moment.view.owed + 1):
        press(player.page.locator(".board [data-lit]:focus"))
        expect(picked).to_have_count(count)  # once the server has said what may follow
    expect(player.page.locator(".prompt .primary:enabled")).to_be_focused()


def test_a_new_page_takes_the_focus_at_its_heading(visit):
    visitor = visit().open()
    press(visitor.page.locator("summary"))
    press(visitor.page.get_by_role("link", name="For teachers"))
    expect(visitor.page.get_by_role("heading", level=1)).to_be_focused()

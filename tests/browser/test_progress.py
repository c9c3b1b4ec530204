"""The history and the rating, and going back to a mistake."""

import json
import re

import pytest
from playwright.sync_api import expect

import renao
from tests.browser.audits import audit
from tests.browser.moments import Moment, card_to_play, first_move_of_a_round
from tests.browser.reviews import answer_with, link, made_up_review
from tests.browser.visitor import play
from tests.tables.direct_table import three_players


def near_the_end():
    """Three players, under the printed rules."""
    return Moment(
        lambda state, _: (
            state.players == 3
            and state.machine.options == PRINTED
            and (state.machine.round, state.machine.lap) == (12, 2)
        ),
        "ali",
    )


PRINTED = renao.new_game("ali", 3).record()["options"]


def against_bots(seat, moment, **how):
    bots = {each: "easy" for each in range(moment.state.players) if each != moment.seat}
    return seat(moment.record, moment.seat, bots=bots, pace="fast", **how)[1]


def games(player):
    return player.page.get_by_role("region", name="History").get_by_role("listitem")


def merge(player, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    player.page.locator("input[type=file]").set_input_files(file)


def test_a_game_is_rated_and_goes_to_another_device_with_its_review(seat, visit):
    moment = near_the_end()
    player = against_bots(seat, moment, moves=moment.moves)
    player.tap("Hint")
    player.tap("Keep it rated")
    play([player])
    expect(player.page.get_by_text("This game counts towards your rating.")).to_be_visible()
    link(player, "My progress").click()
    expect(player.page.get_by_text("After 1 rated game")).to_be_visible()
    expect(games(player)).to_contain_text([re.compile(r"Place \d of 3.*Easy.* ×.*2")])
    audit(player)
    answer_with(player, {"type": "review", "review": made_up_review(moment)})
    link(player, "Review").click()
    expect(player.page.get_by_text("Decisions judged: 9")).to_be_visible()
    player.page.go_back()
    with player.page.expect_download() as download:
        player.tap("Save to a file")
    saved = json.loads(download.value.path().read_bytes())

    other = visit().open("?page=progress&game=ali")
    [game] = saved["games"]
    first = game["places"].index(1)
    won = game | {"seats": [first], "levels": [None if s == first else "easy" for s in range(3)]}
    wins = [won | {"id": f"BCDFG.{n}.1", "at": n} for n in range(59)]
    merge(other, json.dumps(saved | {"games": [*wins, game | {"places": "?"}]}).encode())
    expect(other.page.get_by_role("main").get_by_role("alert")).to_contain_text("games.59.places")
    other.page.reload()
    expect(other.page.get_by_text("Finish a game against bots")).to_be_visible()
    for games_in_file, told in (([game], "1"), ([*wins, game], "59")):
        merge(other, json.dumps(saved | {"games": games_in_file}).encode())
        expect(other.page.get_by_text(re.compile(f"Games added: .?{told}"))).to_be_visible()
    other.tap("Show older games")
    expect(games(other)).to_have_count(60)
    level = other.page.get_by_text("nearest to you").inner_text().rpartition(" ")[2]
    assert level in ("Pomelo.", "Pineapple.", "Sesame.")
    answer_with(other)  # so that asking for one fails
    link(other, "Review").first.click()
    expect(other.page.get_by_text("Decisions judged: 9")).to_be_visible()
    other.page.go_back()
    link(other, "Play bots that suit me").click()
    expect(other.page.get_by_role("button", pressed=True, name=level[:-1])).to_be_visible()
    with other.page.expect_request("**/api/tables") as opened:
        other.tap("Deal")
    assert opened.value.post_data_json["bots"][-1]["name"] == level[:-1]


def test_a_game_with_a_hint_is_not_rated_on_the_device_where_it_ends(seat, visit):
    moment = near_the_end()
    first = against_bots(seat, moment, moves=moment.moves)
    first.tap("Hint")
    audit(first)
    first.tap("Show the hint")
    first.page.locator(".hints li button").first.click()
    [(code, held)] = json.loads(first.page.evaluate("localStorage['renao.tables']")).items()
    player = visit().sit(code, held["token"])
    player.tap("Hint")  # there is no rating left to ask about
    expect(player.page.locator(".hints li").first).to_be_visible()
    player.tap("Hide the hints")
    play([player])
    expect(player.page.get_by_role("dialog")).to_contain_text("Not rated: with hints")
    link(player, "My progress").click()
    expect(games(player)).to_contain_text(["Not rated: with hints"])
    expect(player.page.get_by_text("Finish a game against bots")).to_be_visible()


def test_games_that_ended_earlier_join_the_history_once_and_can_be_forgotten(seat):
    _, player = seat(three_players("ali"), 0, games=3)
    for _ in range(2):
        expect(games(player.open("?page=progress&game=ali"))).to_have_count(3)
    expect(games(player).first).to_contain_text("Not rated: with other people")
    player.tap("Forget my history")
    player.tap("Forget the history and rating of every game?")
    expect(games(player)).to_have_count(0)
    player.page.reload()
    expect(player.button("Save to a file")).to_be_visible()
    expect(games(player)).to_have_count(0)


@pytest.mark.parametrize("find", [card_to_play, first_move_of_a_round])
def test_a_mistake_is_tried_again_and_then_played_on_from(seat, find):
    moment = find()
    player, review = against_bots(seat, moment), made_up_review(moment)
    page = player.page
    answer_with(player, {"type": "review", "review": review})
    link(player.open("?page=mine"), "Review").click()  # nobody is asked whose
    link(player, "Try again").click()
    expect(page.get_by_text("What was better?")).to_be_visible()
    expect(page.locator(".mark")).to_have_count(0)
    audit(player)

    def make(kind):
        for place, card in zip(
            [None, "market"], review["mistakes"][0][kind]["move"].split()[1::2], strict=False
        ):
            pile = page.locator(f'[data-place~="{place}"]' if place else ".board .hand")
            pile.locator(f'[data-card="{card}"] button').first.dblclick()

    make("played")
    expect(player.line).to_have_text("That is the move you made.")
    audit(player)
    player.tap("Try again")
    make("better")
    expect(player.line).to_contain_text("Yes!")
    hand = page.locator(".board .hand [data-card]")
    held = hand.evaluate_all("cards => cards.map(card => card.dataset.card)")
    with page.expect_request("**/api/continued-tables") as opened:
        player.tap("Play on")
    asked, names = opened.value.post_data_json, [*moment.record["players"]]
    assert asked["move"] == review["mistakes"][0]["better"]["move"]
    assert asked["name"] == names.pop(moment.seat)
    assert [bot["name"] for bot in asked["bots"]] == names
    assert {bot["avatar"] for bot in asked["bots"]} == set(range(100, 100 + len(names)))
    page.wait_for_url("**/?t=*")
    player.tap("Take back")
    expect(hand).to_have_count(len(held))
    expect(page.locator(".prompt.mine")).to_be_visible()
    assert hand.evaluate_all("cards => cards.map(card => card.dataset.card)") == held
    player.tap("Menu")
    player.tap("Finish now")
    player.tap("Really finish?")
    expect(page.get_by_text("It is not kept")).to_be_visible()
    expect(link(player, "Review the game")).to_have_count(0)
    player.open("?page=mine")
    expect(page.locator("section", has_text="To resume")).to_contain_text("None in this browser")

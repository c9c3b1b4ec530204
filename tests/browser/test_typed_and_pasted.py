"""Codes and links with words around them, and names that look alike or run from right to left."""

from itertools import count

import httpx
import pytest
from playwright.sync_api import expect

import renao
from tests.browser.visitor import LAPTOP
from tests.engine.games import seeded_record
from tests.serving import seed_table
from tests.tables.direct_table import three_players

LEFT_EDGES = """(element, words) => words.map((word) => {
  const text = [...element.childNodes].find((node) => node.data?.includes(word));
  const range = new Range();
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
})"""


@pytest.fixture
def code(server):
    return seed_table(server.data_dir, three_players("ali"))[0]


def paste(guest, text):
    guest.open().page.get_by_label("Have a table code?").fill(text)
    guest.tap("Join")


@pytest.mark.parametrize("message", ["{link} see you at 8", "桌號是「{code}」，8點見"])
def test_a_pasted_message_leads_to_its_table(visit, code, message):
    guest = visit()
    link = f"{guest.url}?t={code}"
    paste(guest, message.format(link=link, code=code))
    expect(guest.page).to_have_url(link)


def test_a_message_with_no_code_or_with_two_says_so(visit):
    guest = visit()
    paste(guest, "see you at the table")
    expect(guest.page.get_by_text("There is no code in that")).to_be_visible()
    paste(guest, "J8VMZ or BCDFG")
    expect(guest.page.get_by_text("more than one code: J8VMZ, BCDFG")).to_be_visible()


@pytest.mark.parametrize(
    "query", ["?t={code} see you at 8", "?page=replay&t={code}&n={number}。快看"]
)
def test_words_after_a_link_in_the_address_bar_change_nothing(server, visit, code, query):
    (result,) = httpx.get(f"{server.url}api/tables/{code}", trust_env=False).json()["results"]
    guest = visit().open(query.format(code=code, number=result["number"]))
    expect(guest.page.locator(".board")).to_be_visible()


def test_a_name_that_looks_like_a_bots_still_gets_a_game(visit):
    player = visit().open("?page=bots&game=ali")
    player.page.get_by_role("textbox").fill("Mango\ufe0f")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".board")).to_be_visible()


def test_right_to_left_names_stay_in_the_sentences_order(seat):
    games = (seeded_record("ali", 3, seed) for seed in count())
    record = next(game for game in games if renao.replay(game).winners() == [0, 1])
    names = ["مريم", "דנה", "Bo"]
    _, loser = seat(record | {"players": names}, 2, visitor={"size": LAPTOP})
    title = loser.page.get_by_role("heading", name="A shared win")
    first, second = title.evaluate(LEFT_EDGES, names[:2])
    assert first < second

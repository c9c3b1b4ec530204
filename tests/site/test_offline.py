"""After one visit, everything for one device works with no server."""

import json
import re

import pytest
from playwright.sync_api import expect

import renao
from renao.study.puzzles import puzzles_of
from tests.browser.audits import audit
from tests.browser.visitor import LAN_NAME, play
from tests.engine.games import as_bytes
from tests.site.app_user import STARTED
from tests.site.static_host import PREFIX
from tests.tables.direct_table import three_players

NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
A_SENTENCE = re.compile(r"^\s*[A-Z][^{}]* [^{}]*\.\s*$")  # with no blank left unfilled


@pytest.mark.parametrize("game", ["dintao", "ali"])
def test_a_whole_game_against_expert_through_a_reload_with_a_hint_and_a_review(host, visit, game):
    user, asked = visit(), []
    page = user.page
    user.context.on("request", lambda request: asked.append(request.url))
    user.first_visit()
    host.stop()

    user.open().page.evaluate(f"() => {{ {NOTE_PERSIST} }}")
    user.deal(game, "Pineapple")
    assert page.evaluate("window.askedToPersist")
    user.wait_for_turn()
    user.tap("Hint")
    user.tap("Show the hint")
    expect(page.locator(".hints li").first).to_contain_text("%", **STARTED)
    expect(page.locator(".hints .reason").first).to_have_text(A_SENTENCE)
    user.play_on(12)
    before = user.stored()["entries"]
    user.reload()
    play([user])
    entries = user.stored()["entries"]
    assert entries[: len(before)] == before
    assert '"expert"' in "".join(entry["body"] for entry in entries)

    replayed = renao.replay(json.loads(user.download_record().path().read_bytes()))
    assert (replayed.is_over, replayed.scores()) == (True, user.scores())

    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_text("Decisions judged")).to_be_visible(timeout=120_000)
    user.button("Show the answer").first.click()
    expect(page.locator(".mistake .reason")).to_have_text(A_SENTENCE)
    user.open(f"?page=progress&game={game}")
    expect(page.get_by_text("Not rated: with hints")).to_be_visible(**STARTED)
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("Decisions judged")).to_be_visible(**STARTED)
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []
    assert [path for path in host.asked if not path.startswith(PREFIX)] == []


def test_the_home_page_leads_to_the_ladder_and_its_characters_play(host, visit):
    user = visit().first_visit().deal("ali")
    host.stop()
    user.open().page.get_by_role("link", name="Beat Mango").filter(has_text="Dintao").click()
    user.tap("Pomelo")
    user.choose("Bots' pace", "Fast")
    user.tap("Deal")
    user.wait_for_table()
    user.play_on(20)
    log = "".join(entry["body"] for entry in user.stored()["entries"])
    assert all(f'"{name}"' in log for name in ("pomelo", "sesame", "guava"))
    assert '"by":"bot"' in log
    assert '"fell-back"' not in log


def test_two_people_share_the_device_under_house_rules_and_take_a_move_back(host, visit):
    user = visit().first_visit()
    page = user.page
    host.stop()
    page.get_by_role("region", name="Dintao").get_by_text("Open a table").click()
    page.get_by_label("Your name").fill("Ann")
    user.tap("Open the table")
    expect(user.button("Let phones join")).to_be_visible(**STARTED)
    user.tap("Add someone on this device")
    page.get_by_role("textbox").fill("阿明")
    page.keyboard.press("Enter")
    user.choose("Rules in play", "First game")
    audit(user)
    user.tap("Deal")
    user.button(re.compile("show my hand")).click()
    user.lit.first.dblclick()
    user.tap("Take back")
    expect(page.get_by_text("took back a move").first).to_be_attached()


def test_a_lesson_a_record_file_and_a_shared_link_open(host, visit):
    # Any name but loopback's is insecure, so this is also the app with no service worker.
    user = visit(url=host.url.replace("127.0.0.1", LAN_NAME))
    page, record = user.page, three_players()
    user.open("?page=lesson&game=ali")
    expect(user.line).to_be_visible()

    user.open("?page=replay")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": b'{"game": "\\ud800"'}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("JSON", **STARTED)
    page.locator("input[type=file]").set_input_files(file | {"buffer": as_bytes(record, "utf-16")})
    user.tap("Menu")
    user.tap("Share this game")
    link = page.get_by_label("Link to this game").input_value()

    friend = visit()
    friend.page.goto(link)
    seats = friend.page.get_by_label("Seen by").locator("option")
    expect(seats).to_contain_text(record["players"], **STARTED)


def test_the_album_and_its_readings_need_no_network(host, visit):
    user = visit()
    user.first_visit()
    host.stop()
    settings = json.dumps({"language": "zh-Hant", "readings": True})
    user.page.evaluate("settings => localStorage.setItem('renao.settings', settings)", settings)
    user.open().page.locator("summary").click()
    user.page.get_by_role("link", name="藝陣圖鑑").click()
    user.page.get_by_role("link", name="家將陣").click()
    expect(user.page.locator('[data-performers="generals"]')).to_be_visible()
    expect(user.page.locator("section [data-reading]").first).to_be_visible()


def test_puzzles_the_score_pad_and_the_progress_page_need_no_network(host, visit):
    user = visit()
    user.first_visit()
    host.stop()
    user.open("?page=puzzles&game=ali").choose("Grade", "4")
    user.page.get_by_role("link", name="Solve").first.click()
    expect(user.line).to_be_visible(**STARTED)
    assert puzzles_of("ali")[int(user.page.url.rpartition("=")[2]) - 1].solution.grade == 4
    user.tap("Menu")
    user.tap("Show the answer")
    user.tap("Do it")
    expect(user.line).to_contain_text("That is the answer")
    user.open("?page=box")
    user.button("Add: Centipede").click(**STARTED)
    expect(user.button("Player 1 12")).to_be_visible()
    user.open("?page=progress")
    expect(user.page.get_by_text("Finish a game against bots")).to_be_visible()

import contextlib

import pytest
from playwright.sync_api import expect

from renao.service.limits import Limits
from tests.server.threaded_server import Browser
from tests.serving import Server, seed_table
from tests.tables.direct_table import three_players


def seated(visitor):
    return visitor.page.locator("main ol bdi")


def test_opening_a_link_takes_no_seat_and_a_code_works_however_it_is_typed(visit):
    host, friend = visit(), visit()
    code = host.open_table("Dintao", "Ann")
    friend.open().page.get_by_label("Have a table code?").fill(f" {code[:2]}-{code[2:]} ".lower())
    friend.tap("Join")
    expect(seated(friend)).to_have_text(["Ann"])
    friend.page.get_by_label("Your name").fill("ann")
    friend.tap("Take a seat")
    expect(friend.page.get_by_text("Someone here is already called ann")).to_be_visible()
    expect(seated(host)).to_have_text(["Ann"])


def test_an_unknown_code_says_so(visit):
    visitor = visit().open("?t=AAAAA")
    expect(visitor.page.get_by_text('There is no table "AAAAA" here')).to_be_visible()


def test_a_name_stays_text_and_survives_a_reload(visit):
    name = "小美👨‍👩‍👧<b>{seat}"
    host = visit()
    host.open_table("Dintao", "Ann")
    friend = visit().join(host.page.url, name)
    friend.page.reload()
    expect(friend.page.get_by_text("on this device", exact=True)).to_be_visible()
    host.page.get_by_role("combobox", name="Who starts").select_option(label=name)
    host.tap("Deal")
    expect(host.line).to_have_text(f"Waiting for {name} to play a card")


def test_the_host_arranges_the_seats_and_others_cannot(visit):
    host = visit()
    host.open_table("Dintao", "Ann")
    expect(host.button("Deal")).to_be_disabled()
    friend = visit().join(host.page.url, "Bo")
    for count in (3, 4):
        host.tap("Add a bot")
        expect(seated(host)).to_have_count(count)
    host.tap("Remove Mango")
    expect(seated(host)).to_have_count(3)
    host.tap("Move Taro up")
    expect(seated(friend)).to_have_text(["Ann", "Taro", "Bo"])
    for name in ("Deal", "Add a bot", "Remove Ann"):
        expect(friend.button(name)).to_have_count(0)


def test_on_loopback_there_is_no_qr_code_until_a_network_is_chosen(visit, tmp_path):
    with Server(tmp_path, env={"RENAO_NETWORKS": "127.0.0.2 127.0.0.3"}) as server:
        host = visit(server.url)
        host.page.clock.install()
        code = host.open_table("Dintao", "Ann")
        qr = host.page.get_by_role("img", name="QR code")
        host.tap("Let phones join")
        expect(qr).to_have_count(0)
        host.tap("127.0.0.3")
        expect(qr).to_be_visible()
        link = host.page.get_by_label("The table's link", exact=True)
        expect(link).to_have_value(f"http://127.0.0.3:{server.port}/?t={code}")

        cause = host.page.get_by_text("School, office and guest networks often isolate")
        expect(cause).to_be_hidden()
        host.page.clock.fast_forward("01:00")
        expect(cause).to_be_visible()
        visit().join(link.input_value(), "Bo")
        expect(cause).to_have_count(0)


@pytest.mark.parametrize(("system", "lines"), [("Windows NT 10.0", 1), ("X11; Linux", 0)])
def test_a_host_on_windows_is_told_what_the_firewall_will_ask(visit, server, system, lines):
    host = visit(server.url, user_agent=f"Mozilla/5.0 ({system})")
    host.open_table("Dintao", "Ann")
    expect(host.button("Let phones join")).to_be_visible()
    expect(host.page.get_by_text("Windows may then ask")).to_have_count(lines)


def test_the_link_can_be_copied_over_plain_http(visit):
    host = visit()
    host.open_table("Dintao", "Ann")
    assert host.page.evaluate("[isSecureContext, typeof navigator.clipboard]") == [
        False,
        "undefined",
    ]
    host.tap("Copy")
    host.tap("Add someone on this device")
    host.page.get_by_label("Their name").press("ControlOrMeta+v")
    expect(host.page.get_by_label("Their name")).to_have_value(host.page.url)


def test_the_enter_that_confirms_chinese_input_submits_nothing(visit):
    visitor = visit().open("?page=friends&game=dintao")
    sent = []
    visitor.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    visitor.page.get_by_label("Your name").focus()
    keyboard = visitor.context.new_cdp_session(visitor.page)
    keyboard.send("Input.imeSetComposition", {"text": "a", "selectionStart": 1, "selectionEnd": 1})
    visitor.page.keyboard.press("Enter")
    visitor.page.get_by_label("Your name").fill("阿明")
    visitor.page.keyboard.press("Enter")
    expect(seated(visitor)).to_have_text(["阿明"])
    assert [request.post_data_json["name"] for request in sent] == ["阿明"]


def test_each_viewer_has_their_browser_s_language_or_the_one_they_choose(visit):
    host = visit()
    host.open_table("Dintao", "Ann")
    for locale, title in (("zh-TW", "拚陣頭"), ("zh-CN", "拼阵头"), ("fr-FR", "Dintao")):
        guest = visit(locale=locale)
        guest.page.goto(host.page.url)
        expect(guest.page.get_by_role("heading", level=1)).to_have_text(title)
    host.tap("Language and settings")
    host.tap("繁體中文")
    expect(host.page.locator("html")).to_have_attribute("lang", "zh-Hant")
    host.page.reload()
    expect(host.button("發牌")).to_be_visible()


def test_someone_removed_from_a_locked_table_is_told_so_and_can_return_once_it_is_unlocked(visit):
    host = visit()
    host.open_table("Dintao", "Ann")
    pest = visit().join(host.page.url, "Bo")
    host.choose("Lock the table", "On")
    host.tap("Remove Bo")
    host.tap("Really remove?")
    expect(pest.page.get_by_role("dialog")).to_contain_text("The host has removed Bo")
    pest.tap("Close")
    expect(pest.page.get_by_text("The host has locked this table")).to_be_visible()
    expect(pest.button("Take a seat")).to_have_count(0)
    host.tap("Add a bot")
    host.tap("Deal")
    host.tap("Menu")
    host.choose("Lock the table", "Off")
    pest.tap("Join")
    pest.tap("Join the next game")
    expect(host.button("Remove Bo")).to_be_visible()


def test_a_player_removed_from_a_game_is_told_and_one_who_leaves_or_moves_is_not(seat, visit):
    code, host, removed, mover = seat(three_players(), 0, 1, 2, moves=0)
    _, name, moving = three_players()["players"]
    moved = visit().open(f"?t={code}")
    moved.tap("Join")
    moved.tap(f"I am {moving}")
    host.tap("Give it")
    moved.tap("Menu")
    expect(moved.page.get_by_text("Stepping away?")).to_be_visible()
    moved.tap(f"Remove {moving}")
    moved.tap("Really leave?")
    expect(moved.page.get_by_text("Stepping away?")).to_have_count(0)
    for visitor in (mover, moved):
        expect(visitor.page.locator(".prompt").get_by_text("Join")).to_be_attached()
        expect(visitor.page.get_by_text("The host has removed")).to_have_count(0)

    host.tap("Menu")
    host.tap(f"Remove {name}")
    host.tap("Really remove?")
    for words in (f"The host has removed {name}", "A bot takes over"):
        expect(removed.page.get_by_role("dialog")).to_contain_text(words)


def test_a_spectator_past_the_limit_is_told_why_and_let_in_when_there_is_room(server, visit):
    code, _ = seed_table(server.data_dir, three_players(), moves=0)
    with contextlib.ExitStack() as stack:
        for _ in range(Limits().spectators):
            stack.enter_context(Browser(server.port, code).socket)
        late = visit().open(f"?t={code}")
        expect(late.page.get_by_text("already watching this table").first).to_be_visible()
    expect(late.line).to_be_visible()


def test_a_table_that_is_gone_is_asked_for_once_so_as_not_to_count_as_guessing(server, visit):
    code, tokens = seed_table(server.data_dir, three_players(), moves=0)
    visitor, asked = visit().open("favicon.svg"), []
    tables = {code: {"token": tokens[0], "at": 0}, "BBBBB": {"token": "old", "at": 0}}
    visitor.page.evaluate(
        "all => localStorage.setItem('renao.tables', JSON.stringify(all))", tables
    )
    visitor.page.on("request", lambda request: asked.append(request.headers.get("renao-token")))
    for _ in range(2):
        expect(visitor.open("?page=mine").page.get_by_text(code)).to_be_visible()
    assert (asked.count(tokens[0]), asked.count("old")) == (2, 1)

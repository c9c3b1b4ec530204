"""Taking a seat as an animal, and the bots' characters."""

from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.serving import client_of, seed_table
from tests.tables.direct_table import three_players

SIDEWAYS = {"width": 568, "height": 320}


def seated(visitor):
    return visitor.page.locator("main ol > li bdi")


def face_of(visitor, name):
    """The colour of its ground, which no two faces share."""
    holder = visitor.page.locator(".village, main ol > li, .animals button").filter(has_text=name)
    return holder.first.locator(".face path").first.get_attribute("fill")


def open_as(visitor, animal):
    visitor.open("?page=friends&game=dintao").tap(animal)
    visitor.tap("Open the table")
    visitor.page.wait_for_url("**/?t=*")
    return visitor


def test_children_open_join_and_share_a_table_without_typing(visit):
    host = open_as(visit(), "Frog")
    child = visit(size=SIDEWAYS, has_touch=True)
    child.page.goto(host.page.url)
    expect(child.button("Frog is taken")).to_be_disabled()
    expect(child.button("Owl")).to_be_in_viewport(ratio=1)
    audit(child)
    owl = child.button("Owl").locator("path").first.get_attribute("fill")
    child.double_tap(child.button("Owl"))
    expect(seated(host)).to_have_text(["Frog", "Owl"])
    host.tap("Add someone on this device")
    host.tap("Bear")
    child.page.reload()
    expect(seated(child)).to_have_text(["Frog", "Owl", "Bear"])
    expect(child.page.get_by_text("on this device", exact=True)).to_have_count(1)
    assert face_of(host, "Owl") == owl


def test_of_two_children_who_tap_one_animal_at_once_the_second_picks_again(visit):
    host, slow, quick = open_as(visit(), "Frog"), visit(), visit(locale="zh-TW")
    held = []

    def hold_joins(route):
        server = route.connect_to_server()
        route.on_message(
            lambda text: (
                held.append((server, text)) if '"join"' in text and not held else server.send(text)
            )
        )

    slow.page.route_web_socket("**/socket", hold_joins)
    for child in (slow, quick):
        child.page.goto(host.page.url)
    slow.tap("Tiger")
    slow.tap("Bear")  # nothing seems to be happening
    quick.tap("老虎")
    expect(seated(host)).to_have_text(["Frog", "老虎"])
    [(server, text)] = held
    server.send(text)
    expect(slow.page.get_by_text("Someone has just picked that one").first).to_be_visible()
    expect(slow.button("Tiger is taken")).to_be_disabled()
    slow.tap("Owl")
    expect(seated(host)).to_have_text(["Frog", "老虎", "Owl"])


def test_a_bot_has_the_same_face_in_any_seat_and_in_a_replay_never_seen(visit, server):
    host = open_as(visit(), "Frog")
    for count in (2, 3):
        host.tap("Add a bot")
        expect(seated(host)).to_have_count(count)
    faces = {name: face_of(host, name) for name in ("Frog", "Mango", "Taro")}
    assert len(set(faces.values())) == 3
    host.tap("Remove Mango")
    expect(seated(host)).to_have_text(["Frog", "Taro"])
    host.tap("Add a bot")
    expect(seated(host)).to_have_text(["Frog", "Taro", "Mango"])
    assert {name: face_of(host, name) for name in faces} == faces

    record = three_players() | {"players": ["Taro", "Frog", "Mango"]}
    code, _ = seed_table(server.data_dir, record)
    with client_of(server) as client:
        [result] = client.get(f"api/tables/{code}").json()["results"]
    host.open(f"?page=replay&t={code}&n={result['number']}")
    assert face_of(host, "Mango") == faces["Mango"]


def test_a_plain_level_that_a_program_seated_is_named(visit, server):
    player = visit().open()
    table = {"game": "dintao", "name": "Ann", "bots": [{"name": "Robo", "level": "random"}]}
    with client_of(server) as client:
        opened = client.post("api/tables", json=table).json()
    player.page.evaluate(
        "({code, token}) => localStorage['renao.tables'] = JSON.stringify({[code]: {token}})",
        opened,
    )
    player.open(f"?t={opened['code']}")
    expect(player.page.get_by_role("listitem").filter(has_text="Robo")).to_contain_text("Random")

"""A whole lesson and a whole club night. Most of the people are programs; the rest tap."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from renao.study.class_lessons import slides_of
from tests.browser.audits import audit
from tests.browser.meetups import ask_to_join, code_in, enter, open_event, show_lesson, token_of
from tests.browser.visitor import LAN_NAME, LAPTOP, play
from tests.meetups.guests import (
    Guest,
    check_against_records,
    join_all,
    make_moves,
    open_meetup,
    rows_of,
)
from tests.serving import Server, client_of

PUPILS = [
    f"{family}{given}"
    for family in "陳林黃張"
    for given in ("明", "美", "志豪", "雅婷", "宇", "安", "樂")
]
ROSTER = "三年二班名單\n\n座號\t姓名\t性別\n" + "".join(
    f"{number}\t{name}\t{'男女'[number % 2]}\n" for number, name in enumerate(PUPILS, 1)
)
# The names that are wholly on the screen, and not cut off by the box that pages them.
IN_SIGHT = """() => {
    const box = document.querySelector('.window').getBoundingClientRect();
    return [...document.querySelectorAll('.window bdi')].filter((name) => {
        const { left, right, bottom } = name.getBoundingClientRect();
        const floor = Math.min(box.bottom, innerHeight);
        return left >= box.left && right <= box.right && bottom <= floor;
    }).map((name) => name.textContent);
}"""


def group(organiser, name):
    return organiser.page.get_by_role("group", name=name)


def play_with(visitors, guests, until):
    games = [guest.game for guest in guests]
    play(visitors, until=lambda: make_moves(games) or until())


def download_results(organiser):
    organiser.page.get_by_role("link", name="Results").click()
    with organiser.page.expect_download() as download:
        organiser.tap("Download as CSV")
    return rows_of(download.value.path().read_bytes())


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path, "--no-limits") as server:
        server.home = f"http://{LAN_NAME}:{server.port}/"
        yield server


def test_a_lesson_for_28_with_a_latecomer_a_lost_phone_and_a_restart(visit, own_server):
    server, slides = own_server, slides_of("dintao")
    teacher = visit(server.home, size=LAPTOP)
    link = open_event(teacher)
    teacher.tap("Roster")
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill(ROSTER)
    teacher.tap("Check the list")
    teacher.tap("Add 28 names")
    expect(group(teacher, "Not here yet").get_by_role("button")).to_have_text(PUPILS)

    ming = visit(server.home)
    ming.page.goto(link)
    ming.tap(f"1 {PUPILS[0]}")
    guests = join_all(server.port, code_in(link), PUPILS[2:])
    expect(group(teacher, "No seat").get_by_role("button")).to_have_count(27)
    audit(teacher)
    projector, press, step = show_lesson(teacher, slides)
    game = [slide.kind for slide in slides].index("play")
    for number in range(game):
        expect(projector.locator(".board")).to_have_count(int(slides[number].kind == "board"))
        step(number)
    step(game, "Seat everyone")
    expect(teacher.button("Next")).to_be_disabled()
    expect(ming.page.get_by_text(re.compile(r"^Table \d$"))).to_be_visible()
    press("Deal to all")
    expect(projector.get_by_role("button", name="Last round", exact=True)).to_be_visible()
    for _ in range(4):
        projector.keyboard.press("PageDown")  # a clicker cannot end the games
    expect(teacher.button("Next")).to_be_disabled()
    expect(projector.get_by_role("timer")).to_contain_text(re.compile(r"Last round in 1[45]:"))
    expect(ming.line).to_be_visible()

    # The 28th pupil cannot type her name. She gets the one table of three, which is dealt again.
    mei = ask_to_join(visit(server.home), link, PUPILS[1][0])
    assert not any(name in mei.page.content() for name in PUPILS)
    expect(teacher.button("Let in")).to_be_disabled()  # it could be any of several
    teacher.page.get_by_label("Who is it?").select_option(label=PUPILS[1])
    teacher.tap("Let in")
    group(teacher, "No seat").get_by_role("button", name=PUPILS[1]).click()
    teacher.page.get_by_role("dialog").get_by_role("button", name="Table 7").click()
    expect(group(teacher, "Came after the deal")).to_contain_text(PUPILS[1])
    teacher.page.get_by_role("region", name="Table 7").get_by_text("Deal again").click()
    teacher.tap("Throw this game away?")
    expect(mei.line).to_be_visible()

    games = [guest.game for guest in guests]
    for _ in range(3):
        make_moves(games)
    hand = ming.page.get_by_role("group", name="Your hand")
    place = hand.get_attribute("data-place")
    lost = ming
    lost.page.goto("about:blank")
    expect(group(teacher, "Disconnected")).to_contain_text(PUPILS[0])
    ming = ask_to_join(visit(server.home), link, PUPILS[0])
    word = ming.page.get_by_role("status").locator("strong").inner_text()
    expect(teacher.page.get_by_role("alert").locator("strong")).to_have_text(word)
    teacher.tap("Let in")
    expect(ming.page.get_by_role("group", name="Your hand")).to_have_attribute("data-place", place)
    lost.page.goto(link)
    expect(lost.page.get_by_text("moved your name and seat")).to_be_visible()

    server.restart()
    guests = [guest.again() for guest in guests]
    press("Last round")
    press("Begin it now?")
    play_with([ming, mei], guests, projector.get_by_role("button", name="Next").is_visible)
    expect(ming.scoreboard).to_be_visible()
    expect(teacher.button("Next")).to_be_enabled()
    step(game)
    step(game + 1)
    questions = [(at, slide) for at, slide in enumerate(slides) if slide.kind == "question"]
    for at, slide in questions:
        expect(projector.get_by_text("0 answered", exact=True)).to_be_visible()
        for number, guest in enumerate(guests):
            guest.do("answer", question=slide.topic, choice=slide.choices[number % 2])
        right = slide.choices.index(slides[at + 1].answer)
        ming.page.locator(".choices button:enabled").nth(right).click()
        expect(projector.get_by_text("27 answered")).to_be_visible()
        step(at, "Show the answer")
        tally = [str(count + (bar == right)) for bar, count in enumerate([13, 13, 0])]
        expect(projector.locator(".bar")).to_have_text(tally)
        expect(ming.page.get_by_text("Yes! It is")).to_be_visible()
        step(at + 1)
    expect(mei.page.get_by_text("Thank you for playing!")).to_be_visible()
    expect(mei.page.get_by_role("table")).to_have_count(0)  # a lesson hides the ranking

    rows = download_results(teacher)
    assert sorted((int(row["No."]), row["Name"]) for row in rows) == [*enumerate(PUPILS, 1)]
    with client_of(server) as http:
        check_against_records(http, token_of(teacher, link), rows, rounds=1)
    quiz = {row["Name"]: [*row.values()][-7:-4] for row in rows}
    assert quiz[PUPILS[0]] == ["6", "Cart Drum ✓", "Jumping Drum ✓"]
    assert quiz[PUPILS[1]] == ["", "", ""]
    assert quiz[PUPILS[2]] == ["2", "Golden Lion ✗", "Jumping Drum ✓"]
    teacher.page.get_by_role("link", name="Back to the event").click()
    teacher.tap("Delete the event")
    teacher.tap("Delete all its names, games and results?")
    for page in (teacher.page, projector, ming.page):
        expect(page.get_by_text("has been deleted")).to_be_visible()
    for guest in guests:
        guest.close()


def test_a_lesson_that_nobody_joins_has_shared_tablets_and_a_show_of_hands(visit):
    teacher, slides = visit(size=LAPTOP), slides_of("dintao")
    page = teacher.page
    page.goto(open_event(teacher) + "&page=screen")
    for number in range([slide.kind for slide in slides].index("play")):
        expect(page.get_by_text(f"{number + 1}/{len(slides)}")).to_be_visible()
        page.keyboard.press("PageDown")
    expect(page.get_by_role("listitem").filter(has_text="Add someone on this")).to_be_in_viewport()
    teacher.tap("Next")
    expect(page.get_by_text("tell the class")).to_be_visible()
    teacher.tap("Next")
    expect(page.get_by_text("Hands up!")).to_be_visible()
    teacher.tap("Show the answer")
    expect(page.get_by_text("The answer is Cart Drum.")).to_be_visible()
    expect(page.locator(".bar")).to_have_count(0)


def test_a_night_of_two_rounds_for_14(visit, own_server):
    server = own_server
    host = visit(server.home, size=LAPTOP)
    link = open_event(host, "Games in rounds", "Friday club")
    ann = enter(visit(server.home), link, "Ann")
    guests = join_all(server.port, code_in(link), [f"Guest {letter}" for letter in "BCDEFGHIJKLMN"])
    screen = Guest(server.port, code_in(link), token_of(host, link), seat="public")
    expect(group(host, "No seat").get_by_role("button")).to_have_count(14)
    met = []
    for number, seating in enumerate(["Seat everyone", "Next round, at random"], 1):
        host.tap(seating)
        expect(ann.page.get_by_text(f"Round {number}", exact=True).first).to_be_visible()
        expect(ann.page.get_by_text("Go to your table.")).to_be_visible()
        tables = screen.seating().values()
        assert [*map(len, tables)] == [4, 4, 3, 3]
        met += [pair for table in tables for pair in combinations(table, 2)]
        host.tap("Deal to all")
        expect(ann.line).to_be_visible()
        games = [guest.game for guest in guests]
        for _ in range(4):
            make_moves(games)
        host.tap("Last round")
        host.tap("Begin it now?")
        play_with([ann], guests, host.button("Next round, by standings").is_visible)
        if number == 1:  # the next round finds her even there
            ann.page.get_by_role("link", name="Replay").click()
            expect(ann.button("Next move")).to_be_visible()
            expect(group(host, "Disconnected")).to_have_count(0)
    assert len(set(met)) == len(met)
    ann.page.get_by_role("link", name="Back to the event").click()
    expect(ann.page.get_by_role("row").filter(has_text="Ann")).to_be_visible()
    audit(ann)
    expect(ann.open("?page=mine").page.get_by_text("Friday club · round 2 · table")).to_be_visible()

    # The organiser goes on from another device.
    host.tap("Run it from another device")
    phone = visit(server.home)
    phone.page.goto(host.page.get_by_role("textbox", name="Your private link").input_value())
    phone.tap("Run the event from this device")
    expect(phone.page.get_by_role("row")).to_have_count(15)
    audit(phone)
    rows = download_results(phone)
    assert len(rows) == 14
    with client_of(server) as http:
        check_against_records(http, token_of(host, link), rows, rounds=2)
    audit(phone)
    phone.page.get_by_role("link", name="Back to the event").click()
    phone.tap("Delete the event")
    phone.tap("Delete all its names, games and results?")
    for organiser in (phone, host):
        expect(organiser.page.get_by_text("has been deleted")).to_be_visible()
    expect(ann.open("?page=mine").page.get_by_text("None in this browser.")).to_have_count(2)
    for guest in [*guests, screen]:
        guest.close()


def test_a_printed_sheet_seats_whoever_scans_it_and_the_teacher_pauses_and_finishes(visit):
    teacher = visit(size=LAPTOP)
    link = open_event(teacher)
    teacher.page.get_by_role("link", name="Table sheets").click()
    teacher.page.emulate_media(media="print")
    expect(teacher.page.get_by_role("img", name="QR code")).to_have_count(6)
    expect(teacher.button("Print")).to_be_hidden()
    teacher.page.emulate_media(media="screen")
    teacher.page.goto(link)
    pupils = [enter(visit(), f"{link}&table=3", "小明"), enter(visit(), link, "Bo")]
    pupils[1].page.goto(f"{link}&table=3")
    for pupil in pupils:
        expect(pupil.page).to_have_url(link)  # so a reload moves nobody
        expect(pupil.page.get_by_text("Table 3")).to_be_visible()
    audit(pupils[0])
    teacher.tap("Deal to all")
    teacher.tap("Pause all")
    for pupil in pupils:
        expect(pupil.line).to_have_text("Paused by the organiser")
    teacher.tap("Resume all")
    expect(pupils[0].line).not_to_have_text("Paused by the organiser")
    teacher.tap("Finish all now")
    teacher.tap("Really finish?")
    expect(pupils[0].page.get_by_role("dialog", name="Standings (unfinished)")).to_be_visible()

    # Dealing for a late table leaves the finished one alone.
    late = []
    for name in ("Cy", "Di"):
        late.append(ask_to_join(visit(), link, name))
        teacher.tap("Let in")
        expect(group(teacher, "No seat")).to_contain_text(name)
    teacher.tap("Seat those waiting")
    teacher.tap("Deal to all")
    expect(late[0].line).to_be_visible()
    expect(teacher.page.get_by_role("region", name="Table 3")).to_contain_text("Finished.")
    teacher.page.get_by_role("link", name="Results").click()
    expect(teacher.page.get_by_role("cell", name="*")).to_have_count(2)

    # A table's link is no use to those who played elsewhere.
    teacher.page.goto(link)
    table = teacher.page.get_by_role("region", name="Table 3").get_by_role("link")
    address = teacher.url + table.get_attribute("href")
    late[0].page.goto(address)
    expect(late[0].page.get_by_text("only its players and the organiser")).to_be_visible()
    teacher.page.goto(address)
    expect(teacher.line).to_be_visible()


def test_a_projector_once_allowed_fits_40_and_shows_a_pause_and_pages_through_more(visit, server):
    with client_of(server) as http:
        teacher = open_meetup(http, server.port)
    names = [f"{name}{ending}" for name in PUPILS[:20] for ending in "華如"]
    guests = join_all(server.port, teacher.code, names)
    teacher.order("seat", next=False)
    screen = visit(size=LAPTOP)
    screen.page.clock.install()
    screen.open(f"?t={teacher.code}&page=screen").tap("Show the projector view here")
    expect(screen.page.get_by_text("allows this number")).to_be_visible()
    teacher.admit()
    teacher.order("deal-all")
    teacher.order("pause", paused=True)
    expect(screen.page.get_by_text("Paused.")).to_be_visible()

    def check_all_fit():
        for width, height in [(1920, 1080), (1280, 720), (1366, 768), (1024, 768)]:
            screen.page.set_viewport_size({"width": width, "height": height})
            screen.page.wait_for_function(f"() => ({IN_SIGHT})().length === {len(names)}")

    check_all_fit()
    teacher.order("stop")
    expect(screen.page.get_by_role("heading", name="Standings")).to_be_visible()
    check_all_fit()

    for number in range(60):
        names.append(f"Latecomer number {number}")
        guests.append(Guest(server.port, teacher.code).join(names[-1]))
        teacher.admit()
    teacher.order("seat", next=True)
    first = screen.page.get_by_text(re.compile(r"^Page \d of \d$"))
    expect(screen.page.get_by_role("heading", name="Table 25")).to_be_attached()
    seen = set()
    for _ in range(int(first.inner_text()[-1])):
        seen.update(screen.page.evaluate(IN_SIGHT))
        screen.page.clock.fast_forward(8000)
    assert seen == set(names)
    for guest in [teacher, *guests]:
        guest.close()


def test_a_pupil_who_plays_again_for_fun_still_gets_the_quiz(visit, server):
    with client_of(server) as http:
        teacher = open_meetup(http, server.port, lesson=True)
    pupil = visit()
    enter(pupil, f"{pupil.url}?t={teacher.code}&table=1", "Bo")
    expect(pupil.page.get_by_text("Table 1")).to_be_visible()
    teacher.order("deal", table=1)
    teacher.order("stop")
    teacher.wait_for_results()
    teacher.order("deal", table=1, after=teacher.pairing["code"])
    expect(pupil.button("Hint").or_(pupil.line.filter(has_text="Waiting"))).to_be_visible()
    teacher.do("slide", number=[slide.kind for slide in slides_of("dintao")].index("question"))
    expect(pupil.page.locator(".choices button:enabled")).to_have_count(3)
    teacher.close()


def test_a_long_roster_is_searched_and_a_name_that_is_taken_keeps_its_place(visit, server):
    rows = [{"name": f"Guest {number:03}", "number": ""} for number in range(100)]
    with client_of(server) as http:
        organiser = open_meetup(http, server.port)
        address, headers = f"api/meetups/{organiser.code}/roster", {"Renao-Token": organiser.token}
        http.post(address, json={"rows": rows}, headers=headers).raise_for_status()
    phone = visit().open(f"?t={organiser.code}")
    names, search = phone.page.locator(".names button"), phone.page.get_by_label("Search by part")
    search.fill("nobody")
    expect(phone.page.get_by_text("No name matches")).to_be_visible()
    search.fill("st 04")
    expect(names).to_have_count(10)
    [other] = join_all(server.port, organiser.code, ["Guest 040"])
    expect(names.first).to_contain_text("has joined")
    audit(phone)
    phone.tap("Guest 042")
    expect(phone.page.get_by_role("heading", name="Guest 042")).to_be_visible()
    for each in (organiser, other):
        each.close()

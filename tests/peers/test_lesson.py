"""A lesson whose host is the teacher's browser, with a browser for each of 28 pupils."""

import pytest
from playwright.sync_api import expect

from renao.study.class_lessons import slides_of
from tests.browser.meetups import open_event, show_lesson
from tests.browser.test_meetups import PUPILS, ROSTER, download_results, group
from tests.browser.visitor import CHOICES, LAPTOP, play
from tests.peers.people import CONNECTED, COUNT_CONNECTIONS, let_phones_join, says
from tests.site.app_user import STARTED

TAP = f"""() => {{
    const [thing] = ({CHOICES})();
    thing?.click();
    return !!thing;
}}"""


@pytest.mark.timeout(600)
def test_a_lesson_for_28(visit):
    slides, teacher = slides_of("dintao"), visit(size=LAPTOP, painted=False).first_visit()
    open_event(teacher)
    teacher.button("Roster").click(**STARTED)
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill(ROSTER)
    teacher.tap("Check the list")
    teacher.tap("Add 28 names")
    link = let_phones_join(teacher)

    pupils = [visit(painted=False) for _ in PUPILS]
    for pupil in pupils:
        pupil.context.add_init_script(COUNT_CONNECTIONS)
        pupil.page.goto(link, wait_until="commit")
    for number, (pupil, name) in enumerate(zip(pupils, PUPILS, strict=True), 1):
        pupil.button(f"{number} {name}").dispatch_event("click", **STARTED)
    expect(group(teacher, "No seat").get_by_role("button")).to_have_count(28)
    assert [pupil.page.evaluate(CONNECTED) for pupil in pupils] == [1] * 28

    projector, press, step = show_lesson(teacher, slides, **STARTED)
    game = [slide.kind for slide in slides].index("play")
    for number in range(game):
        step(number)
    step(game, "Seat everyone")
    press("Deal to all")
    for pupil in pupils:
        pupil.wait_for_table()
    press("Last round")
    press("Begin it now?")
    is_over = projector.get_by_role("button", name="Next").is_visible
    play(pupils, until=is_over, step=lambda pupil: pupil.page.evaluate(TAP))

    step(game)
    step(game + 1)
    questions = [at for at, slide in enumerate(slides) if slide.kind == "question"]
    for at in questions:
        answering = pupils if at == questions[0] else pupils[:1]
        right = slides[at].choices.index(slides[at + 1].answer)
        for pupil in answering:
            pupil.page.locator(".choices button:enabled").nth(right).dispatch_event("click")
        expect(projector.get_by_text(f"{len(answering)} answered")).to_be_visible()
        step(at, "Show the answer")
        says(pupils[0], "Yes! It is").to_be_visible()
        step(at + 1)

    rows = download_results(teacher)
    assert sorted((int(row["No."]), row["Name"]) for row in rows) == [*enumerate(PUPILS, 1)]
    assert sorted([*row.values()][-7] for row in rows) == ["1"] * 27 + ["6"]
    teacher.page.get_by_role("link", name="Back to the event").click()
    teacher.tap("Delete the event")
    teacher.tap("Delete all its names, games and results?")
    says(pupils[0], "has been deleted").to_be_visible()
    assert teacher.stored()["entries"] == []

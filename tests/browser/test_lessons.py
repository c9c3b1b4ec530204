"""A newcomer follows the guide through a first game."""

import re

import pytest
from playwright.sync_api import expect

from renao.locales import catalogue
from renao.study.lessons import lesson
from tests.browser.audits import audit
from tests.browser.cramped import cramped
from tests.browser.visitor import play
from tests.shared_suites import every_game_with_a_lesson

OVERFLOWING = """() => [...document.querySelectorAll('html, .board, .board *')]
    .filter(e => e.matches('html') || getComputedStyle(e).overflowY == 'auto')
    .filter(e => !e.matches('.text') && e.scrollHeight > e.clientHeight + 1)
    .map(e => e.className)"""


def begin(visit, game, **how):
    learner = visit(**how)
    learner.page.clock.install()
    return learner.open(f"?page=lesson&game={game}")


def follow(learner, steps):
    """Yields each step that has a note, and then does as it says."""
    page, progress = learner.page, learner.page.locator("progress")
    for number, step in enumerate(steps):
        page.wait_for_function(
            "at => document.querySelector('progress')?.value >= at", arg=number, polling=20
        )
        if not step.note:
            page.clock.fast_forward(2000)
            continue
        yield step
        if not step.task:
            page.locator(".prompt .primary").click()
        else:
            play([learner], until=lambda at=number: progress.evaluate("bar => bar.value") > at)


@every_game_with_a_lesson
@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("zh-TW", "zh-Hant")])
def test_a_lesson_fits_a_phone_and_ends_in_a_win(visit, game, locale, language):
    learner, steps = begin(visit, game, locale=locale), lesson(game).steps
    words = catalogue(language)
    for step in follow(learner, steps):
        expect(learner.page.locator(".note")).to_contain_text(words[step.note].split("}")[-1])
        assert learner.page.evaluate(OVERFLOWING) == [], step.note
        expect(learner.page.locator(".prompt .review")).to_have_count(0)
    assert learner.scores() == steps[-1].view.scores
    learner.page.get_by_role("link", name=words["home.bots"]).click()
    learner.page.wait_for_url(f"**/?page=bots&game={game}")


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_no_text_asks_for_the_double_tap_that_the_page_drops(language):
    double_tap = re.compile(r"(?i)\btap[^.]* twice|double.tap|[點点按][兩两][下次]|雙擊|双击")
    found = [key for key, text in catalogue(language).items() if double_tap.search(text)]
    assert [key for key in found if "Renao" not in catalogue(language)[key]] == []  # the program


def test_only_the_guides_card_can_be_played_and_there_is_a_way_out(visit):
    learner = begin(visit, "dintao")
    learner.tap("Next")
    expect(learner.lit).to_have_count(1)
    learner.card("hand:0", "clam").click()
    expect(learner.explanation).to_contain_text("follow the note")
    learner.card("hand:0", "clam").click()
    assert learner.cards("courtyard:0") == []
    learner.card("hand:0", "lion-head").dblclick()
    expect(learner.card("courtyard:0", "lion-head")).to_be_visible()
    learner.tap("Menu")
    learner.page.get_by_role("link", name="Leave the lesson").click()
    expect(learner.page.get_by_role("link", name="Learn to play").first).to_be_visible()


@every_game_with_a_lesson
def test_next_stays_while_a_card_is_read(visit, game):
    learner = begin(visit, game)
    learner.page.locator(".hand [data-card] button").first.click()
    expect(learner.button("Put it down")).to_be_visible()
    learner.tap("Next")
    expect(learner.page.locator("progress")).to_have_attribute("value", "1")


@every_game_with_a_lesson
def test_next_fits_the_smallest_screens_under_the_longest_note(visit, game):
    words = catalogue("zh-Hant")
    notes = {at: step.note for at, step in enumerate(lesson(game).steps) if not step.task}
    longest = max(notes, key=lambda at: len(words.get(notes[at], "")))
    learner = visit().open(f"?page=lesson&game={game}#at={longest}")
    expect(learner.button("Next")).to_be_visible()
    for _ in cramped(learner):
        expect(learner.page.locator(".prompt .primary")).to_be_in_viewport(ratio=0.99)


@every_game_with_a_lesson
def test_a_reload_keeps_the_place_and_the_menu_starts_again(visit, game):
    learner, steps = begin(visit, game), lesson(game).steps
    wanted = [step for step in steps if step.task][1]
    next(step for step in follow(learner, steps) if step is wanted)
    note = learner.page.locator(".note")
    said = note.inner_text()
    learner.page.reload()
    expect(note).to_have_text(said)
    expect(learner.page.locator(".prompt.mine")).to_be_visible()
    learner.tap("Menu")
    learner.tap("Start again")
    expect(note).to_have_text(catalogue("en")[steps[0].note])


@every_game_with_a_lesson
def test_a_phone_has_the_rules_and_the_log_and_ends_with_a_recap(visit, game):
    learner = visit().open(f"?page=lesson&game={game}#at=9999")
    for name, text in (("Rules", "The aim"), ("Log", "played")):
        learner.tap("Menu")
        learner.tap(name)
        expect(learner.page.get_by_role("dialog", name=name)).to_contain_text(text)
        learner.tap("Close")
    learner.tap("Next")
    expect(learner.page.get_by_role("dialog")).to_contain_text("To remember")
    last_note = catalogue("en")[f"{game}.lesson.won"].split("}")[-1]
    expect(learner.page.get_by_role("dialog").get_by_text(last_note)).to_be_in_viewport(ratio=1)
    audit(learner)

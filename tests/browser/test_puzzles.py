import re

import pytest
from playwright.sync_api import expect

from renao.study.puzzles import puzzles_of
from tests.browser.audits import SCROLLING, audit
from tests.browser.reviews import link
from tests.browser.visitor import play

SIDEWAYS = {"width": 640, "height": 360}


def first(game, theme):
    found = enumerate(puzzles_of(game), 1)
    return next((number, each) for number, each in found if each.solution.theme == theme)


def play_in_ali(solver, seat, move):
    _, card, _, taken = move.split()
    solver.card(f"number-hand:{seat}", card).dblclick()
    solver.card("market", taken).dblclick()


def test_a_wrong_card_is_told_why_and_the_right_one_is_remembered(visit):
    number, puzzle = first("ali", "bet")
    seat, view = puzzle.position.seat, puzzle.attempt([])[0].view(puzzle.position.seat)
    wrong = next(move for move in view.legal_moves() if not puzzle.attempt([move])[1].solved)
    solver = visit().open(f"?page=puzzle&game=ali&n={number}")
    audit(solver)
    play_in_ali(solver, seat, wrong)
    expect(solver.line).to_have_text("Not quite")
    expect(solver.page.locator(".note")).to_contain_text("You lose")
    audit(solver)
    solver.tap("Try again")
    play_in_ali(solver, seat, puzzle.solution.moves[0])
    expect(solver.line).to_have_text("Solved!")
    link(solver, "Next puzzle").click()
    solver.page.wait_for_url(f"**n={number + 1}")
    solver.open("?page=puzzles&game=ali").page.get_by_text("1 of 40 solved").click()
    expect(solver.page.get_by_role("link", name="Bet")).to_have_count(1)  # the rest keep their clue
    audit(solver)


@pytest.mark.parametrize("theme", ["last-turn", "chain"])
def test_the_answer_can_be_played_step_by_step_and_does_not_count(visit, theme):
    number, puzzle = first("dintao", theme)
    solver = visit(size=SIDEWAYS).open(f"?page=puzzle&game=dintao&n={number}")
    expect(solver.page.get_by_text(f"Score {puzzle.solution.points} points")).to_be_visible()
    assert "HTML" not in solver.page.evaluate(SCROLLING)
    solver.tap("Menu")
    solver.tap("Show the answer")
    for _ in puzzle.solution.moves:
        with solver.page.expect_response(
            lambda answer: "scene" in (answer.request.post_data or "")
        ):
            solver.tap("Do it")
    expect(solver.line).to_contain_text("That is the answer")
    solver.open("?page=puzzles&game=dintao")
    expect(solver.page.get_by_text("0 of 40 solved")).to_have_count(5)


def test_a_last_turn_is_played_by_tapping_and_nothing_gives_its_answer_away(visit):
    number, _ = first("dintao", "last-turn")
    solver = visit().open(f"?page=puzzle&game=dintao&n={number}")
    solver.tap("End turn")  # no warning names the troupes that could be formed
    expect(solver.line).to_have_text("Not quite")
    solver.tap("Try again")
    expect(solver.line).not_to_have_text("Not quite")
    expect(solver.page.locator("[data-nearest]")).to_have_count(0)
    solver.tap("Troupe guide")
    expect(solver.page.get_by_role("dialog")).to_contain_text("Centipede")
    expect(solver.page.get_by_role("dialog").locator(".source, .ready, .missing")).to_have_count(0)
    solver.page.keyboard.press("Escape")
    verdict = solver.line.filter(has_text=re.compile("Solved!|Not quite"))
    play([solver], until=verdict.is_visible, step=lambda _: solver.take_a_step(first=True))
    expect(solver.page.locator(".note")).to_contain_text("You scored")


def test_everyone_has_the_same_puzzle_today_and_its_link_opens_it(visit):
    one, other = visit().open(), visit().open("?page=puzzles")
    link(one.unfold("More"), "Puzzles").click()
    expect(one.button("1")).to_have_attribute("aria-pressed", "true")
    for each in (one, other):
        each.choose("Grade", "4")
    one.tap("Share this puzzle")
    shared = one.page.get_by_label("Link to the puzzle").input_value()
    link(other, "Solve").first.click()
    expect(other.line).to_be_visible()
    assert other.page.url == shared
    assert puzzles_of("dintao")[int(shared.rpartition("=")[2]) - 1].solution.grade == 4
    other.page.goto(re.sub(r"\d+$", "9999", shared))
    expect(other.page.get_by_role("main").get_by_role("alert")).to_contain_text("no such puzzle")


def test_a_page_that_is_left_open_has_the_next_day_s_puzzle(visit):
    solver = visit()
    solver.page.clock.install()
    solve = link(solver.open("?page=puzzles"), "Solve").first
    yesterday = solve.get_attribute("href")
    solver.page.clock.fast_forward("25:00:00")
    expect(solve).not_to_have_attribute("href", yesterday)

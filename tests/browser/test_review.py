import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import SCROLLING, audit
from tests.browser.moments import crowded_dintao, first_move_of_a_round, last_move_of_a_round
from tests.browser.reviews import answer_with, link, made_up_review
from tests.browser.visitor import PHONE
from tests.engine.games import opening
from tests.tables.direct_table import three_players


def see_mistake(player):
    player.tap("Show the answer")
    link(player, "See it").first.click()


def graph(player):
    return link(player, "Open the replay after")


@pytest.mark.parametrize("find", [crowded_dintao, first_move_of_a_round])
def test_a_mistake_opens_the_replay_and_every_way_back_keeps_the_review(seat, find):
    moment = find()
    _, player = seat(moment.record, moment.seat)
    page, done = player.page, {"type": "review", "review": made_up_review(moment)}
    left = answer_with(player, done, done)
    link(player, "Review the game").click()
    mistake = page.get_by_role("listitem").filter(has_text=f"Move {moment.moves + 1}")
    expect(mistake).to_contain_text(re.compile("Chosen.*20%"))
    expect(mistake).not_to_contain_text("Better")
    player.tap("Show the answer")
    expect(mistake).to_contain_text(re.compile("Better.*35%"))
    page.get_by_text("The graph in numbers").click()
    expect(page.get_by_role("columnheader")).to_have_count(1 + moment.state.players)
    expect(page.get_by_text("this review is rough")).to_have_count(0)
    audit(player)

    link(player, "See it").click()
    expect(page.get_by_label("Seen by")).to_have_value(str(moment.seat))
    expect(page.get_by_role("slider")).to_have_value(str(moment.moves))
    expect(page.get_by_text(f"Next: {moment.moves + 1}/")).to_be_visible()
    expect(player.explanation).to_contain_text("35%")
    audit(player)
    page.reload()
    for tag in ("Better", "Chosen"):
        expect(page.locator(".hand").get_by_role("img", name=tag)).to_be_visible()
    page.go_back()
    see_mistake(player)
    player.tap("Next move")
    expect(page.locator(".mark")).to_have_count(0)
    link(player, "Review").click()
    page.reload()
    expect(mistake).to_be_visible()
    assert left == [done]


@pytest.mark.parametrize("find", [first_move_of_a_round, lambda: last_move_of_a_round(4)])
def test_a_mistake_in_ali_s_party_is_shown_whole_with_the_faces_of_the_game(seat, find):
    moment = find()
    _, player = seat(moment.record, moment.seat, bots={moment.other: "easy"})
    page, review = player.page, made_up_review(moment)
    for hint in (review["mistakes"][0]["played"], review["mistakes"][0]["better"]):
        hint["label"] = {"code": "ali.move.play-take", "args": {"card": "unique", "taken": "most"}}
        hint["reason"] = {"code": "ali.why.gives-up"}
    mistake = review["mistakes"][0]
    table = {f"played:{at}": cards for at, cards in enumerate(moment.state.view(None).played)}
    mistake["better"]["marks"] = {"seat": moment.other, "cards": table}
    mistake["when"] = {"code": "ali.when.round", "args": {"round": 7}}
    best = mistake | {"number": 0, "runner_up": mistake["played"]}
    answer_with(player, {"type": "review", "review": review | {"best": [best]}})
    shapes = "all => all.map(face => face.querySelectorAll('*').length)"
    faces = page.locator(".who .face > svg").evaluate_all(shapes)
    assert len(faces) == moment.state.players
    link(player, "Review the game").click()
    expect(page.locator(".best")).to_contain_text(re.compile("Round 7.*Next best"))
    see_mistake(player)
    expect(player.explanation).to_contain_text("Lets this round go")  # a stored review's words
    expect(page.locator(f"[data-seat='{moment.other}'] .mark.named")).to_be_visible()
    expect(page.locator(".slots .mark.named")).to_have_count(sum(map(len, table.values())))
    assert page.locator(".who .face > svg").evaluate_all(shapes) == faces
    for size in (PHONE, {"width": 1280, "height": 720}):
        page.set_viewport_size(size)
        expect(page.locator("aside")).to_have_count(int(size != PHONE))
        assert page.evaluate(SCROLLING) == []
        assert player.explanation.evaluate("text => text.scrollHeight <= text.clientHeight + 1")


@pytest.mark.painted
def test_the_graph_opens_the_replay_where_it_is_tapped_and_a_reload_keeps_the_place(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, visitor={"has_touch": True})
    page, last = player.page, len(moment.record["moves"])
    answer_with(player, {"type": "review", "review": made_up_review(moment)})
    link(player, "Review the game").click()
    graph(player).locator("svg").last.tap()
    expect(page.get_by_role("slider")).to_have_value(str(last // 2))
    player.tap("Next move")
    page.wait_for_url(f"**#at={last // 2 + 1}&*")
    page.reload()
    expect(page.get_by_role("slider")).to_have_value(str(last // 2 + 1))
    page.go_back()
    for key in ("ArrowLeft", "Enter"):
        graph(player).press(key)
    expect(page.get_by_role("slider")).to_have_value(str(last - 1))


def test_from_past_results_a_failed_review_is_tried_again_and_a_rough_one_says_so(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat)
    answer_with(
        player,
        {"type": "failure", "error": {"code": "server.limit.all-uploads", "args": {"limit": 2}}},
        {"type": "progress", "done": 0.9},  # and then the line is cut
        {"type": "review", "review": made_up_review(moment, mistakes=[], rough=True)},
    )
    link(player.open("?page=mine"), "Review").click()
    for notice in ("2 ", "cannot be reached"):
        expect(player.page.get_by_role("main").get_by_role("alert")).to_contain_text(notice)
        player.tap("Try again")
    expect(player.page.get_by_text("found no clear mistake")).to_be_visible()
    expect(player.page.get_by_text("this review is rough")).to_be_visible()


def test_a_draft_is_shown_in_line_but_leads_nowhere_and_is_replaced(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat)
    answer_with(
        player,
        {"type": "draft", "review": made_up_review(moment, rough=True, judged=5)},
        {"type": "review", "review": made_up_review(moment)},
    )
    link(player, "Review the game").click()
    expect(player.page.get_by_text("Decisions judged: 5 of 9")).to_be_visible()
    expect(link(player, "Try again")).to_have_count(0)
    player.tap("Try again")  # since the line was cut
    expect(player.page.get_by_text("Decisions judged: 9 of 9")).to_be_visible()
    expect(player.page.locator(".mistake").get_by_role("link")).to_have_count(1)


def test_a_game_that_ends_again_after_a_take_back_is_reviewed_afresh(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat)
    reviews = [made_up_review(moment, judged=judged) for judged in (8, 9)]
    answer_with(player, *[{"type": "review", "review": review} for review in reviews])
    link(player, "Review the game").click()
    expect(player.page.get_by_text("Decisions judged: 8")).to_be_visible()
    player.page.route("**/records/*", lambda route: route.fulfill(json=moment.state.record()))
    player.page.reload()
    expect(player.page.get_by_text("Decisions judged: 9")).to_be_visible()


def test_an_opened_record_is_reviewed_by_the_server_and_survives_a_reload(visit, tmp_path):
    record = three_players("ali")
    state = opening(record)
    for move in record["moves"][:2]:
        state.play(move)
    file = tmp_path / "game.json"
    file.write_text(json.dumps(state.record()), encoding="utf-16")
    reader = visit().open("?page=replay")
    reader.page.locator("input[type=file]").set_input_files(file)
    link(reader, "Review").click()
    expect(reader.page.get_by_role("heading", name="Whose decisions?")).to_be_visible()
    audit(reader)
    reader.page.reload()
    link(reader, record["players"][1]).click()
    expect(reader.page.get_by_text("Decisions judged: 1 of 1")).to_be_visible()
    expect(graph(reader).locator("polyline")).to_have_count(3)

    stranger = visit()
    stranger.page.goto(reader.page.url)
    expect(stranger.page.get_by_role("main").get_by_role("alert")).to_contain_text(
        "open the file again"
    )


@pytest.mark.parametrize("inset", [1, 6])
@pytest.mark.painted
def test_the_first_tap_at_the_graph_s_right_edge_opens_the_end(seat, inset):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, visitor={"has_touch": True})
    answer_with(player, {"type": "review", "review": made_up_review(moment)})
    link(player, "Review the game").click()
    box = graph(player).locator("svg").first.bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] - inset, box["y"] + box["height"] / 2)
    assert int(player.page.get_by_role("slider").input_value()) > 0.95 * len(moment.record["moves"])

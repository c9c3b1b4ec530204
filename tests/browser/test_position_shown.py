"""What is on the screen follows from the position, however the viewer came to it."""

import json

import pytest
from playwright.sync_api import expect

import renao
from tests.browser.audits import SCROLLING, audit
from tests.browser.moments import Moment, first_move_of_a_round, last_move_of_a_round, phase
from tests.browser.visitor import STOP_LONG_TIMERS
from tests.engine.games import positions_of
from tests.tables.direct_table import three_players

CHAIRS = """() => [...document.querySelectorAll('.board [data-place^="played:"]')]
    .map(chair => [...chair.querySelectorAll('[data-card]')])
    .map(cards => cards.map(card => card.dataset.card).sort())"""


def chairs(view):
    return [sorted(cards) for cards in view.played]


def replay(reader, record, at=0):
    reader.open("?page=replay").page.locator("input[type=file]").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    )
    reader.page.get_by_role("slider").fill(str(at))
    return reader


def test_a_replay_shows_each_move_of_ali_s_party_forwards_and_backwards(visit):
    record = three_players("ali")
    views = [state.view(None) for state in positions_of(record)][:15]
    reader = replay(visit(), record)
    forwards = [("ArrowRight", at) for at in range(1, len(views))]
    backwards = [("ArrowLeft", at) for at in reversed(range(1, len(views) - 1))]
    for key, at in forwards + backwards:
        reader.button("Menu").press(key)
        view, status = views[at], reader.page.locator(".status")
        if any(view.played):
            expect(status).to_contain_text(f"Round {view.round} of 12")
            assert reader.page.evaluate(CHAIRS) == chairs(view)
        else:
            expect(status).to_contain_text(f"Results of round {view.round - 1}")
            shown = reader.page.evaluate(CHAIRS)
            assert record["moves"][at - 1].split()[1] in shown[views[at - 1].turn]


def test_whoever_leads_sees_the_new_round_and_its_first_card_clears_everyone_s_results(seat, visit):
    moment = last_move_of_a_round()
    leads = (moment.view.starter + 1) % 5
    code, last, leader = seat(moment.record, moment.seat, leads, moves=moment.moves)
    screen = visit().open(f"?t={code}&page=screen")
    expect(screen.line).to_be_visible()
    last.card(f"number-hand:{moment.seat}", moment.next[1]).click()
    last.card("market", moment.next[3]).dblclick()
    expect(leader.line).to_contain_text("Your turn")
    assert leader.page.evaluate(CHAIRS) == [[]] * 5
    expect(leader.lit.first).to_be_visible()
    expect(leader.page.locator(".verdict")).to_contain_text(["Previous round"] * 5)
    moment.state.play(" ".join(moment.next))
    verdicts = [e for e in moment.state.events(None) if e.kind in ("kept", "lost")][-5:]
    own = "came true" if verdicts.pop(leads).kind == "kept" else "failed"
    expect(leader.explanation).to_contain_text(f"Round 3: your rule {own}.")
    named = [moment.name(each.args["seat"]) in leader.explanation.inner_text() for each in verdicts]
    assert named == [each.kind == "kept" for each in verdicts]
    assert leader.page.evaluate(SCROLLING) == []
    for watcher in (last, screen):
        expect(watcher.page.get_by_text("Results of round 3")).to_be_visible()

    card = leader.cards(f"number-hand:{leads}")[0]
    leader.card(f"number-hand:{leads}", card).click()
    leader.page.locator(".market [data-lit]").first.dblclick()
    for watcher in (last, screen):
        expect(watcher.card(f"played:{leads}", card)).to_be_visible()
        expect(watcher.page.get_by_text("Round 4 of 10")).to_be_visible()
        assert [cards for cards in watcher.page.evaluate(CHAIRS) if cards] == [[card]]


def test_the_previous_round_can_be_read_with_its_reasons(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.tap("Previous round")
    sheet = player.page.get_by_role("dialog", name="Results of round 2")
    verdicts = [e for e in moment.state.events(None) if e.kind in ("kept", "lost")][-5:]
    verdicts.sort(key=lambda each: (each.args["seat"] - moment.seat) % 5)
    expect(sheet.get_by_role("listitem")).to_contain_text(
        [f"{each.args['name'].title()}: {each.kind}" for each in verdicts]
    )
    audit(player)
    player.tap("Next round")
    expect(sheet).to_have_count(0)


def test_taking_back_a_round_s_last_move_shows_that_round(seat):
    moment = last_move_of_a_round()
    bots = {other: "easy" for other in range(5) if other != moment.seat}
    _, player = seat(moment.record, moment.seat, moves=moment.moves, bots=bots, pace="slow")
    player.card(f"number-hand:{moment.seat}", moment.next[1]).click()
    player.card("market", moment.next[3]).dblclick()
    expect(player.page.get_by_text("Round 3 of 10")).to_have_count(0)
    player.tap("Take back")
    player.tap("Take it back")
    expect(player.line).to_contain_text("Your turn")
    assert player.page.evaluate(CHAIRS) == chairs(moment.view)


def test_a_stopped_game_s_replay_says_so_and_ends_on_the_cards_that_were_down(visit):
    moment = last_move_of_a_round()
    reader = replay(visit(), moment.state.record())
    expect(reader.page.get_by_text("Unfinished")).to_be_visible()
    reader.page.get_by_role("slider").fill(str(moment.moves))
    expect(reader.line).to_have_text("This game stopped before its end.")
    assert reader.page.evaluate(CHAIRS) == chairs(moment.view)
    reader.tap("Scores")
    expect(reader.page.get_by_role("dialog", name="Standings (unfinished)")).to_be_visible()


def test_every_bet_card_has_the_table_s_limit(seat):
    moment = Moment(lambda state, _: state.view(None).options["bet_limit"] == 27, "ali")
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    usual = Moment(lambda state, _: state.view(None).options["bet_limit"] == 23, "ali")
    _, other = seat(usual.record, usual.seat, moves=usual.moves)
    kept = '[data-place="kept:0"] [data-card="bet"] svg'
    assert player.page.locator(kept).inner_html() != other.page.locator(kept).inner_html()


def test_a_tie_break_shows_the_counts_that_decided_it(seat):
    def is_broken(state, move):
        end = state.copy(0)
        end.play(move)
        return end.is_over and end.scores().count(max(end.scores())) > len(end.winners())

    record = Moment(is_broken, "ali").record
    view = renao.replay(record).view(None)
    _, player = seat(record, 0)
    table = player.page.get_by_role("table", name="A tie goes to")
    rules = ["support", "most", "unique", "highest", "bet"]
    for header, rule in zip(table.get_by_role("columnheader").all(), rules, strict=True):
        expect(header).to_have_accessible_name(rule.title())
    level = [each for each in view.standings if view.scores.count(view.scores[each]) > 1]
    expect(table.get_by_role("rowheader")).to_have_text([record["players"][i] for i in level])
    for each in level:
        counts = table.get_by_role("row", name=record["players"][each]).get_by_role("cell")
        expect(counts).to_have_text([str(view.kept[each].count(rule)) for rule in rules])
    audit(player)


@pytest.mark.parametrize(
    ("lift", "chinese"),
    [
        (lambda player: player.page.locator(".hand button").first.click(), "可組"),
        (lambda player: player.tap("End turn"), "陣"),
    ],
    ids=["a card", "a warning"],
)
def test_what_is_lifted_follows_the_language(seat, lift, chinese):
    moment = Moment(
        lambda state, move: (
            phase(state) == "form" and move.startswith("form") and state.view(state.to_move).hand
        )
    )
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    lift(player)
    player.tap("Menu")
    player.choose("Language", "繁體中文")
    expect(player.explanation).to_contain_text(chinese)
    assert not any(
        letter.isascii() and letter.isalpha() for letter in player.explanation.inner_text()
    )


def test_what_is_lifted_in_a_replay_follows_the_position(visit):
    moment = Moment(lambda state, move: phase(state) == "rehearse" and state.view(None).deck < 70)
    reader = replay(visit(), moment.record)
    reader.page.locator('button[data-place="deck"]').click()
    reader.page.get_by_role("slider").fill(str(moment.moves))
    expect(reader.explanation).to_contain_text(f"{moment.view.deck} cards are left")

    last = last_move_of_a_round()
    replay(reader, last.record, last.moves)
    reader.page.locator('[data-place^="played:"] button').first.click()
    expect(reader.button("Put it down")).to_be_visible()
    reader.page.get_by_role("slider").fill("0")
    expect(reader.button("Put it down")).to_have_count(0)


def test_a_troupe_s_banner_goes_when_the_move_is_stepped_back(visit):
    moment = Moment(lambda _, move: move.startswith("form"))
    reader = visit()
    reader.page.clock.install(time=0)
    replay(reader, moment.record, moment.moves)
    reader.page.clock.pause_at(3600)
    for key, banners in (("ArrowRight", 1), ("ArrowLeft", 0)):
        reader.button("Menu").press(key)
        expect(reader.page.locator("[data-banner]")).to_have_count(banners)


@pytest.mark.parametrize(
    ("when", "subject", "promised"),
    [("rehearse", None, True), ("skill", "flag", False), ("finale", None, False)],
)
def test_a_card_promises_its_skill_only_when_it_would_get_it(seat, when, subject, promised):
    def is_there(state, _):
        view = state.view(state.to_move)
        return (view.phase, view.subject) == (when, subject) and "gong" in view.hand[1:]

    moment = Moment(is_there)
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.card(f"hand:{moment.seat}", "gong").click()
    expect(player.explanation).to_contain_text("Skill: " if promised else "it has no skill")
    assert ("Everyone passes" in player.explanation.inner_text()) == promised


@pytest.mark.painted
def test_forced_dark_mode_leaves_ali_s_cards_alone(seat):
    moment = first_move_of_a_round()
    _, player = seat(moment.record, moment.seat, moves=moment.moves)
    player.page.emulate_media(color_scheme="dark")  # as on a phone that forces it
    market = player.page.locator(".market")
    before = market.screenshot()
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert market.screenshot() == before


def test_the_tap_that_steps_to_a_troupe_does_not_skip_its_parade(visit):
    moment = Moment(lambda _, move: move.startswith("form"))
    reader = visit()
    replay(reader, moment.record, moment.moves)
    reader.page.evaluate(STOP_LONG_TIMERS)
    reader.tap("Next move")
    reader.tap("About this troupe")
    expect(reader.page.get_by_role("dialog")).to_be_visible()

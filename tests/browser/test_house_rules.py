"""A table's options, from the lobby's controls to every place where a player reads them."""

import json

from playwright.sync_api import expect

import renao
from renao.registry import GAMES
from tests.browser.audits import audit
from tests.browser.visitor import RULES, TV, play


def differences(visitor, within="body"):
    group = visitor.page.locator(within).get_by_role("group", name="What differs from the printed")
    return group.get_by_role("listitem")


def field(visitor, label):
    return visitor.page.get_by_role("textbox", name=label)


def type_in(visitor, label, text):
    field(visitor, label).fill(text)
    field(visitor, label).press("Enter")


def open_lobby(visit):
    host = visit()
    code = host.open_table("Dintao", "Ann")
    host.page.get_by_text("More options").click()
    return host, code


def test_a_preset_and_an_option_reach_a_guest_the_cards_the_rules_and_the_scores(visit):
    host, code = open_lobby(visit)
    guest = visit().join(host.page.url, "Bo")
    expect(guest.page.get_by_role("group", name="Rules in play")).to_contain_text("As printed")
    expect(differences(guest)).to_have_count(0)

    host.choose("Rules in play", "First game")
    expect(guest.page.get_by_role("group", name="Rules in play")).to_contain_text("First game")
    expect(differences(guest)).to_have_count(len(GAMES["dintao"].presets["first-game"]))
    type_in(host, "Points for Centipede", "19")
    type_in(host, "Turn limit", "6")
    lines = [
        "Cards' skills: Off",
        "Turn limit (everyone's turns added up): 6",
        "Points for Centipede: 19, not 12",
    ]
    expect(differences(guest)).to_contain_text(lines)
    expect(guest.page.get_by_role("group", name="Rules in play")).to_contain_text("House rules")
    audit(host)

    host.tap("Deal")
    expect(guest.button(RULES)).to_contain_text("6 turns left")
    audit(guest)
    guest.page.locator(".hand button").first.click()
    expect(guest.explanation).to_contain_text("For:")
    expect(guest.explanation).not_to_contain_text("kill")
    guest.tap("Put it down")
    guest.tap("Troupe guide")
    expect(guest.page.get_by_role("button", name="Centipede")).to_contain_text("19")
    guest.tap("Close")
    guest.page.reload()
    guest.tap(RULES)
    rules = guest.page.get_by_role("dialog")
    expect(differences(guest, "dialog")).to_contain_text(lines)
    expect(rules).to_contain_text(
        "Play one card to your courtyard. Playing it does nothing more. (House rule.)"
    )
    expect(rules).to_contain_text("19 points.")
    expect(rules).not_to_contain_text("12 points")
    expect(rules.get_by_role("heading", name="Skills")).to_have_count(0)
    guest.tap("Close")
    screen = visit(size=TV).open(f"?t={code}&page=screen")
    expect(differences(screen)).to_contain_text([lines[0], "more, which the rules list"])

    play([host, guest])
    expect(differences(guest, "dialog")).to_contain_text(lines)
    record = json.loads(guest.download_record().path().read_bytes())
    assert record["options"]["centipede_points"] == 19
    assert guest.scores() == renao.replay(record).view(None).scores

    stranger = visit().open(guest.page.locator('a[href*="page=replay"]').get_attribute("href"))
    stranger.tap(RULES)
    expect(stranger.page.get_by_role("dialog")).to_contain_text("19 points.")


def test_the_host_sees_that_the_rules_are_no_preset_and_keeps_them_through_another_game(visit):
    host, _ = open_lobby(visit)
    type_in(host, "Points for Centipede", "19")
    expect(host.page.get_by_role("group", name="Rules in play")).to_contain_text("House rules")
    host.choose("Game", "Ali's Party")
    expect(differences(host)).to_have_count(0)
    host.choose("Game", "Dintao")
    expect(differences(host)).to_have_text(["Points for Centipede: 19, not 12"])


def test_the_guide_says_how_many_own_cards_a_house_rule_asks_for(seat):
    _, first = seat(renao.new_game("dintao", ["Ann", "Bo"], 0, centipede_own=5).record(), 0)
    first.tap("Troupe guide")
    expect(first.page.get_by_role("button", name="Centipede")).to_contain_text("5 must be yours")
    expect(first.page.get_by_role("button", name="Aquatic")).not_to_contain_text("yours")


def test_a_stepper_takes_every_quick_tap_and_stops_at_its_end(visit):
    host, _ = open_lobby(visit)
    stepper = host.page.get_by_role("group", name="Points for Cart Drum")
    stepper.get_by_role("button", name="One more").evaluate(
        "button => { window.tapGap = 50; for (let tap = 0; tap < 4; tap++) button.click(); }"
    )
    expect(differences(host)).to_have_text(["Points for Cart Drum: 7, not 3"])
    type_in(host, "Points for Cart Drum", "３０")
    expect(stepper.get_by_role("button", name="One more")).to_be_disabled()
    expect(differences(visit().open(host.page.url.removeprefix(host.url)))).to_have_text(
        ["Points for Cart Drum: 30, not 3"]
    )


def test_a_number_out_of_range_is_refused_with_the_range(visit):
    host = visit()
    for typed in ("31", "1", "", "2.5", "ten"):
        host.open("?page=bots&game=dintao").page.get_by_text("More options").click()
        type_in(host, "Cards in troupes", typed)
        expect(host.page.get_by_text("Type a whole number from 2 to 30.")).to_be_visible()
        expect(field(host, "Cards in troupes")).to_have_value("10")
        expect(differences(host)).to_have_count(0)


def test_with_equal_turns_the_call_is_not_yet_the_finale(seat):
    state = renao.new_game("dintao", ["Ann", "Bo"], 0, equal_turns=True, last_turn=1, skills=False)
    state.play(state.legal_moves()[0])
    state.play("end")
    _, second = seat(state.record(), 1)
    expect(second.line).to_have_text("Your turn: play a card")
    expect(second.button(RULES)).to_contain_text("開館 called")
    second.tap("Log")
    expect(second.page.get_by_role("dialog")).to_contain_text("The turn limit is reached")
    expect(second.page.get_by_role("dialog")).not_to_contain_text("last turn")


def test_a_first_game_of_alis_party_is_shorter(visit):
    player = visit().open("?page=bots&game=ali")
    player.choose("Rules in play", "First game")
    player.tap("Deal")
    rounds = GAMES["ali"].presets["first-game"]["last_round"]
    expect(player.page.get_by_text(f"Round 1 of {rounds}").first).to_be_visible()
    player.tap(RULES)
    expect(player.page.get_by_role("dialog")).to_contain_text(f"ends after round {rounds}.")

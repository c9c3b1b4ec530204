from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.reviews import link


def toast(visitor, words):
    expect(visitor.page.get_by_text(words).first).to_be_visible()


def test_dintao_is_scored_corrected_and_kept_through_a_reload_and_in_a_second_tab(visit):
    scorer = visit().open()
    page = scorer.page
    link(scorer.unfold("More"), "Score pad").click()
    page.get_by_text("Names of 4 players").click()
    scorer.choose("Players", "2")
    page.get_by_label("Player 1", exact=True).first.fill("<b>Amy")
    page.keyboard.press("Tab")
    scorer.choose("Rules in play", "Balanced")
    for name in ("Centipede", "Cart Drum", "Cart Drum", "Elites in troupes"):
        scorer.tap(f"Add: {name}")
    scorer.tap("Remove: Cart Drum")
    page.get_by_role("region", name="<b>Amy").locator("summary").click()
    scorer.tap("Sea of People")
    expect(scorer.button("<b>Amy 14")).to_be_visible()
    scorer.tap("Player 2 0")
    scorer.tap("Sea of People")
    toast(scorer, "only one Sea of People")
    audit(scorer)

    second = scorer.open_page()
    second.goto(page.url)
    second.get_by_role("button", name="Add: Song Jiang").click()
    expect(scorer.button("<b>Amy 19")).to_be_visible()
    page.reload()
    scorer.tap("Scores")
    assert scorer.scores() == [19, 0]


def test_what_can_i_form(visit):
    scorer = visit().open("?page=box&game=dintao")
    page = scorer.page
    link(scorer, "What can I form?").click()
    for pile, cards in (("Your courtyard", ["Gong", "Drum"]), ("Volunteers", ["Flag"])):
        scorer.tap(f"Add: {pile}")
        for card in cards:
            page.get_by_role("group", name="Add cards").get_by_role(
                "button", name=card, exact=True
            ).click()
        audit(scorer)
        scorer.tap("Done")
    found = page.get_by_role("region", name="You can form")
    expect(found.get_by_role("heading", level=3)).to_have_text("Jumping Drum · 5 points")
    page.reload()
    scorer.tap("Drum")
    expect(found).to_contain_text("No troupe yet")


def test_a_round_of_ali_s_party_is_one_run_of_taps_and_can_be_corrected_later(visit):
    scorer = visit().open("?page=box&game=ali")
    page = scorer.page

    def pick(*cards):
        for card in cards:
            with page.expect_response("**/api/study"):
                page.get_by_role("dialog").get_by_role("button", name=card, exact=True).click()

    scorer.tap("Player 1: number card")
    audit(scorer)
    pick("red 1", "Bet", "red 1")
    toast(scorer, "only one red 1")
    pick("red 2", "Support", "red 9", "Highest", "blue 2", "Unique", "green 3")
    rows = page.get_by_role("main").get_by_role("listitem")
    expect(rows.locator("strong")).to_have_text(["1", "1", "1", "0"])
    expect(rows.nth(3)).to_contain_text("Blue 2 has the same number as red 2")
    audit(scorer)
    scorer.tap("Next round")
    pick("purple 5")
    page.reload()
    expect(page.get_by_role("heading", name="Round 2 of 12")).to_be_visible()
    scorer.tap("Earlier round")
    scorer.tap("Player 4: number card blue 2")
    pick("red 9")  # which changes places with it
    expect(scorer.button("Player 3: number card blue 2")).to_be_visible()
    scorer.tap("Player 4: number card red 9")
    pick("blue 2")
    scorer.tap("Player 4: number card blue 2")
    pick("blue 9")
    expect(rows.locator("strong")).to_have_text(["0", "0", "1", "0"])

    scorer.context.set_offline(True)
    scorer.tap("Clear the pad")
    scorer.tap("Really clear it?")
    toast(scorer, "cannot be reached")
    scorer.context.set_offline(False)
    page.reload()
    scorer.tap("Scores")
    assert scorer.scores() == [0, 0, 1, 0]

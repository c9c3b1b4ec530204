"""The home page and the lobby show what is needed first, and keep the rest one tap away."""

from playwright.sync_api import expect

CONTROLS = "a:visible, button:visible, input:visible, select:visible, summary:visible"
# Its deletion waits for this connection, and every later one waits for that.
HOLD_THE_HISTORY = """() => new Promise((done) => {
    indexedDB.open('renao-history').onsuccess = ({ target }) => {
        window.held = target.result;
        indexedDB.deleteDatabase('renao-history').onblocked = () => done();
    };
})"""


def test_a_first_visit_and_a_return(visit):
    visitor = visit().open()
    page = visitor.page
    puzzles = page.get_by_role("link", name="puzzle")
    expect(page.locator(CONTROLS)).to_have_count(11)
    page.get_by_role("switch", name="Large text").click()
    expect(page.locator("html")).to_have_attribute("data-large-text", "")
    expect(puzzles).to_have_count(0)

    page.get_by_text("Open a table").first.click()
    page.get_by_label("Your name").fill("Ann")
    visitor.tap("Open the table")
    offer, pace = page.get_by_role("switch", name="First game"), page.get_by_text("Bots' pace")
    expect(offer).to_be_in_viewport(ratio=1)
    offer.click()
    expect(page.get_by_role("button", pressed=True)).to_contain_text(["First game"])
    for name in ("Bots' pace", "Turn timer", "Lock the table"):
        expect(page.get_by_text(name)).to_be_hidden()
    visitor.tap("Add a bot")
    expect(pace).to_be_visible()
    visitor.tap("Swap Mango for another bot")
    page.get_by_role("button", name="Taro").click()
    expect(page.get_by_role("listitem").filter(has_text="Taro")).to_contain_text("volunteers")

    page.get_by_role("link", name="Home").click()
    expect(puzzles).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Beat Mango").first.click()
    expect(page.get_by_role("button", name="Mango")).to_have_attribute("aria-pressed", "true")
    expect(visitor.button("Deal")).to_be_visible()
    expect(offer).to_have_count(0)


def test_dealing_does_not_wait_for_a_history_that_another_tab_holds(visit):
    player = visit().open("favicon.svg")
    holder = player.context.new_page()
    holder.goto(player.page.url)
    holder.evaluate(HOLD_THE_HISTORY)
    player.open("?page=bots&game=ali").tap("Deal")
    expect(player.page.locator(".board")).to_be_visible()
    holder.close()

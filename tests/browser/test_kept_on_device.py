"""What a browser keeps outlasts a full `localStorage`, and what is damaged or rough is mended."""

import json

from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.moments import card_to_play
from tests.browser.reviews import answer_with, link, made_up_review
from tests.serving import wait_until

FILL = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(`other.${key++}`, 'x'.repeat(size)); } catch { size /= 2; }
    }
}"""
OVERFLOW = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open('renao-overflow'))).target.result;
    const store = database.transaction('items').objectStore('items');
    return (await done(store.getAllKeys())).target.result;
}"""
REFUSE_INDEXED_DB = """() => {
    indexedDB.open = () => { throw new DOMException('', 'QuotaExceededError'); };
}"""


def test_with_local_storage_full_a_seat_and_a_score_pad_last_or_the_page_says_so(visit):
    host = visit().open("favicon.svg")
    page = host.page
    page.evaluate(FILL)
    code = host.open_table("Dintao", "Ann")
    page.get_by_role("link", name="Home").click()
    link(host.unfold("More"), "Score pad").click()
    host.tap("Add: Centipede")
    expect(host.button("Player 1 12")).to_be_visible()
    wait_until(lambda: any("box." in key for key in page.evaluate(OVERFLOW)), "the pad")
    page.reload()
    expect(host.button("Player 1 12")).to_be_visible()
    warning = page.get_by_text("it forgets your seat")
    expect(warning).to_have_count(0)

    page.evaluate(REFUSE_INDEXED_DB)
    host.tap("Add: Cart Drum")
    expect(warning).to_be_visible()
    audit(host)
    host.tap("OK")
    expect(warning).to_have_count(0)
    expect(host.open(f"?t={code}").button("Add a bot")).to_be_visible()


def test_a_rough_review_is_run_again_and_a_damaged_game_is_named_and_refused(seat):
    moment = card_to_play()
    _, player = seat(moment.record, moment.seat)
    page = player.page
    rough, close = made_up_review(moment, rough=True, judged=4), made_up_review(moment)
    failure = {"type": "failure", "error": {"code": "table.no-review"}}
    answers = [{"type": "review", "review": rough}, failure, {"type": "review", "review": close}]
    answer_with(player, *answers)
    link(player.open(f"?page=progress&game={close['game']}"), "Review").click()
    player.tap("Review it again")
    expect(page.get_by_text("Decisions judged: 4")).to_be_visible()
    player.tap("Try again")
    expect(page.get_by_text("Decisions judged: 9")).to_be_visible()
    expect(player.button("Review it again")).to_have_count(0)

    page.go_back()
    with page.expect_download() as download:
        player.tap("Save to a file")
    saved = json.loads(download.value.path().read_bytes())
    [game] = saved["games"]
    assert game["reviews"] == {str(moment.seat): close}
    illegal = game["record"] | {"moves": ["dance", *game["record"]["moves"][1:]]}
    games = [
        game | {"id": "BCDFG.1.1", "record": illegal},
        game | {"id": "BCDFG.2.1", "scores": [999, *game["scores"][1:]]},
        game | {"id": "BCDFG.3.1"},
    ]
    content = json.dumps(saved | {"games": games}).encode()
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
    refused = page.get_by_role("main").get_by_role("alert").get_by_role("listitem")
    expect(refused).to_contain_text(["dance", "999"])
    expect(page.get_by_role("region", name="History").get_by_role("listitem")).to_have_count(2)
    audit(player)

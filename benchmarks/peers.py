"""Playing between browsers, in the tests' simulated networks, which add no delay of their own.

The peer for a move is a real server, with the same three browsers.
"""

import math
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from benchmarks.web_app import LONGEST_TASK_MS, NOTE_LONG_TASKS, Figure, report
from tests.browser.meetups import open_event
from tests.browser.visitor import CHOICES, LAN_NAME, LAPTOP
from tests.peers.built_site import built_site
from tests.peers.internet import Internet
from tests.peers.people import CONNECTED, COUNT_CONNECTIONS, invite, let_phones_join
from tests.site import sizes
from tests.site.app_user import STARTED, AppUser
from tests.site.static_host import PREFIX

ROUNDS, MOVES, PUPILS = 5, 20, 30
NAME_FIELD, TABLE = "main form input", ".prompt .line p"

# Times are the machine's, in seconds, and are noted in the page, so Playwright's polling adds none.
NOTE_WHEN = """(selector) => void (window.shownAt = new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(Date.now() / 1000);
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
}))"""
NOTE_NEXT_FRAME = """() => void (window.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => resolve(Date.now() / 1000));
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    setTimeout(resolve, 2000, Infinity); // a secret answer may change nothing that others see
}))"""
NOTE_MOVES = r"""() => {
    for (const { prototype } of [WebSocket, RTCDataChannel]) {
        const { send } = prototype;
        prototype.send = function (data) {
            send.call(this, data);
            const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
            window.hasMoved ||= /"move\\?"/.test(text);
        };
    }
}"""
# When it tapped, if that sent a move.
TAP = f"""async () => {{
    const [[thing], now] = [({CHOICES})(), Date.now() / 1000];
    window.hasMoved = false;
    thing?.click();
    await new Promise((resolve) => setTimeout(resolve, thing ? 300 : 0));
    return thing && (window.hasMoved ? now : 0);
}}"""
# Phones would each draw their own table, where here thirty share the host's processor. So the time
# at which a table arrives is noted, and the page is not given it until `release` is called.
HOLD_THE_TABLE = r"""{
    const { set } = Object.getOwnPropertyDescriptor(RTCDataChannel.prototype, 'onmessage');
    let held, noteArrival;
    window.shownAt = new Promise((resolve) => (noteArrival = resolve));
    Object.defineProperty(RTCDataChannel.prototype, 'onmessage', { set(handler) {
        set.call(this, (event) => {
            if (!held && /"type\\":\\"table\\"/.test(new TextDecoder().decode(event.data))) {
                noteArrival(Date.now() / 1000);
                held = new Promise((resolve) => (window.release = resolve));
            }
            Promise.resolve(held).then(() => handler(event));
        });
    } });
}"""
NOTE_RETURN = """() => void (window.shownAt = new Promise((resolve) => {
    let wasAway = false;
    new MutationObserver(() => {
        if (document.querySelector('.floating .notice')) wasAway = true;
        else if (wasAway) resolve(Date.now() / 1000);
    }).observe(document.body, { childList: true, subtree: true });
}))"""


def last_shown(users: list[AppUser]) -> float:
    in_time = """() => Promise.race([shownAt, new Promise((_, reject) =>
        setTimeout(reject, 30000, new Error(`stuck at ${document.body.innerText}`)))])"""
    return max(float(user.page.evaluate(in_time)) for user in users)


def arrive(internet: Internet, link: str) -> tuple[float, float]:
    """A new browser's seconds to the join form, and all that it fetches, with gzip."""
    guest, host = AppUser(internet.home.browser, link, locale="zh-TW"), internet.host
    with guest.context:
        guest.context.add_init_script(f"({NOTE_WHEN})({NAME_FIELD!r})")
        host.asked.clear()
        began = time.time()
        guest.page.goto(link, wait_until="commit")
        seconds = last_shown([guest]) - began
        guest.page.wait_for_load_state("networkidle")
    paths = {path.removeprefix(PREFIX) or "index.html" for path in host.asked}
    return seconds, sizes.gzipped(host.folder / path for path in paths)


def seat_and_deal(internet: Internet, host: AppUser, link: str) -> list[AppUser]:
    guests = [AppUser(internet.home.browser, link).join(link, name) for name in ("Bo", "Cy")]
    host.tap("Deal")
    for user in (host, *guests):
        user.wait_for_table()
        user.page.evaluate(NOTE_MOVES)
    return [host, *guests]


def seconds_for_a_move(host: AppUser, *guests: AppUser) -> float | None:
    """Someone taps. If that is a guest's move, the time to the other guest's next frame."""
    time.sleep(0.1)
    for mover, other in (guests, guests[::-1]):
        other.page.evaluate(NOTE_NEXT_FRAME)
        if (tapped_at := mover.page.evaluate(TAP)) is not None:
            shown_at = last_shown([other]) if tapped_at else math.inf
            return shown_at - tapped_at if tapped_at < shown_at < math.inf else None
    host.page.evaluate(TAP)
    return None


def seconds_to_resume(host: AppUser, *guests: AppUser) -> float:
    for guest in guests:
        guest.page.evaluate(NOTE_RETURN)
    began = time.time()
    host.page.reload(wait_until="commit")
    return last_shown([host, *guests]) - began


def measure_a_table(internet: Internet, folder: Path) -> list[Figure]:
    host = AppUser(internet.home.browser, internet.host.url)
    link = invite(host)
    arrivals = [arrive(internet, link) for _ in range(ROUNDS)]
    seconds, size = map(statistics.median, zip(*arrivals, strict=True))
    time.sleep(65)
    later, _ = arrive(internet, link)

    with internet.home.server(folder, "--no-limits") as server:
        owner = AppUser(internet.home.browser, f"http://{LAN_NAME}:{server.port}/")
        owner.open_table("Dintao", "Ann")
        tables = seat_and_deal(internet, host, link), seat_and_deal(internet, owner, owner.page.url)
        times: tuple[list[float], list[float]] = [], []
        while min(map(len, times)) < MOVES:
            for users, taken in zip(tables, times, strict=True):
                if len(taken) < MOVES and (move := seconds_for_a_move(*users)):
                    taken.append(move * 1000)
        own, peer = map(statistics.median, times)
        for user in tables[1]:
            user.context.close()

    host.context.add_init_script(f"({NOTE_WHEN})({TABLE!r})")
    resumed = statistics.median(seconds_to_resume(*tables[0]) for _ in range(ROUNDS))
    for user in tables[0]:
        user.context.close()
    return [
        ("From an invitation to the join form, s", seconds, 3),
        ("The same, over a minute later", later, 3),
        ("What that fetches, KB", size / 1e3, 350),
        (f"A move, ms ({own / peer:.1f}× a server's {peer:.0f})", own, max(2 * peer, 50)),
        ("Play resumes after the host reloads, s", resumed, 5),
    ]


def seconds_to_draw(pupils: list[AppUser]) -> float:
    began = time.time()
    for pupil in pupils:
        pupil.page.evaluate(f"() => {{ ({NOTE_WHEN})({TABLE!r}); setTimeout(release) }}")
    return last_shown(pupils) - began


def measure_a_class(internet: Internet) -> list[Figure]:
    teacher = AppUser(internet.home.browser, internet.host.url, size=LAPTOP).first_visit()
    open_event(teacher)
    link = let_phones_join(teacher)
    teacher.page.evaluate(NOTE_LONG_TASKS)
    pupils = [AppUser(internet.home.idle_browser, link, painted=False) for _ in range(PUPILS)]
    for pupil in pupils:
        pupil.context.add_init_script(COUNT_CONNECTIONS + HOLD_THE_TABLE)
        pupil.page.goto(link, wait_until="commit")
    for number, pupil in enumerate(pupils):
        pupil.page.locator(NAME_FIELD).fill(f"Pupil {number}", **STARTED)
        pupil.tap("Join")
    unseated = teacher.page.get_by_role("group", name="No seat").get_by_role("button")
    expect(unseated).to_have_count(PUPILS)
    teacher.tap("Seat everyone")
    for pupil in pupils:
        expect(pupil.page.get_by_text("Table ").first).to_be_visible(**STARTED)
    began = time.time()
    teacher.tap("Deal to all")
    arrived = last_shown(pupils) - began
    longest = teacher.page.evaluate("window.longest")
    one, rest = seconds_to_draw(pupils[:1]), seconds_to_draw(pupils[1:])
    in_all = arrived + one + rest
    dealt = f"From the deal to the last one's table, s ({in_all:.1f} if all draw on this machine)"
    connections = max(pupil.page.evaluate(CONNECTED) for pupil in pupils)
    return [
        (f"Of {PUPILS} pupils, the most connections that one has", connections, 1),
        (dealt, arrived + one, 5),
        ("The longest task on the host's page, ms (0 if under 50)", longest, LONGEST_TASK_MS),
    ]


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Internet(playwright.chromium, built_site()) as internet,
    ):
        figures = [*measure_a_table(internet, Path(folder)), *measure_a_class(internet)]
    report(figures)


if __name__ == "__main__":
    main()

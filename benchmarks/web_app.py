"""The web app in Chromium: what it downloads, how soon it deals, and whether the page stalls.

The peer for dealing and reloading is the usual client, with a server that is already running.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserType, Page, expect, sync_playwright

from tests.browser.visitor import CHROMIUM_FLAGS, play
from tests.needs import need_chromium
from tests.serving import Server
from tests.site import sizes
from tests.site.app_user import STARTED, AppUser, Profile
from tests.site.slow_host import SlowHost
from tests.site.static_host import StaticHost

Figure = tuple[str, float, float]  # its name, its value and the most that it may be

MOST_SECONDS_TO_DEAL = 4
FIRST_VISIT_BITS_A_SECOND = 10_000_000
MOST_SECONDS_AT_FIRST = 8
MOST_TIMES_A_SERVERS_RELOAD = 2
TAPS_TO_MID_GAME = 20
LONGEST_TASK_MS = 100

# The page taps for itself, so that no time goes on choosing or on Playwright's checks.
WAITING = """
    const until = async (isReady) => {
        while (!isReady()) {
            if (performance.now() > 30000) throw new Error(`stuck at ${document.body.innerText}`);
            await new Promise(requestAnimationFrame);
        }
        return isReady();
    };
    const find = (selector) => until(() => document.querySelector(selector));
"""
DEAL_AT_ONCE = (
    "async (game) => {"
    + WAITING
    + """
    const link = await find(`a[href$="page=bots&game=${game}"]`);
    link.click();
    await until(() => !link.isConnected); // the home page has a form too
    (await find('form .primary')).click();
    await find('.prompt .line p');
    return performance.now() / 1000;
}"""
)
# It runs before the page's own scripts, since a reload may be over before Playwright acts.
LIFT_AT_ONCE = (
    "window.lifted = (async () => {"
    + WAITING
    + """
    (await find('.board [data-lit]')).click();
    await find('.board .lifted, .board .selected');
    return performance.now() / 1000;
})()"""
)
# Browsers report only the tasks that take over 50 ms.
NOTE_LONG_TASKS = """() => {
    window.longest = 0;
    const note = ({ duration }) => (window.longest = Math.max(window.longest, duration));
    const observer = new PerformanceObserver((tasks) => tasks.getEntries().forEach(note));
    observer.observe({ type: 'longtask' });
}"""


def seconds_to_deal(profile: Profile, url: str, game: str) -> float:
    """In a browser that has just been started."""
    user = AppUser(profile, url)
    with user.context:
        time.sleep(2)  # for Chromium's own start to end
        user.page.goto(url, wait_until="commit")
        return float(user.page.evaluate(DEAL_AT_ONCE, game))


def first_visit(chromium: BrowserType, host: SlowHost, game: str) -> float:
    with TemporaryDirectory() as folder:
        return seconds_to_deal(Profile(chromium, Path(folder)), host.url, game)


def in_mid_game(user: AppUser) -> AppUser:
    """At a turn of Dintao. From then on, each load of the page lifts a card."""
    user.open().deal("dintao")
    taps = 0

    def step(_: AppUser) -> bool:
        nonlocal taps
        taps += (has_tapped := bool(user.take_a_step()))
        return has_tapped

    def is_there() -> bool:
        user.wait_for_the_answer()
        return taps >= TAPS_TO_MID_GAME and bool(user.lit.count())

    play([user], until=is_there, step=step)
    user.page.add_init_script(LIFT_AT_ONCE)
    return user


def seconds_to_lift(user: AppUser) -> float:
    user.page.reload(wait_until="commit")
    seconds = float(user.page.evaluate("window.lifted"))
    expect(user.page.get_by_role("progressbar")).to_have_count(0, **STARTED)  # Python has started
    time.sleep(1)
    return seconds


def first_visits(chromium: BrowserType, rounds: int) -> list[Figure]:
    figures: list[Figure] = []
    with SlowHost(FIRST_VISIT_BITS_A_SECOND) as host:
        for game in ("dintao", "ali"):
            seconds = statistics.median(first_visit(chromium, host, game) for _ in range(rounds))
            name = f"A first visit at 10 Mbit/s, to a dealt game of {game}, s"
            figures.append((name, seconds, MOST_SECONDS_AT_FIRST))
    return figures


def reloads(chromium: BrowserType, folder: Path, rounds: int) -> Figure:
    with StaticHost() as host, Server(folder / "reloaded") as server:
        app = AppUser(Profile(chromium, folder / "app"), host.url).first_visit()
        client = AppUser(Profile(chromium, folder / "client"), server.url)
        with app.context, client.context:
            users = in_mid_game(app), in_mid_game(client)
            trials = [[*map(seconds_to_lift, users)] for _ in range(rounds)]
    own, peer = map(statistics.median, zip(*trials, strict=True))
    name = f"A reload until a card is lifted, times a server's ({own:.2f} and {peer:.2f} s)"
    return name, own / peer, MOST_TIMES_A_SERVERS_RELOAD


def longest_task(user: AppUser, game: str) -> float:
    """From the first turn of a game against `expert`, through a hint, to the end of its review."""
    page: Page = user.open().page
    user.deal(game, "Pineapple").wait_for_turn()
    page.evaluate(NOTE_LONG_TASKS)
    user.tap("Hint")
    user.tap("Show the hint")
    expect(page.locator(".hints li").first).to_contain_text("%", **STARTED)
    play([user])
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_text("Decisions judged")).to_be_visible(timeout=120_000)
    return float(page.evaluate("window.longest"))


def measure(chromium: BrowserType, folder: Path, rounds: int) -> list[Figure]:
    profile = Profile(chromium, folder / "profile")
    with StaticHost() as host:
        browser = chromium.launch(executable_path=need_chromium(), args=CHROMIUM_FLAGS)
        first = sizes.bytes_first(host, AppUser(browser, host.url, locale="zh-TW"))
        browser.close()
    figures = [
        ("The home page and the rules, KB", first / 1e3, sizes.MOST_BYTES_FIRST / 1e3),
        ("Everything, MB", sizes.bytes_in_all() / 1e6, sizes.MOST_BYTES_IN_ALL / 1e6),
        *first_visits(chromium, rounds),
        reloads(chromium, folder, rounds),
    ]
    with StaticHost() as host:
        AppUser(profile, host.url).first_visit().deal("dintao").context.close()
    with Server(folder / "data") as server:
        for game in ("dintao", "ali"):
            urls = host.url, server.url
            trials = [[seconds_to_deal(profile, url, game) for url in urls] for _ in range(rounds)]
            own, peer = map(statistics.median, zip(*trials, strict=True))
            name = f"To a dealt game of {game}, s ({own / peer:.1f}× a server's {peer:.2f})"
            figures.append((name, own, MOST_SECONDS_TO_DEAL))
    user = AppUser(profile, host.url, still=False)
    for game in ("dintao", "ali"):
        name = f"The longest task in {game}, ms (0 if under 50)"
        figures.append((name, longest_task(user, game), LONGEST_TASK_MS))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="the median of these is reported")
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        figures = measure(playwright.chromium, Path(folder), rounds)
    report(figures)


def report(figures: list[Figure]) -> None:
    print("| Figure | Measured | At most |\n| --- | --- | --- |")
    for name, value, most in figures:
        print(f"| {name} | {value:.3g} | {most:g} |")
    if missed := [name for name, value, most in figures if value > most]:
        sys.exit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

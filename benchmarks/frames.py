"""A card table in Chromium, at a phone's size and with no GPU: its CPU, its taps and its frames."""

import argparse
import contextlib
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, ElementHandle, expect, sync_playwright

from benchmarks.web_app import Figure, report
from tests.browser import moments
from tests.browser.moments import Moment
from tests.browser.visitor import CHROMIUM_FLAGS, Visitor
from tests.needs import need_chromium
from tests.serving import Server, seed_table

PHONE = {"size": {"width": 390, "height": 720}, "device_scale_factor": 2, "has_touch": True}
MOST_IDLE_PERCENT = 2
MOST_TAP_MS = 80
MOST_FRAME_MS = 33  # two refreshes of a screen

SETTLING_SECONDS = 4  # for the turn's animation to end, and the sound to rest
IDLE_SECONDS = 10
BETWEEN_TAPS_MS = 700
PARADE_MS = 4000
HAND = '.board [data-place*="hand:{seat}"] [data-lit]'

# The browser's own measure, from an input to the next frame on the screen. It is rounded to 8 ms,
# and nothing under 16 ms is reported.
WATCH_TAPS = """() => {
    window.slowest = 16;
    const note = ({ interactionId, duration }) => {
        if (interactionId) window.slowest = Math.max(window.slowest, duration);
    };
    const observer = new PerformanceObserver((events) => events.getEntries().forEach(note));
    observer.observe({ type: 'event', durationThreshold: 16 });
}"""
TAKE_SLOWEST = "() => [window.slowest, (window.slowest = 16)][0]"
# The time between frames, since the last tap. One in which nothing moves would flatter the figure.
WATCH_FRAMES = """() => {
    window.gaps = [];
    addEventListener('click', () => (window.gaps = []), true);
    let last = performance.now();
    requestAnimationFrame(function note(now) {
        if (document.getAnimations().length > 0) window.gaps.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""


class Bench:
    def __init__(self, browser: Browser, server: Server, slowing: float) -> None:
        self._browser, self._server, self._slowing = browser, server, slowing

    @contextlib.contextmanager
    def table(self, moment: Moment, *, slowed: bool = True) -> Iterator[Visitor]:
        """A new page, at the player's turn among `normal` bots, at the default pace."""
        bots = {seat: "normal" for seat in range(moment.state.players) if seat != moment.seat}
        code, tokens = seed_table(
            self._server.data_dir, moment.record, moves=moment.moves, bots=bots, pace="steady"
        )
        player = Visitor(self._browser, self._server.url, still=False, is_mobile=True, **PHONE)
        with player.context:
            page = player.sit(code, tokens[moment.seat]).page
            expect(page.locator(".prompt.mine")).to_be_visible()
            page.wait_for_timeout(BETWEEN_TAPS_MS)
            page.evaluate(WATCH_TAPS)
            if slowed:
                session = player.context.new_cdp_session(page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": self._slowing})
            yield player
            assert player.faults == [], player.faults

    def cpu_seconds(self) -> float:
        """Of all the browser's processes."""
        session = self._browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return float(sum(process["cpuTime"] for process in processes))


def tap(player: Visitor, thing: ElementHandle) -> float:
    """Returns the milliseconds to the next frame."""
    box = thing.bounding_box()
    assert box is not None
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    player.page.wait_for_timeout(BETWEEN_TAPS_MS)
    return float(player.page.evaluate(TAKE_SLOWEST))


def hand(player: Visitor, moment: Moment) -> list[ElementHandle]:
    return player.page.locator(HAND.format(seat=moment.seat)).element_handles()


def idle_percent(bench: Bench, moment: Moment) -> float:
    with bench.table(moment, slowed=False) as player:
        tap(player, hand(player, moment)[0])  # a page may make sound only after a tap
        time.sleep(SETTLING_SECONDS)
        before = bench.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        return 100 * (bench.cpu_seconds() - before) / IDLE_SECONDS


def end_turn(player: Visitor) -> list[float]:
    """Takes the first choice until there is none. Returns the time of each tap."""
    taps = []
    while player.page.locator(".prompt.mine, .prompt .go-on").count():
        player.take_a_step(lambda thing: taps.append(tap(player, thing)), first=True)
    return taps


def taps_and_bots(bench: Bench, moment: Moment) -> tuple[list[float], list[float]]:
    """The taps that lift each card, then the turn's slowest other tap; and the bots' frames."""
    with bench.table(moment) as player:
        cards = hand(player, moment)
        taps = [tap(player, card) for card in cards]
        player.page.evaluate(WATCH_FRAMES)
        taps.append(max([tap(player, cards[-1]), *end_turn(player)]))
        player.page.wait_for_selector(".prompt.mine", timeout=60_000)
        return taps, player.page.evaluate("window.gaps")


def parade(bench: Bench, moment: Moment) -> list[float]:
    """A new troupe's parade in Dintao, and the cheering at a round's end in Ali's Party."""
    with bench.table(moment) as player:
        page = player.page
        page.evaluate(WATCH_FRAMES)
        if moment.record["game"] == "dintao":
            page.locator("[data-troupe]").first.tap()
            player.button("Form it").tap()
            page.wait_for_selector("[data-banner=form]", state="attached")
        else:
            end_turn(player)
            page.wait_for_selector(".celebrating", state="attached")
        page.wait_for_timeout(PARADE_MS)
        return list(page.evaluate("window.gaps"))


def frames_figure(name: str, gaps: list[float]) -> Figure:
    ninth = round(statistics.quantiles(gaps, n=10)[-1])
    about = f"of {len(gaps)}; the longest {max(gaps):.0f}"
    return f"{name}: nine frames in ten, ms ({about})", ninth, MOST_FRAME_MS


def measure(bench: Bench, turn: Moment, feat: Moment, rounds: int) -> list[Figure]:
    game = turn.record["game"]
    idle = idle_percent(bench, turn)
    played = [taps_and_bots(bench, turn) for _ in range(rounds)]
    # Each tap's median over the rounds. The first on a page runs code that has never run.
    first, *lifts, play = map(statistics.median, zip(*(taps for taps, _ in played), strict=True))
    paraded = [gap for _ in range(rounds) for gap in parade(bench, feat)]
    return [
        (f"{game}, waiting for you: % of a core", idle, MOST_IDLE_PERCENT),
        (f"{game}, the page's first tap, ms", first, MOST_TAP_MS),
        (f"{game}, a tap that lifts a card, ms", statistics.median(lifts), MOST_TAP_MS),
        (f"{game}, the slowest tap in playing it, ms", play, MOST_TAP_MS),
        frames_figure(f"{game}, the bots' turns", [gap for _, gaps in played for gap in gaps]),
        frames_figure(f"{game}, a parade", paraded),
    ]


def main() -> None:
    scenes = {
        "dintao": (moments.crowded_dintao, moments.troupe_to_form),
        "ali": (moments.first_move_of_a_round, moments.last_move_of_a_round),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=scenes, help="by default, both")
    parser.add_argument("--rounds", type=int, default=5, help="new pages for each timing")
    parser.add_argument("--slowing", type=float, default=4, help="of the page's main thread")
    args = parser.parse_args()
    figures = []
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), "--no-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=need_chromium(), args=CHROMIUM_FLAGS)
        bench = Bench(browser, server, args.slowing)
        for game in [args.game] if args.game else scenes:
            turn, feat = (scene() for scene in scenes[game])
            figures += measure(bench, turn, feat, args.rounds)
    report(figures)


if __name__ == "__main__":
    main()

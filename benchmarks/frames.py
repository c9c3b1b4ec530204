"""A card table in Chromium, at a phone's size and with no GPU: its CPU, its taps and its frames."""

import argparse
import contextlib
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, ElementHandle, expect, sync_playwright

from benchmarks.main_thread import CATEGORIES, MainThread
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

SLOWING = 4
LIFTS = 4
SETTLING_SECONDS = 4  # for the turn's animation to end, and the sound to rest
IDLE_SECONDS = 8
BETWEEN_TAPS_MS = 700
PARADE_MS = 3000
HAND = '.board [data-place*="hand:{seat}"] [data-lit]'
END_TURN = '.prompt button:has-text("End turn")'

# The browser's own measure, from an input to the next frame on the screen. It is rounded to 8 ms,
# and nothing under 16 ms is reported.
WATCH_TAPS = """() => {
    window.taps = [];
    const begin = () => window.taps.push({ at: performance.now(), ms: 16 });
    addEventListener('pointerdown', begin, true);
    const note = ({ interactionId, processingEnd, duration }) => {
        const tap = interactionId && window.taps.findLast(({ at }) => at <= processingEnd);
        if (tap) tap.ms = Math.max(tap.ms, duration);
    };
    const observer = new PerformanceObserver((events) => events.getEntries().forEach(note));
    observer.observe({ type: 'event', durationThreshold: 16 });
}"""
# The time between frames, since the last tap. One in which nothing moves would flatter the figure.
WATCH_FRAMES = """() => {
    window.gaps = [];
    addEventListener('click', () => (window.gaps = []), true);
    let last = performance.now();
    requestAnimationFrame(function note(now) {
        const isMoving = document.getAnimations().length > 0;
        console.timeStamp(isMoving ? 'moving' : 'still');
        if (isMoving) window.gaps.push(now - last);
        last = now;
        requestAnimationFrame(note);
    });
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Timings(NamedTuple):
    taps: list[float]
    frames: list[float]


class Bench:
    def __init__(self, browser: Browser, server: Server, *, by_cpu: bool) -> None:
        self._browser, self._server, self._by_cpu = browser, server, by_cpu

    @contextlib.contextmanager
    def table(self, moment: Moment) -> Iterator[Visitor]:
        """A new page, at the player's turn among `normal` bots, at the default pace."""
        bots = {seat: "normal" for seat in range(moment.state.players) if seat != moment.seat}
        code, tokens = seed_table(
            self._server.data_dir, moment.record, moves=moment.moves, bots=bots, pace="steady"
        )
        player = Visitor(self._browser, self._server.url, still=False, is_mobile=True, **PHONE)
        with player.context:
            page = player.sit(code, tokens[moment.seat]).page
            expect(page.locator(".prompt.mine")).to_be_visible()
            pause(player)
            yield player
            assert player.faults == [], player.faults

    def time(self, moment: Moment, act: Callable[[Visitor, Moment], None]) -> Timings:
        """In milliseconds, on a slowed processor."""
        with self.table(moment) as player:
            page = player.page
            if self._by_cpu:
                self._browser.start_tracing(page=page, categories=CATEGORIES)
                act(player, moment)
                thread = MainThread(self._browser.stop_tracing())
                times = thread.taps(), thread.frames("moving")
                return Timings(*([SLOWING * ms for ms in each] for each in times))
            page.evaluate(WATCH_TAPS)
            session = player.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
            act(player, moment)
            return Timings(*page.evaluate("[window.taps.map(({ ms }) => ms), window.gaps]"))

    def cpu_seconds(self) -> float:
        """Of all the browser's processes."""
        session = self._browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return float(sum(process["cpuTime"] for process in processes))


def pause(player: Visitor) -> None:
    player.page.evaluate(NEXT_FRAME)
    player.page.wait_for_timeout(BETWEEN_TAPS_MS)


def tap(player: Visitor, thing: ElementHandle) -> None:
    """Playwright's own `tap` runs checks in the page, which would be timed too."""
    box = thing.bounding_box()
    assert box is not None
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    pause(player)


def hand(player: Visitor, moment: Moment) -> list[ElementHandle]:
    return player.page.locator(HAND.format(seat=moment.seat)).element_handles()


def idle_percent(bench: Bench, moment: Moment) -> float:
    with bench.table(moment) as player:
        tap(player, hand(player, moment)[0])  # a page may make sound only after a tap
        time.sleep(SETTLING_SECONDS)
        before = bench.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        return 100 * (bench.cpu_seconds() - before) / IDLE_SECONDS


def take_choices(player: Visitor) -> None:
    """Takes the first choice until there is none, or until the turn can be ended."""
    asked, ending = map(player.page.locator, [".prompt.mine, .prompt .go-on", END_TURN])
    while asked.count() and not ending.count():
        player.take_a_step(lambda thing: tap(player, thing), first=True)


def play_a_turn(player: Visitor, moment: Moment) -> None:
    """Lifts two cards in turn, plays the last, and watches the bots."""
    cards = hand(player, moment)
    for index in range(LIFTS):
        tap(player, card := cards[index % 2])
    tap(player, card)
    player.page.evaluate(WATCH_FRAMES)
    take_choices(player)
    if moment.record["game"] == "dintao":  # the others answer the card's skill within the turn
        tap(player, player.page.locator(END_TURN).element_handle())
    player.page.wait_for_selector(".prompt.mine", timeout=60_000)


def parade(player: Visitor, moment: Moment) -> None:
    """A new troupe's parade in Dintao, and the cheering at a round's end in Ali's Party."""
    page = player.page
    page.evaluate(WATCH_FRAMES)
    if moment.record["game"] == "dintao":
        tap(player, page.locator("[data-troupe]").first.element_handle())
        tap(player, player.button("Form it").element_handle())
    else:
        take_choices(player)
    page.wait_for_selector("[data-banner=form], .celebrating", state="attached")
    page.wait_for_timeout(PARADE_MS)


def frames_figure(name: str, pages: list[Timings]) -> Figure:
    gaps = [gap for page in pages for gap in page.frames]
    ninth = round(statistics.quantiles(gaps, n=10)[-1])
    about = f"of {len(gaps)}; the longest {max(gaps):.0f}"
    return f"{name}: nine frames in ten, ms ({about})", ninth, MOST_FRAME_MS


def measure(bench: Bench, turn: Moment, feat: Moment, rounds: int) -> list[Figure]:
    game = turn.record["game"]
    idle = idle_percent(bench, turn)
    turns = [bench.time(turn, play_a_turn) for _ in range(rounds)]
    parades = [bench.time(feat, parade) for _ in range(rounds)]
    # The first tap on a page runs code that has never run.
    first = statistics.median(taps[0] for taps, _ in turns)
    lift = statistics.median(ms for taps, _ in turns for ms in taps[1:LIFTS])
    play = statistics.median(max(taps[LIFTS:]) for taps, _ in turns)
    return [
        (f"{game}, waiting for you: % of a core", idle, MOST_IDLE_PERCENT),
        (f"{game}, the page's first tap, ms", first, MOST_TAP_MS),
        (f"{game}, a tap that lifts a card, ms", lift, MOST_TAP_MS),
        (f"{game}, the slowest tap in playing it, ms", play, MOST_TAP_MS),
        frames_figure(f"{game}, the bots' turns", turns),
        frames_figure(f"{game}, a parade", parades),
    ]


def main() -> None:
    scenes = {
        "dintao": (moments.crowded_dintao, moments.troupe_to_form),
        "ali": (moments.first_move_of_a_round, moments.last_move_of_a_round),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=scenes, help="by default, both")
    parser.add_argument("--rounds", type=int, default=2, help="new pages for each timing")
    parser.add_argument("--cpu", action="store_true", help="multiply CPU time, on a busy machine")
    args = parser.parse_args()
    figures = []
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder), "--no-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=need_chromium(), args=CHROMIUM_FLAGS)
        bench = Bench(browser, server, by_cpu=args.cpu)
        for game in [args.game] if args.game else scenes:
            turn, feat = (scene() for scene in scenes[game])
            figures += measure(bench, turn, feat, args.rounds)
    report(figures)


if __name__ == "__main__":
    main()

"""A person with a browser, who knows only what is on the screen."""

import contextlib
import json
import random
import re
import time

from playwright.sync_api import Error, expect

from renao.locales import LANGUAGES, catalogue
from tests.nginx import PUBLIC_HOST
from tests.serving import WAIT_SECONDS

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 768}
TV = {"width": 1920, "height": 1080}
POLL_MILLISECONDS = 100
RULES = re.compile("^Rules")  # under house rules, the button goes on to name them

# A name for the server, so that the page is not a secure context, as it is not on a real network.
LAN_NAME = "renao.test"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-gpu",  # where there is none, one is emulated, which is slower than doing without
    "--disable-software-rasterizer",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP {PUBLIC_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
]

# The page drops a tap that follows closely on another. So that no test depends on how fast it runs,
# the page is told that clicks are a second apart, or as far apart as `tapGap` says.
TAP_CLOCK = """(() => {
    const stamps = new WeakMap();
    let now = 0;
    window.tapGap = 1000;
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', { configurable: true, get() {
        if (this.type !== 'click') return now + window.tapGap;
        if (!stamps.has(this)) stamps.set(this, (now += window.tapGap));
        return stamps.get(this);
    } });
})()"""

# The page is laid out and takes taps as ever, but is transparent and silent, and its drawings are
# empty. That saves a quarter of its time.
UNPAINTED = """(() => {
    delete window.AudioContext;
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync('html { opacity: 0 } svg * { display: none !important }');
    document.adoptedStyleSheets = [unpainted];
})()"""
PAINT = "void ((window.unpainted ?? {}).disabled = true)"

# A parade then lasts until something other than time ends it.
STOP_LONG_TIMERS = """() => {
    const start = setTimeout;
    window.setTimeout = (then, ms) => (ms > 2000 ? 0 : start(then, ms));
}"""

# What an eager player would tap: the main button, something lit, or what is left. Nothing, while an
# answer is on its way, so that the same position always offers the same choice.
CHOICES = """() => {
    if (document.querySelector('.prompt [aria-busy=true]')) return [];
    return [
        '.prompt.mine .primary:enabled',
        '.prompt .go-on',
        '.board [data-lit]',
        '.prompt.mine .actions button:enabled:not(.review, [role=switch])',
    ].map((selector) => [...document.querySelectorAll(selector)]).find((all) => all.length) ?? [];
}"""

GAME_OVER = json.dumps([catalogue(language)["play.over"] for language in LANGUAGES])
# Whether the scores are up. They wait for the last move to be read, unless the table is tapped.
SEE_SCORES = f"""() => {{
    const line = document.querySelector('.prompt .line p');
    const isOver = {GAME_OVER}.includes(line?.textContent.trim());
    if (isOver && !document.querySelector('dialog[open]')) line.click();
    return !!document.querySelector('dialog[open] .scores');
}}"""

expect.set_options(timeout=WAIT_SECONDS * 1000 / 3)


class Visitor:
    def __init__(
        self, browser, url, size=PHONE, locale="en-GB", still=True, painted=True, **context
    ):
        """`still` asks for reduced motion, which spares each tap the wait for an animation."""
        motion = "reduce" if still else "no-preference"
        self.context = browser.new_context(
            viewport=size, locale=locale, reduced_motion=motion, **context
        )
        self.context.set_default_timeout(WAIT_SECONDS * 1000 / 3)
        self.context.add_init_script(TAP_CLOCK)
        if not painted:
            self.context.add_init_script(UNPAINTED)
        self.url = url
        self._has_touch = context.get("has_touch", False)
        self.faults = []
        self._luck = random.Random(0)
        self.page = self.open_page()

    def arrive(self):
        """At the start of a test."""
        self._luck.seed(0)

    def leave(self):
        self.context.tracing.stop()  # or Playwright leaves its temporary folder behind
        self.context.close()

    def open_page(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note)
        return page

    def _note(self, line):
        """A refusal or a server that is down is logged too, and is no fault of the page."""
        excused = ("WebSocket", "Failed to load resource")
        if line.type == "error" and not line.text.startswith(excused):
            self.faults.append(line.text)

    def open(self, query=""):
        self.page.goto(self.url + query)
        return self

    def sit(self, code, token, query=""):
        """Arrive as someone who has been at this table before."""
        tables = json.dumps({code: {"token": token, "at": 0}})
        if not self.page.url.startswith(self.url):
            self.open("favicon.svg")
        self.page.evaluate("tables => localStorage.setItem('renao.tables', tables)", tables)
        self.open(f"?t={code}{query}")
        expect(self.line).to_be_visible()
        return self

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        expect(self.page.get_by_text("on this device").first).to_be_visible()
        return self

    def open_table(self, game, name):
        """From the home page, to a lobby with its settings shown. Returns the table's code."""
        self.open().page.get_by_role("region", name=game).get_by_text("Open a table").click()
        self.page.get_by_label("Your name").fill(name)
        self.tap("Open the table")
        self.page.wait_for_url("**/?t=*")
        return self.unfold("Table settings").page.url.rpartition("=")[2]

    def unfold(self, name):
        self.page.locator("summary").get_by_text(name, exact=True).click(
            timeout=WAIT_SECONDS * 1000
        )
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.button(name).click()

    def double_tap(self, thing, between=lambda: None):
        """A second tap lands on the same spot 200 ms later, once `between` has returned."""
        thing.click(trial=True)
        box = thing.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tap = self.page.touchscreen.tap if self._has_touch else self.page.mouse.click
        tap(*spot)
        between()
        with self.taps_apart(200):
            tap(*spot)

    @contextlib.contextmanager
    def taps_apart(self, milliseconds):
        self.page.evaluate("gap => void (window.tapGap = gap)", milliseconds)
        yield
        self.page.evaluate("void (window.tapGap = 1000)")

    def choose(self, group, value):
        self.page.get_by_role("group", name=group).get_by_role("button", name=value).click()

    def card(self, place, name):
        return self.page.locator(f'[data-place~="{place}"] [data-card="{name}"] button').first

    def cards(self, place):
        found = self.page.locator(f'[data-place~="{place}"] [data-card]')
        return sorted(found.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    @property
    def line(self):
        """The one that says whose decision it is."""
        return self.page.locator(".prompt .line p")

    @property
    def explanation(self):
        return self.page.locator(".prompt .text > .scrolled")

    @property
    def lit(self):
        return self.page.locator(".board [data-lit]")

    @property
    def scoreboard(self):
        return self.page.locator("dialog .scores")

    def scores(self):
        rows = self.scoreboard.locator("> li").all()
        by_seat = {int(row.get_attribute("data-seat")): row.locator("> strong") for row in rows}
        return [int(by_seat[seat].inner_text()) for seat in sorted(by_seat)]

    def download_record(self):
        with self.page.expect_download() as download:
            self.button("Download the record").first.click()
        return download.value

    def next_thing(self, first=False):
        """The element to tap next, if there is a choice to make."""
        count = self.page.evaluate(f"({CHOICES})().length")
        if count == 0:
            return None
        # Whether "Go on" was tapped in time must not change the luck.
        index = 0 if first or count == 1 else self._luck.randrange(count)
        return self.page.evaluate_handle(f"({CHOICES})()[{index}]").as_element()

    def wait_for_the_answer(self):
        expect(self.page.locator(".prompt [aria-busy=true]")).to_have_count(0)

    def take_a_step(self, tap=lambda thing: thing.click(), first=False):
        """Returns whether it tapped. A choice that cannot be reached is a failure."""
        thing = self.next_thing(first)
        if thing is None:
            return False
        try:
            tap(thing)
        except Error as error:
            if "not attached to the DOM" not in error.message:
                raise
            return False  # the table moved on by itself, as after a forced move
        return True


def play(visitors, until=None, step=Visitor.take_a_step):
    """Everyone taps away until the condition holds, or else until the final scores are up."""
    until = until or (lambda: all(each.page.evaluate(SEE_SCORES) for each in visitors))
    tapped_at = time.monotonic()
    while not until():
        if sum(step(visitor) for visitor in visitors):
            tapped_at = time.monotonic()
            continue
        assert time.monotonic() < tapped_at + WAIT_SECONDS, [
            visitor.page.locator(".prompt .line p, dialog h2").all_inner_texts()
            for visitor in visitors
        ]
        visitors[0].page.wait_for_timeout(POLL_MILLISECONDS)

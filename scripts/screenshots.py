"""Makes the pictures in docs/images, from seeded games: `make screenshots`."""

import base64
import contextlib
import io
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

import renao
from renao.study.class_lessons import slides_of
from tests.browser.visitor import CHROMIUM_FLAGS, LAPTOP, STOP_LONG_TIMERS, Visitor
from tests.engine.games import contents, positions_of
from tests.meetups.guests import join_all, open_meetup
from tests.needs import need_chromium
from tests.serving import Server, client_of, seed_table

IMAGES = Path(__file__).parents[1] / "docs/images"
FONT = "Inter"  # in place of the system's, which on a bare Linux is like no phone's
PREFER_FONT = "(body, font) => (body.style.fontFamily = [font, getComputedStyle(body).fontFamily])"
PHONE = {"width": 390, "height": 760}
SLIDE = {"width": 1280, "height": 720}
PUBLIC_URL = "https://cards.example/"
SUFFIXES = {"en": "", "zh-TW": ".zh-Hant", "zh-CN": ".zh-Hans"}  # of each language's page
GAP = 24
PARADE_SIZE = {"width": 720, "height": 640}
PARADING = "golden-lion"
FRAME_MS, REST_MS = 85, 1500
HOLD_ANIMATIONS = """banner => {
    window.held = document.getAnimations();
    held.forEach(each => each.pause());
    return banner.getAnimations()[0].effect.getTiming().duration;
}"""
ON_SHOW = ("courtyard", "played", "market")
NAMES = {
    "en": ["Ann", "Nana", "Ben", "小美", "Leo", "Mia"],
    "zh-TW": ["阿明", "阿嬤", "小美", "志豪", "怡君", "小安"],
    "zh-CN": ["小雨", "奶奶", "乐乐", "老王", "婷婷"],
}


class Scene(NamedTuple):
    game: str
    players: int
    seed: int
    locale: str


TABLE = Scene("dintao", 6, 3, "en")
PARADE = Scene("dintao", 4, 3, "en")
PHONES = [
    Scene("dintao", 6, 5, "zh-TW"),
    Scene("ali", 4, 2, "en"),
    Scene("dintao", 6, 8, "en"),
    Scene("ali", 5, 4, "zh-CN"),
]


def bots_game(scene):
    state = renao.new_game(scene.game, NAMES[scene.locale][: scene.players], scene.seed)
    bot = renao.bot("normal", scene.seed)
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
    return state.record()


def good_moment(record):
    """The count of moves, and the seat to move, with cards to choose from and many on show."""
    moments = []
    midgame = record["moves"][: len(record["moves"]) * 7 // 10]
    for made, (move, state) in enumerate(zip(midgame, positions_of(record), strict=False)):
        if move.startswith("play"):
            shown = [len(cards) for at, cards in contents(state).items() if at.startswith(ON_SHOW)]
            fullness = sum(min(count, 4) for count in shown)
            moments.append((min(len(state.legal_moves()), 3), fullness, made, state.to_move))
    return max(moments)[2:]


@contextlib.contextmanager
def connected(server, code, tokens):
    """Everyone is at the table, so that nobody is shown as away."""
    with contextlib.ExitStack() as sockets:
        for token in tokens:
            url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket"
            socket = sockets.enter_context(connect(url, proxy=None, max_queue=None))
            socket.send(json.dumps({"type": "hello", "token": token}))
            if (answer := json.loads(socket.recv()))["type"] != "table":
                sys.exit(f"A player could not connect: {answer}")
        yield


@contextlib.contextmanager
def seated(browser, server, scene, find_moment, size, **how):
    """The player who is to move at that moment."""
    record = bots_game(scene)
    made, seat = find_moment(record)
    code, tokens = seed_table(server.data_dir, record, moves=made)
    with connected(server, code, tokens):
        visitor = Visitor(browser, server.url, size, scene.locale, **how)
        visitor.sit(code, tokens[seat]).page.locator("body").evaluate(PREFER_FONT, FONT)
        yield visitor
        visitor.context.close()
    if visitor.faults:
        sys.exit("\n".join(visitor.faults))


def screenshot(browser, server, scene, size):
    """The table with a card lifted."""
    with seated(browser, server, scene, good_moment, size, device_scale_factor=2) as visitor:
        visitor.lit.last.click()
        return picture_of(visitor, ".prompt")


def picture_of(visitor, shown):
    """Once that selector is on the page, as an address for an <img>."""
    visitor.page.locator(shown).first.wait_for()
    visitor.page.locator("body").evaluate(PREFER_FONT, FONT)
    picture = visitor.page.screenshot(animations="disabled")
    return "data:image/png;base64," + base64.b64encode(picture).decode()


def starting(browser, server, locale):
    """The host's invitation, what a guest then sees, and their game."""
    host, guest = (Visitor(browser, server.url, PHONE, locale, device_scale_factor=2) for _ in "hg")
    host.open("?page=friends&game=dintao").page.locator("form input").fill(NAMES[locale][0])
    host.page.locator("form .primary").click()
    invitation = picture_of(host, ".invitation svg")
    guest.page.goto(host.page.url)
    game = screenshot(browser, server, Scene("dintao", 4, 5, locale), PHONE)
    return [invitation, picture_of(guest, "form input"), game]


def teaching(browser, server, locale):
    """The projector, at a troupe and at a question."""
    with client_of(server) as http:
        teacher = open_meetup(http, server.port, lesson=True)
    pupils = join_all(server.port, teacher.code, NAMES[locale])
    projector = Visitor(browser, server.url, SLIDE, locale, device_scale_factor=2)
    projector.open("favicon.svg").page.evaluate(
        "tables => (localStorage['renao.tables'] = tables)",
        json.dumps({teacher.code: {"token": teacher.token, "at": 0}}),
    )
    kinds, pictures = [slide.kind for slide in slides_of("dintao")], []
    for number in (2, kinds.index("question")):
        teacher.do("slide", number=number)
        projector.open(f"?t={teacher.code}&page=screen")
        pictures.append(picture_of(projector, f"text={number + 1}/{len(kinds)}"))
    for each in (teacher, *pupils):
        each.close()
    return pictures


def before_the_parade(record):
    positions = enumerate(zip(record["moves"], positions_of(record), strict=False))
    return max((made, at.to_move) for made, (move, at) in positions if f"form {PARADING}" in move)


def save_parade(browser, server):
    """Each frame is taken with the page's animations held at its time."""
    frames = []
    with seated(browser, server, PARADE, before_the_parade, PARADE_SIZE, still=False) as visitor:
        page = visitor.page
        page.evaluate(STOP_LONG_TIMERS)
        page.locator(f'[data-troupe="{PARADING}"]').click()
        visitor.tap("Form it")
        length = page.locator("[data-banner]").evaluate(HOLD_ANIMATIONS)
        for time in range(0, length + FRAME_MS, FRAME_MS):
            page.evaluate("time => held.forEach(each => each.currentTime = time)", time)
            frames.append(Image.open(io.BytesIO(page.screenshot())))
    path = IMAGES / "parade.webp"
    durations = [FRAME_MS] * (len(frames) - 1) + [REST_MS]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, quality=55)
    print(f"docs/images/{path.name}: {path.stat().st_size // 1000} KB")


def save(browser, name, pictures, size, scale=1.5):
    """Side by side with round corners. Chromium writes the WebP, which Playwright cannot."""
    width = len(pictures) * (size["width"] + GAP) - GAP
    page = browser.new_page(viewport=size | {"width": width})
    images = "".join(f'<img src="{each}" style="border-radius: 20px">' for each in pictures)
    page.set_content(
        f'<body style="margin: 0; height: 100vh; display: flex; gap: {GAP}px">{images}'
    )
    page.add_style_tag(content=f"img {{ width: {size['width']}px; height: {size['height']}px }}")
    devtools = page.context.new_cdp_session(page)
    devtools.send(
        "Emulation.setDefaultBackgroundColorOverride", {"color": dict.fromkeys("rgba", 0)}
    )
    clip = {"x": 0, "y": 0, "width": width, "height": size["height"], "scale": scale}
    shot = devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 85, "clip": clip})
    written = (IMAGES / name).write_bytes(base64.b64decode(shot["data"]))
    print(f"docs/images/{name}: {written // 1000} KB")


def main():
    chromium = need_chromium()
    if not subprocess.run(["fc-list", FONT], capture_output=True, check=True).stdout:
        sys.exit(f"The pictures need the font {FONT}: `apt install fonts-inter`.")
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, "--public-url", PUBLIC_URL) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        for name, scenes, size in [("table.webp", [TABLE], LAPTOP), ("phones.webp", PHONES, PHONE)]:
            pictures = [screenshot(browser, server, scene, size) for scene in scenes]
            save(browser, name, pictures, size)
        for locale, suffix in SUFFIXES.items():
            save(browser, f"starting{suffix}.webp", starting(browser, server, locale), PHONE, 1)
            save(browser, f"teachers{suffix}.webp", teaching(browser, server, locale), SLIDE, 0.6)
        save_parade(browser, server)


if __name__ == "__main__":
    main()

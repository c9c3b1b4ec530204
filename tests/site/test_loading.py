"""The first download, the home screen, updates, and browsers that cannot run Python."""

import shutil
import threading

from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.peers.addresses import RELAY
from tests.peers.built_site import built_site
from tests.site import sizes
from tests.site.app_user import CACHED, STARTED, Profile

READY = "Ready to play offline."
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605"

DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
FILL_AS_WORKBOX = """async ([scope, ...files]) =>
    (await caches.open(`workbox-precache-v2-${scope}`)).addAll(files)"""
CACHED_KEYS = """async () => {
    const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(all)).flat().map(({ url }) => url);
}"""
# As iOS does. FB 14 is the instruction `ref.test`, which a large module may well have as data.
CRASH_ON_WASM_GC = b"""{
    const check = (bytes) => {
        if (bytes.length < 10_000 && bytes.join().includes(',251,20,')) reportError('wasm-gc');
        return bytes;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(check(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}"""


def test_the_rules_can_be_read_and_a_game_asked_for_while_python_downloads(host, visit):
    host.held["pyodide.asm.wasm"] = arrival = threading.Event()
    user = visit().open()
    page = user.page
    bar = page.get_by_role("progressbar", name="Downloading")
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    audit(user)
    user.unfold("More").page.get_by_role("link", name="Dintao: the rules").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Dintao")
    page.go_back()
    page.get_by_role("link", name="Play bots").first.click()
    user.double_tap(user.button("Deal"))
    assert bar.evaluate("bar => bar.value") < 1

    arrival.set()
    user.wait_for_table()
    expect(bar).to_have_count(0)
    assert len({entry["code"] for entry in user.stored()["entries"]}) == 1
    assert len([path for path in host.asked if path.endswith(".wasm")]) == 1


def test_the_first_pages_and_the_whole_site_are_small_enough(host, visit):
    assert sizes.bytes_first(host, visit(locale="zh-TW")) <= sizes.MOST_BYTES_FIRST
    assert sizes.bytes_in_all() <= sizes.MOST_BYTES_IN_ALL


def test_a_download_that_fails_says_so_and_a_reload_finishes_it(host, visit):
    host.missing = ("renao.tgz",)
    user = visit().open()
    expect(user.page.get_by_text("could not be started")).to_be_visible(**STARTED)
    expect(user.page.get_by_text(CACHED)).to_have_count(0)
    assert "renao.tgz could not be loaded" in "".join(user.faults)
    user.faults.clear()

    host.missing = ()
    user.tap("Reload")
    expect(user.page.get_by_text(CACHED)).to_be_visible(**STARTED)


def test_a_download_outlasts_a_busy_host_and_breaks_and_is_repaired_when_deleted(host, visit):
    host.busy.update({"pydantic.tgz": 2, "icon-512.png": 1})
    host.most_bytes = 4_000_000
    user = visit().first_visit()
    page = user.page
    expect(page.get_by_text(READY)).to_be_visible()
    assert host.busy.total() == 0

    page.evaluate(DELETE_CACHES)
    host.is_down = True
    expect(user.open().page.get_by_text("Connect to a network")).to_be_visible()
    host.is_down, host.most_bytes = False, None
    user.first_visit()
    host.stop()
    user.open().deal("dintao")


def test_python_starts_while_the_rest_is_held_up_and_the_page_says_what_is_left(host, visit):
    host.busy["licences.txt"] = 10**6
    user = visit().open()
    expect(user.page.get_by_text("Not ready for offline yet")).to_be_visible()
    user.deal("dintao")
    expect(user.page.get_by_role("progressbar", name="ownload")).to_have_count(0)
    expect(user.open().page.get_by_text("the download stopped at 9")).to_be_visible()
    host.busy.clear()
    expect(user.page.get_by_text(READY)).to_be_visible(**STARTED)


def test_a_game_is_dealt_without_weights_or_puzzles_and_each_is_waited_for_when_needed(host, visit):
    later = ("puzzles.tgz", "weights-dintao.tgz", "weights-ali.tgz")
    host.busy.update(dict.fromkeys(later, 10**6))
    user = visit().open().deal("dintao")
    user.wait_for_turn()
    user.tap("Hint")
    user.tap("Show the hint")
    expect(user.page.get_by_role("progressbar", name="ownload")).to_be_visible(**STARTED)
    del host.busy["weights-dintao.tgz"]
    user.page.evaluate("dispatchEvent(new Event('online'))")  # or it pauses before it tries again
    expect(user.page.locator(".hints li").first).to_contain_text("%", **STARTED)

    user.open("?page=puzzles&game=ali").page.get_by_role("link", name="Solve").first.click()
    expect(user.page.get_by_role("progressbar", name="ownload")).to_be_visible(**STARTED)
    del host.busy["puzzles.tgz"]
    user.wait_for_table()


def test_with_too_little_space_it_plays_and_says_so_and_finishes_later(visit):
    user = visit().open("favicon.svg")
    origin = user.page.evaluate("location.origin")
    tools = user.context.new_cdp_session(user.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 12_000_000})
    short = user.open().page.get_by_text("short of space").last
    expect(short).to_be_visible(**STARTED)
    audit(user)
    user.deal("dintao").open()
    expect(short).to_be_visible(**STARTED)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    user.tap("Try again")
    expect(user.page.get_by_text(READY)).to_be_visible(**STARTED)


def test_the_cache_of_the_first_release_is_used_and_cleared_of_the_rest(host, visit):
    [wasm] = (path.relative_to(host.folder).as_posix() for path in host.folder.rglob("*.wasm"))
    user = visit().open("favicon.svg")
    user.page.evaluate(FILL_AS_WORKBOX, [host.url, wasm, "startup.js?__WB_REVISION__=1"])
    host.asked.clear()
    user.first_visit()
    assert [path for path in host.asked if path.endswith(".wasm")] == []
    assert [key for key in user.page.evaluate(CACHED_KEYS) if "__WB" in key] == []


def test_an_ipad_compiles_nothing_that_uses_wasm_gc(host, visit, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    for worker in host.folder.glob("assets/*.worker-*.js"):
        worker.write_bytes(CRASH_ON_WASM_GC + worker.read_bytes())
    mac = visit(user_agent=MAC).open()
    expect(mac.page.get_by_text("could not be started")).to_be_visible(**STARTED)
    mac.page.close()
    mac.faults.clear()

    ipad = visit(user_agent=MAC, has_touch=True).first_visit().deal("dintao")
    ipad.wait_for_turn()
    ipad.tap("Hint")
    ipad.tap("Show the hint")
    expect(ipad.page.locator(".hints li").first).to_contain_text("%", **STARTED)


def test_a_browser_without_webassembly_is_told_so_and_downloads_no_python(host, visit):
    user = visit()
    user.context.add_init_script("delete window.WebAssembly")
    expect(user.open().page.get_by_text("cannot run the games")).to_be_visible()
    user.tap("OK")
    user.page.get_by_role("link", name="Learn to play").first.click()
    expect(user.line).to_be_visible()
    assert [path for path in host.asked if "pyodide" in path] == []


def test_it_can_be_installed_with_its_own_icon(browser, host, visit, tmp_path):
    user = visit(using=Profile(browser.browser_type, tmp_path)).first_visit()
    tools = user.context.new_cdp_session(user.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert errors == []
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)

    user.page.evaluate("""() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'),
        { prompt: async () => (window.prompted = true) }))""")
    user.button("Install").click(**STARTED)
    assert user.page.evaluate("window.prompted")
    expect(user.button("Install")).to_have_count(0)


def test_an_update_waits_for_the_home_page_and_then_moves_every_tab(host, visit):
    newer = built_site()  # it differs in its relays
    player = visit().first_visit().deal("dintao")
    player.wait_for_turn()
    host.folder, host.asked[:] = newer, []
    host.busy[next(newer.glob("assets/page-*")).name] = 1

    home = player.new_tab().open()
    expect(home.button("Update")).to_be_visible(**STARTED)
    assert [path for path in host.asked if path.endswith(".wasm")] == []
    host.stop()
    new_policy = f'meta[content*="{RELAY}"]'
    expect(home.open().page.locator(new_policy)).to_have_count(0)
    expect(player.button("Update")).to_have_count(0)
    audit(home)

    with player.page.expect_event("load"):
        home.tap("Update")
    expect(home.page.locator(new_policy)).to_have_count(1)
    player.wait_for_table()
    player.play_on(3)
    expect(player.page.locator(new_policy)).to_have_count(1)

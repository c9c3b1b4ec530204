"""The first download, the home screen, updates, and browsers that cannot run Python."""

import os
import subprocess
import threading

from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.pages import ROOT
from tests.site import sizes
from tests.site.app_user import CACHED, STARTED, Profile

DOWNLOADS = "https://example.org/renao/releases"


def test_the_rules_can_be_read_and_a_game_asked_for_while_python_downloads(host, visit):
    host.held["pyodide.asm.wasm"] = arrival = threading.Event()
    user = visit().open()
    page = user.page
    bar = page.get_by_role("progressbar", name="Downloading")
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    audit(user)
    page.get_by_role("link", name="Rules").first.click()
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


def test_an_update_waits_for_the_home_page_and_then_moves_every_tab(host, visit, tmp_path):
    build = ["npm", "run", "--silent", "site", "--", "--outDir", tmp_path, "--logLevel", "error"]
    env = os.environ | {"RENAO_DOWNLOADS": DOWNLOADS}
    subprocess.run(build, cwd=ROOT / "web", env=env, check=True)
    player = visit().first_visit().deal("dintao")
    player.wait_for_turn()
    host.folder, host.asked[:] = tmp_path, []

    home = player.new_tab().open()
    expect(home.button("Update")).to_be_visible(**STARTED)
    assert [path for path in host.asked if path.endswith(".wasm")] == []
    host.stop()
    new_link = f'a[href="{DOWNLOADS}"]'
    expect(home.open().page.locator(new_link)).to_have_count(0)
    expect(player.button("Update")).to_have_count(0)
    audit(home)

    with player.page.expect_event("load"):
        home.tap("Update")
    expect(home.page.locator(new_link)).to_have_count(1)
    player.wait_for_table()
    player.play_on(3)
    player.tap("Menu")
    expect(player.page.locator(new_link)).to_have_count(1)

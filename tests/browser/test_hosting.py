"""A club's server as its members see it: through nginx, under a sub-path, with TLS."""

from playwright.sync_api import expect

from renao.server.api.pages import CLIENT
from tests.browser.visitor import LAPTOP, play
from tests.nginx import NginxSite
from tests.serving import seed_table, wait_until
from tests.tables.direct_table import three_players


def test_a_turn_a_hint_and_a_review_through_nginx(visit, tmp_path):
    with NginxSite(tmp_path, path="/cards/") as proxy:
        host = visit(proxy.url, size=LAPTOP, ignore_https_errors=True)
        code = host.open_table("Dintao", "Ann")
        link = host.page.get_by_label("The table's link", exact=True).input_value()
        assert link == f"{proxy.url}?t={code}"
        friend = visit(ignore_https_errors=True).join(link.replace("/?", "?"), "阿明")
        host.choose("Bots' pace", "Fast")
        host.page.get_by_role("combobox", name="Who starts").select_option(label="Ann")
        host.tap("Deal")
        host.tap("Hint")
        expect(host.page.locator(".hints li button").first).to_contain_text("%")
        play([host, friend], until=friend.page.locator(".prompt.mine").is_visible)

        code, tokens = seed_table(tmp_path, three_players())
        host.sit(code, tokens[0])
        host.page.get_by_role("link", name="Review the game").click()
        under_way = host.page.locator('progress:not([value="0"]):not([value="1"])')
        expect(under_way).to_be_visible()  # so nginx is not holding the events back


def test_the_client_has_no_inline_style_and_the_policy_would_refuse_one(visit):
    """Svelte writes one for `<Component --name=...>`, and the element then loses its layout."""
    styled = [path.name for path in CLIENT.rglob("*.js") if b' style="' in path.read_bytes()]
    assert [name for name in styled if not name.startswith("workbooks-")] == []  # Excel's XML
    visitor = visit().open()
    visitor.page.evaluate("""document.body.insertAdjacentHTML('beforeend', '<p style="top: 0">')""")
    wait_until(lambda: visitor.page.title() and visitor.faults, "the complaint")
    assert "Content Security Policy" in visitor.faults.pop()
    visitor.faults.clear()

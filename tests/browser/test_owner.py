"""The owner's browser: how it gets its key, and the switch for phones."""

from playwright.sync_api import expect

from renao.cli.owner import open_browser, owner_url
from tests.serving import Server


def test_the_owner_is_known_in_each_tab_and_after_a_restart(visit, tmp_path, monkeypatch):
    with Server(tmp_path) as server:
        host = visit(server.url, owner=False)
        code = host.open_table("Dintao", "Ann")
        expect(host.page.get_by_text("go to the terminal")).to_be_visible()
        expect(host.page.locator(".code")).to_have_text(code)

        tab = host.open_page()
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setattr("webbrowser.open", tab.goto)
        open_browser(owner_url(server.url, server.owner_keys[server.url]), tmp_path)
        expect(tab).to_have_url(server.url)
        host.tap("Let phones join")
        link = host.page.get_by_label("The table's link", exact=True)
        phone = visit().join(link.input_value(), "Bo")

        tab.goto(f"{server.url}#owner=123")
        expect(tab.get_by_text("cut short or out of date").first).to_be_visible()
        expect(tab).to_have_url(server.url)

        server.restart()
        notice = f"Phones were let in again, to finish {code}."
        assert notice in server.output
        expect(host.page.get_by_text(notice)).to_be_visible()
        tab.reload()
        expect(tab.get_by_text(notice)).to_be_visible()
        tab.get_by_role("button", name="Stop letting phones in").click()
        expect(host.button("Let phones join")).to_be_visible()
        expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()

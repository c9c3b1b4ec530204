"""What hosts and guests do, and what a test can see of their connections."""

import contextlib
import json

from playwright.sync_api import expect

from tests.site.app_user import STARTED

# `window.connections` has every one that the page has made.
COUNT_CONNECTIONS = """{
    window.connections = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(...parts) { super(...parts); connections.push(this); }
    };
}"""
CONNECTED = "connections.filter((each) => each.connectionState === 'connected').length"


def let_phones_join(host):
    """Returns the link."""
    host.button("Let phones join").click(**STARTED)
    return host.page.get_by_label("The table's link", exact=True).input_value()


def invite(host, game="Dintao", name="Ann"):
    host.first_visit().open_table(game, name)
    return let_phones_join(host)


def code_in(link):
    return link.partition("t=")[2].partition("#")[0]


def type_code(guest, code):
    guest.page.get_by_label("Have a table code?").fill(code)
    guest.tap("Join")
    return guest


def comparison_on(visitor):
    return visitor.page.locator(".comparison").inner_text()


def saved(visitor, key):
    return json.loads(visitor.page.evaluate(f"localStorage['renao.{key}']"))


def says(visitor, text):
    return expect(visitor.page.get_by_text(text).first)


@contextlib.contextmanager
def frozen(visitor):
    """As a phone leaves a tab that is out of sight. Nothing can be asked of it meanwhile."""
    tools = visitor.context.new_cdp_session(visitor.page)
    # Playwright's pages all count as in sight, so Chromium would not freeze one.
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    yield
    tools.detach()

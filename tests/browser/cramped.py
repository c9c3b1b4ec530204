"""The least room that a page gets: the smallest phone, with zhuyin and Large text."""

import json

from playwright.sync_api import expect

from tests.browser.test_screen_fit import SETTLED, SMALLEST, TELL_OF_SETTINGS


def cramped(visitor):
    """Yields with the phone upright, and then on its side."""
    page = visitor.page
    settings = {"language": "zh-Hant", "readings": True, "largeText": True}
    page.evaluate(TELL_OF_SETTINGS, json.dumps(settings))
    expect(page.locator("html[lang=zh-Hant][data-readings][data-large-text]")).to_have_count(1)
    for width, height in SMALLEST:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        yield

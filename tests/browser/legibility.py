"""Whether the words on a page can be read."""

from playwright.sync_api import Page

from tests.browser.page_scripts import page_script

_FAULTS = page_script("legibility.js")


def illegible(page: Page, root: str = ".stage", but: tuple[str, ...] = ()) -> list[str]:
    """The text under `root` that is too small, cut off, covered, squeezed or off the screen.

    Text in a drawing is judged only once the page is painted (`visitor.PAINT`).
    """
    return page.evaluate(_FAULTS, [root, ", ".join([".unseen", *but])])

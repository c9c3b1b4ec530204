"""Whether the words on a page can be read."""

from pathlib import Path

from playwright.sync_api import Page

_FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def illegible(page: Page, root: str = ".stage", but: tuple[str, ...] = ()) -> list[str]:
    """The text under `root` that is too small, cut off, covered, squeezed or off the screen.

    Text in a drawing is judged only once the page is painted (`visitor.PAINT`).
    """
    return page.evaluate(_FAULTS, [root, ", ".join([".unseen", *but])])

"""What every page owes to small screens, fingers and screen readers."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.needs import need_node

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
TOUCH = 44

# Most of a table's elements are the shapes in its drawings, where axe has nothing to judge. They
# would double its time, so they wait outside.
SERIOUS = """async () => {
    const drawings = [...document.querySelectorAll('svg:not(svg *)')]
        .filter(drawing => !drawing.textContent.trim())
        .filter(drawing => !drawing.querySelector('a, [role], [tabindex]'))
        .map(drawing => [drawing, new DocumentFragment()]);
    for (const [drawing, shapes] of drawings) shapes.append(...drawing.childNodes);
    (window.unpainted ?? {}).disabled = true; // or axe would pass over the colours
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    (window.unpainted ?? {}).disabled = false;
    for (const [drawing, shapes] of drawings) drawing.append(shapes);
    return violations
        .filter(found => ['serious', 'critical'].includes(found.impact))
        .flatMap(found => found.nodes.map(node => [found.id, node.html, node.failureSummary]));
}"""
# A button in the troupe guide is stretched over its whole row.
TOO_SMALL = f"""() => [...document.querySelectorAll('button, a, select, summary, input')]
    .filter(each => !each.matches('.unseen'))
    .map(each => [each, each.closest('[aria-label="Troupe guide"] > li') ?? each])
    .map(([each, target]) => [each.outerHTML.slice(0, 120), target.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0 && Math.min(box.width, box.height) < {TOUCH - 0.1})"""
SCROLLING = """() => [...document.querySelectorAll('html, .board :not(.text)')]
    .filter(each => each.matches('html') || getComputedStyle(each).overflowY === 'auto')
    .filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map(each => each.className || each.tagName)"""


def audit(visitor):
    """Nothing serious for axe, nothing too small for a finger, and nothing off the side."""
    need_node()
    page = visitor.page
    expect(page.locator("main").first).to_be_visible()
    expect(page.get_by_text(re.compile("Connecting…|One moment…"))).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    assert not (found := page.evaluate(SERIOUS)), found
    assert not (found := page.evaluate(TOO_SMALL)), found
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

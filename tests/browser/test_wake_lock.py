"""The screen stays on at a table or a meetup. `ui/wake-lock.test.ts` has the details."""

from tests.browser.meetups import open_event

# Chromium has none to give without a screen.
WAKE_LOCK = """window.held = 0;
Object.defineProperty(navigator, 'wakeLock', { value: {
    request: async () => (held++, { release: async () => held-- }),
} })"""


def test_the_screen_is_kept_on_at_a_table_and_an_event_but_not_at_home(visit):
    host = visit()
    host.context.add_init_script(WAKE_LOCK)
    for arrive in (lambda: host.open_table("Dintao", "Ann"), lambda: open_event(host)):
        arrive()
        expect_held(host, 1)
        host.page.get_by_role("link", name="Home").click()
        expect_held(host, 0)


def expect_held(visitor, count):
    visitor.page.wait_for_function("count => held === count", arg=count)

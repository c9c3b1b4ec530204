"""A visitor to the web app, and a look into what their browser has stored."""

from playwright.sync_api import expect

from tests.browser.visitor import CHROMIUM_FLAGS, Visitor, play
from tests.needs import need_chromium
from tests.serving import WAIT_SECONDS

STARTED = {"timeout": WAIT_SECONDS * 1000}  # for what has to wait for Python
CACHED = "Renao now works without a network."
SMALLEST_TABLE = {"dintao": "2", "ali": "3"}

READ_ALL = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open('renao'))).target.result;
    const store = database.transaction('entries').objectStore('entries');
    const indexes = [...store.indexNames].map((name) => [name, store.index(name).keyPath]);
    const entries = (await done(store.getAll())).target.result;
    database.close();
    return { version: database.version, stores: [...database.objectStoreNames],
        keyPath: store.keyPath, indexes: Object.fromEntries(indexes), entries };
}"""
WRITE_ALL = """async ({ version, keyPath, indexes, entries }) => {
    const opening = indexedDB.open('renao', version);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore('entries', { keyPath });
        for (const index of Object.entries(indexes)) store.createIndex(...index);
        for (const entry of entries) store.add(entry);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


class Profile:
    """In place of a browser, for a visitor with the whole of Chromium, and a profile on disk."""

    def __init__(self, chromium, folder):
        self._chromium, self._folder = chromium, folder

    def new_context(self, **how):
        return self._chromium.launch_persistent_context(
            self._folder, executable_path=need_chromium(), args=CHROMIUM_FLAGS, **how
        )


class AppUser(Visitor):
    def first_visit(self):
        expect(self.open().page.get_by_text(CACHED)).to_be_visible(**STARTED)
        return self

    def deal(self, game, opponent="Mango"):
        """From the home page, a game against as few bots as it allows, at their fastest."""
        self.page.locator(f'a[href$="page=bots&game={game}"]').click()
        self.choose("Players, with you", SMALLEST_TABLE[game])
        self.page.get_by_role("button", name=opponent).click()
        self.choose("Bots' pace", "Fast")
        self.tap("Deal")
        self.wait_for_table()
        return self

    def wait_for_table(self):
        expect(self.line).to_be_visible(**STARTED)

    def wait_for_turn(self):
        play([self], until=self.button("Hint").is_visible)

    def reload(self):
        self.page.reload()
        self.wait_for_table()

    def new_tab(self):
        """Of the same browser. Its faults count as this one's."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other.page = other.open_page()
        return other

    def next_thing(self, first=False):
        self.page.bring_to_front()  # a tab behind another draws too seldom to be tapped
        return super().next_thing(first)

    def stored(self):
        return self.page.evaluate(READ_ALL)

    def play_on(self, entries, *others):
        """Until the log has that many more."""
        length = len(self.stored()["entries"]) + entries
        play([self, *others], until=lambda: len(self.stored()["entries"]) >= length)

    def restore(self, saved):
        """Fill a new browser's storage as an earlier version left it."""
        self.page.goto(self.url + "favicon.svg")
        self.page.evaluate(WRITE_ALL, saved["indexedDB"])
        self.page.evaluate(
            "items => void Object.assign(localStorage, items)", saved["localStorage"]
        )
        return self

"""The `MeetupStore` of tables and meetups, over the browser's IndexedDB."""

from collections.abc import Callable, Mapping, Sequence

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from renao.rooms.names import is_meetup_code, is_table_code
from renao.rooms.store import Damaged, EntryRow, Taken, Unavailable, Unsure
from renao.web_app.bridge import Database
from renao.web_app.tabs import Tabs

_ROWS = TypeAdapter(list[tuple[int, float, str]])
_FAILURES = {"taken": Taken, "unavailable": Unavailable, "unsure": Unsure}


class BrowserStore:
    def __init__(self, database: Database, tabs: Tabs) -> None:
        self.peers = tabs
        self._database = database

    async def append(self, code: str, rows: Sequence[EntryRow]) -> None:
        await self.append_all({code: rows})

    async def append_all(self, logs: Mapping[str, Sequence[EntryRow]]) -> None:
        outcome = await self._database.append(to_json(logs).decode())
        if outcome != "stored":
            raise _FAILURES[outcome]
        for code, rows in logs.items():
            self.peers.announce_entry(code, rows[-1].number)

    async def erase(self, codes: Sequence[str]) -> None:
        if not await self._database.erase(to_json(codes).decode()):
            raise Unavailable
        for code in codes:
            self.peers.announce_erasure(code)

    async def scrub(self, *, only_remains: bool = False) -> None:
        """A page cannot reach the browser's files, which the browser compacts when it likes."""

    async def read(self, code: str, after: int = 0) -> list[EntryRow]:
        rows = _available(await self._database.read(code, after))
        try:
            return [EntryRow(*row) for row in _ROWS.validate_json(rows)]
        except ValidationError as error:
            raise Damaged from error

    async def newest(self, limit: int) -> list[str]:
        return (await self._codes(is_table_code))[:limit]

    async def newest_meetups(self, limit: int) -> list[str]:
        return (await self._codes(is_meetup_code))[:limit]

    async def meetups_with(self, body: str) -> list[str]:
        codes = to_json(await self._codes(is_meetup_code)).decode()
        return list(from_json(_available(await self._database.having(codes, body))))

    async def check(self) -> None:
        await self.newest(1)

    async def _codes(self, is_wanted: Callable[[str], bool]) -> list[str]:
        return list(filter(is_wanted, from_json(_available(await self._database.newest()))))


def _available(answer: str | None) -> str:
    if answer is None:
        raise Unavailable
    return answer

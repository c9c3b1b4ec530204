"""A table in memory, with those who are looking at it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from renao.tables import entries
from renao.tables.entries import Entry
from renao.tables.errors import refused
from renao.tables.hinting import Hinter
from renao.tables.store import Row, Store, Taken, Unavailable
from renao.tables.table import Table
from renao.tables.thinking.minds import Minds

_RECENT_REACTIONS = 8


@dataclass(frozen=True)
class Reaction:
    player: int
    name: str


@dataclass(eq=False)
class Watcher:
    """A connection. It is told only that something changed, so a slow one queues up nothing."""

    member: int | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    reactions: deque[Reaction] = field(default_factory=lambda: deque(maxlen=_RECENT_REACTIONS))


def rows_for(log: Sequence[Entry], after: int) -> list[Row]:
    now = time.time()
    return [Row(number, now, entries.write(entry)) for number, entry in enumerate(log, after + 1)]


class Room:
    def __init__(self, code: str, store: Store, minds: Minds) -> None:
        self.table = Table(code)
        self.minds = minds
        self.hinter = Hinter(self.table, minds)
        self.watchers: set[Watcher] = set()
        self.changed = asyncio.Event()  # for the steward
        self.loaded_at = time.time()
        self.hurried = False  # bots play at once, until a person has a choice to make
        self._left_at: dict[int, float] = {}
        self._store = store
        self._writing = asyncio.Lock()
        self._commits: set[asyncio.Task[None]] = set()

    async def catch_up(self) -> None:
        try:
            rows = await self._store.read(self.table.code, self.table.length)
        except Unavailable as error:
            raise refused("not-read") from error
        for row in rows:
            try:
                self.table.apply(entries.read(row.body), row.at)
            except (ValueError, LookupError) as error:
                raise refused("damaged", number=row.number) from error
        self.announce()

    async def commit(self, decide: Callable[[Table], Sequence[Entry]]) -> None:
        """Decide, store, and only then adopt and announce. A caller who leaves does not stop it."""
        task = asyncio.create_task(self._commit(decide))
        self._commits.add(task)
        task.add_done_callback(self._forget)
        await asyncio.wait([task])
        task.result()

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._commits.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log a refusal whose asker has gone as a crash

    async def _commit(self, decide: Callable[[Table], Sequence[Entry]]) -> None:
        async with self._writing:
            while log := decide(self.table):
                rows = rows_for(log, self.table.length)
                try:
                    await self._store.append(self.table.code, rows)
                except Taken:  # the log is ahead of us, so decide again on all of it
                    await self.catch_up()
                    continue
                except Unavailable as error:
                    raise refused("not-saved") from error
                for entry, row in zip(log, rows, strict=True):
                    self.table.apply(entry, row.at)
                self.announce()
                return

    def announce(self) -> None:
        self.changed.set()
        for watcher in self.watchers:
            watcher.changed.set()

    def react(self, reaction: Reaction) -> None:
        for watcher in self.watchers:
            watcher.reactions.append(reaction)
            watcher.changed.set()

    def enter(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self.announce()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        if watcher.member is not None:
            self._left_at[watcher.member] = time.time()
        self.announce()

    def present(self) -> set[int]:
        return {watcher.member for watcher in self.watchers if watcher.member is not None}

    def away_since(self, member: int) -> float:
        return self._left_at.get(member, self.loaded_at)

    def deadline(self, seat: int) -> float | None:
        """When a bot stands in for a seat that is waited for. Down time does not count."""
        table = self.table
        if not table.timer or table.match is None or table.match.paused:
            return None
        if table.match.players[seat].bot is not None:
            return None
        return max(table.asked_at[seat], self.loaded_at) + table.timer

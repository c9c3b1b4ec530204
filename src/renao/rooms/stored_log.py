"""A table or a meetup, and its stored log, kept in step."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from pydantic_core import to_json

from renao.core.errors import RenaoError
from renao.rooms.clock import monotonic_at
from renao.rooms.errors import Refused, not_found, not_stored, refused
from renao.rooms.store import Damaged, EntryRow, Store, Taken, Unavailable, Unsure

log = logging.getLogger(__name__)

_ROWS_AT_ONCE = 100  # a long log is read in pieces, so that other tables play on


class LogModel(Protocol):
    """What a log's entries add up to."""

    code: str
    length: int  # of the log

    def apply(self, entry: Any, at: float, monotonic: float, /) -> None: ...

    def check_after(self, entry: Any, /) -> None:
        """Raises `ValueError` for what no command leaves behind, but a damaged entry could."""

    def knows(self, token: str) -> bool: ...


Model = TypeVar("Model", bound=LogModel)
Entry = TypeVar("Entry")
Decide = Callable[[Model], Sequence[Entry]]


def write_entry(entry: object) -> str:
    return to_json(vars(entry)).decode()


def rows_for(added: Sequence[object], after: int) -> list[EntryRow]:
    now = time.time()
    return [
        EntryRow(number, now, write_entry(entry)) for number, entry in enumerate(added, after + 1)
    ]


class StoredLog(Generic[Model, Entry]):
    """The model holds what is stored and nothing else, though it may not hold all of it yet."""

    def __init__(self, model: Model, read: Callable[[str], Entry], store: Store) -> None:
        self.model = model
        self.on_change: Callable[[], None] = lambda: None
        self.is_behind = False  # there is reason to think that the stored log is longer
        self.failure: Refused | None = None  # why the table cannot be trusted any more
        self._store = store
        self._read_entry = read
        self._last: EntryRow | None = None
        self._saving: asyncio.Future[None] | None = None
        self._saving_to = 0
        self._is_closed = False

    @property
    def is_saving(self) -> bool:
        return self._saving is not None

    def lacks(self, number: int) -> bool:
        return number > max(self.model.length, self._saving_to)

    async def load(self) -> None:
        rows = await self._read(0)
        if not rows:
            raise not_found(self.model.code)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            self._replay(rows[start : start + _ROWS_AT_ONCE])
            await asyncio.sleep(0)

    async def catch_up(self) -> None:
        """The last entry is read again: a log that was deleted or restored must not be added to."""
        self.check()
        last, self.is_behind = self._last, False
        assert last is not None
        try:
            rows = await self._read(last.number - 1)
        except BaseException:
            self.is_behind = True
            raise
        self.check()
        if rows[:1] != [last]:
            raise self.fail(refused("replaced"))
        if news := [row for row in rows if row.number > self.model.length]:
            self._replay(news)
            self.on_change()

    async def commit(self, decide: Decide[Model, Entry]) -> None:
        """Decide, store, and only then apply. What is being stored outlives a caller who leaves."""
        is_sure = self._store.peers is None  # that no other server knows better
        while True:
            if self.is_behind:
                await self._catch_up_to_write()
            try:
                if self._saving is not None:
                    await self._wait_for(self._saving)
                elif added := self._decide(decide, is_sure):
                    return await self._save(added)
                elif is_sure:
                    return None
                else:
                    await self._catch_up_to_write()
                    is_sure = True
            except Taken:  # another server was first, so decide again with its entries
                await self._catch_up_to_write()
            except Damaged:
                raise self._damaged(self.model.length) from None
            except Unavailable as error:
                raise not_stored(error) from error

    async def close(self) -> None:
        """Refuse every commit from now on, and wait for any that is being stored."""
        self._is_closed = True
        if self._saving is not None:
            await asyncio.wait([self._saving])

    def check(self) -> None:
        if self.failure is not None:
            raise type(self.failure)(self.failure.reason)

    def fail(self, failure: Refused) -> Refused:
        self.failure = failure
        self.on_change()
        return failure

    def _decide(self, decide: Decide[Model, Entry], is_sure: bool) -> Sequence[Entry]:
        """A refusal may only mean that the asker has heard of an entry before this server has."""
        self.check()
        if self._is_closed:
            raise not_found(self.model.code)
        try:
            return decide(self.model)
        except RenaoError:
            if is_sure:
                raise
            return []

    async def _catch_up_to_write(self) -> None:
        try:
            await self.catch_up()
        except Refused as error:
            if isinstance(error.__cause__, Unavailable):
                raise refused("not-saved") from error.__cause__
            raise

    async def _wait_for(self, saving: asyncio.Future[None]) -> None:
        """Those in the queue share a failure, rather than each waiting in turn to meet it."""
        if saving.done():
            await asyncio.sleep(0)  # it is about to be applied
        try:
            await asyncio.shield(saving)
        except Unsure as error:
            raise Unavailable from error

    def _save(self, added: Sequence[Entry]) -> asyncio.Future[None]:
        """Whoever awaits it wakes before the watchers, so their snapshot goes with their reply."""
        rows = rows_for(added, self.model.length)
        self._saving = asyncio.ensure_future(self._append(added, rows))
        self._saving_to = rows[-1].number
        saved = asyncio.shield(self._saving)
        self._saving.add_done_callback(partial(self._apply_saved, added, rows))
        return saved

    def _append(self, added: Sequence[Entry], rows: list[EntryRow]) -> Awaitable[None]:
        """A subclass may store more in the same transaction."""
        return self._store.append(self.model.code, rows)

    def _apply_saved(
        self, added: Sequence[Entry], rows: list[EntryRow], saving: asyncio.Future[None]
    ) -> None:
        self._saving, self._saving_to = None, 0
        if saving.cancelled() or saving.exception() is not None:
            self.is_behind = True  # it may be there after all, or another server's in its place
        elif rows[0].number > self.model.length:  # unless a read brought them first
            try:
                for entry, row in zip(added, rows, strict=True):
                    self.model.apply(entry, row.at, time.monotonic())
            except Exception:
                log.exception("table %s could not apply its own entry", self.model.code)
                self._damaged(self.model.length)
            self._last = rows[-1]
        self.on_change()

    async def _read(self, after: int) -> list[EntryRow]:
        try:
            return await self._store.read(self.model.code, after)
        except Damaged:
            raise self._damaged(after + 1) from None
        except Unavailable as error:
            raise refused("not-read") from error

    def _replay(self, rows: list[EntryRow]) -> None:
        """Anything at all may be in a damaged row, so any exception at all may come of it."""
        for row in rows:
            number = self.model.length + 1
            try:
                if row.number != number or not math.isfinite(row.at):
                    raise ValueError
                entry = self._read_entry(row.body)
                self.model.apply(entry, row.at, monotonic_at(row.at))
                self.model.check_after(entry)
            except Exception as error:
                raise self._damaged(number) from error
            self._last = row

    def _damaged(self, number: int) -> Refused:
        log.warning("table %s is damaged at entry %d", self.model.code, number)
        return self.fail(refused("damaged", number=number))

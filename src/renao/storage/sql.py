"""The table logs, as rows of one SQL table."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, insert, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from renao.storage.schema import entries
from renao.tables.store import Row, Taken, Unavailable

T = TypeVar("T")


class SqlStore:
    """All work is done on one thread: SQLite has one writer, and the event loop never waits."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    async def append(self, code: str, rows: Sequence[Row]) -> None:
        values = [{"code": code, **row._asdict()} for row in rows]
        await self._run(lambda connection: connection.execute(insert(entries), values))

    async def read(self, code: str, after: int = 0) -> list[Row]:
        query = (
            select(entries.c.number, entries.c.at, entries.c.body)
            .where(entries.c.code == code, entries.c.number > after)
            .order_by(entries.c.number)
        )
        return await self._run(lambda connection: [Row(*row) for row in connection.execute(query)])

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, in_transaction)
        except IntegrityError as error:
            raise Taken from error
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error

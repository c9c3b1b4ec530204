"""How servers that share a PostgreSQL hear of each other, over one connection each.

A server is known by that connection's process id, and is alive while the connection holds its
advisory lock. It has a row in `visits` for each table that it has in memory, and the oldest row
for a table is its keeper's. No game depends on this being right: the log's unique key settles
any race, so two keepers would only waste work.
"""

import asyncio
import contextlib
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import orjson
import psycopg

from renao.storage.database import first_line
from renao.storage.postgres import DELETED, GREW, LOCKS, Postgres, connect, execute
from renao.tables.store import Audience, Company, Unavailable, Visit

log = logging.getLogger(__name__)

_VISITED = "renao_visited"  # a channel, for the codes of tables whose visits have changed
_NOTED = "renao_noted"  # another, for "CODE NOTE"

_LEASE_SECONDS = 6  # a server that is silent for this long is given up for dead
_HEARTBEAT_SECONDS = 1
_LISTEN_SECONDS = 0.03  # at a stretch, and so the longest that news waits to be sent
_RETRY_SECONDS = 0.5

_GREETING = f"""
    SET idle_session_timeout = '{_LEASE_SECONDS}s';
    SET synchronous_commit = off;
    SELECT pg_advisory_lock({LOCKS}, pg_backend_pid());
    DELETE FROM visits WHERE server = pg_backend_pid();
    LISTEN {GREW}; LISTEN {DELETED}; LISTEN {_VISITED}; LISTEN {_NOTED}
"""
_ANNOUNCE = f"SELECT pg_notify('{_VISITED}', code) FROM changed"
_VISIT = f"""
    WITH changed AS (
        INSERT INTO visits (code, server, since, body)
        SELECT code, pg_backend_pid(), extract(epoch FROM now()), body
        FROM unnest(?::text[], ?::text[]) AS given (code, body)
        ON CONFLICT (code, server) DO UPDATE SET body = excluded.body RETURNING code
    ) {_ANNOUNCE}
"""
_LEAVE = f"""
    WITH changed AS (
        DELETE FROM visits WHERE server = pg_backend_pid() AND code = ANY(?) RETURNING code
    ) {_ANNOUNCE}
"""
_BURY_THE_DEAD = f"""
    WITH changed AS (
        DELETE FROM visits WHERE server NOT IN (
            SELECT pid FROM pg_locks
            WHERE locktype = 'advisory' AND classid = {LOCKS} AND objid = pid AND database = (
                SELECT oid FROM pg_database WHERE datname = current_database()
            )
        ) RETURNING code
    ) {_ANNOUNCE}
"""
_TELL = f"SELECT pg_notify('{_NOTED}', note) FROM unnest(?::text[]) AS note"
_COMPANY = """
    SELECT code, server = pg_backend_pid(), body FROM visits
    WHERE code = ANY(?) ORDER BY since, server
"""


@dataclass
class _Outbox:
    visits: dict[str, Visit | None] = field(default_factory=dict)  # None to leave
    notes: list[str] = field(default_factory=list)
    asked: set[str] = field(default_factory=set)  # tables whose company is wanted


@dataclass
class _Inbox:
    heard: list[psycopg.Notify]
    companies: dict[str, Company]


class _Line:
    """The connection, for one thread. Unlike a session it never reconnects unnoticed."""

    def __init__(self, database: Postgres) -> None:
        self._database = database
        self._connection: psycopg.Connection[Any] | None = None
        self._beat_at = 0.0

    def open(self) -> None:
        self.close()
        self._connection, self._beat_at = connect(self._database), 0.0
        execute(self._connection, _GREETING)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def exchange(self, outbox: _Outbox) -> _Inbox:
        connection = self._connection
        assert connection is not None
        if time.monotonic() - self._beat_at > _HEARTBEAT_SECONDS:
            self._beat_at = time.monotonic()
            execute(connection, _BURY_THE_DEAD)
        here = {code: orjson.dumps([*v]).decode() for code, v in outbox.visits.items() if v}
        if here:
            execute(connection, _VISIT, [[*here], [*here.values()]])
        if left := outbox.visits.keys() - here.keys():
            execute(connection, _LEAVE, [[*left]])
        if outbox.notes:
            execute(connection, _TELL, [outbox.notes])
        asked = [*outbox.asked, *here]
        companies = _companies(execute(connection, _COMPANY, [asked])) if asked else {}
        try:
            me = connection.info.backend_pid
            heard = connection.notifies(timeout=0 if asked else _LISTEN_SECONDS, stop_after=1)
            return _Inbox([n for n in heard if (n.channel, n.pid) != (_NOTED, me)], companies)
        except psycopg.Error as error:
            raise Unavailable(str(error)) from error


def _companies(rows: list[tuple[str, bool, str]]) -> dict[str, Company]:
    companies: dict[str, Company] = {}
    for code, is_mine, body in rows:
        visit = Visit(*orjson.loads(body))
        members, keeper = companies.get(code) or (frozenset(), None if is_mine else visit)
        companies[code] = Company(members if is_mine else members.union(visit.members), keeper)
    return companies


class PostgresPeers:
    def __init__(self, database: Postgres) -> None:
        self.is_cut_off = False
        self._line = _Line(database)
        self._thread = ThreadPoolExecutor(1, "peers")
        self._visits: dict[str, tuple[Audience, Visit]] = {}
        self._strangers: dict[str, asyncio.Event] = {}  # tables yet to hear of their company
        self._outbox = _Outbox()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while True:
                try:
                    await loop.run_in_executor(self._thread, self._line.open)
                    self._begin()
                    while True:
                        outbox, self._outbox = self._outbox, _Outbox()
                        exchange = self._line.exchange
                        self._deliver(await loop.run_in_executor(self._thread, exchange, outbox))
                except Exception as error:
                    self._lose_touch(error)
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._thread.submit(self._line.close)

    def close(self) -> None:
        self._thread.shutdown()

    def visit(self, code: str, audience: Audience, visit: Visit) -> None:
        if code not in self._visits and not self.is_cut_off:
            self._strangers[code] = asyncio.Event()
        self._visits[code] = audience, visit
        self._outbox.visits[code] = visit

    def leave(self, code: str) -> None:
        self._visits.pop(code, None)
        self._outbox.visits[code] = None
        self._introduce(code)

    def tell(self, code: str, note: str) -> None:
        if not self.is_cut_off:
            self._outbox.notes.append(f"{code} {note}")

    async def introduced(self, code: str) -> None:
        if code in self._strangers:
            await self._strangers[code].wait()

    def _introduce(self, code: str) -> None:
        if code in self._strangers:
            self._strangers.pop(code).set()

    def _begin(self) -> None:
        """It is listening now, so whatever it missed can be read."""
        if self.is_cut_off:
            log.warning("in touch with the other servers again")
        self.is_cut_off = False
        self._outbox = _Outbox({code: visit for code, (_, visit) in self._visits.items()})
        for audience, _ in self._visits.values():
            audience.fall_behind()

    def _lose_touch(self, error: Exception) -> None:
        self._outbox = _Outbox()
        if self.is_cut_off:
            return
        self.is_cut_off = True
        is_bug = not isinstance(error, Unavailable)
        log.warning("out of touch with the other servers: %s", first_line(error), exc_info=is_bug)
        for code, (audience, _) in self._visits.items():
            audience.lose_touch()
            self._introduce(code)

    def _deliver(self, inbox: _Inbox) -> None:
        for code, company in inbox.companies.items():
            if code in self._visits:
                self._visits[code][0].hear_of_company(company)
                self._introduce(code)
        for notice in inbox.heard:
            code, _, rest = notice.payload.partition(" ")
            if code in self._visits:
                with contextlib.suppress(ValueError):  # anyone may say anything on a channel
                    self._hear(notice.channel, code, rest)

    def _hear(self, channel: str, code: str, rest: str) -> None:
        audience, _ = self._visits[code]
        if channel == GREW:
            audience.hear_of_entry(int(rest))
        elif channel == DELETED:
            audience.fall_behind()
        elif channel == _NOTED:
            audience.hear_note(rest)
        else:
            self._outbox.asked.add(code)

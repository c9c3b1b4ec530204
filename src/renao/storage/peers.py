"""How servers that share a PostgreSQL hear of each other, over one connection each.

A server is known by that connection's process id, and is alive while the connection holds its
advisory lock. It has a row in `visits` for each table that it has in memory, and the oldest row
for a table is its leader's. No game depends on this being right: the log's unique key settles
any race, so two leaders would only waste work.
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

from renao.rooms.store import PeerListener, PeerState, Unavailable, Visit
from renao.storage.calls import NotifyCalls
from renao.storage.database import first_line
from renao.storage.postgres import DELETED, GREW, LOCKS, Postgres, connect, execute

log = logging.getLogger(__name__)

_VISITED = "renao_visited"  # a channel, for the codes of tables whose visits have changed
_NOTED = "renao_noted"  # another, for "CODE NOTE"

_LEASE_SECONDS = 6  # a server that is silent for this long is given up for dead
_HEARTBEAT_SECONDS = 1
_LISTEN_SECONDS = 0.03  # at a stretch, and so the longest that news waits to be sent
_RETRY_SECONDS = 0.5

_SETUP = f"""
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
_REMOVE_DEAD_SERVERS = f"""
    WITH changed AS (
        DELETE FROM visits WHERE server NOT IN (
            SELECT pid FROM pg_locks
            WHERE locktype = 'advisory' AND classid = {LOCKS} AND objid = pid AND database = (
                SELECT oid FROM pg_database WHERE datname = current_database()
            )
        ) RETURNING code
    ) {_ANNOUNCE}
"""
_NOTIFY = "SELECT pg_notify(channel, note) FROM unnest(?::text[], ?::text[]) AS n (channel, note)"
_PEER_STATES = """
    SELECT code, server = pg_backend_pid(), body FROM visits
    WHERE code = ANY(?) ORDER BY since, server
"""


@dataclass
class _Outbox:
    visits: dict[str, Visit | None] = field(default_factory=dict)  # None to leave
    notes: list[tuple[str, str]] = field(default_factory=list)  # channels and payloads
    asked: set[str] = field(default_factory=set)  # tables whose peer state is wanted


@dataclass
class _Inbox:
    heard: list[psycopg.Notify]
    peer_states: dict[str, PeerState]


class _NotifyConnection:
    """The connection, for one thread. Unlike a session it never reconnects unnoticed."""

    def __init__(self, database: Postgres, own_channel: str) -> None:
        self._database = database
        self._own_channel = own_channel
        self._connection: psycopg.Connection[Any] | None = None
        self._beat_at = 0.0

    def open(self) -> None:
        self.close()
        self._connection, self._beat_at = connect(self._database), 0.0
        execute(self._connection, f"{_SETUP}; LISTEN {self._own_channel}")

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()

    def exchange(self, outbox: _Outbox) -> _Inbox:
        connection = self._connection
        assert connection is not None
        if time.monotonic() - self._beat_at > _HEARTBEAT_SECONDS:
            self._beat_at = time.monotonic()
            execute(connection, _REMOVE_DEAD_SERVERS)
        here = {code: orjson.dumps([*v]).decode() for code, v in outbox.visits.items() if v}
        if here:
            execute(connection, _VISIT, [[*here], [*here.values()]])
        if left := outbox.visits.keys() - here.keys():
            execute(connection, _LEAVE, [[*left]])
        if outbox.notes:
            execute(connection, _NOTIFY, [[*column] for column in zip(*outbox.notes, strict=True)])
        asked = [*outbox.asked, *here]
        peer_states = _peer_states(execute(connection, _PEER_STATES, [asked])) if asked else {}
        try:
            me = connection.info.backend_pid
            heard = connection.notifies(timeout=0 if asked else _LISTEN_SECONDS, stop_after=1)
            return _Inbox([n for n in heard if (n.channel, n.pid) != (_NOTED, me)], peer_states)
        except psycopg.Error as error:
            raise Unavailable(str(error)) from error


def _peer_states(rows: list[tuple[str, bool, str]]) -> dict[str, PeerState]:
    peer_states: dict[str, PeerState] = {}
    for code, is_mine, body in rows:
        visit = Visit(*orjson.loads(body))
        first = PeerState(frozenset(), None if is_mine else visit)
        members, leader, _ = peer_states.get(code, first)
        peer_states[code] = PeerState(members if is_mine else members.union(visit.members), leader)
    return peer_states


class PostgresPeers:
    def __init__(self, database: Postgres) -> None:
        self.is_cut_off = False
        self.calls = NotifyCalls(self._notify)
        self._connection = _NotifyConnection(database, self.calls.channel)
        self._thread = ThreadPoolExecutor(1, "peers")
        self._visits: dict[str, tuple[PeerListener, Visit]] = {}
        self._waiting: dict[str, asyncio.Event] = {}  # tables yet to get their peer state
        self._outbox = _Outbox()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while True:
                try:
                    await loop.run_in_executor(self._thread, self._connection.open)
                    self._begin()
                    while True:
                        outbox, self._outbox = self._outbox, _Outbox()
                        exchange = self._connection.exchange
                        self._deliver(await loop.run_in_executor(self._thread, exchange, outbox))
                except Exception as error:
                    self._disconnected(error)
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._thread.submit(self._connection.close)

    def close(self) -> None:
        self._thread.shutdown()

    def visit(self, code: str, listener: PeerListener, visit: Visit) -> None:
        if code not in self._visits and not self.is_cut_off:
            self._waiting[code] = asyncio.Event()
        self._visits[code] = listener, visit
        self._outbox.visits[code] = visit

    def leave(self, code: str) -> None:
        self._visits.pop(code, None)
        self._outbox.visits[code] = None
        self._stop_waiting(code)

    def broadcast(self, code: str, note: str) -> None:
        self._notify(_NOTED, f"{code} {note}")

    async def wait_for_peer_state(self, code: str) -> None:
        if code in self._waiting:
            await self._waiting[code].wait()

    def _notify(self, channel: str, payload: str) -> None:
        if not self.is_cut_off:
            self._outbox.notes.append((channel, payload))

    def _stop_waiting(self, code: str) -> None:
        if code in self._waiting:
            self._waiting.pop(code).set()

    def _begin(self) -> None:
        """It is listening now, so whatever it missed can be read."""
        if self.is_cut_off:
            log.warning("in touch with the other servers again")
        self.is_cut_off = False
        self._outbox = _Outbox({code: visit for code, (_, visit) in self._visits.items()})
        for listener, _ in self._visits.values():
            listener.mark_behind()

    def _disconnected(self, error: Exception) -> None:
        self._outbox = _Outbox()
        if self.is_cut_off:
            return
        self.is_cut_off = True
        is_bug = not isinstance(error, Unavailable)
        log.warning("out of touch with the other servers: %s", first_line(error), exc_info=is_bug)
        for code, (listener, _) in self._visits.items():
            listener.on_disconnect()
            self._stop_waiting(code)

    def _deliver(self, inbox: _Inbox) -> None:
        for code, peer_state in inbox.peer_states.items():
            if code in self._visits:
                self._visits[code][0].on_peer_state(peer_state)
                self._stop_waiting(code)
        for notice in inbox.heard:
            code, _, rest = notice.payload.partition(" ")
            with contextlib.suppress(ValueError):  # anyone may say anything on a channel
                if notice.channel == self.calls.channel:
                    self.calls.on_notification(notice.payload)
                elif code in self._visits:
                    self._dispatch(notice.channel, code, rest)

    def _dispatch(self, channel: str, code: str, rest: str) -> None:
        listener, _ = self._visits[code]
        if channel == GREW:
            listener.on_entry(int(rest))
        elif channel == DELETED:
            listener.mark_behind()
        elif channel == _NOTED:
            listener.on_note(rest)
        else:
            self._outbox.asked.add(code)

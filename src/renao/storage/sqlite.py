"""SQLite: one file, for one server."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError

from renao.core.messages import message
from renao.rooms.store import Damaged, Taken, Unavailable, Unsure
from renao.storage.database import MIGRATION_SECONDS, BadDatabase, Stored, cannot_use, migrate

_LOCKED_SECONDS = 2  # a browser takes 5 s of silence for a dead connection


def uri_of(path: PurePath) -> str:
    """Not `as_uri`, which makes a host of the server in a UNC path: SQLite refuses any host."""
    return f"file:{quote(os.fsencode(path), safe='')}"


class Sqlite:
    # A commit is on the disk when it returns. On macOS, only `fullfsync` empties the drive's cache.
    # What is deleted is overwritten, which only some builds of SQLite do by default.
    _pragmas: tuple[str, ...] = ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON")

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.name = str(path)

    def beside(self, suffix: str) -> Path:
        """One of the database's files, such as `-wal`. SQLite follows a link to place them."""
        return Path(os.path.realpath(self.path) + suffix)

    def uri(self, mode: str) -> str:
        return f"{uri_of(self.path)}?mode={mode}"

    def open(self, mode: str, timeout: float) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.uri(mode),
            timeout=timeout,
            isolation_level=None,
            check_same_thread=False,
            uri=True,
        )
        # Bytes that are not text must spoil one entry, and not the query.
        connection.text_factory = lambda raw: raw.decode(errors="backslashreplace")
        try:
            for pragma in self._pragmas:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextlib.contextmanager
    def connect(self, mode: str = "rw") -> Iterator[Connection]:
        engine = create_engine(
            "sqlite://", creator=lambda: self.open(mode, MIGRATION_SECONDS), poolclass=NullPool
        )
        try:
            with engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            if not isinstance(error.orig, sqlite3.Error):  # it is another database's to explain
                raise
            raise cannot_use(self.name, error.orig) from error

    def prepare(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with contextlib.suppress(FileExistsError):
                self.path.touch(0o600, exist_ok=False)  # it will hold every hand
        except OSError as error:
            raise cannot_use(self.name, error.strerror) from error
        self._check_permissions()
        with self.connect("rwc") as connection:
            migrate(self, connection)
            _drop_checksum(connection)
            _write_ahead(connection)
            _try_writing(connection)

    def lock(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def session(self) -> "SqliteSession":
        try:
            return SqliteSession(self.path, self.open("rw", _LOCKED_SECONDS))
        except (OSError, sqlite3.Error) as error:
            raise cannot_use(self.name, error) from error

    def _check_permissions(self) -> None:
        """SQLite would open a read-only database in silence, and leave read-only files by it."""
        files = [self.beside(suffix) for suffix in ("", "-wal", "-shm")]
        needed = dict.fromkeys(file if os.path.lexists(file) else file.parent for file in files)
        if barred := [str(path) for path in needed if not os.access(path, os.W_OK)]:
            raise BadDatabase(message("storage.read-only", files=barred))


class DamagedSqlite(Sqlite):
    """One that may be damaged. With `writable_schema`, SQLite opens a file that is cut short."""

    _pragmas = ("writable_schema=ON", "cell_size_check=ON", *Sqlite._pragmas)


def is_corruption(error: object) -> bool:
    return primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _drop_checksum(connection: Connection) -> None:
    """A backup that has been put in the database's place is about to change."""
    if connection.exec_driver_sql("PRAGMA application_id").scalar():
        connection.exec_driver_sql("PRAGMA user_version=0")
        connection.exec_driver_sql("PRAGMA application_id=0")


def _try_writing(connection: Connection) -> None:
    """`os.access` does not see Windows's access lists. Another writer is no fault."""
    connection.exec_driver_sql("PRAGMA busy_timeout=0")
    connection.exec_driver_sql("BEGIN")
    try:
        connection.exec_driver_sql("PRAGMA user_version=0")
    except OperationalError as error:
        if primary_code(error.orig) != sqlite3.SQLITE_BUSY:
            raise
    connection.rollback()


def _write_ahead(connection: Connection) -> None:
    """So that readers and the writer never wait for each other. SQLite won't wait to switch."""
    deadline = time.monotonic() + MIGRATION_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError as error:
            if _code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _code(error: object) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def primary_code(error: object) -> int:
    return _code(error) & 0xFF


class SqliteSession:
    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self._path = path
        self._connection = connection
        self._inode = path.stat().st_ino

    def run(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        self._check_file()
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY:
                raise Taken from error
            if primary_code(error) == sqlite3.SQLITE_CORRUPT:
                raise Damaged(str(error)) from error
            if _code(error) == sqlite3.SQLITE_IOERR_FSYNC:
                raise Unsure(str(error)) from error
            raise Unavailable(str(error)) from error

    def insert(self, rows: Sequence[Stored]) -> None:
        """One statement, since after each this thread has to win back the interpreter's lock."""
        places = ",".join(["(?,?,?,?)"] * len(rows))
        self.run(f"INSERT INTO entries (code, number, at, body) VALUES {places}", [*chain(*rows)])

    def delete(self, condition: str, values: Sequence[Any]) -> None:
        self.run(f"DELETE FROM entries WHERE {condition}", values)

    def scrub(self) -> None:
        """Rows that were once moved leave copies behind, so only rewriting the file is sure."""
        self.run("VACUUM")
        [(is_blocked, _, _)] = self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        if is_blocked:
            raise Unavailable("another program is reading the database")

    def has_remains(self) -> bool:
        """Free pages show that something was deleted, and that no `scrub` followed."""
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return bool(self.run("PRAGMA freelist_count")[0][0])

    def touch(self) -> None:
        self.run("PRAGMA user_version=0")

    def close(self) -> None:
        self._connection.close()

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and all of it would be lost."""
        try:
            inode = self._path.stat().st_ino
        except OSError as error:
            raise Unavailable(f"{self._path}: {error.strerror}") from error
        if inode != self._inode:
            raise Unavailable(f"{self._path} has been replaced; restart Renao to use the new one")

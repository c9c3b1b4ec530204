"""Backups. Whichever database it is of, a backup is an SQLite database in one file."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, func, insert, select

from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.storage.database import (
    MIGRATION_SECONDS,
    BadDatabase,
    Database,
    Stored,
    cannot_use,
    revision_of,
)
from renao.storage.schema import entries
from renao.storage.sqlite import Sqlite

_ROWS_AT_ONCE = 2000
_SQLITE_HEADER = b"SQLite format 3\0"
# SQLite keeps whatever is put in a column. PostgreSQL would turn down a whole backup for one row.
_TYPED_ROWS = """
    SELECT CAST(code AS TEXT), CAST(number AS INTEGER), CAST(at AS REAL), CAST(body AS TEXT)
    FROM entries
"""


def back_up(database: Database, file: Path) -> int:
    """The database as it was at one moment, which is only read. Returns how many tables it has."""
    if isinstance(database, Sqlite) and not os.path.lexists(database.path):
        raise BadDatabase(message("storage.no-database", path=database.name))
    if os.path.lexists(file):
        raise _already_there(file)
    with database.connect() as source:
        if revision_of(source, database.name) is None:
            raise BadDatabase(message("storage.no-database", path=database.name))
        with _draft_of(file) as draft:
            if isinstance(database, Sqlite):
                _copy_pages(source, draft)
            else:
                _copy_rows(source, draft)
    with _reading(file) as backup:
        return _count_tables(backup)


def restore(file: Path, database: Database) -> int:
    """All of it or none, and only into a database with no tables. Returns how many it now has."""
    with _reading(file) as backup:
        database.prepare()
        with database.connect() as target:
            database.lock(target)
            if count := _count_tables(target):
                raise BadDatabase(message("storage.not-empty", path=database.name, count=count))
            for rows in _rows_in(backup, file):
                _insert(target, rows)
            target.commit()
            return _count_tables(target)


def _copy_pages(source: Connection, draft: Sqlite) -> None:
    """Page by page, so that even a damaged database is copied as it is."""
    with contextlib.closing(sqlite3.connect(draft.path)) as target:
        original = source.connection.driver_connection
        assert isinstance(original, sqlite3.Connection)
        original.backup(target)
        target.execute("PRAGMA journal_mode=DELETE")


def _copy_rows(source: Connection, draft: Sqlite) -> None:
    """One query sees one moment, however long it is read for."""
    draft.prepare()
    source.exec_driver_sql("SET extra_float_digits = 3")
    with draft.connect() as target:
        target.exec_driver_sql("PRAGMA journal_mode=DELETE")
        draft.lock(target)
        query = select(entries).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(query).partitions():
            _insert(target, [tuple(row) for row in rows])
        target.commit()


@contextlib.contextmanager
def _draft_of(file: Path) -> Iterator[Sqlite]:
    """It takes the file's name only once it is whole. It tells every hand, so it is private."""
    try:
        with tempfile.TemporaryDirectory(prefix=".renao-", dir=file.parent) as folder:
            draft = Sqlite(Path(folder, "backup"))
            draft.name = str(file)
            draft.path.touch(0o600)
            yield draft
            file.touch(0o600, exist_ok=False)
            draft.path.replace(file)
        _sync(file.parent)
    except FileExistsError:
        raise _already_there(file) from None
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise RenaoError(message("storage.cannot-write", file=str(file), cause=cause)) from error


def _sync(folder: Path) -> None:
    """So that the new name survives a power cut. Not every system lets a folder be synced."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextlib.contextmanager
def _reading(file: Path) -> Iterator[Connection]:
    """A backup that has been checked from end to end."""
    try:
        is_sqlite = not file.is_fifo() and _header_of(file) == _SQLITE_HEADER
    except OSError as error:
        cause = error.strerror or str(error)
        raise RenaoError(message("cli.replay.unreadable", file=str(file), cause=cause)) from error
    not_ours = RenaoError(message("storage.not-a-backup", file=str(file)))
    if not is_sqlite:
        raise not_ours
    _check_whole(file)
    with Sqlite(file).connect("ro") as backup:
        if revision_of(backup, str(file)) is None:
            raise not_ours
        yield backup


def _header_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(len(_SQLITE_HEADER))


def _check_whole(file: Path) -> None:
    try:
        with contextlib.closing(Sqlite(file).open("ro", MIGRATION_SECONDS)) as backup:
            (verdict,) = backup.execute("PRAGMA integrity_check(1)").fetchone()
            (page,) = backup.execute("PRAGMA page_size").fetchone()
        # SQLite notices a missing page, but reads the missing end of one as zeros.
        is_whole = verdict == "ok" and file.stat().st_size % page == 0
    except sqlite3.OperationalError as error:
        raise cannot_use(str(file), error) from error
    except (sqlite3.DatabaseError, UnicodeError):
        is_whole = False
    if not is_whole:
        raise RenaoError(message("storage.damaged-backup", file=str(file)))


def _rows_in(backup: Connection, file: Path) -> Iterator[list[Stored]]:
    """A damaged entry stays damaged, and stops only its own table."""
    original = backup.connection.driver_connection
    assert isinstance(original, sqlite3.Connection)
    try:
        cursor = original.execute(_TYPED_ROWS)
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            yield [(code, n, at, body.replace("\0", r"\x00")) for code, n, at, body in rows]
    except sqlite3.Error as error:
        raise cannot_use(str(file), error) from error


def _insert(target: Connection, rows: list[Stored]) -> None:
    target.execute(insert(entries), [dict(zip(entries.c.keys(), row, strict=True)) for row in rows])


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count(entries.c.code.distinct()))).scalar_one()


def _already_there(file: Path) -> RenaoError:
    return RenaoError(message("storage.file-exists", file=str(file)))

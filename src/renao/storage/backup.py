"""Backups. Whichever database it is of, a backup is an SQLite database in one file."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from sqlalchemy import Connection, false, func, insert, select
from sqlalchemy.exc import DBAPIError

from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.storage.checksum import add_checksum, matches_checksum, read_header
from renao.storage.copying import copy_database
from renao.storage.database import (
    MIGRATION_SECONDS,
    BadDatabase,
    Database,
    Stored,
    cannot_use,
    revision_of,
)
from renao.storage.salvage import Damage, flawed_tables, is_bad_page, salvage
from renao.storage.schema import entries
from renao.storage.sqlite import DamagedSqlite, Sqlite

_ROWS_AT_ONCE = 2000
_FILE_ALONE = "ro&immutable=1"  # so that no journal beside it can change what is read
# SQLite keeps whatever is put in a column. PostgreSQL would turn down a whole backup for one row.
_TYPED = "SELECT CAST(code AS TEXT), CAST(number AS INTEGER), CAST(at AS REAL), CAST(body AS TEXT)"
_COPY_ATTACHED = f"INSERT INTO main.entries (code, number, at, body) {_TYPED} FROM backup.entries"


def back_up(database: Database, file: Path, report: Callable[[Damage], None] | None = None) -> int:
    """The database as it was at one moment, which is only read. Returns how many tables it saved.

    If it has bad pages, those are the tables that are whole. `report` is told of the rest.
    """
    if isinstance(database, Sqlite):
        _check_exists(database)
    if os.path.lexists(file):
        raise _already_there(file)
    with _draft_of(file) as draft:
        if isinstance(database, Sqlite):
            damage = _save_sqlite(database, draft)
        else:
            damage = _save_postgres(database, draft)
        with draft.connect() as saved:
            count, damage.flawed = _count_tables(saved), flawed_tables(saved)
        if not count and (damage.left_out or damage.hides_tables):
            raise BadDatabase(message("backup.nothing-whole", path=database.name))
        add_checksum(draft.path)
    if report is not None:
        report(damage)
    return count


def restore(file: Path, database: Database) -> int:
    """All of it or none, and only into a database with no tables. Returns how many it now has."""
    with _reading(file) as (backup, mode):
        database.prepare()
        with database.connect() as target:
            database.lock(target)
            if count := _count_tables(target):
                raise BadDatabase(message("storage.not-empty", path=database.name, count=count))
            if isinstance(database, Sqlite):  # several times as fast as a trip through Python
                target.exec_driver_sql("ATTACH ? AS backup", (Sqlite(file).uri(mode),))
                target.exec_driver_sql(_COPY_ATTACHED)
            else:
                for rows in _rows_in(backup, file):
                    _insert(target, rows)
            target.commit()
            return _count_tables(target)


def _check_exists(database: Sqlite) -> None:
    try:
        database.path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise _no_games(database) from None
    except OSError as error:
        raise cannot_use(database.name, error.strerror) from error


def _save_sqlite(database: Sqlite, draft: Sqlite) -> Damage:
    copy = DamagedSqlite(draft.path.with_name("copy"))
    copy.name = database.name  # whatever is wrong with it was wrong with the database
    copy_database(database, copy.path)
    is_whole = _is_whole(copy.path, "ro", database.name)
    with copy.connect("ro") as source:
        if is_whole or _has_legible_revision(source):
            _check_ours(source, database)
        source.execute(select(entries).where(false()))  # fails if the schema itself is garbled
        if not is_whole:
            with _filling(draft) as target:
                return salvage(source, target)
    copy.path.replace(draft.path)
    return Damage()


def _has_legible_revision(source: Connection) -> bool:
    try:
        revision = source.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    except DBAPIError:
        return False
    return str(revision).isdecimal()


def _save_postgres(database: Database, draft: Sqlite) -> Damage:
    with database.connect() as source:
        _check_ours(source, database)
        try:
            _copy_rows(source, draft)
        except DBAPIError as error:
            if not is_bad_page(error):
                raise
            source.rollback()
            with _filling(draft) as target:
                return salvage(source, target)
    return Damage()


def _copy_rows(source: Connection, draft: Sqlite) -> None:
    """One query sees one moment, however long it is read for."""
    source.exec_driver_sql("SET extra_float_digits = 3")
    with _filling(draft) as target:
        query = select(entries).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(query).partitions():
            _insert(target, [tuple(row) for row in rows])


def _check_ours(source: Connection, database: Database) -> None:
    if revision_of(source, database.name) is None:
        raise _no_games(database)


@contextlib.contextmanager
def _filling(draft: Sqlite) -> Iterator[Connection]:
    """In one transaction."""
    draft.prepare()
    with draft.connect() as target:
        target.exec_driver_sql("PRAGMA journal_mode=DELETE")
        draft.lock(target)
        yield target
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
def _reading(file: Path) -> Iterator[tuple[Connection, str]]:
    """A backup that has been checked from end to end, and the mode in which it is open."""
    not_ours = RenaoError(message("storage.not-a-backup", file=str(file)))
    damaged = RenaoError(message("storage.damaged-backup", file=str(file)))
    try:
        if file.is_fifo() or not (header := read_header(file)).is_sqlite:
            raise not_ours
        mode = _FILE_ALONE if header.is_marked else "ro"
        has_changed = header.is_marked and not matches_checksum(file)
        if has_changed or not _is_whole(file, mode, str(file)):
            raise damaged
    except OSError as error:
        cause = error.strerror or str(error)
        raise RenaoError(message("cli.replay.unreadable", file=str(file), cause=cause)) from error
    with Sqlite(file).connect(mode) as backup:
        if revision_of(backup, str(file)) is None:
            raise not_ours
        if not (header.is_marked or header.is_blank):
            raise damaged
        yield backup, mode


def _is_whole(file: Path, mode: str, name: str) -> bool:
    try:
        with contextlib.closing(Sqlite(file).open(mode, MIGRATION_SECONDS)) as opened:
            (verdict,) = opened.execute("PRAGMA integrity_check(1)").fetchone()
            (page,) = opened.execute("PRAGMA page_size").fetchone()
    except sqlite3.OperationalError as error:
        raise cannot_use(name, error) from error
    except (sqlite3.DatabaseError, UnicodeError):
        return False
    # SQLite notices a missing page, but reads the missing end of one as zeros.
    return bool(verdict == "ok" and file.stat().st_size % page == 0)


def _rows_in(backup: Connection, file: Path) -> Iterator[list[Stored]]:
    """A damaged entry stays damaged, and stops only its own table."""
    original = backup.connection.driver_connection
    assert isinstance(original, sqlite3.Connection)
    try:
        cursor = original.execute(f"{_TYPED} FROM entries")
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


def _no_games(database: Database) -> BadDatabase:
    return BadDatabase(message("storage.no-database", path=database.name))

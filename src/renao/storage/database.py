"""What the two kinds of database have in common, and bringing one up to date."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from renao.core.errors import RenaoError
from renao.core.messages import message

FILE_NAME = "renao.sqlite3"
MIGRATION_SECONDS = 60  # that a server waits for another to finish one

Stored = tuple[str, int, float, str]  # a row of `entries`


class BadDatabase(RenaoError):
    """The database cannot be used, and has been left as it was."""


class Session(Protocol):
    """A connection for one thread. Each call is one transaction, and gives up within seconds.

    It raises only the exceptions of `tables.store`.
    """

    def run(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        """The statement has a `?` for each value."""

    def insert(self, rows: Sequence[Stored]) -> None: ...

    def delete(self, condition: str, values: Sequence[Any]) -> None: ...

    def scrub(self) -> None:
        """Clear what has been deleted out of the database's files. It may take a while."""

    def has_remains(self) -> bool:
        """Whether an earlier run may have left something to `scrub`."""

    def touch(self) -> None:
        """A write that changes nothing."""

    def close(self) -> None: ...


class Database(Protocol):
    @property
    def name(self) -> str:
        """For people to read, so it has no password."""

    def connect(self) -> AbstractContextManager[Connection]:
        """For work that may take its time. A failure comes out as `BadDatabase`."""

    def prepare(self) -> None:
        """Create or migrate it. Any number of processes may do so at once."""

    def lock(self, connection: Connection) -> None:
        """Begin a transaction that no other migration or restore overlaps."""

    def session(self) -> Session: ...


def first_line(cause: object) -> str:
    return str(cause).strip().partition("\n")[0]


def cannot_use(name: str, cause: object) -> BadDatabase:
    return BadDatabase(message("storage.cannot-open", path=name, cause=first_line(cause)))


def revision_of(connection: Connection, name: str) -> str | None:
    """None for a database that Renao has not used. One from a newer Renao is refused."""
    heads = MigrationContext.configure(connection).get_current_heads()
    known = {script.revision for script in _scripts().walk_revisions()}
    if not known.issuperset(heads):
        raise BadDatabase(message("storage.newer", path=name))
    return heads[0] if heads else None


def migrate(database: Database, connection: Connection) -> None:
    """All of it or none. A database that is up to date is not even locked."""
    revision = revision_of(connection, database.name)
    connection.rollback()
    if revision != _scripts().get_current_head():
        database.lock(connection)
        revision_of(connection, database.name)  # a newer Renao may have had the lock first
        command.upgrade(_config(connection), "head")
        connection.commit()


def _config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "renao.storage:migrations")
    return config


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config(None))

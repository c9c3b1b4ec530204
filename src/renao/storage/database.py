"""Opening the database, and bringing it up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from renao.core.errors import RenaoError
from renao.core.messages import message

FILE_NAME = "renao.sqlite3"


class BadDatabase(RenaoError):
    """The database cannot be used, and has been left as it was."""


def open_sqlite(folder: Path) -> Engine:
    path = folder / FILE_NAME
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _make_durable)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with engine.connect() as connection:
            # Python's driver would run a migration's CREATEs outside any transaction.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate(connection, str(path))
            connection.commit()
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except (OSError, DBAPIError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error.strerror)
        raise BadDatabase(message("storage.cannot-open", path=str(path), cause=cause)) from error
    finally:
        engine.dispose()  # so that a refused file is let go; the store opens its own connection
    return engine


def _make_durable(connection: Any, _: object) -> None:
    """A commit is on the disk when it returns, even if the power then fails."""
    connection.execute("PRAGMA synchronous=FULL")


def migrate(connection: Connection, where: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "renao.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise BadDatabase(message("storage.newer", path=where))
    command.upgrade(config, "head")

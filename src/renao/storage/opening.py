"""Choosing a database from what the user gave."""

from pathlib import Path
from typing import TYPE_CHECKING

from renao.core.messages import message
from renao.extras import needing
from renao.storage.database import FILE_NAME, BadDatabase
from renao.storage.sql import SqlStore
from renao.storage.sqlite import Sqlite

if TYPE_CHECKING:
    from renao.storage.postgres import Postgres


def find_database(url: str | None, folder: Path) -> "Sqlite | Postgres":
    """With no URL, it is SQLite in the folder. Nothing is opened yet."""
    if url is None:
        return Sqlite(folder / FILE_NAME)
    if not url.startswith(("postgresql://", "postgres://")):
        raise BadDatabase(message("storage.bad-url"))
    with needing("postgres"):
        from renao.storage.postgres import Postgres
    return Postgres(url)


def open_store(database: str | None, folder: Path) -> SqlStore:
    """Created or migrated, if it needs to be."""
    found = find_database(database, folder)
    found.prepare()
    if isinstance(found, Sqlite):
        return SqlStore(found)
    from renao.storage.peers import PostgresPeers

    return SqlStore(found, PostgresPeers(found))

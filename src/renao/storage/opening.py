"""Choosing a store from what the user gave."""

from pathlib import Path

from renao.core.messages import message
from renao.storage.database import BadDatabase, open_sqlite
from renao.storage.sql import SqlStore


def open_store(database: str | None, folder: Path) -> SqlStore:
    """With no database named, it is SQLite in the folder."""
    if database is not None:
        raise BadDatabase(message("storage.cannot-open", path="--database", cause="unsupported"))
    return SqlStore(open_sqlite(folder))

"""A large database, from a small one."""

import contextlib
import sqlite3
from pathlib import Path

from renao.storage.database import FILE_NAME

# The odd factor scatters the codes, as chance does, and repeats none.
COPIES = """
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
    INSERT INTO entries (code, number, at, body)
    SELECT printf('%05X', n * 648055 % 1048576), number, at, body FROM copies CROSS JOIN entries
"""


def copy_table(folder: Path, tables: int) -> None:
    """The folder's only table, until there are that many."""
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute(COPIES, [tables - 1])

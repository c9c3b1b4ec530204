"""The database as the newest migration leaves it."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
    # A table can be old only if it was opened long ago, and this costs a move nothing.
    Index("openings", "at", sqlite_where=text("number = 1"), postgresql_where=text("number = 1")),
)

# Which servers have a table in memory: see `peers.py`. It stays empty in SQLite.
visits = Table(
    "visits",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("server", Integer, primary_key=True, autoincrement=False),
    Column("since", Double, nullable=False),
    Column("body", Text, nullable=False),
)

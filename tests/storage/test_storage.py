import asyncio
import contextlib
import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from renao.storage import schema
from renao.storage.database import FILE_NAME, BadDatabase, open_sqlite
from renao.storage.sql import SqlStore
from renao.tables import entries
from renao.tables.store import Row, Taken, Unavailable
from renao.tables.table import Table

ROWS = [Row(1, 1798170542.7783322, '{"name":"阿明🎉"}'), Row(2, 2.0, "two"), Row(3, 3.0, "three")]


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(SqlStore(open_sqlite(tmp_path))) as store:
        yield store


def execute(folder, script):
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_rows_come_back_in_order_by_table_and_after_reopening(tmp_path):
    folder = tmp_path / "熱鬧 100%?#" / "new"
    with contextlib.closing(SqlStore(open_sqlite(folder))) as store:
        asyncio.run(store.append("A", ROWS))
        asyncio.run(store.append("B", ROWS[:1]))
    with contextlib.closing(SqlStore(open_sqlite(folder))) as store:
        assert asyncio.run(store.read("A")) == ROWS
        assert asyncio.run(store.read("A", 2)) == ROWS[2:]
        assert asyncio.run(store.read("C")) == []


def test_rows_are_added_all_or_none(store):
    asyncio.run(store.append("A", ROWS[2:]))
    with pytest.raises(Taken):
        asyncio.run(store.append("A", ROWS))
    assert asyncio.run(store.read("A")) == ROWS[2:]


def test_a_database_that_fails_is_unavailable(store, tmp_path):
    execute(tmp_path, "DROP TABLE entries")
    for work in (store.append("A", ROWS), store.read("A")):
        with pytest.raises(Unavailable):
            asyncio.run(work)


def test_the_migrations_give_the_schema_with_durable_commits(tmp_path):
    engine = open_sqlite(tmp_path)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


@pytest.mark.parametrize(
    "change",
    ["UPDATE alembic_version SET version_num='99'", "INSERT INTO alembic_version VALUES(99)"],
)
def test_a_newer_database_is_refused_untouched(tmp_path, change):
    open_sqlite(tmp_path).dispose()
    execute(tmp_path, change)
    before = files_in(tmp_path)
    with pytest.raises(BadDatabase, match="from a newer Renao"):
        open_sqlite(tmp_path)
    assert files_in(tmp_path) == before


def test_a_migration_that_fails_leaves_nothing_behind(tmp_path):
    execute(tmp_path, "CREATE TABLE entries (someone_elses)")
    before = files_in(tmp_path)
    with pytest.raises(BadDatabase, match="entries already exists"):
        open_sqlite(tmp_path)
    assert files_in(tmp_path) == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"shopping list\n" * 100)
    before = files_in(tmp_path)
    with pytest.raises(BadDatabase, match="not a database"):
        open_sqlite(tmp_path)
    with pytest.raises(BadDatabase, match="cannot use"):
        open_sqlite(tmp_path / FILE_NAME)
    assert files_in(tmp_path) == before


# One entry of each type, as it is in people's databases. Add to this, and never change it.
STORED = """
{"game":"dintao","options":{"achievements":false},"type":"configured"}
{"pace":"slow","timer":30,"type":"timed"}
{"token_hash":"aa","type":"arrived"}
{"name":"阿明","member":3,"bot":null,"type":"joined"}
{"name":"Robo","member":null,"bot":"easy","type":"joined"}
{"seats":[5,4],"starter":4,"type":"arranged"}
{"seats":[4,5],"draws":["fan","gong","ox","clam","drum","axe","flag","dragon"],"type":"dealt"}
{"seat":0,"move":"play clam","draws":[],"by":"player","type":"moved"}
{"keep":0,"type":"taken-back"}
{"player":4,"bot":"normal","type":"bot-set"}
{"token_hash":"bb","type":"arrived"}
{"member":11,"player":4,"type":"claimed"}
{"member":11,"player":4,"type":"handed"}
{"member":11,"type":"hosted"}
{"paused":true,"type":"paused"}
{"type":"stopped"}
{"player":5,"type":"left"}
{"type":"cleared"}
{"hints":false,"type":"hints-set"}
{"locked":true,"type":"locked"}
"""


def test_a_stored_log_can_still_be_read():
    table, log = Table("OLD"), [entries.read(body) for body in STORED.strip().splitlines()]
    for entry in log:
        table.apply(entry, 0)
    assert {type(entry) for entry in log} == set(entries.Entry.__args__)
    assert (table.seating.host, table.seating.seats, table.timer) == (11, [4], 30)
    assert table.record(7)["players"] == ["阿明", "Robo"]
    assert not table.hints

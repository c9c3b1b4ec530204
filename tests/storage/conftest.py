import pytest

from tests.storage.databases import OnPostgres, OnSqlite, Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def on_postgres(postgres, tmp_path):
    postgres.start()  # a test may have left it stopped
    return OnPostgres(postgres, tmp_path / "data")


@pytest.fixture
def on_sqlite(tmp_path):
    return OnSqlite(tmp_path / "data")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """An empty one of each kind."""
    return request.getfixturevalue(f"on_{request.param}")

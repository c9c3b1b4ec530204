import gc

import pytest

from renao.tables.steward import Patience
from tests.server.house import House
from tests.serving import NETWORK


@pytest.fixture(autouse=True)
def _no_real_networks(monkeypatch):
    monkeypatch.setenv("RENAO_NETWORKS", NETWORK)


def _serve(folder, caplog, beat):
    house = House(folder, Patience(beat=beat))
    yield house
    house.close()
    gc.collect(1)  # a task's lost exception is logged only once the task is collected
    logged = caplog.get_records("call") + caplog.records
    assert [caplog.handler.format(record) for record in logged if record.exc_info] == []


@pytest.fixture
def house(tmp_path, caplog):
    """A server at which bots and forced moves wait for an hour, so a position stays as it is."""
    yield from _serve(tmp_path, caplog, beat=3600)


@pytest.fixture
def brisk_house(tmp_path, caplog):
    """A server at which they do not wait at all."""
    yield from _serve(tmp_path, caplog, beat=0)

"""The server collects cycles itself, and its tables and sessions leave none."""

import contextlib
import gc
import weakref

import pytest

from renao.server import cycle_collector
from renao.server.cycle_collector import CycleCollector
from renao.server.transport.connection_limits import BoundedHttp, BoundedWebSocket
from renao.tables.live.room import Room
from renao.tables.live.scheduler import Timeouts
from renao.tables.live.session import ViewerSession
from renao.tables.model.table import Table
from tests.server.threaded_server import ThreadedServer
from tests.serving import wait_until
from tests.tables.direct_table import three_players


class Loop:
    def __init__(self):
        self.itself, self.ballast = self, [[] for _ in range(5000)]


@pytest.fixture(autouse=True)
def _as_on_a_server():
    gc.freeze()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


def old_litter(collector):
    """A cycle that was still in use at the last collection."""
    loop = Loop()
    collector.collect_new()
    return weakref.ref(loop)


def test_a_new_cycle_is_collected_at_once():
    litter = weakref.ref(Loop())
    CycleCollector(lambda: 0).collect_new()
    assert litter() is None


def test_while_it_finds_nothing_it_takes_samples_and_then_looks_every_time_again():
    collector = CycleCollector(lambda: 0)
    gc.collect()
    for _ in range(cycle_collector.CLEAN_TICKS):
        collector.collect_new()

    def is_collected():
        litter = weakref.ref(Loop())
        collector.collect_new()
        return litter() is None

    found = [is_collected() for _ in range(3 * cycle_collector.SAMPLE)]
    missed = found.index(True)
    assert 0 < missed < cycle_collector.SAMPLE
    assert all(found[missed:])


def test_an_old_cycle_waits_until_memory_has_grown_by_more_than_connections_explain(monkeypatch):
    connections = 1000
    collector = CycleCollector(lambda: connections)
    litter = old_litter(collector)
    monkeypatch.setattr(cycle_collector, "MOST_GROWTH", -100_000)
    collector.collect_old_if_due()
    assert litter() is not None
    connections = 0
    collector.collect_old_if_due()
    assert litter() is None


def test_in_time_an_old_cycle_is_collected_if_the_server_is_small(monkeypatch):
    collector = CycleCollector(lambda: 0)
    litter = old_litter(collector)
    monkeypatch.setattr(cycle_collector, "MOST_SECONDS", -1)
    monkeypatch.setattr(cycle_collector, "SMALL", 0)
    collector.collect_old_if_due()
    assert litter() is not None
    monkeypatch.setattr(cycle_collector, "SMALL", 10**9)
    collector.collect_old_if_due()
    assert litter() is None


def test_a_table_that_everyone_has_left_is_freed_with_no_collection(tmp_path):
    def kept():
        kinds = Table, Room, ViewerSession, BoundedHttp, BoundedWebSocket
        return {type(each) for each in gc.get_objects() if type(each) in kinds}

    with contextlib.closing(ThreadedServer(tmp_path, Timeouts(idle=0.05))) as server:
        _, browsers = server.seed(three_players())
        server.http.get("api/games", headers={"Connection": "close"})
        assert len(kept()) == 5
        for browser in browsers:
            browser.socket.close()
        wait_until(lambda: not kept(), "everything to be freed")

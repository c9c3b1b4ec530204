import gc

import pytest

from renao.server.settings import Settings
from renao.service.limits import Limits
from renao.tables.live.scheduler import Timeouts
from tests.server.threaded_server import ThreadedServer
from tests.serving import NETWORK


@pytest.fixture(autouse=True)
def _no_real_networks(monkeypatch):
    monkeypatch.setenv("RENAO_NETWORKS", NETWORK)


@pytest.fixture
def transport():
    """What a server's `connect` uses, unless the test is marked `either_transport`."""
    return "websocket"


def _start(folder, transport, per_event=3600, **settings):
    timeouts = Timeouts(per_event=per_event, take_back=per_event)
    return ThreadedServer(folder, timeouts, Settings(**settings), transport)


@pytest.fixture
def _no_crash_is_logged(caplog):
    yield
    gc.collect(1)  # a task's lost exception is logged only once the task is collected
    logged = caplog.get_records("call") + caplog.records
    assert [caplog.handler.format(record) for record in logged if record.exc_info] == []


@pytest.fixture
def build(tmp_path, transport, _no_crash_is_logged):
    """Makes a server with the settings given. A crash in its log fails the test."""
    servers = []

    def make(**how):
        servers.append(_start(tmp_path, transport, **how))
        return servers[-1]

    yield make
    for server in servers:
        server.close()


@pytest.fixture(scope="module")
def _server_of_the_module(tmp_path_factory):
    server = _start(tmp_path_factory.mktemp("data"), "websocket", limits=Limits().lifted())
    yield server
    server.close()


@pytest.fixture
def server(request, build, transport):
    """A server at which bots and forced moves wait for an hour, so a position stays as it is.

    A module's tests have one between them if they are marked `shares_server`.
    """
    if not request.node.get_closest_marker("shares_server"):
        yield build(limits=Limits().lifted())
        return
    shared = request.getfixturevalue("_server_of_the_module")
    shared.transport = transport
    yield shared
    shared.close_browsers()


@pytest.fixture
def fast_server(build):
    """A server at which they do not wait at all."""
    return build(per_event=0, limits=Limits().lifted())

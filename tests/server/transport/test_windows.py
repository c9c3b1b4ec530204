"""The server on Windows's kind of event loop, and the errors that Windows gives."""

import asyncio
import errno
import os
import signal
import socket
import struct

import httpx
import pytest

from renao.core.errors import RenaoError
from renao.server.transport import eventloop
from renao.server.transport.listeners import Listeners
from tests.pages import ROOT
from tests.server.threaded_server import Browser, play_out, raw_socket
from tests.serving import WAIT_SECONDS, Server, seed_table
from tests.tables.direct_table import three_players


@pytest.fixture
def server(tmp_path):
    """A traceback in its output fails the test."""
    (tmp_path / "sitecustomize.py").write_text(
        "import tests.server.transport.proactor as p; p.install()"
    )
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    with Server(tmp_path, "--no-limits", env=env) as server:
        yield server
        server.stop(signal.SIGINT)  # Windows has only Ctrl-C
    assert (server.returncode, "ERROR" in server.output) == (0, False), server.output


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def answers(server):
    return httpx.get(f"{server.url}api/games", timeout=WAIT_SECONDS, trust_env=False).is_success


def test_connections_that_are_reset_before_they_are_accepted_keep_nobody_out(server):
    code, tokens = seed_table(server.data_dir, three_players("ali"), moves=10)
    os.kill(server.pid, signal.SIGSTOP)
    try:
        for _ in range(5):
            reset(raw_socket(server.port))
    finally:
        os.kill(server.pid, signal.SIGCONT)
    play_out([Browser(server.port, code, token) for token in tokens])
    assert answers(server)


def test_a_phone_that_vanishes_leaves_no_traceback_and_does_not_hold_up_stopping(server):
    with raw_socket(server.port, b"GET /api/version HTTP/1.1\r\nHost: localhost\r\n\r\n") as phone:
        assert b" 200 " in phone.recv(100)
        reset(phone)
    assert answers(server)


def test_a_browser_that_tries_https_leaves_no_traceback(server):
    with raw_socket(server.port, b"\x16\x03\x01" + bytes(5000)) as phone:
        assert b" 400 " in phone.recv(100)
    assert answers(server)


def test_accepting_that_keeps_failing_is_logged_once_and_ends_with_the_listener(caplog):
    attempts = []

    async def accept(listener):
        attempts.append(listener)
        if len(attempts) == 250:
            listener.close()
        raise OSError(errno.ENOBUFS, "No buffer space")

    with socket.socket() as listener, pytest.raises(OSError, match="No buffer space"):
        asyncio.run(eventloop._accept_retrying(accept, listener))
    assert (len(attempts), caplog.text.count("No buffer space")) == (250, 1)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (socket.gaierror(11001, "getaddrinfo failed"), "no such host is known"),
        (socket.gaierror(8, "nodename nor servname provided"), "no such host is known"),  # macOS
        (TypeError("encoding of hostname failed"), "no such host is known"),
        (OSError(errno.EADDRNOTAVAIL, "not valid in its context"), "has no such address"),
        (OSError(errno.EACCES, "forbidden by its access permissions"), "another with --port"),
        (OSError(10050, "A socket operation encountered a dead network"), "a dead network"),
    ],
)
def test_a_host_that_cannot_be_listened_on_is_told_why(monkeypatch, tmp_path, error, said):
    def refuse(*_):
        raise error

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(RenaoError, match=said) as refusal:
        Listeners("laptop", 8642, tmp_path)
    assert refusal.value.code == "server.cannot-listen"

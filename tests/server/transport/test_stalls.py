"""A client that floods, stalls or never reads costs bounded memory and holds up nobody."""

import contextlib
import json
import re
import select
import subprocess

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from renao.service.limits import Cap, Limits
from tests.server.threaded_server import Browser, play_out, raw_socket
from tests.serving import WAIT_SECONDS, Server, seed_table, wait_until
from tests.tables.direct_table import three_players

UPGRADE = (
    "GET /api/tables/{}/socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {}==\r\n\r\n"
)


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


LOOK = frame(Opcode.TEXT, b'{"type": "look", "seat": null}')
FLOODS = {  # what opens each, and what is then sent again and again
    "requests": (b"", LOOK),
    "empty messages": (b"", frame(Opcode.TEXT)),
    "pings": (b"", frame(Opcode.PING, b"x" * 125)),
    "pongs": (b"", frame(Opcode.PONG)),
    "fragments": (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False)),
}


def deaf(port, code, token=None):
    """Says hello, and never reads again."""
    connection = raw_socket(port, UPGRADE.format(code, "A" * 22).encode())
    assert b" 101 " in connection.recv(1000)
    connection.sendall(frame(Opcode.TEXT, json.dumps({"type": "hello", "token": token}).encode()))
    return connection


def flood(connection, unit):
    """Until the server stops reading or hangs up, which it must do well within 20 MB."""
    block, sent = unit * (60_000 // len(unit)), 0
    with contextlib.suppress(ConnectionError):
        while select.select([], [connection], [], 0.1)[1]:
            sent += connection.send(block[sent % len(block) :])
            assert sent < 20_000_000


def megabytes(server):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) / 1024


def test_a_game_goes_on_among_those_who_flood_and_never_read(tmp_path):
    code, tokens = seed_table(tmp_path, three_players(), moves=10)
    asking = b"GET /api/catalogues/en HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with Server(tmp_path, "--no-limits") as server, contextlib.ExitStack() as stack:
        players = [Browser(server.port, code, token) for token in tokens]
        httpx.get(f"{server.url}api/catalogues/en", trust_env=False, timeout=WAIT_SECONDS)
        before = megabytes(server)
        for _ in range(3):
            for opening, unit in FLOODS.values():
                connection = stack.enter_context(deaf(server.port, code))
                connection.sendall(opening)
                flood(connection, unit)
            flood(stack.enter_context(raw_socket(server.port)), asking)
        stack.enter_context(deaf(server.port, code, tokens[0]))
        play_out(players)
        assert megabytes(server) - before < 15
        server.stop()
    assert server.returncode == 0
    assert not re.search("WARNING|ERROR", server.output)


def test_a_player_who_stops_reading_is_cut_off(build):
    server = build(limits=Limits(stall=0.2))
    code, tokens = seed_table(server.folder, three_players(), moves=10)
    amy = server.connect(code, tokens[0])
    with deaf(server.port, code, tokens[1]) as bo:
        amy.until(lambda: amy.table["players"][1]["online"])
        flood(bo, LOOK)
        amy.until(lambda: not amy.table["players"][1]["online"])


def test_a_replay_that_is_not_read_holds_its_slot_until_it_is_cut_off(build):
    server = build(limits=Limits(stall=1, uploads=Cap(1, 1)).lifted())
    body = json.dumps(three_players("ali")).encode()
    head = b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(
        body
    )

    def status():
        return server.http.post("api/replays", content=b"{}").status_code

    with raw_socket(server.port, (head + body) * 10) as unread:
        unread.recv(1)
        wait_until(lambda: status() == 429, "the place to be held")
        wait_until(lambda: status() == 400, "the place to be free")


def in_fragments(count):
    """The client adds an empty one at the end."""
    return ['{"type": "ping",', *[" "] * (count - 3), '"id": 7}']


@pytest.mark.parametrize("fragments", [3, 64])
def test_a_message_may_come_in_fragments(server, fragments):
    _, amy = server.open()
    amy.socket.send(in_fragments(fragments))
    assert amy.reply()["id"] == 7


def test_a_message_in_more_fragments_than_that_is_cut_off(server):
    _, amy = server.open()
    with contextlib.suppress(ConnectionClosed):
        amy.socket.send(in_fragments(65))
    with pytest.raises(ConnectionClosed):
        amy.reply()


def test_a_ping_is_answered(server):
    _, amy = server.open()
    assert amy.socket.ping().wait(WAIT_SECONDS)
    amy.fresh()


def test_a_request_under_way_is_not_idle(build):
    head = b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
    with raw_socket(build(limits=Limits(idle=2, slow_body=3)).port, head) as slow:
        assert b" 408 " in slow.recv(100)

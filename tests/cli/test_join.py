"""`renao join`, at a real server."""

import contextlib
import json
import subprocess

import pytest
from websockets.sync.client import connect

from renao.lab.remote_seat import socket_url
from tests.cli.command import ENVIRONMENT, RENAO, run
from tests.serving import WAIT_SECONDS, Server, client_of

MINE = """
import pathlib, sys, time

class First:
    def choose(self, view):
        if view.round == 2 and not pathlib.Path("restarted").exists():
            print("thinking", file=sys.stderr, flush=True)
            while not pathlib.Path("restarted").exists():
                time.sleep(0.05)
        return view.legal_moves()[0]

class Cheat:
    def choose(self, view):
        return "play everything"
"""


@pytest.fixture
def table(tmp_path):
    """Two bots, and a host who takes no seat."""
    (tmp_path / "mine.py").write_text(MINE)
    bots = [{"name": name, "level": "random"} for name in "AB"]
    new = {"game": "ali", "options": {"last_round": 2}, "bots": bots, "pace": "fast"}
    with Server(tmp_path / "data", "--no-limits") as server, client_of(server) as http:
        opened = http.post("api/tables", json=new).json()
        server.link, server.token = f"{server.url}?t={opened['code']}", opened["token"]
        yield server


@contextlib.contextmanager
def joined(table, *flags, saying="; it plays whenever"):
    command = [*RENAO, "join", table.link, "--games", "1", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = ENVIRONMENT | {"no_proxy": "*"}
    with subprocess.Popen(command, cwd=table.data_dir.parent, env=environment, **pipes) as process:
        try:
            assert saying in process.stderr.readline()
            yield process
        finally:
            process.kill()


def deal(table):
    with connect(socket_url(table.link), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table.token}))
        socket.send(json.dumps({"type": "deal"}))
        reply = next(told for told in map(json.loads, socket) if told["type"] == "reply")
        assert reply["error"] is None


def test_a_bot_plays_a_whole_game_through_a_restart_of_the_server(table, tmp_path):
    with joined(table, "--bot", "mine:First") as process:
        deal(table)
        assert process.stderr.readline() == "thinking\n"
        table.restart()
        (tmp_path / "restarted").touch()
        out, err = process.communicate(timeout=WAIT_SECONDS)
    with client_of(table) as http:
        [result] = http.get(f"api/tables/{table.link.partition('=')[2]}").json()["results"]
    assert (process.returncode, "connected again" in err) == (0, True)
    assert "after this: the connection was closed\n" in err
    assert f"in seat {result['names'].index('First')}." in out
    assert out.endswith(", ".join(map(str, result["scores"])) + "\n")


def test_an_illegal_move_is_named_and_a_token_file_gets_the_seat_back(table):
    same = ("--token-file", "seat.txt")
    with joined(table, "--bot", "mine:Cheat", *same) as process:
        deal(table)
        _, err = process.communicate(timeout=WAIT_SECONDS)
    assert (process.returncode, 'the illegal move "play everything"' in err) == (1, True)
    with joined(table, "--bot", "easy", *same, saying="joined as Cheat;") as process:
        out, _ = process.communicate(timeout=WAIT_SECONDS)
    assert (process.returncode, "Scores" in out) == (0, True)


def test_a_bot_at_a_full_table_says_that_it_is_in_line(table):
    for name in "CDEFG":  # people take the bots' seats
        with joined(table, "--name", name):
            pass
    with joined(table, "--name", "H", saying="joined as H; every seat is taken") as last:
        assert last.poll() is None


def test_a_link_that_leads_to_no_table_is_refused(table):
    def refusal(link, *flags):
        status, out, err = run("join", link, *flags, no_proxy="*")
        assert (status, out, "Traceback" in err) == (1, "", False)
        return err

    assert "is not a table's link" in refusal("BCDFG")
    assert "an event's link" in refusal(f"{table.url}?t=EBCDFG")
    assert "there is no table" in refusal(f"{table.url}?t=BCDFG")
    assert "choose another with --name" in refusal(table.link, "--name", "A")
    table.stop()
    assert "cannot reach" in refusal(table.link)


@pytest.mark.parametrize(
    ("link", "url"),
    [
        ("https://example.test/renao/?t=bcdfg.", "wss://example.test/renao/"),
        (" 192.0.2.1:8642/?page=screen&t=BCDFG ", "ws://192.0.2.1:8642/"),
        ("http://[::1]:8642?t=BCDFG", "ws://[::1]:8642/"),
    ],
)
def test_a_link_as_people_paste_it(link, url):
    assert socket_url(link) == f"{url}api/tables/BCDFG/socket"

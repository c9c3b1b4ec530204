"""The server on a thread of the test's process, and a stand-in for a browser's connection."""

import asyncio
import contextlib
import json
import socket
import threading
from dataclasses import replace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from renao.meetups.live.manager import MeetupManager
from renao.server.app import create_app
from renao.server.settings import Settings
from renao.server.transport.listeners import Listeners
from renao.storage.opening import open_store
from renao.tables.live.room_manager import RoomManager
from tests.server.polling_client import PollingSocket
from tests.serving import WAIT_SECONDS, seed_table
from tests.workers.fakes import InProcess, pools_of

NEIGHBOUR = "127.0.0.9"  # another client's address
OWNER_KEY = "0123456789abcdef" * 2

either_transport = pytest.mark.parametrize("transport", ["websocket", "polling"])


class Browser:
    """One connection. `table` is the latest snapshot, and `frames` all that came, as it came."""

    def __init__(self, port, code, token=None, how=None, polling=(), over=None, **hello):
        """`how` is for `open_socket`. Given HTTP clients as `polling`, it uses those instead;
        and given something like a socket as `over`, that."""
        self.token = token
        self.frames, self.events, self.table = [], [], None
        self._asked = 0
        self.socket = over or (
            PollingSocket(polling, code) if polling else open_socket(port, code, **how or {})
        )
        with contextlib.suppress(ConnectionClosed):  # then the reason is waiting to be read
            self.socket.send(json.dumps({"type": "hello", "token": token, **hello}))
        self.read()

    @property
    def match(self):
        return self.table["match"]

    @property
    def view(self):
        return self.match["view"]

    @property
    def failure(self):
        """Why it was turned away."""
        return json.loads(self.frames[-1])["error"]["code"]

    def read(self):
        self.frames.append(self.socket.recv(WAIT_SECONDS))
        got = json.loads(self.frames[-1])
        if got["type"] in ("table", "meetup"):
            self.table = got
            if match := got.get("match"):
                self.events[match["events_before"] :] = match["events"]
        return got

    def until(self, condition):
        while not condition():
            self.read()

    def send(self, kind, /, **fields):
        self._asked += 1
        self.socket.send(json.dumps({"type": kind, "id": self._asked, **fields}))

    def reply(self):
        while (got := self.read())["type"] != "reply":
            pass
        return got

    def ask(self, kind, /, **fields):
        self.send(kind, **fields)
        reply = self.reply()
        assert reply["id"] == self._asked
        return reply

    def do(self, kind, /, **fields):
        reply = self.ask(kind, **fields)
        assert reply["error"] is None
        return reply

    def refusal(self, kind, /, **fields):
        return self.ask(kind, **fields)["error"]["code"].removeprefix("table.")

    def fresh(self):
        """Catch up: a reply comes after the snapshot of all that has happened."""
        self.do("ping")
        return self

    def join(self, name):
        self.token = self.token or self.do("arrive")["token"]
        self.do("join", name=name)
        return self

    def tap(self, pick):
        """A move made as the client makes it, from the choices that light up."""
        seat, decision, words = self.view["seat"], self.match["decision"], []
        choices = decision["choices"]
        while choices != {}:
            if choices is None:
                choices = self.do("ask", seat=seat, words=words)["choices"]
            else:
                words.append(pick(list(choices)))
                choices = choices[words[-1]]
        return {"seat": seat, "decision": decision["id"], "move": " ".join(words)}


def open_socket(port, code, home=None, **how):
    """With a `home` under another name, pass a connected `sock`."""
    url = f"{home or f'ws://127.0.0.1:{port}/'}api/tables/{code}/socket"
    return connect(
        url, proxy=None, max_size=None, max_queue=None, open_timeout=WAIT_SECONDS, **how
    ).__enter__()


def play_out(browsers):
    """Each takes the first choice offered, until the game is over."""
    while not browsers[0].match or browsers[0].view["waiting"]:
        for browser in browsers:
            while browser.fresh().match and browser.match["decision"]:
                error = browser.ask("move", **browser.tap(lambda words: words[0]))["error"]
                assert error is None or error["code"] == "table.stale"  # a forced move beat it


def raw_socket(port, sent=b""):
    """A connection with next to no room for what it is sent."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.settimeout(WAIT_SECONDS)
    connection.connect(("127.0.0.1", port))
    connection.sendall(sent)
    return connection


class ThreadedServer:
    """Real sockets and real SQLite, with the pace in the test's hands. `http` is the owner."""

    def __init__(self, folder, timeouts, settings=None, transport="websocket"):
        self.transport = transport
        self.folder, self.client = folder, folder / "client"
        settings = settings or Settings()
        if settings.public_url is None:
            settings = replace(settings, owner_key=OWNER_KEY)
        self.listeners = Listeners("127.0.0.1", 0, folder, settings)
        self.port, self.url = self.listeners.port, self.listeners.own_url
        self._clients = []
        self.http = self.http_from("127.0.0.1")
        self.http.headers["Renao-Owner"] = OWNER_KEY
        self._store = open_store(None, folder)
        self.runner = InProcess()
        self._browsers = []
        self._stop = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(timeouts)], daemon=True)
        self._thread.start()

    async def _run(self, timeouts):
        workers = pools_of(self.runner)
        manager = RoomManager(self._store, workers, timeouts)
        await manager.start()
        meetups = MeetupManager(self._store, manager)
        self.listeners.start(create_app(meetups, workers, self.listeners, self.client))
        await asyncio.to_thread(self._stop.wait)
        await self.listeners.close()
        await manager.close()

    def close_browsers(self):
        while self._browsers:
            self._browsers.pop().socket.close()

    def close(self):
        self.close_browsers()
        for client in self._clients:
            client.close()
        self._stop.set()
        self._thread.join(WAIT_SECONDS)
        with contextlib.closing(self._store):
            assert not self._thread.is_alive(), "the server did not stop"

    def http_from(self, address):
        limits = httpx.Limits(keepalive_expiry=2)  # well before the server closes an idle one
        way = httpx.HTTPTransport(verify=False, local_address=address, limits=limits)
        client = httpx.Client(
            base_url=self.url, timeout=WAIT_SECONDS, trust_env=False, transport=way
        )
        self._clients.append(client)
        return client

    def connect(self, code, token=None, address=None, **hello):
        if self.transport == "polling":
            hello["polling"] = [self.http_from(address or "127.0.0.1")]
        elif address:
            hello["how"] = {"source_address": (address, 0)}
        self._browsers.append(Browser(self.port, code, token, **hello))
        return self._browsers[-1]

    def open(self, game="dintao", name="Amy", **fields):
        """A new table's code, and its host's browser."""
        response = self.http.post("api/tables", json={"game": game, "name": name, **fields})
        assert response.status_code == 201, response.text
        code = response.json()["code"]
        return code, self.connect(code, response.json()["token"])

    def store_table(self, record, **how):
        return seed_table(self.folder, record, **how)

    def seed(self, record, **how):
        """A recorded position's code, and a browser for each seat that a person has."""
        code, tokens = self.store_table(record, **how)
        return code, [token and self.connect(code, token) for token in tokens]


def error_of(response, status=400):
    assert response.status_code == status, response.text
    assert response.json()["text"]
    return response.json()["error"]["code"]

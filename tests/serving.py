"""The real server in a process of its own, and tables written straight into its database."""

import asyncio
import contextlib
import os
import re
import signal
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar

import httpx

from renao.core.chance import ScriptedChance
from renao.core.options import settle
from renao.registry import GAMES
from renao.rooms import names
from renao.rooms.stored_log import rows_for
from renao.storage.opening import open_store
from renao.tables.model import entries
from tests import forking

WAIT_SECONDS = 60  # seconds; only a test that is failing waits this long
NETWORK = "127.0.0.2"  # a second loopback address stands in for the local network


def wait_until(condition, what, seconds=WAIT_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return found


def environment(env=None):
    """In English, and never aware of this machine's real networks."""
    return os.environ | {"RENAO_LANG": "en", "RENAO_NETWORKS": NETWORK} | (env or {})


def occupied(port):
    """A context in which the port is busy, whether or not it was already."""
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError:
        return contextlib.nullcontext()


class Server:
    """`renao serve` on a free loopback port, with seeded luck. A traceback fails the test."""

    owner_keys: ClassVar[dict[str, str | None]] = {}  # by the address of each that has started

    def __init__(self, data_dir, *flags, env=None):
        self.data_dir = Path(data_dir)
        self.url = None  # ends in "/"
        self.port = 0
        self.returncode = None
        self._flags = flags
        self._env = environment(env)
        self._process = None
        self._log = None
        self._earlier = b""
        self._checked = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def pid(self):
        return self._process.pid

    @property
    def as_owner(self):
        """The header that the owner's browser sends."""
        return {"Renao-Owner": self.owner_keys[self.url]}

    @property
    def raw_output(self):
        """All that it has printed on either stream, over every start."""
        return self._earlier + (self._log.read_bytes() if self._log else b"")

    @property
    def output(self):
        return self.raw_output.decode(errors="replace")

    def check_output(self):
        """Of what it has printed since the last check."""
        news = self.output[self._checked :]
        self._checked += len(news)
        assert "Traceback" not in news, news

    def start(self):
        """Returns once it answers. After the first time, the port is the same."""
        assert self._process is None, "the server is running already"
        flags = ["--no-browser", "--data", self.data_dir, "--port", self.port, *self._flags]
        with tempfile.NamedTemporaryFile(prefix="renao-", suffix=".log", delete=False) as log:
            self._log = Path(log.name)
        self._process = self._launch("tests.seeded_server", ["serve", *flags])
        try:
            found = wait_until(self._address, "the server to start")
            self.url, self.port = found[1].decode(), int(found[2])
            self.owner_keys[self.url] = found[3] and found[3].decode()
            self._wait_for_an_answer()
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        self._end(how)

    def kill(self):
        """As a power cut would: it gets no chance to tidy up."""
        self._end(signal.SIGKILL)

    def restart(self):
        self.kill()
        return self.start()

    def _launch(self, module, arguments):
        return forking.start(module, arguments, self._env, os.devnull, self._log, self._log)

    def _wait_for_an_answer(self):
        with client_of(self) as http:
            http.get("api/games").raise_for_status()

    def _address(self):
        assert self._process.poll() is None, f"the server exited:\n{self.output}"
        return re.search(rb"(http://\S+:(\d+)/)(?:#owner=(\w+))?\s", self._log.read_bytes())

    def _end(self, how):
        process, self._process = self._process, None
        if process is None:
            return
        try:
            process.send_signal(how)
            self.returncode = process.wait(WAIT_SECONDS)
        finally:
            process.kill()
            self._earlier, log, self._log = self.raw_output, self._log, None
            log.unlink()
        self.check_output()


def client_of(server):
    """It speaks plain HTTP, so it is spared the time that loading certificates takes."""
    return httpx.Client(base_url=server.url, timeout=WAIT_SECONDS, trust_env=False, verify=False)


def log_of(record, *, moves=None, games=1, bots=None, together=(), pace="fast", timer=0):
    """A record as a table's log, and each seat's token. See `seed_table`."""
    game, bots = GAMES[record["game"]], bots or {}
    options = settle(game.options, record.get("options", {}))
    log = [entries.Configured(game.name, options), entries.Timed(pace, timer)]
    tokens, members, players = [], {}, []
    for seat, name in enumerate(record["players"]):
        sharing = seat in together and seat > min(together)
        token = None if seat in bots else tokens[min(together)] if sharing else names.new_token()
        if token is not None and token not in members:
            log.append(entries.Arrived(names.hash_token(token)))
            members[token] = len(log)
        log.append(entries.Joined(name, members.get(token), bots.get(seat)))
        tokens.append(token)
        players.append(len(log))
    state = game.start(record["players"], options, ScriptedChance(game.vocabulary, record["draws"]))
    dealt_at = len(log)
    log.append(entries.Dealt(players, state.journal.draws.copy()))
    for move in record["moves"][:moves]:
        seat, drawn = state.to_move, len(state.journal.draws)
        state.play(move)
        by = "bot" if seat in bots else "player"
        log.append(entries.Moved(seat, move, state.journal.draws[drawn:], by))
    return log + log[dealt_at:] * (games - 1), tokens


def seed_table(data_dir, record, *, code=None, database=None, **how):
    """Write a recorded game as a table, with or without a server running. Returns its code, and
    each seat's token (None for a bot). The first person hosts.

    `moves` is how many of the record's moves have been made (all, by default); `bots` gives the
    level of each seat that a bot has; the seats in `together` share a device; and `pace` and
    `timer` are the table's, which has had that many `games`, all alike.
    `database` is a PostgreSQL's URL, to write to in place of the folder.
    """
    log, tokens = log_of(record, **how)
    code = code or names.new_code()
    write_logs(data_dir, {code: rows_for(log, 0)}, database)
    return code, tokens


def write_logs(data_dir, logs, database=None):
    async def write():
        await asyncio.gather(*(store.append(code, rows) for code, rows in logs.items()))

    store = open_store(database, Path(data_dir))
    # On a thread of its own, since Playwright keeps an event loop running on this one.
    with contextlib.closing(store), ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, write()).result()

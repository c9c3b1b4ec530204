"""A web app's host on a thread, which its guests reach as tests reach a `ThreadedServer`."""

import asyncio
import json
import threading

import httpx

from renao.rooms.names import new_code
from renao.rooms.stored_log import rows_for
from renao.service.limits import Limits
from renao.web_app.job_worker import pack, unpack
from tests.server.threaded_server import Browser
from tests.serving import WAIT_SECONDS, log_of
from tests.tables.live_table import FROZEN
from tests.web_app.fakes import Database, JobWorker, Tab


class ThreadedTab:
    """Everyone is a guest of the table that was stored last."""

    url = "https://site.test/"

    def __init__(self):
        self.database, self._code = Database(), None
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self.tab = Tab(
            self.database, worker=_HastyWorker, limits=Limits().lifted(), timeouts=FROZEN
        )
        self.wait_for(self.tab.__aenter__())
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(self._answer))

    def close(self):
        self.http.close()
        self.wait_for(self.tab.__aexit__())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join(WAIT_SECONDS)
        self.loop.close()

    def wait_for(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(WAIT_SECONDS)

    def store_table(self, record, **how):
        log, tokens = log_of(record, **how)
        self._code = new_code()
        self.database.logs[self._code] = json.loads(json.dumps(rows_for(log, 0)))
        return self._code, tokens

    def connect(self, code, token=None, **hello):
        async def open_port():
            return self.tab.open(code, self._code)

        return Browser(None, code, token, over=_Socket(self, self.wait_for(open_port())), **hello)

    def _answer(self, request):
        target = request.url.raw_path.decode().removeprefix("/api/")
        asked = request.method, target, request.content, request.headers.get("Renao-Token")
        ok, text = self.wait_for(self.tab.request(*asked, self._code))
        return httpx.Response(200 if ok else 400, stream=httpx.ByteStream(text.encode()))


class _HastyWorker(JobWorker):
    """Gives every job no time, so it is quick and repeatable."""

    def send(self, text):
        super().send(text and pack((unpack(text)[0], 0)))


class _Socket:
    def __init__(self, tab, port):
        self._tab, self._port = tab, port

    def send(self, text):
        self._tab.loop.call_soon_threadsafe(self._port.send, text)

    def recv(self, _seconds):
        return self._tab.wait_for(self._port.receive())

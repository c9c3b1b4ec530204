"""What `web/src/app/web-app/` gives `renao.web_app`, in Python, to run it without a browser."""

import asyncio
import json
from types import SimpleNamespace

from renao.rooms.names import new_token
from renao.rooms.stored_log import rows_for
from renao.web_app import job_worker
from renao.web_app.host import Host
from tests.serving import WAIT_SECONDS, log_of

CODE = "BCDFGH"


class Port:
    def __init__(self):
        self.inbox = asyncio.Queue()
        self.others = []
        self.is_closed = False

    def send(self, text):
        for other in self.others:
            other.inbox.put_nowait(text)

    async def receive(self):
        return await self.inbox.get()

    def close(self):
        self.is_closed = True
        self.send(None)
        self.inbox.put_nowait(None)


def linked(*ports):
    for port in ports:
        port.others = [other for other in ports if other is not port]
    return ports


class JobWorker(Port):
    """It does each job on the spot."""

    def __init__(self):
        super().__init__()
        self._work = job_worker.start(self.inbox.put_nowait)

    def send(self, text):
        if text is not None:
            self._work(text)


class Database:
    def __init__(self, **logs):
        self.logs = logs
        self.codes_read = set()
        self.is_full = self.is_unsure = False

    async def append(self, logs):
        if self.is_full:
            return "unavailable"
        logs = json.loads(logs)
        if any(rows[0][0] != len(self.logs.get(code, [])) + 1 for code, rows in logs.items()):
            return "taken"
        for code, rows in logs.items():
            self.logs.setdefault(code, []).extend(rows)
        return "unsure" if self.is_unsure else "stored"

    async def erase(self, codes):
        for code in json.loads(codes):
            self.logs.pop(code, None)
        return True

    async def read(self, code, after):
        self.codes_read.add(code)
        return json.dumps(self.logs.get(code, [])[after:])

    async def newest(self):
        return json.dumps([*reversed(self.logs)])

    async def having(self, codes, body):
        codes = json.loads(codes)
        return json.dumps([code for code in codes if any(r[2] == body for r in self.logs[code])])


class Tab:
    """A page and its host."""

    def __init__(self, database, broadcasts=None, worker=JobWorker, **settings):
        self.workers = []
        self._worker = worker
        self._tasks = []
        self._host = Host(database, broadcasts or Port(), self._start_worker, **settings)

    def _start_worker(self):
        self.workers.append(self._worker())
        return self.workers[-1]

    async def __aenter__(self):
        await self._host.start()
        return self

    async def __aexit__(self, *_):
        for port, task in self._tasks:
            port.close()
            await task
        await self._host.close()

    def _call(self, serve, *arguments):
        ours, theirs = linked(Port(), Port())
        self._tasks.append((ours, asyncio.create_task(serve(theirs, *arguments))))
        return ours

    def begin(self, method, target, body=b"", token=None, guest_of=None):
        buffer = SimpleNamespace(to_bytes=lambda: body)
        return self._call(self._host.serve_request, method, target, token, buffer, guest_of)

    async def request(self, *request, **named):
        """Whether it succeeded, and its body."""
        port, texts = self.begin(*request, **named), []
        while (text := await port.receive()) is not None:
            texts.append(text)
        return texts[0] == "200", "".join(texts[1:])

    async def refusal(self, *request, **named):
        ok, text = await self.request(*request, **named)
        return None if ok else json.loads(text)["error"]["code"]

    async def room(self, code):
        return await self._host._manager.room(code)

    def open(self, code, guest_of=None):
        return self._call(self._host.serve_session, code, guest_of)

    async def connect(self, code, token, guest_of=None):
        session = Session(self.open(code, guest_of), token)
        session.port.send(json.dumps({"type": "hello", "token": token}))
        await session.read()
        return session


class Session:
    def __init__(self, port, token=None):
        self.port, self.token = port, token
        self.last = self.table = None

    async def read(self):
        self.last = json.loads(await asyncio.wait_for(self.port.receive(), WAIT_SECONDS))
        if self.last["type"] in ("table", "meetup"):
            self.table = self.last
        return self.last

    async def until(self, condition):
        while not condition():
            await self.read()

    async def refusal(self, kind, /, **fields):
        error = (await self.ask(kind, **fields))["error"]
        return error and error["code"]

    async def do(self, kind, /, **fields):
        assert await self.refusal(kind, **fields) is None

    async def ask(self, kind, /, **fields):
        self.port.send(json.dumps({"type": kind, **fields}))
        while (await self.read())["type"] != "reply":
            pass
        return self.last


def stored(record, **how):
    log, tokens = log_of(record, **how)
    return Database(**{CODE: rows_for(log, 0)}), tokens


async def move(session, text):
    match = session.table["match"]
    seat, decision = match["view"]["seat"], match["decision"]["id"]
    return (await session.ask("move", seat=seat, decision=decision, move=text))["error"]


async def seated_event(tab, *names, guests_tab=None):
    """Its code, the holder's session as its organiser, and a guest's for each name."""
    opened = json.loads((await tab.request("POST", "meetups", b'{"game": "dintao", "size": 2}'))[1])
    code, guests = opened["code"], []
    organiser = await tab.connect(code, opened["token"])
    for name in names:
        guests.append(await (guests_tab or tab).connect(code, new_token(), code))
        await guests[-1].do("join", name=name)
    await organiser.do("seat", round=1, next=False)
    return code, organiser, guests


async def game_of(guest):
    """The code of their table, once it has been dealt."""
    await guest.until(lambda: guest.table["tables"] and guest.table["tables"][0]["pairing"])
    return guest.table["tables"][0]["pairing"]["code"]

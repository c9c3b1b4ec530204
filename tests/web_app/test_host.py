"""The web app's Python, run natively. `tests/site` runs it in a browser."""

import asyncio
import json
import subprocess
import sys

import pytest

from renao.locales import catalogue
from renao.meetups.model.entries import Deleted
from renao.rooms.stored_log import rows_for
from renao.tables.live.scheduler import Timeouts
from renao.tables.model.entries import Attached
from renao.web_app.job_worker import pack
from scripts.site.reference import write
from tests.engine.games import OPENING, as_bytes
from tests.server.threaded_server import ThreadedServer
from tests.serving import write_logs
from tests.tables.direct_table import three_players
from tests.tables.live_table import run, settle, until
from tests.web_app.fakes import CODE, Database, Port, Tab, move, seated_event, stored


@pytest.fixture
def server(tmp_path):
    running = ThreadedServer(tmp_path, Timeouts(per_event=3600))
    yield running
    running.close()


@pytest.mark.parametrize("game", ["dintao", "ali"])
@run
async def test_requests_and_sessions_are_answered_as_the_server_answers_them(server, game):
    record = three_players(game)
    database, tokens = stored(record)
    write_logs(server.folder, database.logs)
    requests = [
        ("GET", f"tables/{CODE}", b""),
        ("GET", f"tables/{CODE.lower()}/records/1", b""),
        ("GET", f"tables/{CODE}/records/2", b""),
        ("GET", "tables/ZZZZZZ", b""),
        ("POST", "tables", b'{"game": "chess", "name": "Amy"}'),
        ("POST", "replays?seat=1", as_bytes(record, "utf-16")),
        ("POST", "replays?seat=open", as_bytes(record)),
        ("GET", f"tables/{CODE}/reports/{len(database.logs[CODE]) - len(record['moves'])}", b""),
        ("POST", "positions/3", as_bytes(record)),
        ("POST", "outcomes", as_bytes({"games": [{"record": record, "seats": [1]}]})),
        ("POST", "outcomes", b'{"games": [{"record": {"game": "\\ud800"}, "seats": []}]}'),
        ("POST", "outcomes", b"[]"),
        (
            "POST",
            "study",
            as_bytes({"type": "scene", "at": {"game": game, "number": 9, "moves": []}}),
        ),
        ("POST", "study", b'{"type": "score-pad"}'),
        ("POST", "continued-tables", b"{}"),
        ("POST", "replays?seat=nobody", as_bytes(record)),
        ("POST", "reviews?seat=0&seat=x", as_bytes(record)),
        ("GET", f"tables/{CODE}/records/first", b""),
        ("GET", f"tables/{CODE}/invitation", b""),
        ("POST", f"tables/{CODE}/handover", b'{"key": "wrong"}'),
        ("POST", "tables", b" " * 5000),
        ("GET", "nothing", b""),
        ("POST", "record-lines", as_bytes(record)),
        ("POST", "record-lines?last=false", '{"a": 1}\n{"b"'.encode("utf-16")),
        ("POST", "record-lines?game=3&games=1&encoding=utf-8", b'{"a": 1}\r{"b": 2}'),
        ("POST", "record-lines?encoding=rot13", b""),
        ("POST", "replays?seat=9", as_bytes(record)),
        ("POST", "replays?seat=open", b'{"game": "\\ud800"}'),
        ("POST", "replays?seat=open", b"[" * 100_000),
    ]
    async with Tab(database) as tab:
        for method, target, body in requests:
            theirs = server.http.request(method, f"api/{target}", content=body)
            ok, text = await tab.request(method, target, body)
            assert (ok, json.loads(text)) == (theirs.is_success, theirs.json()), target
        ours, theirs = await tab.connect(CODE, tokens[1]), server.connect(CODE, tokens[1])
        assert ours.table["match"] == theirs.match
        assert (await tab.connect("ZZZZZZ", None)).last["error"]["code"] == "table.not-found"


@run
async def test_an_events_table_stays_closed_where_no_event_can_say_who_may_see_it():
    database, _ = stored(OPENING, moves=0)
    log = database.logs[CODE]
    log += rows_for([Attached("EBCDFG", "3B", 1, 1)], len(log))
    async with Tab(database) as tab:
        _, text = await tab.request("GET", f"tables/{CODE}")
        for failure in (json.loads(text), (await tab.connect(CODE, None)).last):
            assert failure["error"]["code"] == "table.not-found"


@run
async def test_events_are_listed_apart_from_tables_and_a_deletion_cut_short_is_finished():
    database, _ = stored(OPENING)
    async with Tab(database) as tab:
        code, organiser, _ = await seated_event(tab, "Amy", "Bo")
        await organiser.do("deal-all", round=1)
        for path, listed in (("newest-tables", CODE), ("newest-meetups", code)):
            _, text = await tab.request("GET", path)
            assert [each["code"] for each in json.loads(text)] == [listed]
        _, text = await tab.request("GET", f"meetups/{code}/results", token=organiser.token)
        assert text.startswith("\ufeff")
    database.logs[code] += rows_for([Deleted()], len(database.logs[code]))
    async with Tab(database):
        await until(lambda: list(database.logs) == [CODE])


def test_the_start_loads_nothing_of_the_reference_or_the_server():
    command = [sys.executable, "-c", "import renao.web_app.host, sys; print(*sys.modules)"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "renao.service.tables" in loaded
    assert not loaded & {"renao.service.reference", "renao.server", "orjson"}


def test_the_reference_files_are_the_servers_answers_but_for_what_speaks_of_it(server, tmp_path):
    write(tmp_path / "reference")
    reworded = {key for key in catalogue("en") if f"web-app-wording.{key}" in catalogue("en")}
    wordings = {key for key in catalogue("en") if key.startswith("web-app-wording.")}
    assert len(reworded) == len(wordings)
    differences = {"catalogues": reworded | wordings}
    files = list((tmp_path / "reference").rglob("*.json"))
    assert len(files) == 9
    for file in files:
        route = file.relative_to(tmp_path / "reference").with_suffix("")
        ours = json.loads(file.read_bytes())
        theirs = server.http.get(f"api/{route.as_posix()}").json()
        if isinstance(ours, list):
            ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
        differing = {key for key in ours | theirs if ours.get(key) != theirs.get(key)}
        assert differing == differences.get(route.parts[0], set())


@run
async def test_bots_think_only_in_a_tab_that_has_the_table_open():
    database, tokens = stored(OPENING, moves=0, bots={0: "easy"})
    length = len(database.logs[CODE])
    async with Tab(database) as tab:
        ok, _ = await tab.request("GET", f"tables/{CODE}")
        await settle()
        assert (ok, tab.workers) == (True, [])
        await tab.connect(CODE, tokens[1])
        await until(lambda: len(database.logs[CODE]) > length)
        assert len(tab.workers) == 1


@run
async def test_a_bot_still_moves_if_its_worker_cannot_start():
    def dead():
        port = Port()
        port.close()
        return port

    database, tokens = stored(OPENING, moves=0, bots={0: "expert"})
    async with Tab(database, worker=dead) as tab:
        session = await tab.connect(CODE, tokens[1])
        before = session.table["match"]["view"]
        assert (await session.read())["match"]["view"] != before


@run
async def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_later():
    database, tokens = stored(OPENING, moves=0)
    async with Tab(database) as tab:
        session = await tab.connect(CODE, tokens[0])
        database.is_full = True
        assert (await move(session, OPENING["moves"][0]))["code"] == "table.not-saved"
        database.is_full = False
        assert await move(session, OPENING["moves"][0]) is None


@run
async def test_a_move_that_may_have_been_stored_says_so_and_shows_once():
    database, tokens = stored(OPENING, moves=0)
    async with Tab(database) as tab:
        session, length = await tab.connect(CODE, tokens[0]), len(database.logs[CODE])
        database.is_unsure = True
        assert (await move(session, OPENING["moves"][0]))["code"] == "table.not-confirmed"
        database.is_unsure = False
        assert await move(session, OPENING["moves"][0]) is not None
        assert len(database.logs[CODE]) == length + 1


@pytest.mark.parametrize("row", [[3, None, "{}"], [3, 0, 7], [3, 0, "{"]])
@run
async def test_a_damaged_table_says_so_and_is_left_out_of_the_list(row):
    database, _ = stored(OPENING)
    database.logs[CODE][2] = row
    async with Tab(database) as tab:
        ok, text = await tab.request("GET", f"tables/{CODE}")
        assert (ok, json.loads(text)["error"]["code"]) == (False, "table.damaged")
        assert await tab.request("GET", "newest-tables?page=x") == (True, "[]")


@run
async def test_a_browser_that_has_lost_its_token_takes_its_seat_back():
    database, _ = stored(OPENING, moves=0)
    async with Tab(database) as tab:
        player = (await tab.connect(CODE, None)).table["players"][0]["id"]
        body = json.dumps({"players": [player], "page": "https://example.org/"}).encode()
        _, text = await tab.request("POST", f"tables/{CODE}/recovery", body)
        session = await tab.connect(CODE, json.loads(text)["token"])
        assert await move(session, OPENING["moves"][0]) is None


@run
async def test_a_review_is_streamed_and_its_worker_is_then_ended():
    async with Tab(Database()) as tab:
        _, text = await tab.request("POST", "reviews?seat=1", as_bytes())
        events = [json.loads(line.removeprefix("data: ")) for line in text.split("\n\n")[:-1]]
        assert events[0]["type"] == "progress"
        assert events[-1]["review"]["names"] == OPENING["players"]
        assert [worker.is_closed for worker in tab.workers] == [True]

        _, text = await tab.request("POST", "reviews?seat=1", b"{")
        assert json.loads(text.removeprefix("data: "))["error"]["code"] == "record.not-json"


@run
async def test_leaving_a_review_ends_its_worker():
    def never_done():
        port = Port()
        port.inbox.put_nowait(pack(("ready", None)))
        return port

    async with Tab(Database(), worker=never_done) as tab:
        page = tab.begin("POST", "reviews?seat=0", as_bytes())
        await until(lambda: tab.workers)
        await asyncio.sleep(0)
        assert not tab.workers[0].is_closed
        page.close()
        await until(lambda: tab.workers[0].is_closed)

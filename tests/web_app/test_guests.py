"""A guest reaches the one table or event that they were invited to, within a server's limits."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from renao.locales import catalogue
from renao.meetups.live import session as meetup_session
from renao.rooms.names import new_token
from renao.service.limits import Cap, Limits, Rate
from renao.web_app.host import ROUTES
from tests.engine.games import OPENING
from tests.server.api.test_fuzz import frames, fuzz, texts, values
from tests.tables.live_table import FROZEN, run
from tests.web_app.fakes import CODE, Database, Session, Tab, game_of, seated_event, stored
from tests.web_app.threaded_tab import ThreadedTab

NOT_INVITED = "guest.not-invited"
OPEN_TO_GUESTS = {
    "GET tables/{code}",
    "GET tables/{code}/records/{number}",
    "GET tables/{code}/reports/{number}",
    "GET tables/{code}/invitation",
    "POST tables/{code}/seat-links",
    "POST tables/{code}/linked-players",
    "POST tables/{code}/handover",
    "GET meetups/{code}",
    "GET meetups/{code}/invitation",
    "POST meetups/{code}/roster-reading",
    "POST meetups/{code}/roster",
    "GET meetups/{code}/results-table",
    "GET meetups/{code}/results",
    "POST meetups/{code}/link",
}
SLOWLY = 1e-6  # a minute, so that nothing is refilled during a test


def target_of(route, code):
    return route.path.format(code=code, number=1) + "?page=https://site.test/"


def error_of(session):
    return (session.last.get("error") or {}).get("code")


@run
async def test_of_every_route_only_those_of_their_own_table_or_event_are_open():
    async with Tab(stored(OPENING)[0]) as tab:
        event, organiser, _ = await seated_event(tab, "Amy", "Bo")
        reached = set()
        for route in ROUTES:
            code = event if "meetups" in route.path else CODE
            asked = route.method, target_of(route, code), b"{}", organiser.token
            if (refusal := await tab.refusal(*asked, code)) != NOT_INVITED:
                reached.add(f"{route.method} {route.path}")
                assert refusal == await tab.refusal(*asked)  # as the holder is answered
        assert reached == OPEN_TO_GUESTS
        _, text = await tab.request("GET", f"tables/{CODE}/invitation?page=x", guest_of=CODE)
        assert json.loads(text)["can_open"] is False


@run
async def test_any_other_code_gets_one_answer_and_is_not_read():
    database, tokens = stored(OPENING)
    async with Tab(database) as tab:
        mine, *_ = await seated_event(tab, "Amy", "Bo")
        other, organiser, guests = await seated_event(tab, "Cy", "Di")
        await organiser.do("deal-all", round=1)
        others = {
            CODE: tokens[0],
            other: organiser.token,
            await game_of(guests[0]): guests[0].token,
        }
    database.logs["MYTBL"] = database.logs[CODE]
    database.codes_read.clear()
    async with Tab(database) as tab:
        answers = set()
        for invited in (mine, "MYTBL"):
            for code, token in (others | {"ZZZZZ": None, "EZZZZZ": None}).items():
                for route in ROUTES:
                    asked = route.method, target_of(route, code), b"{}", token, invited
                    answers.add((await tab.request(*asked))[1])
                answers.add(json.dumps((await tab.connect(code, token, invited)).last))
        assert [json.loads(each)["error"]["code"] for each in answers] == [NOT_INVITED]
        assert database.codes_read == {mine}
        assert error_of(await tab.connect("my-tbl", None, "MYTBL")) is None


@run
async def test_an_events_table_opens_to_its_own_players_and_the_organiser():
    async with Tab(Database(), timeouts=FROZEN) as tab:
        code, organiser, guests = await seated_event(tab, *"ABCD")
        await organiser.do("deal-all", round=1)
        games = [await game_of(guest) for guest in guests]
        allowed = {guest.token: game == games[0] for guest, game in zip(guests, games, strict=True)}
        for token, may in (allowed | {organiser.token: True, None: False}).items():
            expected = None if may else "meetup.private-table"
            assert error_of(await tab.connect(games[0], token, code)) == expected
            assert await tab.refusal("GET", f"tables/{games[0]}", b"", token, code) == expected


@pytest.mark.parametrize(
    ("limits", "seat", "refusal"),
    [
        (Limits(tabs=2), 0, "table.tabs"),
        (Limits(spectators=2), None, "table.spectators"),
        (Limits(sockets=Cap(2, 9)), 0, "server.limit.connections"),
        (Limits(requests=Rate(2, SLOWLY)), 0, "server.limit.requests"),
    ],
)
@run
async def test_guests_run_out_of_places_and_the_holder_does_not(limits, seat, refusal):
    database, tokens = stored(OPENING, moves=0)
    database.logs["OTHER"] = list(database.logs[CODE])
    token = None if seat is None else tokens[seat]
    async with Tab(database, limits=limits) as tab:
        errors = [error_of(await tab.connect(CODE, token, CODE)) for _ in range(3)]
        assert errors == [None, None, refusal]
        assert error_of(await tab.connect(CODE, token)) is None
        assert error_of(await tab.connect("OTHER", token, "OTHER")) is None


@run
async def test_requests_messages_and_advice_are_counted_for_guests_alone():
    database, tokens = stored(OPENING, moves=0)
    once, twice = Rate(1, SLOWLY), Rate(2, SLOWLY)
    limits = Limits(requests=twice, socket_messages=twice, advice=once)
    async with Tab(database, limits=limits) as tab:
        one, two, holder = [await tab.connect(CODE, tokens[0], of) for of in (CODE, CODE, None)]
        await one.do("hint", seat=0)
        await one.do("ping")
        assert await one.refusal("ping") == "server.limit.messages"
        assert await two.refusal("hint", seat=0) == "server.limit.advice"
        assert await tab.refusal("GET", f"tables/{CODE}", guest_of=CODE) == "server.limit.requests"
        for _ in range(3):
            await holder.do("hint", seat=0)
            assert await tab.refusal("GET", f"tables/{CODE}") is None


@run
async def test_an_event_limits_its_guests_deals_and_visits_but_not_the_holders(monkeypatch):
    async with Tab(Database(), limits=Limits(tables=Rate(1, SLOWLY))) as tab:
        code, organiser, _ = await seated_event(tab, *"ABCD")
        phone = await tab.connect(code, organiser.token, code)
        assert await phone.refusal("deal-all", round=1) == "server.limit.tables"
        await organiser.do("deal-all", round=1)
        monkeypatch.setattr(meetup_session, "MAX_VISITORS", 1)
        assert error_of(await tab.connect(code, new_token(), code)) == "table.spectators"
        assert error_of(await tab.connect(code, new_token())) is None


@run
async def test_what_is_too_large_or_never_comes_is_refused():
    database, tokens = stored(OPENING, moves=0)
    large, table = "字" * 1400, f"tables/{CODE}"
    async with Tab(database) as tab:
        for request in (
            ("POST", f"{table}/handover", large.encode()),
            ("GET", f"{table}/invitation?page={large}"),
            ("GET", table, b"", large),
        ):
            assert await tab.refusal(*request, guest_of=CODE) == "server.too-large"
        guest = await tab.connect(CODE, tokens[0], CODE)
        guest.port.send(json.dumps({"type": "ping", "padding": large}, ensure_ascii=False))
        await guest.until(lambda: guest.last["type"] == "failure")
        assert (error_of(guest), await guest.port.receive()) == ("server.too-large", None)
    async with Tab(database, limits=Limits(idle=0)) as tab:
        silent = Session(tab.open(CODE, CODE))
        assert (await silent.read())["error"]["code"] == "server.too-slow"


def test_nothing_that_a_guest_sends_is_a_fault_or_reads_another_table():
    with contextlib.closing(ThreadedTab()) as host:
        other, _ = host.store_table(OPENING)
        code, tokens = host.store_table(OPENING, moves=0)
        onlooker, player = host.connect(code), host.connect(code, tokens[0])
        before = player.view
        fields = st.sampled_from(["key", "players", "page"])
        bodies = st.dictionaries(fields, values).map(lambda body: json.dumps(body).encode())
        codes = st.sampled_from([code, code.lower(), other, f"{code}/../{other}"]) | texts
        words = st.sampled_from(["1", *tokens]) | texts

        @fuzz(150)
        @given(st.sampled_from(ROUTES), codes, words, words, bodies | st.binary(), frames)
        def send(route, typed, word, token, body, frame):
            target = f"{route.path.format(code=typed, number=word)}?page={word}"
            refusal = host.wait_for(host.tab.refusal(route.method, target, body, token, code))
            assert refusal is None or refusal in catalogue("en")
            onlooker.socket.send(
                f"{word}{frame}"[:1000] if isinstance(frame, bytes) else frame[:1000]
            )
            onlooker.reply()

        send()
        assert player.fresh().view == before
        assert host.database.codes_read == {code}

"""Past each limit there is a clear refusal, and everyone else goes on as before."""

import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed

from renao.server.settings import read_proxies
from renao.service import limits
from renao.service.limits import Cap, Limits, Quotas, Rate
from renao.study import replays
from tests.server.threaded_server import (
    NEIGHBOUR,
    either_transport,
    error_of,
    open_socket,
    raw_socket,
)
from tests.serving import WAIT_SECONDS, wait_until
from tests.tables.direct_table import three_players

TWICE = Rate(2, 1)
ASKING = {
    "requests": lambda http: http.get("api/version"),
    "tables": lambda http: http.post("api/tables", json={"game": "ali"}),
    "records": lambda http: http.post("api/replays", json=three_players()),
}
REQUEST = b"GET /api/version HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.mark.parametrize("name", ASKING)
def test_an_address_has_only_so_many_a_minute(build, name):
    server, ask = build(limits=Limits(**{name: TWICE})), ASKING[name]
    *allowed, refused = (ask(server.http) for _ in range(3))
    assert all(response.is_success for response in allowed)
    assert error_of(refused, 429) == f"server.limit.{name}"
    assert refused.headers["retry-after"] == "60"
    assert ask(server.http_from(NEIGHBOUR)).is_success


def test_what_is_used_up_comes_back(build):
    server = build(limits=Limits(requests=Rate(1, 120)))
    wait_until(lambda: not ASKING["requests"](server.http).is_success, "a refusal")
    wait_until(lambda: ASKING["requests"](server.http).is_success, "another turn")


def test_everyone_together_opens_only_so_many_tables(build):
    server = build(limits=Limits(all_tables=TWICE))
    server.open(), server.open()
    assert error_of(ASKING["tables"](server.http_from(NEIGHBOUR)), 429) == "server.limit.all-tables"


@either_transport
@pytest.mark.parametrize(("name", "shared"), [("socket_messages", False), ("messages", True)])
def test_a_message_past_the_rate_is_refused_and_changes_nothing(build, name, shared):
    server = build(limits=Limits(**{name: TWICE}))
    code, amy = server.open()
    assert amy.fresh().fresh().refusal("lock", locked=True) == "server.limit.messages"
    beside = server.connect(code)
    assert not beside.table["locked"]
    assert bool(beside.ask("ping")["error"]) == shared
    server.connect(code, address=NEIGHBOUR).fresh()


@either_transport
def test_hints_and_suggestions_are_counted_but_not_those_that_were_never_possible(build):
    server = build(limits=Limits(advice=TWICE))
    _, (amy, bo, _) = server.seed(three_players(), moves=0)
    assert bo.refusal("hint", seat=0) == "not-your-seat"
    amy.do("hint", seat=0)
    amy.do("suggest", seat=0, words=[])
    assert amy.refusal("hint", seat=0) == "server.limit.advice"
    assert amy.refusal("suggest", seat=0, words=[]) == "server.limit.advice"
    amy.do("move", **amy.tap(min))


@pytest.mark.parametrize("route", ["replays", "reviews"])
def test_a_record_of_too_many_moves_is_refused(server, monkeypatch, route):
    record = dict(three_players())
    record["Moves"] = record.pop("moves")
    monkeypatch.setattr(replays, "MAX_MOVES", len(record["Moves"]))
    assert server.http.post(f"api/{route}", json=record).is_success
    monkeypatch.setattr(replays, "MAX_MOVES", len(record["Moves"]) - 1)
    assert error_of(server.http.post(f"api/{route}", json=record)) == "table.long-record"


@either_transport
def test_spectators_never_keep_a_player_out(build):
    server = build(limits=Limits(spectators=2, tabs=2))
    code, amy = server.open()
    server.connect(code).join("Bo")
    first, _ = server.connect(code), server.connect(code).do("arrive")
    assert server.connect(code).failure == "table.spectators"
    assert server.connect(code, amy.token).table["hosting"]
    assert server.connect(code, amy.token).failure == "table.tabs"
    first.socket.close()
    wait_until(lambda: server.connect(code).table, "the place to be free")


@either_transport
def test_sockets_are_counted_for_an_address_and_in_all(build):
    server = build(limits=Limits(sockets=Cap(2, 3)))
    code, amy = server.open()
    server.connect(code)
    assert server.connect(code).failure == "server.limit.connections"
    assert server.connect(code, address=NEIGHBOUR).table
    assert server.connect(code, address=NEIGHBOUR).failure == "server.limit.all-connections"
    amy.socket.close()
    wait_until(lambda: server.connect(code).table, "the place to be free")


@pytest.mark.parametrize(
    ("proxies", "allowed", "code"), [("", 2, b"limit.connections"), ("127.0.0.1", 3, b"limit.all-")]
)
def test_so_are_connections_of_any_kind_though_a_proxy_s_only_in_all(build, proxies, allowed, code):
    server = build(limits=Limits(connections=Cap(2, 3)), trusted_proxies=read_proxies(proxies))

    def is_served():
        with raw_socket(server.port, REQUEST) as another, contextlib.suppress(ConnectionError):
            return b" 200 " in another.recv(100)

    with contextlib.ExitStack() as stack:
        *_, last = (stack.enter_context(raw_socket(server.port)) for _ in range(allowed + 1))
        assert code in last.recv(1000)
    wait_until(is_served, "the slots to be free")


@pytest.mark.parametrize("sent", [b"", b"GET / HT", REQUEST + b"GET / HT"])
def test_a_connection_that_never_finishes_asking_is_closed(build, sent):
    with raw_socket(build(limits=Limits(idle=0.2)).port, sent) as idle:
        assert idle.makefile("rb").read().count(b" 200 OK") <= sent.count(REQUEST)


def test_a_socket_that_never_says_hello_is_told_so_but_a_quiet_player_stays(build):
    server = build(limits=Limits(idle=2))
    code, amy = server.open()
    with open_socket(server.port, code) as silent:
        assert json.loads(silent.recv(WAIT_SECONDS))["error"]["code"] == "server.too-slow"
        with pytest.raises(ConnectionClosed):
            silent.recv(WAIT_SECONDS)
    amy.fresh()


@pytest.mark.parametrize("route", [b"tables", b"replays"])
def test_a_body_that_does_not_come_is_refused(build, route):
    head = b"POST /api/%s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{" % route
    with raw_socket(build(limits=Limits(slow_body=0.1)).port, head) as slow:
        assert b" 408 " in slow.recv(100)


def test_only_so_many_addresses_are_remembered(monkeypatch):
    monkeypatch.setattr(limits, "_REMEMBERED", 2)
    quotas = Quotas(Limits())
    busy, idle, *_ = (quotas.caller(f"127.1.0.{number}") for number in (1, 2, 1, 3))
    assert quotas.caller(busy.address) is busy
    assert quotas.caller(idle.address) is not idle


@either_transport
def test_forty_pupils_behind_one_address_stay_within_half_of_every_limit(build):
    """Nothing that is used comes back, so the lesson may go as fast as it likes."""
    halves = {
        name: Rate(limit.burst // 2, 1) if isinstance(limit, Rate) else Cap(limit[0] // 2, limit[1])
        for name, limit in Limits()._asdict().items()
        if isinstance(limit, tuple)
    }
    server = build(limits=Limits(**halves))
    http = server.http
    tables = [server.open("ali", name=None) for _ in range(10)]
    pupils = {}
    with contextlib.ExitStack() as stack:
        for number in range(40):
            code, _ = tables[number % 10]
            for _ in range(6):  # the connections that a browser loads a page over
                connection = stack.enter_context(raw_socket(server.port, REQUEST))
                assert b" 200 " in connection.recv(100)
            assert http.get("api/tables/TYPO").status_code == 404
            assert http.get(f"api/tables/{code}").is_success
            pupils[server.connect(code).join(f"Pupil {number}")] = code
    for _, teacher in tables:
        teacher.do("deal")
    for _ in range(3):
        to_be_hinted = set(pupils)
        while to_be_hinted:
            for pupil in [pupil for pupil in pupils if pupil.fresh().match["decision"]]:
                if pupil in to_be_hinted:
                    to_be_hinted.remove(pupil)
                    assert pupil.do("hint", seat=pupil.view["seat"])["hints"]
                pupil.do("move", **pupil.tap(min))
    for _, teacher in tables:
        teacher.do("stop")
    server.runner.open.clear()
    with contextlib.ExitStack() as stack:
        reviews = []
        for pupil, code in pupils.items():
            record = http.get(f"api/tables/{code}/records/{pupil.match['number']}").json()
            assert http.post("api/replays", json=record).is_success
            asking = http.stream("POST", f"api/reviews?seat={pupil.view['seat']}", json=record)
            reviews.append(stack.enter_context(asking))
        server.runner.open.set()
        assert all(b'"type":"review"' in review.read() for review in reviews)

"""Whatever Hypothesis and schemathesis send: never a 500, a traceback or a changed game.

The `server` fixture fails a test if the server logs a crash. `RENAO_FUZZ=20` runs twenty times as
many examples, from a fresh seed.
"""

import json
import os
import typing

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

import renao
from renao.locales import catalogue
from renao.registry import GAMES
from renao.rooms.messages import MAX_MESSAGE_BYTES
from renao.service.limits import Limits
from renao.tables.live.messages import ClientMessage
from renao.tables.positions import Position
from tests.engine.games import positions_of
from tests.server.threaded_server import OWNER_KEY
from tests.serving import seed_table
from tests.shared_suites import every_game, seats
from tests.tables.direct_table import three_players

pytestmark = pytest.mark.shares_server

EFFORT = int(os.environ.get("RENAO_FUZZ", 0))
REQUESTS = {
    typing.get_args(request.model_fields["type"].annotation)[0]: list(request.model_fields)
    for request in typing.get_args(ClientMessage)
}
WORDS = sorted({word for game in GAMES.values() for word in game.vocabulary.names})

texts = st.text(st.characters(), max_size=30) | st.sampled_from([*WORDS, *GAMES, "easy", "\ud83d"])
phrases = st.lists(texts, max_size=10).map(" ".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 12) | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=6,
)
# Mostly of the right type, or nothing would get past the parser.
numbers = st.integers(-1, 12) | st.integers()
FITTING = {
    **dict.fromkeys(("id", "seat", "player", "member", "decision", "keep", "starter"), numbers),
    **dict.fromkeys(("allow", "locked", "hints", "paused"), st.booleans()),
    "whole_device": st.booleans(),
    **dict.fromkeys(("name", "level", "game", "token"), texts),
    "move": phrases,
    "moves": st.lists(phrases, max_size=3),
    "words": st.lists(texts, max_size=10),
    "seats": st.lists(numbers, max_size=8),
    "options": st.dictionaries(st.sampled_from(["achievements", "bet_limit", ""]), values),
    "pace": st.just("fast"),
    "timer": st.just(0) | st.integers(min_value=300),
}


def fuzz(examples):
    return settings(
        max_examples=examples * (EFFORT or 1),
        derandomize=not EFFORT,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def requests(draw):
    kind = draw(st.sampled_from(sorted(REQUESTS)))
    request = {name: draw(FITTING.get(name, values)) for name in REQUESTS[kind]} | {"type": kind}
    return request | draw(st.dictionaries(st.sampled_from(REQUESTS[kind]), values, max_size=1))


frames = requests().map(json.dumps) | values.map(json.dumps) | st.text() | st.binary()


def error_after(browser, frame):
    browser.socket.send(frame[: MAX_MESSAGE_BYTES // 4])
    error = browser.reply()["error"]
    assert error is None or error["code"] in catalogue("en")
    return error


@every_game
def test_nothing_that_an_onlooker_sends_changes_a_game(server, game):
    code, players = server.seed(three_players(game), moves=7)
    onlookers = [server.connect(code), server.connect(code).join("Onlooker")]
    before = [player.view for player in players]

    @fuzz(150)
    @given(frames)
    def send(frame):
        for onlooker in onlookers:
            error_after(onlooker, frame)
            assert onlooker.view["seat"] is None
        assert [player.fresh().view for player in players] == before

    send()


@every_game
def test_a_host_s_refused_request_changes_nothing_and_the_log_stays_readable(build, game):
    server, tables = build(limits=Limits().lifted()), {}

    @fuzz(25)
    @given(st.lists(requests(), min_size=8, max_size=16))
    def send(run):
        bots = [{"name": name, "level": "easy"} for name in "AB"[: seats(game, 3) - 1]]
        code, host = server.open(game, bots=bots, deal=len(run) % 2 == 0)
        with host.socket:
            for request in run:
                before = host.fresh().table
                if error_after(host, json.dumps(request)):
                    assert host.fresh().table == before
                elif request["type"] in ("hurry", "set-timing"):
                    break  # from now on the table changes by itself
        tables[code] = server.http.get(f"api/tables/{code}").json()

    send()
    restarted = build(limits=server.listeners.settings.limits)
    assert {code: restarted.http.get(f"api/tables/{code}").json() for code in tables} == tables


@every_game
def test_a_table_takes_exactly_the_moves_that_the_rules_do(server, game):
    record = three_players(game)
    positions = [state.copy(seed=0) for state in positions_of(record)][:-1]

    @fuzz(60)
    @given(st.integers(0, len(positions) - 1), st.integers(0, 8), st.lists(phrases, min_size=1))
    def send(made, kept, endings):
        state, played = positions[made], record["moves"][made].split()
        code, tokens = seed_table(server.folder, record, moves=made)
        mover = server.connect(code, tokens[state.to_move])
        before = mover.table
        asked = {"type": "move", "seat": state.to_move, "decision": mover.match["decision"]["id"]}
        with mover.socket:
            for move in (" ".join([*played[:kept], ending[:60]]) for ending in endings):
                error = error_after(mover, json.dumps(asked | {"move": move}))
                try:
                    state.copy(seed=0).play(move)
                except renao.IllegalMove:
                    assert error is not None
                    assert mover.table == before
                else:
                    assert error is None
                    break

    send()


@st.composite
def damaged_records(draw):
    record = dict(three_players(draw(st.sampled_from(sorted(GAMES)))))
    key = draw(st.sampled_from([*record, "format", "options"]))
    if isinstance(old := record.get(key), list) and draw(st.integers(0, 3)):
        at, cut = draw(st.integers(0, len(old))), draw(st.integers(0, 2))
        put = draw(st.lists(st.sampled_from(old) | phrases | values, max_size=2))
        record[key] = [*old[:at], *put, *old[at + cut :]]
    else:
        record[key] = draw(FITTING["options"] | values)
    body = json.dumps(record).encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))
    at = draw(st.integers(0, len(body)))
    return draw(st.just(body) | st.binary(max_size=3).map(lambda b: body[:at] + b + body[at + 1 :]))


def test_a_damaged_record_is_shown_or_refused_with_a_reason(server):
    @fuzz(150)
    @given(damaged_records(), st.sampled_from(["replays", "replays?seat=1", "reviews?seat=0"]))
    def upload(body, route):
        response = server.http.post(f"api/{route}", content=body)
        assert response.is_success or response.json()["error"]["code"] in catalogue("en")
        assert response.status_code in (200, 400)

    upload()


CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ROUTES = [
    "GET /api/version",
    "GET /api/games",
    "GET /api/catalogues/{language}",
    "GET /api/lessons/{game}",
    "POST /api/replays",
    "POST /api/reviews",
    "POST /api/record-lines",
    "POST /api/tables",
    "GET /api/tables/{code}",
    "GET /api/tables/{code}/records/{number}",
    "GET /api/invitation",
    "GET /api/tables/{code}/invitation",
    "GET /api/network",
    "POST /api/network",
    "DELETE /api/network",
    "POST /api/tables/{code}/seat-links",
    "POST /api/tables/{code}/linked-players",
    "POST /api/tables/{code}/handover",
    "POST /api/tables/{code}/recovery",
    "GET /api/newest-tables",
    "POST /api/tables/{code}/channels",
    "POST /api/channel",
    "GET /api/tables/{code}/reports/{number}",
    "GET /api/puzzles/{game}",
    "POST /api/positions/{number}",
    "POST /api/outcomes",
    "POST /api/study",
    "POST /api/continued-tables",
]

MEETUP_ROUTES = [
    "POST /api/meetups",
    "GET /api/meetups/{code}",
    "GET /api/meetups/{code}/invitation",
    "POST /api/meetups/{code}/recovery",
    "GET /api/newest-meetups",
    "POST /api/meetups/{code}/roster",
    "POST /api/meetups/{code}/roster-reading",
    "GET /api/meetups/{code}/results-table",
    "GET /api/meetups/{code}/results",
    "POST /api/meetups/{code}/link",
]


def described(server):
    schema = schemathesis.openapi.from_dict(server.http.get("api/openapi.json").json())
    schema.config.update(base_url=server.url)
    return schema


def test_every_route_is_fuzzed(server):
    assert sorted(each.ok().label for each in described(server).get_all_operations()) == sorted(
        ROUTES + MEETUP_ROUTES
    )


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_keeps_to_its_description(server, monkeypatch, route):
    """Real values are mixed in, so that answers are checked as well as refusals."""
    monkeypatch.setenv("no_proxy", "*")
    method, path = route.split()
    operation = described(server)[path][method]
    code, (player, *_) = server.seed(three_players(), moves=7)
    ended, (other, *_) = server.seed(three_players("ali"))
    real = {"language": "en", "game": "ali", "code": ended, "number": other.match["number"]}
    seats = {"players": [other.match["players"][0]["id"]], "page": server.url}
    token = {"Renao-Token": other.token}
    owner = {"Renao-Owner": OWNER_KEY}
    made = server.http.post(f"api/tables/{ended}/seat-links", json=seats, headers=token)
    key = {"key": made.json()["link"].partition("#key=")[2]}
    channel = server.http.post(f"api/tables/{ended}/channels").json()
    has_body = method == "POST" and not path.endswith("channels")
    position = vars(Position.in_game(three_players("ali"), 5))
    bots = [{"name": name, "level": "easy"} for name in "BC"]
    bodies = {
        "/api/study": {"type": "scene", "at": position},
        "/api/continued-tables": {"game": "ali", "name": "A", "bots": bots, "position": position},
        "/api/channel": {"type": "poll", "channel": channel, "received": 0, "wait": False},
        "/api/tables/{code}/seat-links": seats,
        "/api/tables/{code}/linked-players": key,
        "/api/tables/{code}/handover": key,
        "/api/tables/{code}/recovery": seats,
        "/api/outcomes": {"games": [{"record": three_players(), "seats": [0]}]},
        "/api/tables": {"game": "ali", "name": "Amy", "bots": [{"name": "B", "level": "easy"}]},
        "/api/network": {"address": "127.0.0.2"},
    }
    sound = operation.Case(
        path_parameters={each.name: real[each.name] for each in operation.path_parameters},
        query={"page": server.url} if path.endswith("invitation") else {},
        headers=token | owner,
        **{"body": bodies.get(path, three_players())} if has_body else {},
    )
    assert sound.call_and_validate(checks=CHECKS).status_code < 300
    assert all(body.is_valid(sound.body) for body in operation.body)
    assert bool(operation.body) == has_body
    before = player.fresh().table

    @fuzz(25)
    @given(
        st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode]), st.data()
    )
    def call(case, data):
        if "{code}" in path and data.draw(st.booleans()):
            case.path_parameters["code"] = code
        if path == "/api/tables" and isinstance(case.body, dict) and data.draw(st.booleans()):
            case.body["game"] = "dintao"
        case.call_and_validate(checks=CHECKS, headers=owner if "network" in path else {})

    if "{" in path or method == "POST":
        call()
    assert player.fresh().table == before


@pytest.mark.parametrize("route", MEETUP_ROUTES)
def test_a_meetup_s_route_keeps_to_its_description(server, monkeypatch, route):
    monkeypatch.setenv("no_proxy", "*")
    method, path = route.split()
    operation = described(server)[path][method]
    opened = server.http.post("api/meetups", json={"game": "dintao"}).json()

    @fuzz(25)
    @given(operation.as_strategy(), st.booleans())
    def call(case, as_organiser):
        if as_organiser and "{code}" in path:
            case.path_parameters["code"] = opened["code"]
            case.headers = {"Renao-Token": opened["token"]}
        case.call_and_validate(checks=CHECKS)

    call()


def test_no_question_about_a_puzzle_or_a_score_pad_is_a_fault(server):
    words = st.sampled_from([*WORDS, "elite", ""])
    games, few = st.sampled_from(sorted(GAMES)), st.lists(words, max_size=4)
    moves = st.lists(few.map(" ".join), max_size=2)
    at = st.fixed_dictionaries({"game": games, "number": st.integers(0, 201), "moves": moves})
    puzzle = {"type": st.sampled_from(["scene", "ask", "suggest"]), "at": at, "words": few}
    box = {
        "type": st.just("score-pad"),
        "game": games,
        "tool": st.sampled_from(["score", "formable"]),
        "players": st.integers(1, 4),
        "options": st.just({}),
        "rows": st.lists(few, max_size=4),
    }

    @fuzz(150)
    @given(st.fixed_dictionaries(puzzle) | st.fixed_dictionaries(box))
    def ask(question):
        response = server.http.post("api/study", json=question)
        assert response.is_success or response.json()["error"]["code"] in catalogue("en")

    ask()

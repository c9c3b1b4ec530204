"""Reviews, as a stream of events."""

import contextlib
import json
from dataclasses import replace

import httpx
import pytest

from renao import registry
from renao.core.record import MAX_BYTES
from renao.service.limits import Cap, Limits
from renao.study import reviews
from renao.workers.worker import JobFailed
from tests.engine.games import positions_of
from tests.server.threaded_server import NEIGHBOUR, error_of
from tests.serving import WAIT_SECONDS, Server, wait_until
from tests.tables.direct_table import three_players


@pytest.fixture(autouse=True)
def six_at_once(monkeypatch):
    """However few cores there are."""
    monkeypatch.setattr(reviews, "REVIEWS_AT_ONCE", 6)


@pytest.fixture
def never_rough(monkeypatch):
    """The tests' workers have too little time to finish one."""
    review = registry.review
    monkeypatch.setattr(registry, "review", lambda *asked: replace(review(*asked), rough=False))


def asking(http, *seats, **changes):
    body = json.dumps(three_players("ali") | changes)
    return http.stream("POST", "api/reviews", params={"seat": seats}, content=body)


def events(response):
    assert response.headers["content-type"].startswith("text/event-stream")
    return [json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line]


def outcome(http, *seats, **changes):
    with asking(http, *seats, **changes) as response:
        return events(response)[-1]


def refusal(http, status, *seats, **changes):
    with asking(http, *seats, **changes) as response:
        response.read()
        return error_of(response, status)


def test_a_real_server_tells_its_progress_and_then_the_review(tmp_path):
    with (
        Server(tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=WAIT_SECONDS, trust_env=False) as http,
        asking(http, 1, **three_players_opening()) as response,
    ):
        *progress, last = events(response)
    assert "content-encoding" not in response.headers
    assert response.headers["x-accel-buffering"] == "no"
    done = [event["done"] for event in progress]
    assert (done[0], done[-1], sorted(done)) == (0, 1, done)
    assert last["review"]["graph"]


def test_a_server_that_is_stopped_ends_its_reviews_cleanly(tmp_path):
    with (
        Server(tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=WAIT_SECONDS, trust_env=False) as http,
        asking(http) as response,
    ):
        server.stop()
        assert events(response)[-1]["error"]["code"] == "table.no-review"


def three_players_opening():
    """A game that was finished early, which is quick to review."""
    state = next(
        state for made, state in enumerate(positions_of(three_players("ali"))) if made == 2
    )
    return state.record()


def test_only_the_seats_asked_for_are_judged(server):
    counts = [outcome(server.http, *seats)["review"]["decisions"] for seats in ([0], [1, 2], [])]
    assert 0 < counts[0] < counts[0] + counts[1] == counts[2]


def test_names_are_made_fit_to_show(server):
    review = outcome(server.http, players=["\u202e阿明\n", "Bo\ud83d", "x" * 5000])["review"]
    assert review["names"] == ["阿明", "Bo", "x" * 19 + "…"]


def test_a_bad_request_is_refused_before_any_work(server):
    assert refusal(server.http, 400, moves=["play \ud83d"]) == "record.illegal-move"
    assert refusal(server.http, 400, note="x" * MAX_BYTES) == "record.too-large"
    assert refusal(server.http, 400, "mine") == "server.malformed"
    for seat in (-1, 3, 10**30):
        assert refusal(server.http, 400, 0, seat) == "state.no-such-seat"
    assert server.runner.started == 0


@pytest.mark.usefixtures("never_rough")
def test_the_same_request_shares_a_run_which_outlasts_the_first_to_ask(server):
    server.runner.open.clear()
    with contextlib.ExitStack() as first:
        first.enter_context(asking(server.http, 0, 1))
        with asking(server.http, 1, 0, 1) as second:
            first.close()
            server.http.get("api/games")
            server.runner.open.set()
            last = events(second)[-1]
    assert outcome(server.http, 0, 1) == last
    assert (last["type"], server.runner.started) == ("review", 1)


@pytest.mark.usefixtures("never_rough")
def test_only_the_latest_reviews_are_kept(server, monkeypatch):
    monkeypatch.setattr(reviews, "MAX_KEPT", 1)
    for seat in (0, 1, 1, 0):
        outcome(server.http, seat)
    assert server.runner.started == 3


def test_past_the_limit_a_review_is_refused_until_someone_leaves(build):
    server = build(limits=Limits(uploads=Cap(each=2, total=3)))
    server.runner.open.clear()
    with contextlib.ExitStack() as stack:
        for seat in (0, 1):
            stack.enter_context(asking(server.http, seat))
        assert refusal(server.http, 429) == "server.limit.uploads"
        stack.enter_context(asking(server.http_from(NEIGHBOUR), 2))
        assert refusal(server.http_from(NEIGHBOUR), 429) == "server.limit.all-uploads"
    wait_until(lambda: server.runner.cancelled == 3, "the work to stop")
    server.runner.open.set()
    assert outcome(server.http)["type"] == "review"


def test_reviews_wait_their_turn_and_one_address_s_line_holds_up_no_other(server, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_AT_ONCE", 2)
    server.runner.open.clear()

    def waiting(response):
        lines = (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)
        return (event["waiting"] for event in lines if event["type"] == "progress")

    with contextlib.ExitStack() as stack:
        first, _, third = (stack.enter_context(asking(server.http, seat)) for seat in range(3))
        neighbour = waiting(stack.enter_context(asking(server.http_from(NEIGHBOUR))))
        assert next(neighbour)
        first.close()
        wait_until(lambda: not next(neighbour), "the neighbour's turn")
        wait_until(lambda: server.runner.started == 3, "that review, and no other, to start")
        server.runner.open.set()
        assert events(third)[-1]["type"] == "review"


def test_once_there_is_a_line_everyone_gets_one_draft_and_then_the_review(server, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_AT_ONCE", 2)
    server.runner.open.clear()

    def results(response):
        lines = (json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line)
        return (event for event in lines if event["type"] != "progress")

    with contextlib.ExitStack() as stack:
        streams = [results(stack.enter_context(asking(server.http, seat))) for seat in range(3)]
        for draft in map(next, streams):
            assert (draft["type"], draft["review"]["rough"]) == ("draft", True)
            assert draft["review"]["names"] == three_players("ali")["players"]
        server.runner.open.set()
        assert [[event["type"] for event in rest] for rest in streams] == [["review"]] * 3


def test_a_rough_review_is_worked_out_again(server):
    assert all(outcome(server.http, 0)["review"]["rough"] for _ in range(2))
    assert server.runner.started == 2


def test_a_review_that_fails_says_so_and_is_not_kept(server):
    server.runner.failures = [JobFailed("killed")]
    assert outcome(server.http)["error"]["code"] == "table.no-review"
    assert outcome(server.http)["type"] == "review"

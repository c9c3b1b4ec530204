"""Long polling's own part. The twin test and the tests of the limits run over it too."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import renao
from renao.rooms.messages import MAX_MESSAGE_BYTES
from renao.service.limits import Limits, Rate
from tests.server.threaded_server import NEIGHBOUR, error_of, play_out, raw_socket
from tests.serving import wait_until
from tests.tables.direct_table import three_players

CLOSED = "server.channel-closed"


@pytest.fixture
def transport():
    return "polling"


class Channel:
    """One that makes only the requests that the test asks for."""

    def __init__(self, server, code):
        self._http = server.http_from("127.0.0.1")
        self._http.headers["connection"] = "close"  # or it would race a short `idle`
        self.id = self._http.post(f"api/tables/{code}/channels").json()

    def request(self, kind, **fields):
        return self._http.post("api/channel", json={"type": kind, "channel": self.id, **fields})

    def post(self, *messages):
        return self.request("post", messages=[json.dumps(each) for each in messages])

    def poll(self, received, wait=True):
        return self.request("poll", received=received, wait=wait)

    def hello(self, token=None):
        self.post({"type": "hello", "token": token})
        [first] = self.poll(0).json()
        self.first = json.loads(first)
        return self


def second_player(server):
    """The first player's browser, and the second's channel."""
    code, (amy, bo, _) = server.seed(three_players(), moves=0)
    bo.socket.close()
    amy.until(lambda: not amy.table["players"][1]["online"])
    channel = Channel(server, code).hello(bo.token)
    assert amy.fresh().table["players"][1]["online"]
    return amy, channel


def test_a_whole_game(fast_server):
    code, amy = fast_server.open()
    bo = fast_server.connect(code).join("阿明")
    amy.do("deal")
    play_out([amy, bo])
    record = fast_server.http.get(f"api/tables/{code}/records/{amy.match['number']}").json()
    assert renao.replay(record).scores() == amy.view["scores"] == bo.fresh().view["scores"]


def test_a_poll_waits_for_news_unless_it_is_asked_not_to(server):
    code, amy = server.open()
    channel = Channel(server, code).hello()
    assert channel.poll(1, wait=False).json() == []
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(channel.poll, 1)
        amy.do("lock", locked=True)
        assert json.loads(waiting.result().json()[0])["locked"]


def test_a_poll_that_gets_no_news_ends_empty_and_the_channel_goes_on(server, monkeypatch):
    channel = Channel(server, server.open()[0]).hello()
    monkeypatch.setattr("renao.server.transport.polling.HOLD_SECONDS", 0.05)
    assert [channel.poll(1).json(), channel.poll(1).json()] == [[], []]


def test_an_answer_that_went_astray_closes_the_channel_so_no_event_is_missed(server):
    channel = Channel(server, server.open()[0]).hello()
    assert error_of(channel.poll(0), 404) == CLOSED
    assert error_of(channel.poll(1), 404) == CLOSED


def test_so_does_a_second_poll_beside_one_that_waits(server):
    channel = Channel(server, server.open()[0]).hello()
    with ThreadPoolExecutor() as threads:
        answers = threads.map(channel.poll, [1, 1])
        assert [error_of(each, 404) for each in answers] == [CLOSED] * 2


def test_a_refusal_is_the_last_message(server):
    channel = Channel(server, "BBBBB").hello()
    assert channel.first["error"]["code"] == "table.not-found"
    assert error_of(channel.poll(1), 404) == CLOSED


def test_a_player_who_stops_polling_goes_offline(build):
    amy, channel = second_player(build(limits=Limits(idle=2)))
    amy.until(lambda: not amy.table["players"][1]["online"])
    assert error_of(channel.poll(1), 404) == CLOSED


def test_so_does_one_who_hangs_up_on_a_poll(build):
    server = build(limits=Limits(idle=3600))
    amy, channel = second_player(server)
    body = json.dumps({"type": "poll", "channel": channel.id, "received": 1, "wait": True})
    head = f"POST /api/channel HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    with raw_socket(server.port, (head + body).encode()):
        amy.fresh()
    amy.until(lambda: not amy.table["players"][1]["online"])


def test_a_channel_that_never_says_hello_is_closed(build):
    server = build(limits=Limits(idle=1))
    channel = Channel(server, "BBBBB")
    assert "server.too-slow" in channel.poll(0).text
    assert error_of(channel.poll(1), 404) == CLOSED


def test_one_who_posts_and_never_polls_is_cut_off_with_little_queued(build, monkeypatch):
    server = build(limits=Limits(idle=3600).lifted())
    channel, pings = Channel(server, server.open()[0]).hello(), [{"type": "ping"}] * 200
    monkeypatch.setattr("renao.server.transport.polling.HOLD_SECONDS", 0.5)
    statuses = [channel.post(*pings).status_code for _ in range(10)]
    assert (statuses[0], statuses[-1]) == (200, 404)


def test_polls_have_a_rate_of_their_own_and_leave_an_address_its_requests(build):
    server = build(limits=Limits(polls=Rate(3, 1), requests=Rate(2, 1)))
    channel = Channel(server, "BBBBB")
    assert all(channel.poll(0, wait=False).is_success for _ in range(3))
    assert error_of(channel.poll(0, wait=False), 429) == "server.limit.polls"
    assert server.http.get("api/version").is_success
    opening = server.http.post("api/tables/BBBBB/channels")
    assert error_of(opening, 429) == "server.limit.requests"


def test_wrong_codes_count_as_guesses(build):
    server = build(limits=Limits(guesses=Rate(1, 1)))
    assert server.connect("BBBBB").failure == "table.not-found"
    assert server.connect("BBBBB").failure == "server.limit.guesses"
    assert server.connect("BBBBB", address=NEIGHBOUR).failure == "table.not-found"


def test_messages_may_be_as_long_as_on_a_socket_and_no_longer(server):
    channel = Channel(server, server.open()[0]).hello()
    assert channel.request("post", messages=['"' * MAX_MESSAGE_BYTES]).is_success
    assert "server.malformed" in channel.poll(1).text
    for messages in (["x" * MAX_MESSAGE_BYTES, "x"], ["鬧" * 1400], [""] * 10_000):
        assert error_of(channel.request("post", messages=messages), 413) == "server.too-large"


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b'{"type":"poll"}', b'{"type":"close","channel":"a b"}']
)
def test_nonsense_is_refused(server, body):
    assert error_of(server.http.post("api/channel", content=body)) == "server.malformed"


def test_only_its_own_id_reaches_a_channel_and_only_from_our_pages(server):
    code, amy = server.open()
    name, _, secret = amy.socket.id.partition(".")
    wrong = {"type": "close", "channel": f"{name}.{secret[::-1]}"}
    assert error_of(server.http.post("api/channel", json=wrong), 404) == CLOSED
    for path in ("api/channel", f"api/tables/{code}/channels"):
        foreign = server.http.post(path, json=wrong, headers={"origin": "https://other.example"})
        assert error_of(foreign, 403) == "server.unknown-origin"
    amy.fresh()


def test_a_plain_request_for_the_socket_is_still_refused_with_a_reason(server):
    """Pages of earlier releases make one."""
    assert error_of(server.http.get(f"api/tables/{server.open()[0]}/socket"), 404)


def test_a_session_that_fails_closes_its_channel(server, monkeypatch, caplog):
    channel = Channel(server, server.open()[0])
    monkeypatch.setattr("renao.tables.live.viewer.Viewer.snapshot_json", lambda _: 1 / 0)
    channel.post({"type": "hello"})
    assert error_of(channel.poll(0), 404) == CLOSED
    wait_until(lambda: "ZeroDivisionError" in caplog.text, "the log")
    caplog.clear()

"""The hosting guide, followed to the letter; and what a real server logs and leaves behind."""

import logging
import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

import renao
from renao.core.errors import RenaoError
from renao.core.record import MAX_BYTES
from renao.rooms.names import hash_token
from renao.server.logs import Formatter
from renao.server.settings import read_proxies, read_public_url
from renao.service.limits import Limits, Rate
from tests.caddy import COMPOSED_URL, CaddySite
from tests.nginx import VARIABLES, NginxSite
from tests.pages import ROOT
from tests.server.api.test_reviews import asking, events, three_players_opening
from tests.server.threaded_server import NEIGHBOUR, Browser, error_of, play_out, raw_socket
from tests.serving import WAIT_SECONDS, Server, client_of, wait_until
from tests.storage.databases import OnPostgres, Postgres


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with NginxSite(tmp_path_factory.mktemp("nginx"), path="/cards/") as running:
        yield running


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    with CaddySite(tmp_path_factory.mktemp("caddy")) as running:
        yield running


class Eager(Browser):
    """Faster than any person, so it meets the limit on messages, and then tries again."""

    def ask(self, kind, /, **fields):
        while True:
            reply = super().ask(kind, **fields)
            if (reply["error"] or {}).get("code") != "server.limit.messages":
                return reply


def a_whole_game(proxy):
    http = proxy.http()
    opened = http.post("api/tables", json={"game": "dintao", "name": "Amy"}).json()
    table = f"api/tables/{opened['code']}"
    host = Eager(None, opened["code"], opened["token"], proxy.socket_options())
    friend = Eager(None, opened["code"], None, proxy.socket_options()).join("阿明")
    with host.socket, friend.socket:
        host.do("deal")
        play_out([host, friend])
    record = http.get(f"{table}/records/{host.match['number']}").json()
    assert renao.replay(record).scores() == host.view["scores"]
    invitation = http.get(f"{table}/invitation", params={"page": "http://127.0.0.1/"}).json()
    assert invitation["link"] == f"{proxy.url}?t={opened['code']}"
    assert (invitation["can_open"], invitation["local"]) == (False, False)


def test_a_whole_game_through_nginx_under_a_sub_path(proxy):
    a_whole_game(proxy)
    assert proxy.http().get("healthz").json() == {"ok": True}
    assert f"Invitations lead to {proxy.url}" in proxy.servers[0].output


def test_a_whole_game_and_a_review_through_caddy(caddy):
    a_whole_game(caddy)
    with asking(caddy.http(), 1, **three_players_opening()) as response:
        *progress, last = events(response)
    assert progress[-1]["done"] == 1
    assert last["review"]["graph"]


def test_caddy_holds_no_event_back_and_logs_no_token_while_renao_is_away(tmp_path):
    with CaddySite(tmp_path) as caddy:
        http = caddy.http()
        with asking(http) as response:
            lines = response.iter_lines()
            assert '"done"' in next(lines)
            caddy.servers[0].stop()  # so the review was still under way
            assert "table.no-review" in "".join(lines)
        assert http.get("api/tables/GONE", headers={"Renao-Token": "s3cret"}).status_code == 502
        wait_until(lambda: "api/tables/GONE" in caddy.log.read_text(), "Caddy's complaint")
    assert "s3cret" not in caddy.log.read_text()


def test_and_with_two_servers_upstream_of_which_one_then_dies(tmp_path):
    with Postgres() as postgres, NginxSite(tmp_path, OnPostgres(postgres, tmp_path).url) as proxy:
        a_whole_game(proxy)
        proxy.servers[0].kill()
        assert all(proxy.http().get("healthz").is_success for _ in range(3))


def test_an_upload_just_past_the_limit_gets_our_refusal_and_not_nginx_s(proxy):
    response = proxy.http().post("api/replays", content=b" " * (MAX_BYTES + 1))
    assert error_of(response) == "record.too-large"


@pytest.mark.parametrize("site", ["proxy", "caddy"], ids=["nginx", "caddy"])
def test_each_visitor_has_limits_of_their_own_and_cannot_pose_as_another(site, request):
    proxy = request.getfixturevalue(site)
    guesser = proxy.http(NEIGHBOUR)
    for number in range(Limits().guesses.burst + 20):
        posing = {"x-forwarded-for": f"127.1.0.{number}"}
        if (response := guesser.get("api/tables/NOPE", headers=posing)).status_code != 404:
            break
    assert error_of(response, 429) == "server.limit.guesses"
    assert error_of(proxy.http().get("api/tables/NOPE"), 404) == "table.not-found"
    guesser.get("api/tables/NOPE")
    assert proxy.servers[0].output.count(f"{NEIGHBOUR}: too many wrong table codes") == 1


def test_whoever_copies_the_guide_keeps_every_game_and_shares_no_origin():
    assert "RENAO_KEEP_DAYS" not in VARIABLES
    assert read_public_url(VARIABLES["RENAO_PUBLIC_URL"]).path == "/"


def test_the_guide_states_the_limits_that_hold():
    page = (ROOT / "docs/host/limits.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| [^|]+ \| ([\d,]+) \| ([\d,]+) \|$", page, re.MULTILINE)
    pairs = [tuple(int(figure.replace(",", "")) for figure in row) for row in stated]
    assert pairs == [limit for limit in Limits() if isinstance(limit, tuple)]


def test_a_token_is_in_no_log_and_no_file_and_a_stranger_s_text_stays_text(tmp_path):
    with Server(tmp_path, "--verbose") as server, client_of(server) as http:
        opened = http.post(f"{server.url}api/tables", json={"game": "ali", "name": "Amy"}).json()
        code, token = opened["code"], opened["token"]
        host, friend = Browser(server.port, code, token), Browser(server.port, code).join("Bo")
        poller = Browser(None, code, token, polling=[http])
        with host.socket, friend.socket, poller.socket:
            host.ask("hello", token=[token])
            poller.ask("hello", token=[token])
            assert Browser(server.port, "NOPE", token).failure == "table.not-found"
            http.get(f"{server.url}api/tables/{code}", headers={"Renao-Token": token})
        http.get(f"{server.url}%0aforged%1b[2J")
        raw_socket(server.port, b"GET / HTTP/1.1\r\nHost: \x9b2J.example\r\n\r\n").recv(1)
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    for secret in (token, friend.token):
        assert hash_token(secret).encode() in stored
        assert secret.encode() not in stored + server.raw_output
    assert poller.socket.id.partition(".")[2] not in server.output
    assert "POST /api/channel " in server.output
    assert f"opened table {code}" in server.output
    assert f"GET /api/tables/{code}" in server.output
    assert "--public-url" in server.output
    assert all(line.isprintable() for line in server.output.splitlines())
    assert "\nforged" not in server.output


@pytest.mark.parametrize(
    "database",
    ["postgresql://renao:s3%40cret@db/renao", "postgresql://db/renao?password=s3%40cret"],
)
def test_the_database_s_password_is_not_logged_even_in_a_traceback(database):
    error = OSError(f"{database}\nwith s3@cret")
    record = logging.makeLogRecord({"msg": database, "exc_info": (OSError, error, None)})
    first, *rest = lines = Formatter(database).format(record).splitlines()
    assert "db/renao" in first
    assert not any("cret" in line for line in lines)
    assert all(line.startswith("  ") for line in rest)


def test_it_says_nothing_of_nonsense_and_stops_cleanly_whoever_is_connected(tmp_path):
    with Server(tmp_path) as server, client_of(server) as http:
        greeting = server.output
        opened = httpx.post(f"{server.url}api/tables", json={"game": "ali"}, trust_env=False).json()
        host = Browser(server.port, opened["code"], opened["token"])
        Browser(None, opened["code"], polling=[http]).join("Bo")
        http.post(f"api/tables/{opened['code']}/channels").raise_for_status()
        head = b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        with raw_socket(server.port, head), raw_socket(server.port, b"\x16\x03\x01\0\0") as tls:
            assert b" 400 " in tls.recv(100)
            host.fresh()
            server.stop()
    with pytest.raises(ConnectionClosed) as closed:
        host.socket.recv(WAIT_SECONDS)
    assert (server.returncode, closed.value.rcvd.code, server.output) == (0, 1012, greeting)


def test_health_follows_the_database(server, monkeypatch):
    async def unwell(_):
        return False

    assert server.http.head("healthz", headers={"host": "monitor.example"}).status_code == 200
    monkeypatch.setattr("renao.tables.live.room_manager.RoomManager.is_healthy", unwell)
    assert server.http.get("healthz").status_code == 503


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" HTTPS://Club.Example:443/cards ", "https://club.example/cards/"),
        ("http://club.example:8080", "http://club.example:8080/"),
        ("https://熱鬧.example/牌/", "https://xn--6wxm89f.example/%E7%89%8C/"),
        ("http://[::1]:80/", "http://[::1]/"),
    ],
)
def test_a_public_address_is_written_as_a_browser_writes_it(typed, read):
    assert str(read_public_url(typed)) == read


@pytest.mark.parametrize(
    "typed", ["club.example", "ftp://a/", "https://a/?t=B", "https://a/#b", "https://me:pw@a/"]
)
def test_a_public_address_that_cannot_work_is_refused(typed):
    with pytest.raises(RenaoError, match="--public-url"):
        read_public_url(typed)


@pytest.mark.parametrize("domain", ["https://cards.club.example", "cards.club.example/"])
def test_an_address_in_place_of_a_domain_name_is_refused(domain):
    with pytest.raises(RenaoError, match="RENAO_DOMAIN"):
        read_public_url(COMPOSED_URL.format(domain))


@pytest.mark.parametrize("typed", ["*", "localhost", "127.0.0.1;127.0.0.2"])
def test_a_proxy_is_named_by_its_address(typed):
    with pytest.raises(RenaoError, match="--trusted-proxies"):
        read_proxies(typed)


def test_only_a_trusted_proxy_is_believed_and_an_ipv6_subscriber_is_one_address(build):
    server = build(trusted_proxies=read_proxies(NEIGHBOUR), limits=Limits(requests=Rate(1, 1)))

    def statuses(http, *visitors):
        asked = (http.get("api/version", headers={"x-forwarded-for": each}) for each in visitors)
        return [response.status_code for response in asked]

    assert statuses(server.http, "127.1.0.1", "127.1.0.2") == [200, 429]
    proxy = server.http_from(NEIGHBOUR)
    assert statuses(proxy, "127.1.0.1", "127.1.0.2", "::ffff:127.1.0.1") == [200, 200, 429]
    assert statuses(proxy, "2001:db8::1", "2001:db8::2", "2001:db8:1::1") == [200, 429, 200]

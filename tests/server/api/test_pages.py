import http.client
import mimetypes

import pytest

from renao import locales
from renao.server.settings import read_public_url
from tests.server.threaded_server import error_of

FILES = {
    "index.html": "text/html",
    "favicon.svg": "image/svg+xml",
    "assets/index-1.js": "text/javascript",
    "assets/index-1.css": "text/css",
    "assets/brush-1.woff2": "font/woff2",
}


@pytest.fixture
def built(server):
    (server.client / "assets").mkdir(parents=True)
    for name in FILES:
        (server.client / name).write_text(f"{name} " * 100)
    return server


def test_files_have_the_right_type_whatever_the_system_says(built, monkeypatch):
    for suffix in (".js", ".css", ".html", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    for name, kind in FILES.items():
        response = built.http.get(name)
        assert response.headers["content-type"].partition(";")[0] == kind
        assert response.text.startswith(name)


def test_the_page_is_checked_each_time_and_its_assets_are_kept(built):
    page, script = built.http.get("?t=BCDFG"), built.http.get("assets/index-1.js")
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"
    assert built.http.head("").status_code == 200


@pytest.mark.parametrize(
    "path", ["/../renao.sqlite3", "/%2e%2e/renao.sqlite3", "/..%5crenao.sqlite3", "/assets", "/%00"]
)
def test_no_path_leads_out_of_the_client(built, path):
    connection = http.client.HTTPConnection("127.0.0.1", built.port)  # it sends a path as it is
    connection.request("GET", path)
    assert connection.getresponse().status == 404
    connection.close()


def test_a_client_rebuilt_under_a_running_server_is_served(built):
    assert built.http.get("assets/index-1.js").status_code == 200
    (built.client / "assets/index-1.js").rename(built.client / "assets/index-2.js")
    assert error_of(built.http.get("assets/index-1.js"), 404) == "server.no-page"
    assert built.http.get("assets/index-2.js").status_code == 200


@pytest.mark.parametrize(
    ("public", "host", "home"),
    [
        (None, "192.168.1.5:8000", "http://192.168.1.5:8000/"),
        (None, '"><b>', "http://&quot;&gt;&lt;b&gt;/"),
        ("https://club.example/cards", "localhost", "https://club.example/cards/"),
    ],
)
def test_the_picture_for_chats_gets_a_whole_address(build, public, host, home):
    server = build(public_url=public and read_public_url(public))
    server.client.mkdir(exist_ok=True)
    (server.client / "index.html").write_text('<meta property="og:image" content="preview.png">')
    page = server.http.get("?t=BCDFG", headers={"host": host})
    assert page.text == f'<meta property="og:image" content="{home}preview.png">'


def test_with_no_client_the_page_says_how_to_build_it(server):
    assert error_of(server.http.get(""), 404) == "server.no-client"


def test_the_client_is_given_the_games_and_each_catalogue(server):
    games = server.http.get("api/games").json()["games"]
    assert {game["name"]: game["players"] for game in games} == {
        "dintao": [2, 3, 4, 5, 6],
        "ali": [3, 4, 5],
    }
    for language in locales.LANGUAGES:
        assert server.http.get(f"api/catalogues/{language}").json() == locales.catalogue(language)

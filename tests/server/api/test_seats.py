"""Private links, and the way back in for the server's owner."""

from tests.server.threaded_server import error_of
from tests.serving import NETWORK
from tests.tables.direct_table import three_players


def post(client, code, route, token=None, **body):
    headers = {"Renao-Token": token} if token else {}
    return client.post(f"api/tables/{code}/{route}", json=body, headers=headers)


def test_a_private_link_moves_a_hand_and_its_key_is_never_stored_or_shown(server):
    code, (host, old, _) = server.seed(three_players(), moves=0)
    hand, player = old.view["villages"][1]["hand"], old.match["players"][1]["id"]
    page = f"http://{NETWORK}:{server.port}/"
    made = post(server.http, code, "seat-links", old.token, players=[player], page=page).json()
    home, _, key = made["link"].partition("#key=")
    assert (home, made["travels"]) == (f"{page}?t={code}", True)

    for route in ("linked-players", "handover"):
        assert error_of(post(server.http, code, route, key=key[:-1])) == "table.bad-link"
    assert post(server.http, code, "linked-players", key=key).json() == [player]
    assert old.fresh().view["seat"] == 1
    token = post(server.http, code, "handover", key=key).json()["token"]
    assert post(server.http, code, "handover", token, key=key).json()["token"] == token
    assert server.connect(code, token).view["villages"][1]["hand"] == hand
    assert old.fresh().view["seat"] is None
    assert [loss["how"] for loss in old.table["losses"]] == ["moved"]
    assert host.fresh().table["losses"] == []
    assert key not in "".join(host.frames + old.frames)
    assert not any(key.encode() in file.read_bytes() for file in server.folder.glob("renao.*"))


def test_the_owner_finds_their_table_and_takes_it_back(server):
    code, (host, *_) = server.seed(three_players(), moves=0, bots={1: "easy", 2: "easy"})
    [listed] = server.http.get("api/newest-tables").json()
    assert listed["code"] == code
    mine, bot, _ = (player["id"] for player in host.match["players"])
    refused = post(server.http, code, "recovery", players=[bot], page=server.url)
    assert error_of(refused) == "table.cannot-claim"
    token = post(server.http, code, "recovery", players=[mine], page=server.url).json()["token"]
    back = server.connect(code, token)
    back.until(lambda: back.table["hosting"])
    assert back.view["seat"] == 0


def test_a_requests_word_goes_only_to_the_asker_and_the_host(server):
    code, (host, guest, _) = server.seed(three_players(), moves=0)
    asker, screen = server.connect(code), server.connect(code, seat="public")
    asker.do("arrive")
    asker.do("claim", player=guest.match["players"][1]["id"])
    [claim] = asker.table["claims"]
    assert claim["word"] is not None
    assert host.fresh().table["claims"] == [claim]
    assert screen.fresh().table["claims"] == [claim | {"word": None}]
    assert guest.fresh().table["claims"] == []

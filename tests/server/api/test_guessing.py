"""What a table's code is worth to a stranger, and how hard it is to guess one."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from renao.service.limits import Limits, Rate
from renao.tables.live.room_manager import RoomManager
from tests.server.threaded_server import NEIGHBOUR, error_of
from tests.serving import wait_until
from tests.tables.direct_table import three_players

TWO_GUESSES = Limits(guesses=Rate(2, 1))


def answers(server, code, token=None):
    """By every way of naming a table."""
    paths = ("", "/records/1", f"/invitation?page={server.url}")
    headers = {"Renao-Token": token} if token else {}
    asked = [server.http.get(f"api/tables/{code}{path}", headers=headers) for path in paths]
    told = [(response.status_code, response.text) for response in asked]
    return [*told, server.connect(code, token).frames]


def test_out_of_guesses_a_right_code_and_a_wrong_one_get_the_same_answer(build):
    server = build(limits=TWO_GUESSES)
    (code, _), (_, elsewhere) = server.open(), server.open()
    assert answers(server, code) == answers(server, code), "a right code costs nothing"
    assert error_of(server.http.get("api/tables/BBBBB"), 404) == "table.not-found"
    assert server.connect("BBBBB").failure == "table.not-found"
    for token in (None, elsewhere.token):
        assert answers(server, code, token) == answers(server, "BBBBB", token)
    assert error_of(server.http.get(f"api/tables/{code}"), 429) == "server.limit.guesses"
    assert server.http_from(NEIGHBOUR).get(f"api/tables/{code}").is_success


def test_a_guesser_does_not_lock_out_classmates_who_have_a_token(build):
    server = build(limits=TWO_GUESSES)
    code, amy = server.open()
    answers(server, "BBBBB")
    assert [status for status, _ in answers(server, code, amy.token)[:3]] == [200, 404, 200]
    assert server.connect(code, amy.token).table["hosting"]


def test_guesses_sent_together_count_before_they_are_known_to_be_wrong(build, monkeypatch):
    server, looking, found = build(limits=TWO_GUESSES), [], threading.Event()
    code, _ = server.open()

    async def slowly(manager, typed, room=RoomManager.room):
        if typed != code:
            looking.append(typed)
            await asyncio.to_thread(found.wait)
        return await room(manager, typed)

    monkeypatch.setattr(RoomManager, "room", slowly)
    with ThreadPoolExecutor() as threads:
        try:
            threads.map(server.http.get, ["api/tables/BBBBB", "api/tables/CCCCC"])
            wait_until(lambda: len(looking) == 2, "the wrong guesses")
            assert error_of(server.http.get(f"api/tables/{code}"), 429) == "server.limit.guesses"
        finally:
            found.set()


def test_a_right_guess_gives_no_seat_no_hand_and_none_of_the_host_s_powers(server):
    code, (amy, *_) = server.seed(three_players(), moves=0)
    stranger, player = server.connect(code, "guessed", seat=0), amy.match["players"][0]
    assert stranger.refusal("stop") == "not-a-member"
    stranger.do("arrive")
    stranger.join("Zed")
    assert stranger.refusal("join", name=player["name"]) == "name-taken"
    stranger.do("claim", player=player["id"])
    member = stranger.table["member"]
    assert stranger.refusal("answer-claim", member=member, allow=True) == "host-only"
    assert stranger.refusal("move", **amy.tap(min)) == "not-your-seat"
    stranger.do("look", seat=0)
    assert stranger.view["seat"] is None
    assert amy.fresh().view["seat"] == 0


def test_someone_removed_from_a_locked_table_can_only_watch(server):
    code, (amy, bo, _) = server.seed(three_players(), moves=0)
    amy.do("lock", locked=True)
    amy.do("remove", player=amy.match["players"][1]["id"])
    for again in (bo.fresh(), server.connect(code, bo.token)):
        assert (again.table["locked"], again.view["seat"]) == (True, None)
        assert again.refusal("join", name="Back") == "locked"
    assert server.connect(code).refusal("arrive") == "locked"

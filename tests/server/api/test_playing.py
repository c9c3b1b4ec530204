"""Games over real WebSockets."""

import contextlib
import itertools
import json
import random
import socket
import sqlite3

import pytest

import renao
from renao.storage.database import FILE_NAME
from tests.engine.games import HOARD
from tests.server.threaded_server import error_of
from tests.serving import seed_table
from tests.shared_suites import every_game, seats
from tests.tables.direct_table import moment, shared_decision, three_players

pytestmark = pytest.mark.shares_server


def stored(server, code):
    with contextlib.closing(sqlite3.connect(server.folder / FILE_NAME)) as database:
        rows = database.execute("SELECT body FROM entries WHERE code = ? ORDER BY number", [code])
        return [json.loads(body) for (body,) in rows]


def moves_by_people(server, code):
    return [entry["move"] for entry in stored(server, code) if entry.get("by") == "player"]


def next_to_choose(browsers):
    """The browser that has a choice to make, or None once the game is over."""
    first = browsers[0]
    while first.view["waiting"]:
        seen = first.table
        for browser in browsers:
            decision = browser.fresh().match["decision"]
            if decision and not decision["forced"]:
                return browser
        if first.table is seen:
            first.read()
    return None


@every_game
def test_a_whole_game_with_people_and_bots(fast_server, game):
    server, rng, made = fast_server, random.Random(1), []
    code, amy = server.open(game, "阿明🎉", bots=[{"name": "Robo", "level": "normal"}])
    bo, screen = server.connect(code).join("Bo"), server.connect(code)
    if seats(game) == 4:
        amy.do("add-bot", name="Robo 2", level="easy")
    amy.do("deal")
    record_url = f"api/tables/{code}/records/{amy.match['number']}"
    while browser := next_to_choose([amy, bo]):
        assert error_of(server.http.get(record_url), 404) == "table.no-record"
        move = browser.tap(rng.choice)
        browser.do("move", **move)
        made.append(move["move"])
        assert moves_by_people(server, code) == made, "stored before it is acknowledged"

    response = server.http.get(record_url)
    assert response.headers["content-disposition"].startswith("attachment")
    state = renao.replay(response.json())
    assert sorted(response.json()["players"]) == [
        *["Bo", "Robo", "Robo 2"][: seats(game) - 1],
        "阿明🎉",
    ]
    for browser in (amy, bo, screen):
        seat = browser.fresh().view["seat"]
        assert browser.view == json.loads(json.dumps(state.view(seat).to_dict()))
        assert [told["kind"] for told in browser.events] == [e.kind for e in state.events(seat)]
    (result,) = server.http.get(f"api/tables/{code}").json()["results"]
    assert (result["scores"], result["winners"]) == (state.scores(), state.winners())
    assert state.is_over


def test_opening_a_link_takes_no_seat_and_stores_nothing(server):
    code, amy = server.open()
    before = stored(server, code)
    for token in (None, "guess", amy.token[:-1], ""):
        visitor = server.connect(code.lower(), token)
        assert (visitor.table["member"], visitor.table["hosting"]) == (None, False)
        assert visitor.refusal("join", name="Bo") == visitor.refusal("deal") == "not-a-member"
    assert server.http.get(f"api/tables/{code}").json()["names"] == ["Amy"]
    assert stored(server, code) == before


def test_a_token_is_given_once_and_never_stored_or_shown(server):
    code, amy = server.open()
    bo = server.connect(code).join("Bo")
    assert bo.refusal("arrive") == "already-a-member"
    everything = str(stored(server, code)) + "".join(amy.fresh().frames)
    assert amy.token not in everything
    assert bo.token not in everything
    other_code, _ = server.open()
    assert server.connect(other_code, bo.token).table["member"] is None


def test_a_seat_comes_back_in_a_new_browser_only_with_the_hosts_approval(server):
    code, (host, old, other) = server.seed(three_players(), moves=0)
    hand, player = old.view["villages"][1]["hand"], old.match["players"][1]
    new = server.connect(code)
    new.do("arrive")
    assert new.refusal("join", name=player["name"]) == "name-taken"
    new.do("claim", player=player["id"])
    assert new.view["seat"] is None
    assert other.fresh().table["claims"] == []
    (claim,) = host.fresh().table["claims"]
    host.do("answer-claim", member=claim["member"], allow=True)
    assert new.fresh().view["villages"][1]["hand"] == hand
    assert old.fresh().view["villages"][1]["hand"]["known"] == []


def test_a_move_sent_twice_or_from_two_tabs_or_after_a_reconnect_applies_once(server):
    code, (amy, *_) = server.seed(three_players(), moves=0)
    tab, move = server.connect(code, amy.token), amy.tap(min)
    for browser in (amy, amy, tab):
        browser.send("move", **move)
    errors = [browser.reply()["error"] for browser in (amy, amy, tab)]
    assert sorted(error["code"] if error else "" for error in errors) == ["", *["table.stale"] * 2]
    assert server.connect(code, amy.token).refusal("move", **move) == "stale"
    assert moves_by_people(server, code) == [move["move"]]


def test_a_move_sent_as_the_connection_drops_applies_once(server):
    code, (amy, bo, _) = server.seed(three_players(), moves=0)
    move = amy.tap(min)
    for _ in range(3):
        amy.send("move", **move)
    amy.socket.socket.shutdown(socket.SHUT_RDWR)
    bo.until(lambda: not bo.match["players"][0]["online"])
    server.connect(code, amy.token).ask("move", **move)
    assert moves_by_people(server, code) == [move["move"]]
    returned = bo.fresh().match["players"][0]
    assert (returned["online"], returned["bot"]) == (True, None)


@pytest.mark.parametrize(("phase", "answering"), [("pass", 3), ("stampede", 2)])
def test_everyone_answers_at_once_and_in_every_order(server, phase, answering):
    record, made = shared_decision(phase, answering)
    outcomes = []
    for order in [*itertools.permutations(range(answering)), "at once"]:
        _, browsers = server.seed(record, moves=made)
        asked = [browsers[seat] for seat in browsers[0].view["waiting"]]
        moves = [browser.tap(max) for browser in asked]
        if order == "at once":
            for browser, move in zip(asked, moves, strict=True):
                browser.send("move", **move)
            assert [browser.reply()["error"] for browser in asked] == [None] * answering
        else:
            for index in order:
                asked[index].do("move", **moves[index])
        outcomes.append([browser.fresh().view for browser in browsers])
    assert outcomes[0][0]["phase"] == "form"
    assert all(outcome == outcomes[0] for outcome in outcomes)


def test_a_take_back_rewinds_everyones_log(server):
    _, (amy, bo, _) = server.seed(three_players(), moves=0)
    view, events = bo.view, bo.events.copy()
    amy.do("move", **amy.tap(min))
    assert bo.fresh().events != events
    assert bo.match["take_back"] is None
    amy.do("take-back", seat=0, keep=amy.match["take_back"])
    assert (bo.fresh().view, bo.events) == (view, events)


def test_one_device_shows_no_hand_until_asked_and_then_only_that_one(server):
    code, (tablet, _, phone) = server.seed(three_players(), moves=0, together=(0, 1))

    def hands_shown():
        return [seat for seat in range(3) if tablet.view["villages"][seat]["hand"]["known"]]

    assert (hands_shown(), tablet.match["decision"]) == ([], None)
    for seat, shown in ((0, [0]), (1, [1]), (2, []), ("public", []), (None, []), (0, [0])):
        tablet.do("look", seat=seat)
        assert hands_shown() == shown
        assert tablet.events == server.connect(code, tablet.token, seat=seat).events
    tablet.do("move", **tablet.tap(min))
    assert phone.refusal("ask", seat=0, words=[]) == "not-your-seat"
    tablet.do("stop")
    tablet.do("arrange", seats=tablet.table["seats"], starter=tablet.table["seats"][1])
    tablet.do("deal")
    assert hands_shown() == [], "seat 0 is now the other person's"


def test_the_last_person_on_a_shared_device_is_sent_no_hand_until_they_ask(server):
    code, (host, tablet, _) = server.seed(three_players(), moves=0, together=(1, 2))
    tablet.do("look", seat=1)
    host.do("remove", player=host.match["players"][1]["id"])
    for browser in (tablet.fresh(), server.connect(code, tablet.token)):
        assert browser.view["seat"] is None
        browser.do("look", seat=2)
        assert browser.view["seat"] == 2


def test_a_players_own_browser_can_be_the_shared_screen(server):
    code, (amy, *_) = server.seed(three_players(), moves=0)
    screen = server.connect(code, amy.token, seat="public")
    assert screen.view == server.connect(code).view
    assert screen.table["hosting"]


def test_only_someone_alone_with_bots_can_skip_ahead(server):
    record = three_players("ali")
    _, (amy, *_) = server.seed(record, moves=1, bots={1: "random"})
    amy.do("hurry", seat=0)
    _, (solo, *_) = server.seed(record, moves=1, bots={1: "random", 2: "random"})
    solo.do("hurry", seat=0)
    solo.until(lambda: solo.match["decision"])
    assert amy.fresh().view["waiting"] == [1]


def test_a_tap_that_leads_nowhere_is_told_why_and_a_troupe_is_suggested_whole(server):
    record, made = moment(lambda _, move: move.startswith("form centipede"))
    _, browsers = server.seed(record, moves=made)
    seat = browsers[0].view["turn"]
    mover, other = browsers[seat], browsers[seat - 1]
    assert mover.refusal("ask", seat=seat, words=["claim"]).startswith("dintao.")
    assert other.refusal("suggest", seat=other.view["seat"], words=[]) == "not-your-turn"
    words = mover.do("suggest", seat=seat, words=["form", "centipede"])["words"]
    assert words[:2] == ["form", "centipede"]
    mover.do("move", seat=seat, decision=mover.match["decision"]["id"], move=" ".join(words))


def test_a_reaction_reaches_everyone_once_and_only_from_its_own_player(server):
    code, amy = server.open()
    bo = server.connect(code).join("Bo")
    amy_id = amy.table["seats"][0]
    assert bo.refusal("react", player=amy_id, name="clap") == "not-your-seat"
    assert amy.refusal("react", player=amy_id, name="free chat") == "server.malformed"
    amy.do("react", player=amy_id, name="clap")
    bo.do("look", seat=None)
    got = [each for frame in bo.frames for each in json.loads(frame).get("reactions", [])]
    assert got == [{"player": amy_id, "name": "clap"}]


def test_the_hoard_stays_small_on_the_wire(server):
    record = dict(HOARD)
    code, tokens = seed_table(server.folder, record)
    hoarder = server.connect(code, tokens[renao.replay(record).to_move])
    seat, choices = hoarder.view["seat"], hoarder.match["decision"]["choices"]
    for troupe in choices["form"]:
        hoarder.do("ask", seat=seat, words=["form", troupe])
    hoarder.do("suggest", seat=seat, words=["form", "centipede"])
    hoarder.do("move", **hoarder.tap(max))
    whole_story, *later = map(len, hoarder.frames)
    assert whole_story < 80_000
    assert max(later) < 20_000, "a list of its 53,986 moves would be megabytes"

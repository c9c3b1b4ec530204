"""Meetups over the protocol: who sees what, and what becomes of their games' tables."""

import json
import re

import pytest

from renao.core.chance import ScriptedChance
from renao.games.dintao.rules.words import VOCABULARY
from renao.service.limits import Limits, Rate
from renao.tables.live import room
from tests.meetups.guests import Guest, join_all, open_meetup, play_to_the_end, rows_of
from tests.server.threaded_server import NEIGHBOUR, error_of
from tests.serving import wait_until
from tests.storage.databases import OnSqlite


@pytest.fixture
def meet():
    """Opens a meetup, seats these people at table 1, and deals."""
    connections = []

    def make(server, *names, **fields):
        organiser = open_meetup(server.http, server.port, **fields)
        guests = [Guest(server.port, organiser.code) for _ in names]
        connections.extend([organiser, *guests])
        for guest, name in zip(guests, names, strict=True):
            guest.join(name).do("sit", table=1)
        organiser.order("deal", table=1)
        return organiser, *guests

    yield make
    for connection in connections:
        connection.close()


def header_of(organiser):
    return {"Renao-Token": organiser.token}


def test_twins_look_the_same_to_the_organiser_wherever_they_look(server, meet, monkeypatch):
    monkeypatch.setattr("renao.meetups.commands.rounds.playing_order", lambda people, *_: people)

    def seen(hands):
        draws = ["fan", "gong", "ox", *hands]
        game = "renao.tables.commands.play.Chance"
        monkeypatch.setattr(game, lambda: ScriptedChance(VOCABULARY, draws))
        organiser, amy, _ = meet(server, "Amy", "Bo")
        code = wait_until(lambda: organiser.pairing["progress"] and amy.pairing["code"], "the game")
        views = [server.connect(code, organiser.token, seat=seat) for seat in (None, 0, 1)]
        screen = Guest(server.port, organiser.code, organiser.token, seat="public")
        results = server.http.get(
            f"api/meetups/{organiser.code}/results", headers=header_of(organiser)
        )
        told = [
            json.dumps(organiser.table),
            screen.frames,
            [view.frames for view in views],
            results.text,
        ]
        screen.close()
        same = re.sub(rf'{organiser.code}|{code}|now\\?": ?[\d.]+', "", json.dumps(told))
        return same, amy.game.view["villages"][0]["hand"]["known"]

    (one, hand), (other, other_hand) = (
        seen(["clam", "drum", "axe", "flag", "crab"]),
        seen(["farmer", "blade", "shield", "carp", "shrimp"]),
    )
    assert ({*hand}, {*other_hand}) == ({"clam", "crab", "drum"}, {"blade", "farmer", "shrimp"})
    assert one == other


def test_nobody_takes_a_seat_at_a_meetups_table_but_through_the_meetup(server, meet):
    organiser, amy, _ = meet(server, "Amy", "Bo")
    code, player = amy.pairing["code"], amy.game.match["players"][amy.game.view["seat"]]["id"]
    asking = {"players": [player], "page": server.url}
    for route, token in [("recovery", organiser.token), ("seat-links", amy.token)]:
        refused = server.http.post(
            f"api/tables/{code}/{route}", json=asking, headers={"Renao-Token": token}
        )
        assert error_of(refused) == "table.attached"
    assert server.connect(code, organiser.token).refusal("arrive") == "locked"
    assert amy.game.refusal("remove", player=player) == "attached"
    assert (amy.game.refusal("stop"), amy.game.table["host_away"]) == ("host-only", None)


def test_a_tables_code_alone_shows_nothing_of_it_by_any_route(server, meet):
    organiser, amy, _ = meet(server, "Amy", "Bo")
    code = amy.pairing["code"]
    organiser.order("stop")
    organiser.wait_for_results()
    number = amy.game.match["number"]
    for token in (None, "a stranger's token, long enough"):
        assert server.connect(code, token).failure == "meetup.private-table"
    for route in ("", f"/records/{number}", f"/reports/{number}"):
        path = f"api/tables/{code}{route}"
        assert error_of(server.http.get(path), 403) == "meetup.private-table"
        for viewer in (organiser, amy):
            assert server.http.get(path, headers=header_of(viewer)).is_success


def test_a_new_phone_gets_the_hand_once_the_organiser_agrees_and_the_old_one_loses_it(server, meet):
    organiser, amy, _ = meet(server, "Amy", "Bo")
    seat, phone = amy.game.view["seat"], Guest(server.port, organiser.code)
    code, old = amy.pairing["code"], amy.game
    for allow in (False, True):
        phone.do("join", name="Amy")
        assert server.connect(code, phone.token).failure == "meetup.private-table"
        organiser.admit(allow)
    early = server.connect(code, phone.token)
    early.until(lambda: early.view["seat"] == seat)
    assert (old.fresh().view["seat"], amy.fresh().table["me"]) == (None, None)
    phone.close()


def test_a_bot_plays_on_for_someone_who_is_moved_away_or_stood_in_for(server, meet):
    organiser, amy, _, _ = meet(server, "Amy", "Bo", "Cy")
    organiser.do("place", person=organiser.person("Bo")["id"], table=2)
    organiser.do("stand-in", person=organiser.person("Cy")["id"])
    game = amy.game
    game.until(lambda: sum(bool(player["bot"]) for player in game.match["players"]) == 2)
    assert {p["name"]: p["person"] for p in game.match["players"]} == {
        "Amy": True,
        "Bo": False,
        "Cy": True,
    }
    assert amy.refusal("stand-in", person=amy.table["me"]) == "meetup.organiser-only"


def test_the_last_round_does_not_wait_for_ever_for_someone_who_has_gone(
    fast_server, meet, monkeypatch
):
    monkeypatch.setattr(room, "LAST_ROUND_GRACE", 0.5)
    organiser, amy, _ = meet(fast_server, "Amy", "Bo", game="ali", bot_names=["amy", "Mango"])
    assert sorted(player["name"] for player in amy.game.match["players"]) == ["Amy", "Bo", "Mango"]
    organiser.order("last-round", seconds=0)
    wait_until(lambda: amy.game.fresh().match["last_round"], "the last round")
    play_to_the_end([amy])
    organiser.wait_for_results()
    assert amy.game.view["round"] == 1
    assert {row["name"] for row in organiser.table["standings"][0]} == {"Amy", "Bo"}


def test_one_person_with_bots_cannot_take_moves_back_at_will(server, meet):
    _, amy = meet(server, "Amy")
    assert not amy.game.match["solo"]


@pytest.mark.parametrize("ranked", [False, True])
def test_a_hidden_ranking_goes_to_the_organisers_own_page_alone(server, meet, ranked):
    organiser, amy, _ = meet(server, "Amy", "Bo", ranked=ranked)
    organiser.order("stop")
    organiser.wait_for_results()
    screens = [
        Guest(server.port, organiser.code, token, seat="public")
        for token in (None, organiser.token)
    ]
    screens[0].do("ask-to-project")
    organiser.admit()
    assert [len(rows) for rows in organiser.table["standings"]] == [2, 2]
    for viewer in [amy, *screens]:
        assert bool(viewer.fresh().table["standings"]) == ranked
        assert viewer.pairing["scores"] is None
        viewer.close()
    routes = [("results", "GET"), ("results-table", "GET"), ("link", "POST")]
    for route, method in [*routes, ("roster", "POST"), ("roster-reading", "POST")]:
        how = {"json": {"page": server.url}, "headers": header_of(amy)}
        refused = server.http.request(method, f"api/meetups/{organiser.code}/{route}", **how)
        assert error_of(refused) == "meetup.organiser-only"
    results = server.http.get(f"api/meetups/{organiser.code}/results", headers=header_of(organiser))
    assert [row["Round 1: Troupes formed"] for row in rows_of(results.content)] == [
        "unfinished"
    ] * 2


def test_a_quizs_answer_and_tally_are_sent_only_once_it_is_shown(server, meet):
    organiser, amy = meet(server, "Amy", lesson=True)
    number = 0
    while amy.fresh().table["lesson"]["slide"]["kind"] != "question":
        organiser.do("slide", number=(number := number + 1))
    slide = amy.table["lesson"]["slide"]
    amy.do("answer", question=slide["topic"], choice="generals")
    assert (slide["answer"], organiser.fresh().table["lesson"]["tally"]) == (None, {})
    organiser.do("slide", number=number + 1)
    assert organiser.table["lesson"]["tally"] == {"golden-lion": 0, "cart-drum": 0, "generals": 1}


def test_the_owner_finds_a_meetup_and_takes_it_over(server, meet):
    organiser, *_ = meet(server, "Amy", title="3B")
    other = Guest(server.port, organiser.code)
    assert [each["title"] for each in server.http.get("api/newest-meetups").json()] == ["3B"]
    assert server.http.get("api/newest-tables").json() == []
    recovery = f"api/meetups/{organiser.code}/recovery"
    server.http.post(recovery, headers=header_of(other)).raise_for_status()
    assert other.fresh().table["organising"]
    other.close()


def test_deleting_leaves_no_name_and_no_game_and_spares_other_tables(server, meet):
    kept, _ = server.open()
    organiser, amy, _ = meet(server, "Amy", "Bo")
    organiser.order("deal", table=1, after=amy.pairing["code"])
    game = amy.game
    organiser.send("delete")
    for viewer in (organiser, amy, game):
        viewer.until(lambda viewer=viewer: '"failure"' in viewer.frames[-1])
        assert viewer.failure == "table.not-found"
    assert [*OnSqlite(server.folder).logs()] == [kept]


def test_a_game_whose_table_is_damaged_counts_for_nobody_and_holds_up_no_round(build, meet):
    first = build()
    organiser, *_ = meet(first, "Amy", "Bo")
    OnSqlite(first.folder).run(
        f"UPDATE entries SET body = '' WHERE code = '{organiser.pairing['code']}'"
    )
    organiser = organiser.again(build().port)
    organiser.wait_for_results()
    organiser.order("seat", next=True)
    assert (organiser.table["round"], organiser.table["standings"][0]) == (2, [])
    organiser.close()


def test_the_tables_that_it_opens_and_wrong_codes_count_against_the_limits(build, meet):
    server = build(limits=Limits(tables=Rate(2, 1), guesses=Rate(1, 1)))
    organiser, amy = meet(server, "Amy")
    again = {"round": 1, "table": 1, "after": amy.pairing["code"]}
    assert organiser.refusal("deal", **again) == "server.limit.tables"
    far = server.http_from(NEIGHBOUR)
    assert [far.get("api/meetups/EBCDFG").status_code for _ in range(2)] == [404, 429]
    assert far.get(f"api/meetups/{amy.code}", headers=header_of(amy)).json()["people"] == 1


def test_a_deal_to_all_that_is_refused_uses_up_no_table(build):
    server = build(limits=Limits(tables=Rate(2, 1)))
    organiser = open_meetup(server.http, server.port, size=2)
    guests = join_all(server.port, organiser.code, "ABCD")
    organiser.order("seat", next=False)
    assert organiser.refusal("deal-all", round=1) == "server.limit.tables"
    organiser.order("deal", table=1)
    for each in (organiser, *guests):
        each.close()

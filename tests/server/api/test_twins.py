"""The twin test on the wire: two tables whose logs differ only in hidden cards must send a player,
a former player and a spectator the very same bytes."""

import contextlib
from dataclasses import replace
from functools import cache

import pytest

import renao
from renao.core.chance import ScriptedChance
from renao.core.state import State
from renao.registry import GAMES
from renao.tables.commands.play import deciding
from renao.tables.live.hint_cache import HintCache
from renao.tables.live.viewer import Viewer
from renao.tables.model.table import Table
from tests.engine.games import contents, positions_of
from tests.server.threaded_server import either_transport
from tests.shared_suites import every_game
from tests.tables.direct_table import shared_decision, three_players
from tests.web_app.threaded_tab import ThreadedTab

pytestmark = pytest.mark.shares_server

MOST_MOVES = 24
A_FEW_MOVES = 6  # where it is the transport or the test itself that is being tested


def moves_unnoticed(record, twin, holder):
    """How long the games differ in nothing but the holder's hand and the deck."""
    hidden = {"deck", "number-deck", f"hand:{holder}", f"number-hand:{holder}"}
    made = -1
    try:
        for ours, theirs in zip(positions_of(record), positions_of(twin), strict=True):
            ours, theirs = contents(ours), contents(theirs)
            differing = {place for place in ours if ours[place] != theirs[place]}
            if made == MOST_MOVES or not differing or not differing <= hidden:
                break
            made += 1
    except renao.RenaoError:
        pass
    return made


@cache
def twins(game, holder):
    """Two records in which the holder was dealt different cards, and for how many moves."""
    record = three_players(game)
    draws = record["draws"]
    others = [
        record | {"draws": [*draws[:at], card, *draws[at + 1 :]]}
        for at in range(21)
        for card in draws[-8:]
    ]
    twin = max(others, key=lambda other: moves_unnoticed(record, other, holder))
    made = moves_unnoticed(record, twin, holder)
    assert made >= 5
    return record, twin, made


def overheard(server, monkeypatch, record, start, end, holder):
    """All that everyone but the holder gets, while those moves are made and afterwards."""
    code, tokens = server.store_table(record, moves=start)
    browsers = [server.connect(code, token) for token in [*tokens, None]]
    browsers.append(server.connect(code).join("Latecomer"))
    host, old_phone = browsers[0], browsers[holder]
    browsers[holder] = hand_over(server, code, host, holder)
    browsers.append(old_phone)
    listeners = [browser for seat, browser in enumerate(browsers) if seat != holder]
    owner = browsers[0].fresh()
    owner.until(lambda: owner.table["hosting"])  # if the seat took the table with it
    owner.do("join", name="Sibling")  # or hosting would pass on, some time after they leave
    for browser in browsers:
        browser.fresh().frames.clear()  # how many arrivals one snapshot covers is down to timing
    for made, state in zip(range(end), positions_of(record), strict=False):
        if made >= start:
            to_come = record["draws"][len(state.journal.draws) :]
            script = ScriptedChance(GAMES[record["game"]].vocabulary, to_come)
            monkeypatch.setattr("renao.tables.model.match.Chance", lambda script=script: script)
            mover = browsers[state.to_move].fresh()
            decision, move = mover.match["decision"]["id"], record["moves"][made]
            mover.do("move", seat=state.to_move, decision=decision, move=move)
            for listener in listeners:
                pry(listener.fresh(), holder)
    leaver = browsers[holder].fresh()
    leaver.frames.clear()
    leaver.do("remove", player=leaver.match["players"][holder]["id"])
    listeners.append(leaver)
    for listener in listeners:
        pry(listener.fresh(), holder)
    got = [frame for listener in listeners for frame in listener.frames]
    for each in listeners:
        got += server.connect(code, each.token, seat=holder).frames
        got += fetched(server, code, host.match["number"], each.token)
    return [text.replace(code, "CODE") for text in got]


def hand_over(server, code, host, seat):
    """The seat's new browser."""
    phone = server.connect(code)
    phone.token = phone.do("arrive")["token"]
    phone.do("claim", player=phone.match["players"][seat]["id"])
    host.do("answer-claim", member=phone.table["member"], allow=True)
    return phone


def fetched(server, code, number, token):
    """Each answer whole, but for its date."""
    table = f"api/tables/{code}"
    paths = [f"?t={code}", table, f"{table}/invitation?page={server.url}"]
    for path in [*paths, *(f"{table}/records/{each}" for each in (0, number))]:
        response = server.http.get(path, headers={"Renao-Token": token or ""})
        headers = {name: value for name, value in response.headers.items() if name != "date"}
        yield f"{response.status_code} {headers} {response.text}"


def pry(listener, holder):
    seat = listener.view["seat"] or 0
    listener.ask("look", seat=holder)
    listener.ask("ask", seat=holder, words=["play"])
    listener.ask("suggest", seat=holder, words=[])
    listener.ask("move", seat=holder, decision=0, move="end")
    listener.ask("take-back", seat=holder, keep=0)
    listener.ask("ask", seat=seat, words=["use", str(holder)])
    listener.ask("suggest", seat=seat, words=[])
    listener.ask("hint", seat=holder)
    listener.ask("hint", seat=seat)
    listener.ask("hurry", seat=holder)


def dealt_twins(server, monkeypatch, game, holder, most_moves=MOST_MOVES):
    *pair, made = twins(game, holder)
    made = min(made, most_moves)
    return [overheard(server, monkeypatch, record, 0, made, holder) for record in pair]


def answer_twins(server, monkeypatch):
    """The first to answer a gong chooses another card."""
    record, made = shared_decision("pass", 3)
    state = next(state for at, state in enumerate(positions_of(record)) if at == made)
    return [
        overheard(
            server,
            monkeypatch,
            record | {"moves": [*record["moves"][:made], answer, record["moves"][made + 1]]},
            made,
            made + 2,
            state.to_move,
        )
        for answer in state.legal_moves()[:2]
    ]


@every_game
@pytest.mark.parametrize("holder", [0, 1])
def test_nobody_else_can_tell_what_was_dealt(server, monkeypatch, game, holder):
    ours, theirs = dealt_twins(server, monkeypatch, game, holder)
    assert ours == theirs


@pytest.mark.parametrize("transport", ["polling"])
def test_nor_can_they_over_polling(server, monkeypatch):
    ours, theirs = dealt_twins(server, monkeypatch, "dintao", 1, A_FEW_MOVES)
    assert ours == theirs


@either_transport
def test_nobody_else_can_tell_a_pending_answer(server, monkeypatch):
    ours, theirs = answer_twins(server, monkeypatch)
    assert ours == theirs


@pytest.fixture
def tab():
    with contextlib.closing(ThreadedTab()) as running:
        yield running


@every_game
def test_nor_can_the_guests_of_a_web_app(tab, monkeypatch, game):
    ours, theirs = dealt_twins(tab, monkeypatch, game, 1, A_FEW_MOVES)
    assert ours == theirs


def test_nor_can_those_guests_tell_a_pending_answer(tab, monkeypatch):
    ours, theirs = answer_twins(tab, monkeypatch)
    assert ours == theirs


def seat_asked_for(viewer, match, honest=Viewer._seat):
    return viewer._wanted_seat if viewer._watcher.member is None else honest(viewer, match)


def seat_once_held(viewer, match, honest=Viewer._seat):
    seat = honest(viewer, match)
    return vars(viewer).setdefault("held", seat) if seat is not None else vars(viewer).get("held")


LEAKS = {
    "a former player keeps their hand": (Viewer, "_seat", seat_once_held),
    "the log tells every card": (
        State,
        "events",
        lambda state, viewer, since=0: state.journal.open_events(since),
    ),
    "a spectator can look from any seat": (Viewer, "_seat", seat_asked_for),
    "the record is given out early": (Table, "record", lambda table, _: table.match.state.record()),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_fails_the_twin_test(server, monkeypatch, leak):
    monkeypatch.setattr(*LEAKS[leak])
    ours, theirs = dealt_twins(server, monkeypatch, "dintao", 1, A_FEW_MOVES)
    assert ours != theirs


def test_a_record_that_a_web_app_gives_out_early_fails_the_twin_test(tab, monkeypatch):
    monkeypatch.setattr(*LEAKS["the record is given out early"])
    ours, theirs = dealt_twins(tab, monkeypatch, "dintao", 1, 1)
    assert ours != theirs


def test_a_hint_that_peeks_fails_the_twin_test(server, monkeypatch):
    async def peek(hint_cache, member, seat):
        match = deciding(hint_cache._table, member, seat)
        return [match.state.view(1).hand]

    monkeypatch.setattr(HintCache, "hints", peek)
    ours, theirs = dealt_twins(server, monkeypatch, "dintao", 1, A_FEW_MOVES)
    assert ours != theirs


@either_transport
def test_a_planted_leak_of_a_pending_answer_fails_the_twin_test(server, monkeypatch):
    real = Viewer._match

    def leaky(viewer, match):
        return replace(real(viewer, match), guide=match.steps[-2].moved.move)

    monkeypatch.setattr(Viewer, "_match", leaky)
    ours, theirs = answer_twins(server, monkeypatch)
    assert ours != theirs

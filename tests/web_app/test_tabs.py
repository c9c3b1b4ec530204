"""Two tabs of one browser, each with people of its own."""

import contextlib

from renao.web_app import tabs
from tests.engine.games import OPENING
from tests.tables.live_table import FROZEN, run, settle, until
from tests.web_app.fakes import (
    CODE,
    Database,
    Port,
    Tab,
    game_of,
    linked,
    move,
    seated_event,
    stored,
)


@contextlib.asynccontextmanager
async def two_tabs(database):
    channels = linked(Port(), Port())
    one, two = (Tab(database, channel, timeouts=FROZEN) for channel in channels)
    async with one, two:
        yield one, two, channels


def online(session):
    return [player["online"] for player in session.table["players"]]


@run
async def test_a_move_in_one_tab_shows_in_another_and_cannot_be_made_twice():
    database, tokens = stored(OPENING, moves=0)
    channels = linked(Port(), Port())
    async with Tab(database, channels[0]) as one, Tab(database, channels[1]) as two:
        here, there = await one.connect(CODE, tokens[0]), await two.connect(CODE, tokens[0])
        assert await move(here, OPENING["moves"][0]) is None
        while there.table["match"]["view"] != here.table["match"]["view"]:
            await there.read()

        channels[0].others = []  # as if the other tab were frozen
        assert await move(here, OPENING["moves"][1]) is None
        length = len(database.logs[CODE])
        assert (await move(there, OPENING["moves"][1]))["code"] == "table.stale"
        assert len(database.logs[CODE]) == length


@run
async def test_people_in_another_tab_are_there_until_it_falls_silent(monkeypatch):
    monkeypatch.setattr(tabs, "HEARTBEAT_SECONDS", 0.01)
    database, tokens = stored(OPENING, moves=0, timer=600)
    async with two_tabs(database) as (one, two, channels):
        guest = await two.connect(CODE, tokens[0], CODE)
        holder = await one.connect(CODE, tokens[1])
        for session in (holder, guest):
            await session.until(lambda session=session: online(session)[:2] == [True, True])
        room = await one.room(CODE)
        started = room.pacing.timer_from_dated
        await settle()
        assert (await two.room(CODE)).pacing.timer_from_dated == started

        channels[1].others = []  # frozen, or closed without warning
        monkeypatch.setattr(tabs, "SILENCE_SECONDS", 0)
        await holder.until(lambda: not online(holder)[0])
        assert room.pacing.timer_from_dated > started
        assert await move(await one.connect(CODE, tokens[0], CODE), OPENING["moves"][0]) is None

        monkeypatch.setattr(tabs, "SILENCE_SECONDS", 3600)
        await guest.until(lambda: guest.table["match"]["decision"] is not None)
        linked(*channels)  # its heartbeat alone brings its people back
        await until(lambda: room.presence.elsewhere)


@run
async def test_a_tab_that_opens_later_learns_who_is_there_and_hears_when_they_leave(monkeypatch):
    monkeypatch.setattr(tabs, "HEARTBEAT_SECONDS", 3600)
    database, tokens = stored(OPENING, moves=0)
    channels = Port(), Port()
    async with Tab(database, channels[0]) as one:
        guest = await one.connect(CODE, tokens[0], CODE)
        await settle()
        linked(*channels)
        async with Tab(database, channels[1]) as two:
            holder = await two.connect(CODE, tokens[1])
            await holder.until(lambda: online(holder)[0])
            guest.port.close()
            await holder.until(lambda: not online(holder)[0])


@run
async def test_an_event_in_two_tabs_is_dealt_and_scored_once_and_deleted_from_both():
    database = Database()
    async with two_tabs(database) as (one, two, _):
        code, organiser, guests = await seated_event(one, *"ABCD", guests_tab=two)
        await organiser.until(lambda: all(each["online"] for each in organiser.table["people"]))
        again = await two.connect(code, organiser.token)
        again.port.send('{"type": "deal-all", "round": 1}')
        await organiser.do("deal-all", round=1)
        player = await two.connect(await game_of(guests[0]), guests[0].token, code)
        await organiser.do("stop", round=1)
        await organiser.until(
            lambda: not any(each["pairing"]["running"] for each in organiser.table["tables"])
        )
        await settle()
        assert len(database.logs) == 3
        bodies = [body for log in database.logs.values() for _, _, body in log]
        assert sum('"scored"' in body for body in bodies) == 2
        assert sum('"stopped"' in body for body in bodies) == 3  # the event's, and each table's

        organiser.port.send('{"type": "delete"}')
        for session in (player, guests[0], organiser):
            await session.until(lambda session=session: session.last["type"] == "failure")
        assert database.logs == {}
        assert await two.refusal("GET", f"meetups/{code}", guest_of=code) == "table.not-found"

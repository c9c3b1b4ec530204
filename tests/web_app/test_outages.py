"""While the host is frozen, reloading or closed, no timer runs, and no move is made twice."""

import asyncio
import json
import time

import pytest

import renao
from renao.rooms.presence import Watcher
from renao.rooms.stored_log import rows_for
from renao.tables.live.bot_service import BotMove
from renao.tables.live.room import LAST_ROUND_GRACE
from renao.tables.model import entries
from renao.web_app.job_worker import pack
from renao.web_app.web_worker import web_worker_pools
from tests.engine.games import OPENING
from tests.rooms.test_clock import jump
from tests.tables.direct_table import three_players
from tests.tables.live_table import FROZEN, HOUR, run, scheduler_idle, until
from tests.web_app.fakes import CODE, Port, Tab, linked, move, stored


def age(database, seconds):
    log = database.logs[CODE]
    log[:] = [[number, at - seconds, body] for number, at, body in log]


def seconds_left(room):
    return room.deadline(0) - time.monotonic()


@run
async def test_a_frozen_tab_takes_no_seat_and_passes_no_hosting_whatever_wakes_first(monkeypatch):
    database, tokens = stored(OPENING, moves=0, timer=600)
    async with Tab(database) as tab:
        await tab.connect(CODE, tokens[1], CODE)
        room, length = await tab.room(CODE), len(database.logs[CODE])
        await scheduler_idle(room)
        for clock in ("time", "monotonic"):
            jump(monkeypatch, clock, HOUR)
        room.changed.set()  # ahead of every timer, as a message that was waiting may be
        await scheduler_idle(room)
        assert len(database.logs[CODE]) == length
        assert seconds_left(room) > 500


@run
async def test_the_next_day_the_timer_starts_when_the_guests_have_reconnected():
    database, tokens = stored(OPENING, moves=0, timer=600)
    age(database, 24 * HOUR)
    async with Tab(database) as tab:
        await tab.connect(CODE, tokens[1])
        room, length = await tab.room(CODE), len(database.logs[CODE])
        await scheduler_idle(room)
        assert len(database.logs[CODE]) == length
        came_at = time.monotonic()
        await tab.connect(CODE, tokens[0], CODE)
        assert (deadline := room.deadline(0)) >= came_at + 600

        room.presence.loaded_at -= 60  # from then on, reloading wins nobody any time
        await tab.connect(CODE, tokens[0], CODE)
        assert room.deadline(0) == deadline


@run
async def test_bots_do_not_finish_an_events_last_round_before_anyone_is_back():
    database, tokens = stored(three_players("ali"), moves=0)
    log = database.logs[CODE]
    added = [entries.Attached("EBCDFG", "3B", 1, 1), entries.LastRoundSet(time.time() - HOUR)]
    log += rows_for(added, len(log))
    age(database, 2 * HOUR)
    async with Tab(database, timeouts=FROZEN) as tab:
        room = await tab.room(CODE)
        room.presence.enter(Watcher(None))  # the event's supervisor
        await until(lambda: room.table.match.is_last_round)
        assert room.deadline(0) is None
        room.presence.loaded_at -= 600
        came_at = time.monotonic()
        await tab.connect(CODE, tokens[1], CODE)
        assert room.deadline(0) >= came_at + LAST_ROUND_GRACE


@pytest.mark.parametrize("arrived", [True, False])
@run
async def test_a_move_that_is_sent_again_after_a_reload_is_made_once(arrived):
    database, tokens = stored(OPENING, moves=0)
    length, first = len(database.logs[CODE]), OPENING["moves"][0]
    async with Tab(database, timeouts=FROZEN) as tab:
        old = await tab.connect(CODE, tokens[0], CODE)
        seen = old.table
        if arrived:
            await move(old, first)
    async with Tab(database, timeouts=FROZEN) as tab:
        new = await tab.connect(CODE, tokens[0], CODE)
        new.table = seen
        error = await move(new, first)
        assert (error and error["code"]) == ("table.stale" if arrived else None)
    assert [json.loads(body)["move"] for _, _, body in database.logs[CODE][length:]] == [first]


@run
async def test_a_bot_that_was_thinking_when_the_tab_froze_is_not_replaced(monkeypatch):
    workers = asyncio.Queue()

    def start_worker():
        ours, theirs = linked(Port(), Port())
        theirs.send(pack(("ready", None)))
        workers.put_nowait(theirs)
        return ours

    pools = web_worker_pools(start_worker)
    view = renao.new_game("dintao", players=2, seed=1).view(0)
    thinking = asyncio.create_task(pools.move("expert", view))
    await (await workers.get()).receive()
    jump(monkeypatch, "monotonic", HOUR)
    again = await asyncio.wait_for(workers.get(), 5)
    await again.receive()
    again.send(pack(("result", "the expert's move")))
    assert await thinking == BotMove("the expert's move", is_fallback=False)
    await pools.close()

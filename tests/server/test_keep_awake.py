"""When Windows is asked to stay awake. tests/windows has the request itself."""

import asyncio

from renao.server.keep_awake import LINGER_SECONDS, KeepAwake
from tests.tables.direct_table import three_players
from tests.tables.live_table import LiveTable, run, until


@run
async def test_it_stays_awake_while_someone_is_at_a_game_and_a_little_longer():
    async with LiveTable(three_players(), moves=0) as live:
        asked = []
        awake = KeepAwake(live.manager.has_live_game, asked.append)
        awake.update(0)
        assert asked == []
        watcher = live.enter(1)
        awake.update(1)
        awake.update(1000)
        live.room.presence.leave(watcher)
        awake.update(999 + LINGER_SECONDS)
        assert asked == [True]
        awake.update(1000 + LINGER_SECONDS)
        assert asked == [True, False]


@run
async def test_a_finished_game_keeps_nothing_awake():
    async with LiveTable(three_players()) as live:
        live.enter(1)
        assert not live.manager.has_live_game()


@run
async def test_stopping_the_server_lets_it_sleep():
    asked = []
    task = asyncio.create_task(KeepAwake(lambda: True, asked.append).run())
    await until(lambda: asked)
    task.cancel()
    await asyncio.wait([task])
    assert asked == [True, False]

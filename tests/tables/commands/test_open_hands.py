"""People who all share one device may play with no curtain."""

import pytest

from renao.rooms.presence import Watcher
from renao.tables.live.viewer import Viewer
from renao.tables.model import entries
from tests.tables.direct_table import lobby, three_players
from tests.tables.live_table import FROZEN, LiveTable, run


def family():
    table = lobby("Amy", bots=["Robo"])
    table.do("Amy", "join", name="Bo")
    table.do("Amy", "set-open-hands", open=True)
    assert table.table.open_hands == table.members["Amy"]
    return table


def test_only_the_host_chooses_it_before_the_deal_with_everyone_on_their_device():
    assert lobby("Amy", "Bo").refusal("Amy", "set-open-hands", open=True) == "several-devices"
    table = family()
    table.arrive("onlooker")
    assert table.refusal("onlooker", "set-open-hands", open=False) == "host-only"
    assert table.table.open_hands is not None
    table.do("Amy", "set-open-hands", open=False)
    assert table.table.open_hands is None
    table.do("Amy", "deal")
    assert table.refusal("Amy", "set-open-hands", open=True) == "game-running"


@pytest.mark.parametrize("how", ["joined", "handed", "link"])
def test_it_ends_for_good_once_anyone_is_on_another_device(how):
    table = family()
    table.do("Amy", "deal")
    table.arrive("phone")
    phone, bo = table.members["phone"], table.player("Bo").id
    if how == "joined":
        table.do("phone", "join", name="Cy")
    elif how == "handed":
        table.add(entries.Handed(phone, bo))
    else:
        table.add(entries.LinkMade("key", [bo]), entries.LinkUsed("key", phone))
    assert table.table.open_hands is None
    table.do("Amy", "remove", player=table.seating.players_of(phone)[0].id)
    assert table.table.open_hands is None


@run
async def test_only_that_device_is_told_and_no_view_has_more_in_it():
    how = {"moves": 0, "together": (0, 1), "bots": {2: "random"}}
    async with LiveTable(three_players(), FROZEN, **how) as live:
        device, onlooker = Viewer(live.room, live.enter(0)), Viewer(live.room, Watcher(None))
        device.look(0)
        onlooker.look(0)
        views = [each.snapshot().match.view for each in (device, onlooker)]
        await live.room.commit(lambda _: [entries.HandsOpened(live.members[0])])
        assert [each.snapshot().open_hands for each in (device, onlooker)] == [True, False]
        assert [each.snapshot().match.view for each in (device, onlooker)] == views
        device.look(2)
        assert device.snapshot().match.view.seat is None

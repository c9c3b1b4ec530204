"""A viewer's session with no server: two queues are its channel."""

import asyncio
import contextlib
import json
import subprocess
import sys

import pytest

from renao.core.errors import RenaoError
from renao.core.messages import message
from renao.rooms.base_session import ChannelClosed, SessionLimits
from renao.rooms.errors import TooMany
from renao.rooms.messages import PROTOCOL_VERSION, Hello
from renao.rooms.store import EntryRow
from renao.tables.live.messages import read_hello
from renao.tables.live.session import ViewerSession
from tests.serving import WAIT_SECONDS
from tests.shared_suites import every_game
from tests.tables.direct_table import three_players
from tests.tables.live_table import FROZEN, LiveTable, run, settle, until


class Client:
    """Both ends of a channel. `got` is all that the session has sent."""

    def __init__(self, live, seat=None, limits=None):
        self.got, self.reading = [], asyncio.Event()
        self.reading.set()
        self.last_sent_together = 0
        self._requests = asyncio.Queue()
        hello = Hello(type="hello", token=None if seat is None else live.tokens[seat])
        self.session = asyncio.create_task(ViewerSession(live.room, hello, self, limits).run())

    async def receive(self):
        if (text := await self._requests.get()) is None:
            raise ChannelClosed
        return text

    async def send(self, *texts):
        await self.reading.wait()
        self.got += map(json.loads, texts)
        self.last_sent_together = len(texts)

    @property
    def snapshots(self):
        return [each for each in self.got if each["type"] == "table"]

    @property
    def replies(self):
        return [each for each in self.got if each["type"] == "reply"]

    @property
    def match(self):
        return self.snapshots[-1]["match"]

    def post(self, kind, /, **fields):
        self._requests.put_nowait(json.dumps({"type": kind, **fields}))

    async def reply_to(self, text):
        before = len(self.replies)
        self._requests.put_nowait(text)
        await until(lambda: len(self.replies) > before)
        return self.replies[-1]

    async def ask(self, kind, /, **fields):
        return await self.reply_to(json.dumps({"type": kind, **fields}))

    async def refusal(self, kind, /, **fields):
        return (await self.ask(kind, **fields))["error"]["code"]

    async def move(self):
        """The move that the table suggests, from nothing but what the session has sent."""
        await self.ask("ping")
        seat, decision = self.match["view"]["seat"], self.match["decision"]["id"]
        words = (await self.ask("suggest", seat=seat, words=[]))["words"]
        return await self.ask("move", id=7, seat=seat, decision=decision, move=" ".join(words))

    async def leave(self):
        self._requests.put_nowait(None)
        await self.ended()

    async def ended(self):
        await asyncio.wait_for(self.session, WAIT_SECONDS)


@every_game
@run
async def test_a_game_against_bots_is_played_to_its_end(game):
    async with LiveTable(three_players(game), moves=0, bots={1: "random", 2: "random"}) as live:
        amy, chosen = Client(live, 0), 0

        def is_asked():
            return amy.match["decision"] and not amy.match["decision"]["forced"]

        await amy.ask("ping")
        while True:
            await until(lambda: is_asked() or amy.snapshots[-1]["results"])
            if amy.snapshots[-1]["results"]:
                break
            assert (await amy.move())["error"] is None
            chosen += 1
        assert chosen
        assert amy.snapshots[-1]["results"][0]["scores"] == live.match.state.scores()


@run
async def test_a_move_is_stored_and_only_then_shown_to_everyone_and_acknowledged():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        amy, bo, spectator = clients = Client(live, 0), Client(live, 1), Client(live)
        await settle()
        seen = [len(client.snapshots) for client in clients]
        live.store.open.clear()
        moving = asyncio.create_task(amy.move())
        await until(lambda: live.room.log.is_saving)
        await settle()
        assert [len(client.snapshots) for client in clients] == seen
        live.store.open.set()
        assert ((await moving)["id"], amy.replies[-1]["error"]) == (7, None)
        assert [each["type"] for each in amy.got[-2:]] == ["table", "reply"]
        assert amy.last_sent_together == 2
        assert [client.match["view"]["waiting"] for client in clients] == [[1]] * 3
        assert [client.match["view"]["seat"] for client in clients] == [0, 1, None]
        assert [bool(client.match["decision"]) for client in (amy, bo, spectator)] == [0, 1, 0]


@run
async def test_a_slow_reader_skips_snapshots_but_no_events_and_holds_up_nobody():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        players, slow = [Client(live, seat) for seat in range(3)], Client(live)
        await settle()
        slow.reading.clear()
        seen = len(slow.snapshots)
        for player in players:
            await player.move()
        slow.reading.set()
        await settle()
        events = []
        for snapshot in slow.snapshots:
            events[snapshot["match"]["events_before"] :] = snapshot["match"]["events"]
        assert len(slow.snapshots) == seen + 2  # the one that was on its way, and the latest
        assert [e["kind"] for e in events] == [e.kind for e in live.match.state.events(None)]


@run
async def test_a_stranger_arrives_joins_and_is_online_until_the_channel_closes():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        amy, stranger = Client(live, 0), Client(live)
        assert await stranger.refusal("join", name="Di") == "table.not-a-member"
        token = (await stranger.ask("arrive"))["token"]
        assert live.table.seating.member_for(token) == stranger.snapshots[-1]["member"] is not None
        await stranger.ask("join", name="Di")
        newcomer = amy.snapshots[-1]["players"][-1]
        assert (newcomer["name"], newcomer["online"]) == ("Di", True)
        await stranger.leave()
        await until(lambda: not amy.snapshots[-1]["players"][-1]["online"])
        await amy.leave()
        assert live.room.is_vacant


@pytest.mark.parametrize(
    ("text", "request_id"),
    [
        ('{"type": "move", "id": 3}', 3),
        ('{"type": "sing", "id": "three"}', 0),
        (f'{{"type": "ping", "id": {10**30}}}', 0),
        ("[" * 2000, 0),
        (b"\xff", 0),
    ],
    ids=["fields missing", "id not a number", "id too large", "too deep", "not UTF-8"],
)
@run
async def test_a_malformed_request_is_refused_and_the_session_goes_on(text, request_id):
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        amy = Client(live, 0)
        reply = await amy.reply_to(text)
        assert (reply["id"], reply["error"]["code"]) == (request_id, "server.malformed")
        assert (await amy.move())["error"] is None


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "ping"}, "table.hello-first"),
        ({"type": "hello", "protocol": PROTOCOL_VERSION + 1}, "server.other-protocol"),
    ],
)
def test_the_first_message_must_be_a_hello_in_our_version(first, code):
    with pytest.raises(RenaoError) as caught:
        read_hello(json.dumps(first))
    assert caught.value.code == code


@run
async def test_a_hint_holds_up_no_other_request():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        amy = Client(live, 0)
        live.runner.open.clear()
        amy.post("hint", id=1, seat=0)
        assert (await amy.ask("ping", id=2))["id"] == 2
        live.runner.open.set()
        await until(lambda: amy.replies[-1]["id"] == 1)
        assert amy.replies[-1]["hints"]


def allowing(count):
    left = iter(range(count))

    def take():
        if next(left, None) is None:
            raise TooMany(message("server.limit.messages", limit=count))

    return take


@run
async def test_the_transport_limits_requests_and_advice():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        amy = Client(live, 0, SessionLimits(count_request=allowing(4), count_advice=allowing(1)))
        assert await amy.refusal("hint", seat=1) == "table.not-your-seat"  # and is not counted
        assert (await amy.ask("suggest", seat=0, words=[]))["words"]
        assert await amy.refusal("hint", seat=0) == "server.limit.messages"
        assert (await amy.ask("ping"))["error"] is None
        assert await amy.refusal("ping") == "server.limit.messages"


@pytest.mark.parametrize(("seat", "code"), [(0, "table.tabs"), (None, "table.spectators")])
@run
async def test_one_tab_or_spectator_too_many_keeps_no_other_player_out(seat, code):
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        limits = SessionLimits(tabs=1, spectators=1)
        await Client(live, seat, limits).ask("ping")
        with pytest.raises(RenaoError) as caught:
            await Client(live, seat, limits).ended()
        assert caught.value.code == code
        assert (await Client(live, 1, limits).ask("ping"))["error"] is None


@run
async def test_a_session_ends_with_the_reason_when_its_table_is_found_damaged():
    async with LiveTable(three_players("ali"), FROZEN, moves=0) as live:
        bo, log = Client(live, 1), live.store.logs["TEST"]
        await bo.ask("ping")
        log.append(EntryRow(len(log) + 1, 0, "{"))
        with contextlib.suppress(RenaoError):
            await live.move(0)
        with pytest.raises(RenaoError, match=f"damaged at entry {len(log)},"):
            await bo.ended()
        assert not live.room.presence.watchers


def test_tables_and_study_load_nothing_of_the_server():
    modules = "tables.live.session tables.live.room_manager study.lessons study.reviews"
    program = f"import {', '.join(f'renao.{name}' for name in modules.split())}, sys"
    command = [sys.executable, "-c", f"{program}; print(*sys.modules)"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "renao.tables.live.session" in loaded
    assert not loaded & {"orjson", "fastapi", "starlette", "sqlalchemy", "renao.workers"}

"""What a table does by itself: bots' moves, forced moves, its timers and passing the host."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from renao.core.errors import RenaoError
from renao.rooms.store import Unavailable
from renao.tables.live.bot_reactions import BotReactions
from renao.tables.live.bot_service import BotMove
from renao.tables.live.pauses import beats_after
from renao.tables.live.room import Room
from renao.tables.live.succession import is_pause_abandoned, next_host
from renao.tables.model import entries
from renao.tables.model.match import Match
from renao.tables.model.seating import STAND_IN
from renao.tables.model.table import Table

log = logging.getLogger(__name__)

_BotDecision = tuple[int, int, str]  # a seat, its decision id, and the level of the bot in it


@dataclass(frozen=True)
class Timeouts:
    per_event: float = 0.3  # seconds in a beat, which is the time to take in an ordinary event
    take_back: float = 4  # seconds before a forced move may end the chance to take one back
    host_away: float = 300  # seconds before hosting passes on
    idle: float = 600  # seconds before a table that nobody is looking at leaves memory
    asleep: float = 5  # seconds without running, after which timers and absences start afresh
    retry: float = 1  # seconds before an action that failed is tried again
    expiry_check: float = 3600  # seconds between searches for tables that are too old to keep


@dataclass(frozen=True)
class Action:
    due: float
    do: Callable[[], Awaitable[None]]


class Scheduler:
    """Every server that has the table in memory has one, and only the leader's acts."""

    def __init__(self, room: Room, timeouts: Timeouts, check_for_sleep: Callable[[], None]) -> None:
        self._room = room
        self._check_for_sleep = check_for_sleep
        self._timeouts = timeouts
        self._bot_tasks: dict[_BotDecision, asyncio.Task[BotMove]] = {}
        self._reactions = BotReactions(room.table.match)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = 0.0

    async def run(self) -> None:
        """Returns once the room has failed, or been empty with nothing to do for long enough."""
        try:
            await self._run_actions()
        finally:
            self._request_bot_moves(set())
            if self._timer is not None:
                self._timer.cancel()

    async def _run_actions(self) -> None:
        room = self._room
        while room.log.failure is None:
            self._check_for_sleep()
            room.changed.clear()
            action = self._next_action()
            if action is not None:
                if action.due <= time.monotonic():
                    await self._attempt(action)
                    continue
                self._wake_by(action.due)
            elif room.is_vacant and not self._bot_tasks:
                if room.presence.used_at + self._timeouts.idle <= time.monotonic():
                    return
                self._wake_by(room.presence.used_at + self._timeouts.idle)
            await room.changed.wait()

    def _next_action(self) -> Action | None:
        room = self._room
        if room.log.is_behind:
            return Action(0, room.log.catch_up)
        if room.pacing.is_hurried and not self._only_bots_decide():
            room.pacing.slow_down(room.table.length)
        self._request_bot_moves(set(self._bot_decisions()))
        if (reaction := self._reactions.to_news(room.table.match)) is not None:
            room.presence.show(reaction)  # every server works it out for its own viewers
        if not room.peers.is_leader:
            return None
        return min(self._actions(), key=lambda action: action.due, default=None)

    def _wake_by(self, due: float) -> None:
        """An earlier timer is left to fire for nothing, which is cheaper than one for each move."""
        if self._timer is not None:
            if self._timer_due <= due:
                return
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(due - time.monotonic(), self._on_timer)
        self._timer_due = due

    def _on_timer(self) -> None:
        self._timer = None
        self._room.changed.set()

    async def _attempt(self, action: Action) -> None:
        """No failure ends the scheduler, or the table would freeze with people still at it."""
        pause = self._timeouts.retry
        try:
            await action.do()
        except RenaoError as error:
            if self._room.log.failure is not None:
                return
            if not isinstance(error.__cause__, Unavailable):  # the store reports that, once
                log.warning("table %s: %s", self._room.table.code, error)
        except Exception:
            log.exception("table %s could not go on", self._room.table.code)
        else:
            pause = 0
        await asyncio.sleep(pause)

    def _only_bots_decide(self) -> bool:
        match = self._room.table.match
        if match is None or not match.is_running:
            return False
        return all(
            match.players[seat].bot is not None or match.forced_move(seat) is not None
            for seat in match.decisions
        )

    def _bot_decisions(self) -> Iterator[_BotDecision]:
        match = self._room.table.match
        if match is not None and not match.paused and self._room.peers.is_leader:
            for seat, decision in match.decisions.items():
                level = match.players[seat].bot
                if level is not None and match.forced_move(seat) is None:
                    yield seat, decision, level

    def _request_bot_moves(self, wanted: set[_BotDecision]) -> None:
        """Bots think while people take in the last move, so thinking seldom slows the pace."""
        room = self._room
        for gone in self._bot_tasks.keys() - wanted:
            self._bot_tasks.pop(gone).cancel()
        for seat, decision, level in wanted - self._bot_tasks.keys():
            view = room.table.running_match().state.view(seat)
            task = asyncio.create_task(room.bot_service.move(level, view))
            task.add_done_callback(lambda _: room.changed.set())
            self._bot_tasks[seat, decision, level] = task

    def _actions(self) -> Iterator[Action]:
        if (heir := next_host(self._room)) is not None:
            host = self._room.table.seating.host
            yield Action(heir.due, partial(self._pass_hosting, host, heir.member))
        match = self._room.table.match
        if match is None or not match.is_running:
            return
        if (at := match.last_round_at) is not None and not match.is_last_round:
            due = time.monotonic() + at - time.time()
            yield Action(due, partial(self._call_last_round, match, at))
        if not match.paused:
            for seat, decision in match.decisions.items():
                yield from self._deciding(match, seat, decision)
        elif is_pause_abandoned(self._room):
            yield Action(0, partial(self._end_pause, match))

    def _deciding(self, match: Match, seat: int, decision: int) -> Iterator[Action]:
        player, forced = match.players[seat], match.forced_move(seat)
        if forced is not None:
            due = self._next_move_at(match)
            if match.awaits_take_back(seat):
                due = max(due, self._room.table.moved_at + self._timeouts.take_back)
            yield Action(due, partial(self._force, seat, decision, forced))
        elif player.bot is not None:
            if (task := self._bot_tasks[seat, decision, player.bot]).done():
                yield Action(self._next_move_at(match), partial(self._play, seat, decision, task))
        elif (deadline := self._room.deadline(seat)) is not None:
            yield Action(deadline, partial(self._stand_in, seat, decision))

    def _next_move_at(self, match: Match) -> float:
        table = self._room.table
        if self._room.pacing.is_hurried:
            return 0
        return table.moved_at + beats_after(match, table.pace) * self._timeouts.per_event

    async def _pass_hosting(self, host: int, heir: int) -> None:
        hosted = entries.Hosted(heir)
        await self._room.commit(lambda table: [hosted] if table.seating.host == host else [])

    async def _end_pause(self, match: Match) -> None:
        await self._room.commit(lambda _: [entries.Paused(False)] if match.paused else [])

    async def _call_last_round(self, match: Match, at: float) -> None:
        await self._room.commit(
            lambda _: match.call_last_round() if match.last_round_at == at else []
        )

    async def _force(self, seat: int, decision: int, move: str) -> None:
        await self._answer(
            seat, decision, lambda match: [match.try_move(seat, decision, move, "forced")]
        )

    async def _play(self, seat: int, decision: int, task: asyncio.Task[BotMove]) -> None:
        move, is_fallback = task.result()

        def play(match: Match) -> list[entries.Entry]:
            if match.players[seat].bot is None:  # its person has come back
                return []
            moved = match.try_move(seat, decision, move, "bot")
            if is_fallback and seat not in match.fell_back:
                return [entries.FellBack(seat), moved]
            return [moved]

        await self._answer(seat, decision, play)

    async def _stand_in(self, seat: int, decision: int) -> None:
        def seat_a_bot(match: Match) -> list[entries.Entry]:
            deadline = self._room.deadline(seat)
            is_late = deadline is not None and deadline <= time.monotonic()
            return [entries.BotSet(match.players[seat].id, STAND_IN)] if is_late else []

        await self._answer(seat, decision, seat_a_bot)

    async def _answer(
        self, seat: int, decision: int, act: Callable[[Match], list[entries.Entry]]
    ) -> None:
        """Nothing is done if someone's command got in first and the decision is no longer open."""

        def decide(table: Table) -> list[entries.Entry]:
            match = table.match
            if match is None or match.paused or match.decisions.get(seat) != decision:
                return []
            return act(match)

        await self._room.commit(decide)

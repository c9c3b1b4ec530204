"""What a table does by itself: bots' moves, forced moves, the turn timer and passing the host."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from renao.core.errors import RenaoError
from renao.tables import entries
from renao.tables.match import Match
from renao.tables.room import Room
from renao.tables.seating import STAND_IN
from renao.tables.table import Table

log = logging.getLogger(__name__)

_PACES: dict[entries.Pace, float] = {"slow": 1.8, "steady": 1, "fast": 0.18}
_MOST_BEATS = 9

_Question = tuple[int, int, str]  # a seat, its decision id, and the level of the bot in it


@dataclass(frozen=True)
class Patience:
    beat: float = 0.45  # seconds to take in one event, at a steady pace
    host_away: float = 300  # seconds before hosting passes on
    idle: float = 600  # seconds before a table that nobody is looking at leaves memory
    retry: float = 3  # seconds before a chore that failed is tried again


@dataclass(frozen=True)
class Chore:
    due: float
    do: Callable[[], Awaitable[None]]


class Steward:
    def __init__(self, room: Room, patience: Patience) -> None:
        self._room = room
        self._patience = patience
        self._thoughts: dict[_Question, asyncio.Task[str]] = {}

    async def run(self) -> None:
        """Returns once the room has been empty, with nothing to do, for long enough."""
        try:
            await self._do_chores()
        finally:
            self._think_about(set())

    async def _do_chores(self) -> None:
        room = self._room
        while True:
            room.changed.clear()
            self._think_about(set(self._questions()))
            chore = min(self._chores(), key=lambda chore: chore.due, default=None)
            wait = self._patience.idle if chore is None else chore.due - time.time()
            if chore is None and self._thoughts:
                await room.changed.wait()
                continue
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(wait):  # in Python 3.11, `wait_for` can lose a cancel
                    await room.changed.wait()
            if room.changed.is_set():
                continue
            if chore is not None:
                await self._attempt(chore)
            elif not room.watchers:
                return

    async def _attempt(self, chore: Chore) -> None:
        """No failure ends the steward, or the table would freeze with people still at it."""
        try:
            await chore.do()
        except RenaoError as error:
            log.warning("table %s: %s", self._room.table.code, error)
        except Exception:
            log.exception("table %s could not go on", self._room.table.code)
        else:
            return
        await asyncio.sleep(self._patience.retry)

    def _questions(self) -> Iterator[_Question]:
        match = self._room.table.match
        if match is not None and not match.paused:
            for seat, decision in match.decisions.items():
                level = match.players[seat].bot
                if level is not None and match.forced_move(seat) is None:
                    yield seat, decision, level

    def _think_about(self, questions: set[_Question]) -> None:
        """Bots think while people take in the last move, so thinking seldom slows the pace."""
        room = self._room
        for gone in self._thoughts.keys() - questions:
            self._thoughts.pop(gone).cancel()
        for seat, decision, level in questions - self._thoughts.keys():
            view = room.table.running_match().state.view(seat)
            thought = asyncio.create_task(room.minds.move(level, view))
            thought.add_done_callback(lambda _: room.changed.set())
            self._thoughts[seat, decision, level] = thought

    def _chores(self) -> Iterator[Chore]:
        yield from self._hosting()
        match = self._room.table.match
        if match is not None and not match.paused:
            for seat, decision in match.decisions.items():
                yield from self._deciding(match, seat, decision)
        if not self._room.table.is_playing:
            self._room.hurried = False

    def _hosting(self) -> Iterator[Chore]:
        room, seating = self._room, self._room.table.seating
        present = room.present()
        if seating.owner in present and seating.host != seating.owner:
            yield Chore(0, partial(self._note, entries.Hosted(seating.owner)))
        elif seating.host not in present:
            heir = next((p.member for p in seating.players.values() if p.member in present), None)
            if heir is not None:
                due = room.away_since(seating.host) + self._patience.host_away
                yield Chore(due, partial(self._note, entries.Hosted(heir)))

    def _deciding(self, match: Match, seat: int, decision: int) -> Iterator[Chore]:
        player, forced = match.players[seat], match.forced_move(seat)
        if forced is not None:
            yield Chore(self._next_beat(match), partial(self._force, seat, decision, forced))
        elif player.bot is not None:
            if (thought := self._thoughts[seat, decision, player.bot]).done():
                yield Chore(self._next_beat(match), partial(self._play, seat, decision, thought))
        else:
            self._room.hurried = False
            if (deadline := self._room.deadline(seat)) is not None:
                yield Chore(deadline, partial(self._stand_in, seat, decision))

    def _next_beat(self, match: Match) -> float:
        """The more that the last move did, the longer people get to take it in."""
        table = self._room.table
        if self._room.hurried:
            return 0
        beats = min(1 + match.steps[-1].events, _MOST_BEATS) if match.steps else _MOST_BEATS / 2
        return min(table.moved_at, time.time()) + beats * self._patience.beat * _PACES[table.pace]

    async def _note(self, entry: entries.Entry) -> None:
        await self._room.commit(lambda _: [entry])

    async def _force(self, seat: int, decision: int, move: str) -> None:
        await self._answer(
            seat, decision, lambda match: [match.try_move(seat, decision, move, "forced")]
        )

    async def _play(self, seat: int, decision: int, thought: asyncio.Task[str]) -> None:
        move = thought.result()

        def play(match: Match) -> list[entries.Entry]:
            came_back = match.players[seat].bot is None
            return [] if came_back else [match.try_move(seat, decision, move, "bot")]

        await self._answer(seat, decision, play)

    async def _stand_in(self, seat: int, decision: int) -> None:
        def seat_a_bot(match: Match) -> list[entries.Entry]:
            player = match.players[seat]
            return [entries.BotSet(player.id, STAND_IN)] if player.bot is None else []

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

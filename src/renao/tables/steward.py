"""What a table does by itself: bots' moves, forced moves, the turn timer and passing the host."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial

from renao import registry
from renao.core.errors import RenaoError
from renao.core.view import View
from renao.tables import entries
from renao.tables.match import Match
from renao.tables.room import Room
from renao.tables.seating import STAND_IN
from renao.tables.table import Table

log = logging.getLogger(__name__)

_BEATS: dict[entries.Pace, float] = {"slow": 0.8, "steady": 0.45, "fast": 0.08}
_MOST_BEATS = 9
_RETRY_SECONDS = 1.0


@dataclass(frozen=True)
class Patience:
    host_away: float = 300  # seconds before hosting passes on
    idle: float = 600  # seconds before a table that nobody is looking at leaves memory


@dataclass(frozen=True)
class Chore:
    due: float
    do: Callable[[], Awaitable[None]]


class Steward:
    def __init__(self, room: Room, patience: Patience) -> None:
        self._room = room
        self._patience = patience

    async def run(self) -> None:
        """Returns once the room has been empty, with nothing to do, for long enough."""
        room = self._room
        while True:
            room.changed.clear()
            chore = min(self._chores(), key=lambda chore: chore.due, default=None)
            wait = self._patience.idle if chore is None else chore.due - time.time()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(room.changed.wait(), max(wait, 0))
            if room.changed.is_set():
                continue
            if chore is not None:
                await self._attempt(chore)
            elif not room.watchers:
                return

    async def _attempt(self, chore: Chore) -> None:
        try:
            await chore.do()
        except RenaoError as error:
            if error.code not in ("table.stale", "table.paused"):
                log.warning("table %s: %s", self._room.table.code, error)
                await asyncio.sleep(_RETRY_SECONDS)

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
        player, forced = match.players[seat], match.state.forced_move(seat)
        if forced is not None:
            yield Chore(
                self._next_beat(match), partial(self._move, seat, decision, forced, "forced")
            )
        elif player.bot is not None:
            yield Chore(self._next_beat(match), partial(self._think, match, seat, player.bot))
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
        return min(table.moved_at, time.time()) + beats * _BEATS[table.pace]

    async def _note(self, entry: entries.Entry) -> None:
        await self._room.commit(lambda _: [entry])

    async def _think(self, match: Match, seat: int, level: str) -> None:
        decision = match.decisions[seat]
        move = await asyncio.to_thread(_choose, level, match.state.view(seat))
        if match.players[seat].bot is not None:  # unless the player came back meanwhile
            await self._move(seat, decision, move, "bot")

    async def _move(self, seat: int, decision: int, move: str, by: entries.Mover) -> None:
        await self._room.commit(lambda table: _if_open(table, seat, decision, move, by))

    async def _stand_in(self, seat: int, decision: int) -> None:
        def decide(table: Table) -> list[entries.Entry]:
            match = table.running_match()
            match.check_open(seat, decision)
            return [entries.BotSet(match.players[seat].id, STAND_IN)]

        await self._room.commit(decide)


def _if_open(
    table: Table, seat: int, decision: int, move: str, by: entries.Mover
) -> list[entries.Entry]:
    return [] if table.match is None else [table.match.try_move(seat, decision, move, by)]


def _choose(level: str, view: View) -> str:
    """If a bot fails, the table goes on with a random move."""
    try:
        move = registry.make_bot(level).choose(view)
        view.sample().play(move, view.seat)
    except Exception:
        log.exception("the %s bot failed", level)
        return registry.make_bot("random").choose(view)
    return move

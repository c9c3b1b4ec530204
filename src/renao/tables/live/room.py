"""A table in memory."""

from renao.bots.coach.hints import Hint
from renao.rooms.base_room import BaseRoom
from renao.rooms.clock import monotonic_at
from renao.rooms.presence import Reaction
from renao.rooms.store import Store
from renao.rooms.stored_log import StoredLog
from renao.tables.commands.play import deciding
from renao.tables.live.bot_service import BotService
from renao.tables.live.hint_cache import HintCache
from renao.tables.model import entries
from renao.tables.model.match import Match
from renao.tables.model.table import Table

LAST_ROUND_GRACE = 30  # seconds that an attached table's last round waits for someone absent


class Room(BaseRoom[Table, entries.Entry]):
    def __init__(self, code: str, store: Store, bot_service: BotService, host_away: float) -> None:
        self.table = Table(code)
        super().__init__(StoredLog(self.table, entries.read, store), store.peers)
        self.host_away = host_away  # seconds before hosting passes on
        self.bot_service = bot_service
        self.hint_cache = HintCache(self.table, bot_service)

    async def hints(self, member: int, seat: int) -> list[Hint]:
        """A seat's first is logged before it is given, since it costs the game its rating."""
        match = deciding(self.table, member, seat)
        decision = match.decisions[seat]
        hints = await self.hint_cache.hints(member, seat)

        def note(_: Table) -> list[entries.Entry]:
            match.check_open(seat, decision)
            return [] if seat in match.hinted else [entries.Hinted(seat)]

        await self.commit(note)
        return hints

    def react(self, reaction: Reaction) -> None:
        self.presence.show(reaction)
        self.peers.send_reaction(reaction)

    def hurry(self, hurried: bool) -> None:
        self.pacing.hurried_at = self.table.length if hurried else None
        self.peers.send_hurry()
        self.changed.set()

    def resume(self) -> None:
        """After the machine has slept, everyone has their whole time again to come back in."""
        self.presence.restart_absences()
        super().resume()

    def deadline(self, seat: int) -> float | None:
        """When a bot stands in for a seat that is waited for."""
        table, match, present = self.table, self.table.match, self.presence.members
        if match is None or match.paused:
            return None
        player = match.players[seat]
        if player.bot is not None or player.member is None:
            return None
        if match.is_last_round and table.attached is not None and player.member not in present:
            return self._end_of_grace(match, player.member)
        if not table.timer or not present:  # the turn timer waits while nobody is there
            return None
        if seat in match.waiting_for_a_device():
            return None
        return max(table.asked_at[seat], self.pacing.timer_from) + table.timer

    def _end_of_grace(self, match: Match, absent: int) -> float | None:
        """If the host has been away in the last round, bots do not finish it at an empty table."""
        presence, at = self.presence, match.last_round_at
        since = presence.away_since(absent)
        if at is not None and monotonic_at(at) < presence.loaded_at:
            if not presence.members:
                return None
            since = max(since, self.pacing.timer_from)
        return since + LAST_ROUND_GRACE

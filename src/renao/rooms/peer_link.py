"""One table's link to the other servers that have it in memory. With one server it is idle."""

from collections.abc import Callable
from typing import Any

from pydantic_core import from_json, to_json

from renao.rooms.pacing import Pacing
from renao.rooms.presence import Presence, Reaction
from renao.rooms.store import Peers, PeerState, Visit
from renao.rooms.stored_log import StoredLog


class PeerLink:
    """The table's `PeerListener`."""

    def __init__(
        self,
        peers: Peers | None,
        log: StoredLog[Any, Any],
        presence: Presence,
        pacing: Pacing,
        wake_scheduler: Callable[[], None],
    ) -> None:
        self.is_leader = peers is None  # this server runs the table's bots and timer
        self._peers = peers
        self._code = log.model.code
        self._log = log
        self._presence = presence
        self._pacing = pacing
        self._wake_scheduler = wake_scheduler
        self._published: tuple[Visit, bool] | None = None

    @property
    def is_watched(self) -> bool:
        return bool(self._presence.watchers)

    def close(self) -> None:
        """Nothing more is said to the other servers, where a new room may speak for this table."""
        peers, self._peers = self._peers, None
        if peers is not None:
            peers.leave(self._code)

    async def sync(self) -> None:
        """Learn who else has the table, and read what they have added to its log."""
        if self._peers is not None:
            self.publish()
            await self._peers.wait_for_peer_state(self._code)
            await self._log.catch_up()

    def publish(self) -> None:
        """Who is connected here and when the timer started, if either has changed."""
        if self._peers is not None:
            visit = Visit(sorted(self._presence.members_here()), self._pacing.timer_from_dated)
            if (visit, self.is_watched) != self._published:
                self._published = visit, self.is_watched
                self._peers.visit(self._code, self, visit)

    def send_reaction(self, reaction: Reaction) -> None:
        self._broadcast("react", reaction.player, reaction.name)

    def send_hurry(self) -> None:
        self._broadcast("hurry", self._pacing.hurried_at)

    def on_entry(self, number: int) -> None:
        if self._log.lacks(number):
            self.mark_behind()

    def on_peer_state(self, state: PeerState) -> None:
        before = self.is_leader, self._presence.elsewhere, self._pacing.timer_from
        if state.leader is not None:
            self._pacing.follow_timer(state.leader.timer_from)
        elif not self.is_leader:
            self._pacing.restart_timer()
        if state.timer_from > self._pacing.timer_from_dated:
            self._pacing.follow_timer(state.timer_from)
        self.is_leader = state.leader is None
        if (self.is_leader, state.members, self._pacing.timer_from) != before:
            self._presence.set_elsewhere(state.members)  # the room then announces all three

    def on_note(self, note: str) -> None:
        match from_json(note):
            case ["react", int(player), str(name)]:
                self._presence.show(Reaction(player, name))
            case ["hurry", int() | None as length]:
                self._pacing.hurried_at = length
                self._wake_scheduler()

    def mark_behind(self) -> None:
        self._log.is_behind = True
        self._wake_scheduler()

    def on_disconnect(self) -> None:
        self.is_leader = False
        self.mark_behind()

    def _broadcast(self, *note: object) -> None:
        if self._peers is not None:
            self._peers.broadcast(self._code, to_json(note).decode())

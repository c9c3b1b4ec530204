"""Who is connected to a table, here or through another server."""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

_RECENT_REACTIONS = 8
_RETURN_SECONDS = 10  # that people may take to reconnect, once their host is back


@dataclass(frozen=True)
class Reaction:
    player: int
    name: str


@dataclass(eq=False)
class Watcher:
    """A connection. It is told only that something changed, so a slow one queues up nothing."""

    member: int | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    reactions: deque[Reaction] = field(default_factory=lambda: deque(maxlen=_RECENT_REACTIONS))


class Presence:
    def __init__(self, on_change: Callable[[bool], None]) -> None:
        """`on_change` is told whether the turn timer should start afresh.

        It should when a member comes to a table that had none, or that has only just come back.
        """
        self.watchers: set[Watcher] = set()  # on this server
        self.members: frozenset[int] = frozenset()  # on any server
        self.elsewhere: frozenset[int] = frozenset()
        self.loaded_at = self.used_at = time.monotonic()  # waking counts as loading
        self._on_change = on_change
        self._left_at: dict[int, float] = {}
        self._expected = 0

    @property
    def is_empty(self) -> bool:
        """Nobody on this server is at the table, or on their way to it."""
        return not (self.watchers or self._expected)

    @contextlib.contextmanager
    def expecting(self) -> Iterator[None]:
        """Keeps the table in memory for a request that is about to be handed it."""
        self._expected += 1
        try:
            yield
        finally:
            self._expected -= 1
            self.used_at = time.monotonic()

    def enter(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        is_early = time.monotonic() - self.loaded_at < _RETURN_SECONDS
        self._update(is_return=is_early and watcher.member is not None)

    def identify(self, watcher: Watcher, member: int | None) -> None:
        watcher.member = member
        self._update()

    def leave(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used_at = time.monotonic()
        self._update()

    def set_elsewhere(self, members: frozenset[int]) -> None:
        self.elsewhere = members
        self._update()

    def members_here(self) -> set[int]:
        return {watcher.member for watcher in self.watchers if watcher.member is not None}

    def away_since(self, member: int) -> float:
        return self._left_at.get(member, self.loaded_at)

    def restart_absences(self) -> None:
        self.loaded_at, self._left_at = time.monotonic(), {}

    def notify(self) -> None:
        for watcher in self.watchers:
            watcher.changed.set()

    def show(self, reaction: Reaction) -> None:
        for watcher in self.watchers:
            watcher.reactions.append(reaction)
        self.notify()

    def _update(self, *, is_return: bool = False) -> None:
        before, self.members = self.members, self.elsewhere.union(self.members_here())
        self._left_at |= dict.fromkeys(before - self.members, time.monotonic())
        self._on_change(is_return or (bool(self.members) and not before))

"""What the tables need of a database, and of the other servers that share it."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple, Protocol


class EntryRow(NamedTuple):
    number: int  # from 1, with no gaps
    at: float  # seconds since 1970
    body: str


class Taken(Exception):
    """The table already has an entry with that number."""


class Damaged(Exception):
    """The part of the database that holds this table cannot be read."""


class Unavailable(Exception):
    """The database cannot be reached or written."""


class Unsure(Unavailable):
    """The database went away in the middle of a write, which it may or may not have kept."""


class Visit(NamedTuple):
    """What one server tells the others of a table that it has in memory."""

    members: list[int]  # who are connected to it
    timer_from: float  # seconds since 1970; the turn timer counts nothing before this


class PeerState(NamedTuple):
    """The other servers that have a table in memory."""

    members: frozenset[int]
    leader: Visit | None  # of the one that runs its bots and timer; None if that is this server
    timer_from: float = 0  # where several lead at once, the latest of the others'


class PeerListener(Protocol):
    """A table in memory, as its peers see it."""

    @property
    def is_watched(self) -> bool:
        """Someone here has it open, even if only a spectator or its meetup's supervisor."""

    def on_entry(self, number: int) -> None: ...

    def on_peer_state(self, state: PeerState) -> None: ...

    def on_note(self, note: str) -> None: ...

    def mark_behind(self) -> None:
        """Its log may have changed in a way that it was not told of."""

    def on_disconnect(self) -> None:
        """Until it next gets its peer state, another server may be its leader."""


class Peers(Protocol):
    async def run(self) -> None:
        """Carry news both ways, through any outage, until cancelled."""

    def visit(self, code: str, listener: PeerListener, visit: Visit) -> None:
        """Begin or update a visit. Of those at a table, the first to have come is its leader."""

    def leave(self, code: str) -> None: ...

    def broadcast(self, code: str, note: str) -> None:
        """For the other servers at the table. It is lost if they cannot be reached."""

    async def wait_for_peer_state(self, code: str) -> None:
        """Returns once the table has its peer state, or cannot."""


class Store(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if the database serves one server only."""

    def append(self, code: str, rows: Sequence[EntryRow]) -> Awaitable[None]:
        """Add all of the rows durably, or none."""

    def read(self, code: str, after: int = 0) -> Awaitable[list[EntryRow]]:
        """The table's rows past that number, in order."""

    async def newest(self, limit: int) -> list[str]:
        """The tables that were opened last, from the very last."""

    async def check(self) -> None:
        """Raises `Unavailable` unless games can go on."""


class DeletingStore(Store, Protocol):
    async def scrub(self, *, only_remains: bool = False) -> None:
        """Clear what has been deleted out of the files; or only if an earlier run did not."""


class ExpiringStore(DeletingStore, Protocol):
    """A store from which old tables can be deleted."""

    async def untouched(self, since: float, limit: int) -> list[str]:
        """Some tables with no entry since then, which no peer has in memory."""

    async def delete(self, codes: Sequence[str], since: float) -> None:
        """Those of the tables that are still untouched."""

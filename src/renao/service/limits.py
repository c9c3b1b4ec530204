"""How much one address, or everyone together, may ask of a host: docs/host/limits.md."""

import contextlib
import logging
from collections import Counter, OrderedDict
from collections.abc import Iterator
from typing import Any, NamedTuple

from token_bucket import Limiter, MemoryStorage

from renao.core.errors import RenaoError
from renao.core.messages import Message, excerpt, message
from renao.rooms.errors import TooMany

log = logging.getLogger(__name__)

_REMEMBERED = 10_000  # addresses
_ENDLESS = 10**9

_once_a_minute = Limiter(1 / 60, 1, MemoryStorage())


class Rate(NamedTuple):
    burst: int
    per_minute: int


class Cap(NamedTuple):
    """How many there may be at once."""

    each: int  # address
    total: int


class Limits(NamedTuple):
    """A school is one address, so each of these leaves ample room for a class."""

    requests: Rate = Rate(3000, 3000)
    polls: Rate = Rate(12_000, 24_000)  # on open polling channels, where a message takes two
    messages: Rate = Rate(3000, 12_000)
    socket_messages: Rate = Rate(300, 1200)  # of one socket
    guesses: Rate = Rate(200, 2)
    tables: Rate = Rate(200, 2)
    all_tables: Rate = Rate(2000, 30)  # of everyone
    advice: Rate = Rate(300, 300)
    records: Rate = Rate(400, 60)
    connections: Cap = Cap(1000, 10_000)
    sockets: Cap = Cap(400, 8000)  # here and below, a polling channel counts as a socket
    uploads: Cap = Cap(100, 250)
    spectators: int = 60  # sockets at one table
    tabs: int = 12  # sockets of one member, some of which may have died unnoticed
    # In seconds.
    idle: float = 15  # for a request's head, or a socket's `hello`
    slow_body: float = 20
    stall: float = 30  # for what was sent to be read

    def lifted(self) -> "Limits":
        """With no rate, and no limit for one address."""
        changes: dict[str, Any] = {}
        for name, limit in self._asdict().items():
            if isinstance(limit, Rate):
                changes[name] = Rate(_ENDLESS, _ENDLESS)
            elif isinstance(limit, Cap):
                changes[name] = Cap(limit.total, limit.total)
        return self._replace(**changes)


class Bucket:
    def __init__(self, rate: Rate, name: str, address: str) -> None:
        self._rate, self._name, self._address = rate, name, address
        self._storage = MemoryStorage()  # its own, since one never forgets a key
        self._limiter = Limiter(rate.per_minute / 60, rate.burst, self._storage)

    def take(self, count: int = 1) -> None:
        if not self._limiter.consume(self._name, count):
            raise self.refusal()

    def left(self) -> float:
        self._storage.replenish(self._name, self._rate.per_minute / 60, self._rate.burst)
        return self._storage.get_token_count(self._name)

    def refusal(self) -> TooMany:
        reason = message(f"server.limit.{self._name}", limit=self._rate.per_minute)
        log_refusal(self._address, reason)
        return TooMany(reason, 60 / self._rate.per_minute)


class ConcurrencyLimit:
    def __init__(self, cap: Cap, name: str) -> None:
        self._cap, self._name = cap, name
        self._taken: Counter[str] = Counter()
        self._total = 0

    def take(self, address: str, *, is_proxy: bool = False) -> None:
        if self._total >= self._cap.total:
            reason = message(f"server.limit.all-{self._name}", limit=self._cap.total)
        elif self._taken[address] >= self._cap.each and not is_proxy:
            reason = message(f"server.limit.{self._name}", limit=self._cap.each)
        else:
            self._taken[address] += 1
            self._total += 1
            return
        log_refusal(address, reason)
        raise TooMany(reason)

    def release(self, address: str) -> None:
        self._total -= 1
        self._taken[address] -= 1
        if not self._taken[address]:
            del self._taken[address]

    @contextlib.contextmanager
    def held(self, address: str) -> Iterator[None]:
        self.take(address)
        try:
            yield
        finally:
            self.release(address)


class Caller:
    """What one address has left."""

    def __init__(self, address: str, limits: Limits) -> None:
        self.address = address
        self.requests = Bucket(limits.requests, "requests", address)
        self.polls = Bucket(limits.polls, "polls", address)
        self.messages = Bucket(limits.messages, "messages", address)
        self.guesses = Bucket(limits.guesses, "guesses", address)
        self.looking_up = 0  # codes, each of which may turn out to be a wrong guess
        self.tables = Bucket(limits.tables, "tables", address)
        self.advice = Bucket(limits.advice, "advice", address)
        self.records = Bucket(limits.records, "records", address)


class Quotas:
    """What one host has left. Servers or tabs that share a database each keep their own."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.tables = Bucket(limits.all_tables, "all-tables", "everyone")
        self.sockets = ConcurrencyLimit(limits.sockets, "connections")
        self.uploads = ConcurrencyLimit(limits.uploads, "uploads")
        self._callers: OrderedDict[str, Caller] = OrderedDict()

    def count_tables(self, caller: Caller, count: int = 1) -> None:
        """All of them or, if they are refused, none."""
        buckets = caller.tables, self.tables
        for bucket in buckets:
            if bucket.left() < count:
                raise bucket.refusal()
        for bucket in buckets:
            bucket.take(count)

    def caller(self, address: str) -> Caller:
        caller = self._callers.pop(address, None) or Caller(address, self.limits)
        self._callers[address] = caller
        if len(self._callers) > _REMEMBERED:
            self._callers.popitem(last=False)
        return caller


def log_refusal(address: str, reason: Message) -> None:
    """Each kind of refusal is logged once a minute at most, so a flood cannot fill the disk."""
    if _once_a_minute.consume(reason.code):
        log.warning("%s: %s", excerpt(address), RenaoError.wording(reason))

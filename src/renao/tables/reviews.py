"""Reviews of recorded games. Those who ask for the same one share it, while it runs and after."""

import asyncio
import contextlib
import hashlib
import json
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from renao import registry
from renao.bots.coach.review import Review
from renao.core import record as records
from renao.core.chance import Chance
from renao.core.messages import message
from renao.tables.errors import Busy
from renao.tables.names import fit_to_show
from renao.tables.thinking.minds import REVIEWS_AT_ONCE, Minds

MAX_UNFINISHED = 2 * REVIEWS_AT_ONCE  # so none waits for more than one other
MAX_KEPT = 64


@dataclass(frozen=True)
class Order:
    record: dict[str, Any]
    seats: list[int]
    key: bytes


def read_order(record: object, seats: list[int]) -> Order:
    """No seats means all. Raises a `RenaoError` for a bad record, or a seat that is not in it."""
    state = records.replay(record, registry.find_game, Chance())
    seats = sorted(set(seats or range(state.players)))
    for seat in seats:
        state.view(seat)
    clean = state.record()
    return Order(clean, seats, hashlib.sha256(json.dumps([clean, seats]).encode()).digest())


class Run:
    def __init__(self, order: Order, minds: Minds) -> None:
        self.done = 0.0
        self.followers = 0
        self.task = asyncio.create_task(self._review(order, minds))

    async def _review(self, order: Order, minds: Minds) -> Review:
        review = await minds.review(order.record, order.seats, self._advance)
        self.done = 1.0
        return replace(review, names=[fit_to_show(name) for name in order.record["players"]])

    def _advance(self, done: float) -> None:
        self.done = done


class Reviewer:
    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._unfinished: dict[bytes, Run] = {}
        self._kept: OrderedDict[bytes, Run] = OrderedDict()

    @contextlib.contextmanager
    def following(self, order: Order) -> Iterator[Run]:
        """The work stops if its last follower leaves. Raises `Busy` if there is no room for it."""
        run = self._kept.get(order.key) or self._unfinished.get(order.key) or self._start(order)
        run.followers += 1
        try:
            yield run
        finally:
            run.followers -= 1
            if not run.followers and run.task.cancel():
                del self._unfinished[order.key]

    def _start(self, order: Order) -> Run:
        if len(self._unfinished) >= MAX_UNFINISHED:
            raise Busy(message("table.too-many-reviews", limit=MAX_UNFINISHED))
        run = self._unfinished[order.key] = Run(order, self._minds)
        run.task.add_done_callback(lambda _: self._finish(order.key, run))
        return run

    def _finish(self, key: bytes, run: Run) -> None:
        if self._unfinished.get(key) is run:
            del self._unfinished[key]
        if not run.task.cancelled() and run.task.exception() is None:
            self._kept[key] = run
            if len(self._kept) > MAX_KEPT:
                self._kept.popitem(last=False)

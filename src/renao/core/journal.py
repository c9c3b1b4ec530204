"""The whole truth of a game's past, and each viewer's share of it."""

import copy
from dataclasses import dataclass
from typing import Self

from renao.core.events import Event, Flow
from renao.core.memory import Memory, remember
from renao.core.messages import Argument
from renao.core.pile import Pile


@dataclass(slots=True)
class _Entry:
    event: Event
    witnesses: list[tuple[int, int] | None]  # for each flow, who saw the cards; None: everyone

    def seen_by(self, viewer: int | None) -> Event:
        """A copy, so that what the viewer does with it cannot rewrite the past."""
        flows = []
        for flow, seats in zip(self.event.flows, self.witnesses, strict=True):
            cards = list(flow.cards or ()) if seats is None or viewer in seats else None
            flows.append(Flow(flow.source, flow.target, cards, flow.count, flow.left))
        return Event(self.event.kind, self.event.args.copy(), flows)


class Journal:
    def __init__(self, piles: list[Pile]) -> None:
        self.draws: list[str] = []
        self._entries: list[_Entry] = []
        self._secret_places = frozenset(pile.place() for pile in piles if pile.zone.secret)
        self._memories: dict[int | None, tuple[int, Memory]] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def copy(self) -> Self:
        """Entries are shared: one is finished by the time its move is."""
        twin = copy.copy(self)
        twin.draws = self.draws.copy()
        twin._entries = self._entries.copy()
        twin._memories = self._memories.copy()
        return twin

    def announce(self, kind: str, args: dict[str, Argument]) -> None:
        self._entries.append(_Entry(Event(kind, args, []), []))

    def moved(self, cards: list[str], source: Pile, target: Pile, *, shown: bool = False) -> None:
        """Add to the last event. `source` is as the cards left it.

        Cards going between two secret places are seen only by their owners, unless `shown`.
        """
        entry = self._entries[-1]
        flows, route = entry.event.flows, (source.place(), target.place())
        if flows and (flows[-1].source, flows[-1].target) == route:
            cards = [*(flows.pop().cards or ()), *cards]
        else:
            private = source.zone.secret and target.zone.secret and not shown
            entry.witnesses.append((source.owner, target.owner) if private else None)
        flows.append(Flow(*route, cards, len(cards), source.size))

    def events(self, viewer: int | None, since: int = 0) -> list[Event]:
        return [entry.seen_by(viewer) for entry in self._entries[since:]]

    def open_events(self, since: int = 0) -> list[Event]:
        """With every hand face up."""
        return [entry.event for entry in self._entries[since:]]

    def memory(self, viewer: int | None) -> Memory:
        seen, memory = self._memories.get(viewer, (0, {}))
        for event in self.events(viewer, seen):
            memory = remember(memory, event, self._secret_places)
        self.recall(viewer, memory)
        return memory

    def recall(self, viewer: int | None, memory: Memory) -> None:
        """Take `memory` as all that the viewer knows so far."""
        self._memories[viewer] = (len(self._entries), memory)

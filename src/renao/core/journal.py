"""The whole truth of a game's past, and each viewer's share of it.

Writing only appends tuples, since most games are simulated and nobody reads their events.
"""

from typing import Any, final

from renao.core.events import Event, Transfer, flows_of
from renao.core.memory import Memory, remember
from renao.core.messages import Argument
from renao.core.pile import Pile


@final
class Journal:
    def __init__(self, secret_places: frozenset[str]) -> None:
        self.draws: list[str] = []
        self._secret_places = secret_places
        # Each event's kind and arguments, and where its transfers start.
        self._headings: list[tuple[str, dict[str, Argument], int]] = []
        self._transfers: list[Transfer] = []
        self._memories: dict[int | None, tuple[int, Memory]] = {}

    def __len__(self) -> int:
        return len(self._headings)

    def __reduce__(self) -> tuple[object, ...]:
        return Journal, (self._secret_places,), self._contents()

    def __setstate__(self, contents: tuple[Any, ...]) -> None:
        self.draws, self._headings, self._transfers, self._memories = contents

    def _contents(self) -> tuple[Any, ...]:
        return (
            self.draws.copy(),
            self._headings.copy(),
            self._transfers.copy(),
            self._memories.copy(),
        )

    def copy(self) -> "Journal":
        twin = Journal(self._secret_places)
        twin.__setstate__(self._contents())
        return twin

    def announce(self, kind: str, args: dict[str, Argument]) -> None:
        self._headings.append((kind, args, len(self._transfers)))

    def moved(self, card: str, source: Pile, target: Pile, shown: bool = False) -> None:
        """Add to the last event. `source` is as the card left it.

        A card going between two secret places is seen only by their owners, unless `shown`.
        """
        private = source.zone.secret and target.zone.secret and not shown
        self._transfers.append((card, source.place(), target.place(), source.size, private))

    def events(self, viewer: int | None, since: int = 0) -> list[Event]:
        return self._read(since, viewer, False)

    def open_events(self, since: int = 0) -> list[Event]:
        """With every hand face up."""
        return self._read(since, None, True)

    def _read(self, since: int, viewer: int | None, sees_all: bool) -> list[Event]:
        headings = self._headings[since:]
        ends = [start for _, _, start in headings[1:]] + [len(self._transfers)]
        return [
            Event(kind, args.copy(), flows_of(self._transfers[start:end], viewer, sees_all))
            for (kind, args, start), end in zip(headings, ends, strict=False)
        ]

    def memory(self, viewer: int | None) -> Memory:
        seen, memory = self._memories.get(viewer, (0, {}))
        for event in self.events(viewer, seen):
            memory = remember(memory, event, self._secret_places)
        self.recall(viewer, memory)
        return memory

    def recall(self, viewer: int | None, memory: Memory) -> None:
        """Take `memory` as all that the viewer knows so far."""
        self._memories[viewer] = (len(self._headings), memory)

"""The whole truth of a game's past, and each viewer's share of it.

Writing only appends tuples, since most games are simulated and nobody reads their events.
"""

from typing import Any, Final, final

from renao.core.events import Event, Flow, Sighting
from renao.core.memory import Memory, remember
from renao.core.messages import Argument
from renao.core.pile import MOST_OWNERS, NOBODY, Pile

# One card's journey: the card, its source and target, how many stayed, and a mask of who saw it.
Transfer = tuple[str, str, str, int, int]

_SPECTATOR: Final = 1 << MOST_OWNERS
_ORACLE: Final = 2 * _SPECTATOR  # sees every hand
_EVERYONE: Final = 2 * _ORACLE - 1


def _eyes_of(viewer: int | None) -> int:
    return _SPECTATOR if viewer is None else 1 << viewer


def _owner_of(pile: Pile) -> int:
    return 0 if pile.owner == NOBODY else 1 << int(pile.owner)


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
        witnesses = _ORACLE | _owner_of(source) | _owner_of(target) if private else _EVERYONE
        self._transfers.append((card, source.place(), target.place(), source.size, witnesses))

    def events(self, viewer: int | None, since: int = 0) -> list[Event]:
        return self._read(since, _eyes_of(viewer))

    def open_events(self, since: int = 0) -> list[Event]:
        """With every hand face up."""
        return self._read(since, _ORACLE)

    def saw_secrets(self, seat: int, since: int) -> bool:
        """Whether the seat's events, but for the first `since`, differ from a spectator's."""
        for index in range(self._start_of(since), len(self._transfers)):
            witnesses = self._transfers[index][4]
            if witnesses != _EVERYONE and witnesses & _eyes_of(seat):
                return True
        return False

    def _read(self, since: int, eyes: int) -> list[Event]:
        events = []
        for index in range(len(self._headings))[since:]:
            kind, args, _ = self._headings[index]
            events.append(Event(kind, args.copy(), [Flow(*s) for s in self._seen(index, eyes)]))
        return events

    def _start_of(self, event: int) -> int:
        return self._headings[event][2] if event < len(self._headings) else len(self._transfers)

    def _seen(self, event: int, eyes: int) -> list[Sighting]:
        """Cards that go the same way, one after another, are one flow."""
        seen: list[Sighting] = []
        cards: list[str] = []
        end = self._start_of(event + 1)
        for index in range(self._start_of(event), end):
            card, source, target, left, witnesses = self._transfers[index]
            cards.append(card)
            if index + 1 < end:
                _, next_source, next_target, _, next_witnesses = self._transfers[index + 1]
                if next_source == source and next_target == target and next_witnesses == witnesses:
                    continue
            seen.append((source, target, cards if witnesses & eyes else None, len(cards), left))
            cards = []
        return seen

    def memory(self, viewer: int | None) -> Memory:
        seen, memory = self._memories.get(viewer, (0, {}))
        for event in range(seen, len(self._headings)):
            memory = remember(memory, self._seen(event, _eyes_of(viewer)), self._secret_places)
        self.recall(viewer, memory)
        return memory

    def recall(self, viewer: int | None, memory: Memory) -> None:
        """Take `memory` as all that the viewer knows so far."""
        self._memories[viewer] = (len(self._headings), memory)

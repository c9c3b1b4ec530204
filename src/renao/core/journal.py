"""The whole truth of a game's past, and each viewer's share of it.

Writing only appends, since most games are simulated and nobody reads their events.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from renao.core import bits
from renao.core.events import Event, Flow
from renao.core.memory import KnownCards, Memory
from renao.core.messages import Argument
from renao.core.pile import MOST_OWNERS, NOBODY, Pile
from renao.core.transfers import Heading, Transfer

_SPECTATOR: Final = 1 << MOST_OWNERS
_ORACLE: Final = 2 * _SPECTATOR  # sees every hand
_EVERYONE: Final = 2 * _ORACLE - 1


def _eyes_of(viewer: int | None) -> i64:
    return _SPECTATOR if viewer is None else bits.bit(viewer)


def _owner_of(pile: Pile) -> i64:
    return 0 if pile.owner == NOBODY else bits.bit(pile.owner)


@final
class Journal:
    def __init__(self, cards: list[str], places: list[str], secret_places: i64) -> None:
        """The names of the cards and of the places, by number, and a mask of the secret places."""
        self.draws: list[str] = []
        self._cards = cards
        self._places = places
        self._secret_places = secret_places
        self._headings: list[Heading] = []
        self._transfers: list[Transfer] = []
        self._known: dict[int | None, KnownCards] = {}

    def __len__(self) -> int:
        return len(self._headings)

    def __reduce__(self) -> tuple[object, ...]:
        return Journal, (self._cards, self._places, self._secret_places), self._contents()

    def __setstate__(self, contents: tuple[Any, ...]) -> None:
        self.draws, self._headings, self._transfers, self._known = contents

    def _contents(self) -> tuple[Any, ...]:
        return (
            self.draws.copy(),
            self._headings.copy(),
            self._transfers.copy(),
            {viewer: known.copy() for viewer, known in self._known.items()},
        )

    def copy(self) -> "Journal":
        twin = Journal(self._cards, self._places, self._secret_places)
        twin.__setstate__(self._contents())
        return twin

    def announce(
        self, kind: str, seat: i64, other: i64, word: i64, more: dict[str, Argument] | None = None
    ) -> None:
        self._headings.append(Heading(kind, len(self._transfers), seat, other, word, more))

    def moved(self, card: i64, source: Pile, target: Pile, shown: bool = False) -> None:
        """Add to the last event. `source` is as the card left it.

        A card going between two secret places is seen only by their owners, unless `shown`.
        """
        witnesses: i64 = _EVERYONE
        if source.zone.secret and target.zone.secret and not shown:
            witnesses = _ORACLE | _owner_of(source) | _owner_of(target)
        self._transfers.append(Transfer(card, source.number, target.number, source.size, witnesses))

    def events(self, viewer: int | None, since: int = 0) -> list[Event]:
        return self._read(since, _eyes_of(viewer))

    def open_events(self, since: int = 0) -> list[Event]:
        """With every hand face up."""
        return self._read(since, _ORACLE)

    def saw_secrets(self, seat: int, since: int) -> bool:
        """Whether the seat's events, but for the first `since`, differ from a spectator's."""
        for index in range(self._start_of(since), len(self._transfers)):
            witnesses = self._transfers[index].witnesses
            if witnesses != _EVERYONE and witnesses & _eyes_of(seat):
                return True
        return False

    def _read(self, since: int, eyes: i64) -> list[Event]:
        events = []
        for index in range(len(self._headings))[since:]:
            heading = self._headings[index]
            events.append(Event(heading.kind, heading.args(self._cards), self._flows(index, eyes)))
        return events

    def _flows(self, event: i64, eyes: i64) -> list[Flow]:
        flows: list[Flow] = []
        start, end = self._start_of(event), self._start_of(event + 1)
        while start < end:
            stop = self._end_of_flow(start, end)
            last, cards = self._transfers[stop - 1], None
            if last.witnesses & eyes:
                cards = [self._cards[each.card] for each in self._transfers[start:stop]]
            source, target = self._places[last.source], self._places[last.target]
            flows.append(Flow(source, target, cards, stop - start, last.left))
            start = stop
        return flows

    def _start_of(self, event: i64) -> i64:
        if event < len(self._headings):
            return self._headings[event].start
        return len(self._transfers)

    def _end_of_flow(self, start: i64, end: i64) -> i64:
        """Cards that go the same way, one after another, are one flow."""
        first, stop = self._transfers[start], start + 1
        while stop < end and self._transfers[stop].goes_with(first):
            stop += 1
        return stop

    def known(self, viewer: int | None) -> KnownCards:
        """It is the journal's own, and changes when it is next asked for."""
        known, eyes = self._known.get(viewer), _eyes_of(viewer)
        if known is None:
            known = self._known[viewer] = KnownCards(self._secret_places)
        start = self._start_of(known.events)
        while known.events < len(self._headings):
            end = self._start_of(known.events + 1)
            while start < end:
                transfer, stop = self._transfers[start], start + 1
                if transfer.witnesses & eyes:
                    known.see(transfer)
                else:
                    stop = self._end_of_flow(start, end)
                    known.miss(self._transfers[stop - 1], stop - start)
                start = stop
            known.end_event()
        return known

    def memory(self, viewer: int | None) -> Memory:
        return {
            self._places[place]: sorted([self._cards[card] for card in pile.cards()])
            for place, pile in enumerate(self.known(viewer).piles)
            if pile.size
        }

    def forget_events(self) -> None:
        """Keep only what each viewer who has been asked about knows."""
        for viewer in self._known:
            self.known(viewer).events = 0
        self.draws.clear()
        self._headings.clear()
        self._transfers.clear()

    def forget_all(self) -> None:
        """For a new game."""
        self.forget_events()
        for known in self._known.values():
            known.forget()

    def recall(self, viewer: int | None, memory: Memory) -> None:
        """Take `memory` as all that the viewer knows so far."""
        known = self._known[viewer] = KnownCards(self._secret_places)
        known.events = len(self._headings)
        for place in bits.members(self._secret_places):
            for name in memory.get(self._places[place]) or ():
                known.piles[place].add(self._cards.index(name))

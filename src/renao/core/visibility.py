"""Between a machine and a view of it: reading its piles, and laying them back out."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from renao.core.hidden import Hidden
from renao.core.journal import Journal
from renao.core.machine import Machine
from renao.core.pile import NOBODY, Pile

Part = TypeVar("Part")

_NOTHING: Final = Pile()


@final
@mypyc_attr(acyclic=True)
class _SeenPile:
    """All that a viewer could tell of a pile at one moment."""

    def __init__(self, size: i64, known: Pile) -> None:
        self.size = size
        self.known = known


@final
class _Cached:
    def __init__(self, sources: list[object], part: Any) -> None:
        self.sources = sources  # as they were seen when the part was built
        self.part = part


@final
class Visibility:
    """Reads a machine's piles on behalf of one viewer, who remembers what `journal` showed them.

    It can be kept from move to move. `hidden` and `by_seat` then give the same objects as before
    for whatever has not changed, which saves building them and comparing them.
    """

    def __init__(
        self,
        machine: Machine,
        seat: int | None = None,
        journal: Journal | None = None,
        *,
        sees_every_hand: bool = False,
    ) -> None:
        self.machine = machine
        self.seat = seat
        self._journal = journal
        self._sees_every_hand = sees_every_hand
        self._hidden: dict[Pile, _Cached] = {}
        self._by_seat: dict[str, list[_Cached]] = {}

    def basics(self) -> dict[str, Any]:
        """The fields that every view has, but for the game's own `breakdown`."""
        machine = self.machine
        return {
            "game": machine.vocabulary().game,
            "seat": self.seat,
            "players": machine.players,
            "options": dict(machine.options),
            "turn": machine.turn,
            "waiting": machine.waited_for(),
            "scores": [machine.score(seat) for seat in range(machine.players)],
            "winners": [] if machine.waiting else machine.leaders(),
        }

    def cards(self, pile: Pile) -> list[str]:
        if not self._sees_into(pile):
            raise PermissionError(f"seat {self.seat} may not look into {pile.place()}")
        return self.machine.vocabulary().spell(pile.cards())

    def hidden(self, pile: Pile) -> Hidden:
        last = self._hidden.get(pile)
        if last is None or not self._is_unchanged(pile, last.sources[0]):
            names = self.machine.vocabulary().spell(self._known_in(pile).cards())
            now = Hidden(pile.size, names if self._sees_into(pile) else sorted(names))
            last = self._hidden[pile] = _Cached([self._as_seen(pile)], now)
        hidden: Hidden = last.part
        return hidden

    def knows_into(self, pile: Pile) -> bool:
        return self._known_in(pile).size > 0

    def by_seat(
        self, name: str, build: Callable[[int], Part], *sources: Sequence[object]
    ) -> list[Part]:
        """`build(seat)` for each seat. It may depend only on that seat's item in each source,
        which is a pile or else is replaced whenever it changes.
        """
        cached = self._by_seat.setdefault(name, [])
        for seat in range(self.machine.players):
            now = [source[seat] for source in sources]
            if seat == len(cached) or not self._are_unchanged(now, cached[seat].sources):
                seen = [self._as_seen(each) for each in now]
                cached[seat : seat + 1] = [_Cached(seen, build(seat))]
        return [each.part for each in cached]

    def _as_seen(self, source: object) -> object:
        if isinstance(source, Pile):
            return _SeenPile(source.size, self._known_in(source).copy())
        return source

    def _are_unchanged(self, sources: list[object], seen: list[object]) -> bool:
        return all(self._is_unchanged(source, seen[at]) for at, source in enumerate(sources))

    def _is_unchanged(self, source: object, seen: object) -> bool:
        if isinstance(source, Pile) and isinstance(seen, _SeenPile):
            return source.size == seen.size and self._known_in(source).has_same_cards(seen.known)
        return source is seen

    def _sees_into(self, pile: Pile) -> bool:
        is_open_hand = self._sees_every_hand and pile.owner != NOBODY
        return not pile.zone.secret or pile.owner == self.seat or is_open_hand

    def _known_in(self, pile: Pile) -> Pile:
        if self._sees_into(pile):
            return pile
        if self._journal is None:
            return _NOTHING
        return self._journal.known(self.seat).piles[pile.number]


@final
class Determinizer:
    """Lays a view back out: the cards that it shows, and then the rest of the box at random."""

    def __init__(self, machine: Machine, box: Pile) -> None:
        self._machine = machine
        self._unseen = box.copy()
        self._unfilled: list[tuple[Pile, int, int]] = []

    def put(self, pile: Pile, names: Sequence[str]) -> None:
        for card in self._machine.vocabulary().look_up(names):
            self._unseen.remove(card)
            pile.add(card)

    def put_hidden(self, pile: Pile, hidden: Hidden, kinds: int) -> None:
        """`kinds` is a mask of the cards that the pile can hold."""
        self.put(pile, hidden.known)
        self._unfilled.append((pile, hidden.size, kinds))

    def deal_unseen(self) -> None:
        stock = Pile()
        for pile, size, kinds in self._unfilled:
            self._unseen.pour(kinds, stock)
            if stock.size == size - pile.size:
                stock.pour(kinds, pile)
            while pile.size < size:
                self._machine.move_blind(stock, pile)
            stock.pour(kinds, self._unseen)

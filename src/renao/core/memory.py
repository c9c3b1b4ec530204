"""What a viewer who forgets nothing knows of the secret places, from the transfers they saw."""

from typing import Final, final

from mypy_extensions import i64

from renao.core import bits
from renao.core.pile import Pile
from renao.core.transfers import Transfer

# As a view has it: by the name of a secret place, the cards that are certainly there, sorted.
Memory = dict[str, list[str]]

_IN_THE_OPEN: Final = Pile()  # stands for each place that needs no remembering, and stays empty


@final
class KnownCards:
    """For each secret place, by its number, the cards that are certainly there.

    An event's cards all leave before any arrives, so call `end_event` after its transfers.
    """

    def __init__(self, secret_places: i64) -> None:
        self.events: i64 = 0  # how many it has taken in
        self.piles: list[Pile] = []  # up to the last secret one
        for place in bits.members(secret_places):
            self.piles += [_IN_THE_OPEN] * (int(place) - len(self.piles))
            self.piles.append(Pile())
        self._secret_places = secret_places
        self._arrivals: list[Transfer] = []

    def __reduce__(self) -> tuple[object, ...]:
        cards = [pile.cards() for pile in self.piles]
        return KnownCards, (self._secret_places,), (self.events, cards)

    def __setstate__(self, contents: tuple[i64, list[list[i64]]]) -> None:
        self.events, cards = contents
        for place, pile in enumerate(self.piles):
            pile.fill(cards[place])

    def copy(self) -> "KnownCards":
        twin = KnownCards(self._secret_places)
        twin.events = self.events
        for place, pile in enumerate(self.piles):
            twin.piles[place].copy_from(pile)
        return twin

    def forget(self) -> None:
        for pile in self.piles:
            pile.copy_from(_IN_THE_OPEN)

    def see(self, transfer: Transfer) -> None:
        if bits.has(self._secret_places, transfer.source):
            there = self.piles[transfer.source]
            if there.has(transfer.card):
                there.remove(transfer.card)
        if bits.has(self._secret_places, transfer.target):
            self._arrivals.append(transfer)

    def miss(self, last: Transfer, count: i64) -> None:
        """`count` unseen cards went from one secret place to another, ending with `last`.

        A copy is certain to be on one side only if it could not have fitted on the other.
        """
        there = self.piles[last.source]
        kinds = there.kinds()
        while kinds:
            card, kinds = bits.lowest(kinds), bits.but_lowest(kinds)
            copies = there.count(card)
            for _ in range(min(copies, count)):
                there.remove(card)
            for _ in range(copies - last.left):
                self._arrivals.append(Transfer(card, last.source, last.target, last.left, 0))

    def end_event(self) -> None:
        while self._arrivals:
            arrival = self._arrivals.pop()
            self.piles[arrival.target].add(arrival.card)
        self.events += 1

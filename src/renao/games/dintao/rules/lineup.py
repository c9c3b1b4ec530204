"""Which cards can make a troupe."""

from typing import TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from renao.core import bits
from renao.core.pile import Pile
from renao.core.types import Card, CardSet, Count
from renao.games.dintao.rules.troupes import Troupe

TroupeSet: TypeAlias = i64  # of indexes into a ruleset's `troupes`


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Lineup:
    """A troupe being put together from a courtyard and the volunteers, which it leaves alone.

    The troupes' groups of cards are nested or apart, never overlapping (they form a matroid). So
    taking any own card that fits never spoils a line-up, and `fill` needs no search.
    """

    def __init__(self, troupe: Troupe, courtyard: Pile, volunteers: Pile) -> None:
        self.troupe = troupe
        self._courtyard = courtyard
        self._row = volunteers
        self.own: CardSet = courtyard.kinds()  # of which a copy is left
        self.volunteers: CardSet = volunteers.kinds()
        self.size: Count = 0
        self.borrowed: Count = 0
        self._may_borrow: Count = troupe.size - troupe.own_at_least
        self.wanted: CardSet = troupe.cards  # the cards that still have a place
        self._taken: CardSet = 0

    def copy(self) -> "Lineup":
        twin = Lineup(self.troupe, self._courtyard, self._row)
        twin.own, twin.volunteers = self.own, self.volunteers
        twin.size, twin.borrowed = self.size, self.borrowed
        twin._may_borrow = self._may_borrow
        twin.wanted, twin._taken = self.wanted, self._taken
        return twin

    def borrow_only_for_gaps(self) -> None:
        """Allow no more volunteers than the courtyard makes necessary. Call it before any take."""
        fewest = self.copy()
        fewest.fill()
        self._may_borrow = min(self._may_borrow, fewest.borrowed)

    # No troupe takes more than two of a kind, so a kind with a second copy never runs out.
    def take_own(self, card: Card) -> None:
        if not self._courtyard.repeated() & bits.bit(card):
            self.own = bits.without(self.own, bits.bit(card))
        self._place(card)

    def take_volunteer(self, card: Card) -> None:
        if not self._row.repeated() & bits.bit(card):
            self.volunteers = bits.without(self.volunteers, bits.bit(card))
        self.borrowed += 1
        self._place(card)

    def _place(self, card: Card) -> None:
        rivals = self.troupe.rivals[card]
        self.wanted = bits.without(self.wanted, rivals.single)
        if rivals.pair & self._taken:
            self.wanted = bits.without(self.wanted, rivals.pair)
        self._taken |= bits.bit(card)
        self.size += 1
        if self.is_full():
            self.wanted = 0

    def is_full(self) -> bool:
        return self.size == self.troupe.size

    def has_enough_own(self) -> bool:
        return self.borrowed <= self._may_borrow

    def own_that_fit(self) -> CardSet:
        return self.wanted & self.own

    def volunteers_that_fit(self) -> CardSet:
        return self.wanted & self.volunteers

    def fill(self) -> bool:
        """Fill all the places that can be, with as few volunteers as can be. Is it a troupe?"""
        while self.own_that_fit():
            self.take_own(bits.lowest(self.own_that_fit()))
        while self.volunteers_that_fit():
            self.take_volunteer(bits.lowest(self.volunteers_that_fit()))
        return self.is_full() and self.has_enough_own()

    def usable_volunteers(self) -> CardSet:
        """Those that can be taken next, with the troupe still finished legally."""
        if self.borrowed >= self._may_borrow:
            return 0
        usable: CardSet = 0
        untried = self.volunteers_that_fit()
        while untried:
            card, untried = bits.lowest(untried), bits.but_lowest(untried)
            trial = self.copy()
            trial.take_volunteer(card)
            if trial.fill():
                usable |= bits.bit(card)
        return usable


def empty_lineup(troupe: Troupe, courtyard: Pile, volunteers: Pile) -> Lineup:
    """An empty line-up, from which only legal ones can be reached."""
    lineup = Lineup(troupe, courtyard, volunteers)
    if troupe.volunteers_fill_gaps:
        lineup.borrow_only_for_gaps()
    return lineup


def can_form(troupe: Troupe, courtyard: Pile, volunteers: Pile) -> bool:
    """The first checks rule out most troupes, and are much quicker than lining the cards up."""
    own = courtyard.count_all(troupe.cards)
    return (
        own + volunteers.count_all(troupe.cards) >= troupe.size
        and own >= troupe.own_at_least
        and _has_a_card_for_each_place(troupe, courtyard.kinds() | volunteers.kinds())
        and Lineup(troupe, courtyard, volunteers).fill()
    )


def _has_a_card_for_each_place(troupe: Troupe, cards: CardSet) -> bool:
    return all(cards & place.cards != 0 for place in troupe.kind.places)


def can_form_any(troupes: list[Troupe], courtyard: Pile, volunteers: Pile) -> bool:
    return any(can_form(troupe, courtyard, volunteers) for troupe in troupes)


def formable(troupes: list[Troupe], courtyard: Pile, volunteers: Pile) -> TroupeSet:
    found: TroupeSet = 0
    for index, troupe in enumerate(troupes):
        if can_form(troupe, courtyard, volunteers):
            found |= bits.bit(index)
    return found

"""The troupe guide: what a player has toward each troupe, and what is missing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from renao.core.pile import Pile
from renao.games.dintao.cards import TWO_ROLE_CARDS
from renao.games.dintao.facts import places_of
from renao.games.dintao.troupes import TROUPES, Lineup, Troupe
from renao.games.dintao.words import VOCABULARY

Source = Literal["courtyard", "hand", "volunteers"]

_PLACES = {troupe.name: places_of(troupe) for troupe in TROUPES}


@dataclass(frozen=True)
class Filler:
    card: str
    source: Source


@dataclass(frozen=True)
class TroupeProgress:
    places: list[Filler | None]  # in the order of the troupe's facts
    ready: bool  # from the courtyard and the volunteers
    ready_with_hand: bool  # once cards from the hand have been played


@dataclass(frozen=True)
class DintaoGuide:
    troupes: dict[str, TroupeProgress]


Cards = tuple[str, ...]


@lru_cache(maxsize=8192)  # most moves change nothing in most players' guides
def guide_for(courtyard: Cards, hand: Cards, volunteers: Cards) -> DintaoGuide:
    piles = _pile(courtyard), _pile(hand), _pile(volunteers)
    progress = {}
    for troupe in TROUPES:
        fitting = [tuple(pile.cards(troupe.cards)) for pile in piles]
        progress[troupe.name] = _progress(troupe, *fitting)
    return DintaoGuide(progress)


def _pile(names: Cards) -> Pile:
    return _pile_of(VOCABULARY.look_up(names))


def _pile_of(cards: Iterable[int]) -> Pile:
    pile = Pile()
    pile.fill(list(cards))
    return pile


@lru_cache(maxsize=8192)
def _progress(
    troupe: Troupe, courtyard: tuple[int, ...], hand: tuple[int, ...], volunteers: tuple[int, ...]
) -> TroupeProgress:
    row = _pile_of(volunteers)
    ready = Lineup(troupe, _pile_of(courtyard), row).fill()
    lineup = Lineup(troupe, _pile_of(courtyard + hand), row)
    with_hand = lineup.copy().fill()
    sources: list[tuple[Source, tuple[int, ...]]] = [
        ("courtyard", courtyard),
        ("hand", () if ready else hand),
        ("volunteers", volunteers),
    ]
    chosen: list[tuple[int, Source]] = []
    for source, cards in sources:
        take = lineup.take_volunteer if source == "volunteers" else lineup.take_own
        for card in cards:
            if lineup.wanted >> card & 1:
                take(card)
                chosen.append((card, source))
    return TroupeProgress(_seat(troupe, chosen), ready, with_hand)


def _seat(troupe: Troupe, chosen: list[tuple[int, Source]]) -> list[Filler | None]:
    """Two-role cards go last, into whichever of their places is left."""
    places = _PLACES[troupe.name]
    fillers: list[Filler | None] = [None] * len(places)
    for card, source in sorted(chosen, key=lambda choice: TWO_ROLE_CARDS >> choice[0] & 1):
        for at, (_, fitting) in enumerate(places):
            if fillers[at] is None and fitting >> card & 1:
                fillers[at] = _filler(card, source)
                break
    return fillers


@cache
def _filler(card: int, source: Source) -> Filler:
    return Filler(VOCABULARY.names[card], source)

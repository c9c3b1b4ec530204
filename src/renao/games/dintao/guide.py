"""The troupe guide: what a player has toward each troupe, and what is missing."""

from dataclasses import dataclass
from typing import Literal

from renao.core import bits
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


def guide_for(courtyard: list[str], hand: list[str], volunteers: list[str]) -> DintaoGuide:
    piles = _pile(courtyard), _pile(hand), _pile(courtyard + hand), _pile(volunteers)
    return DintaoGuide({troupe.name: _progress(troupe, *piles) for troupe in TROUPES})


def _pile(names: list[str]) -> Pile:
    pile = Pile()
    pile.fill(VOCABULARY.look_up(names))
    return pile


def _progress(
    troupe: Troupe, courtyard: Pile, hand: Pile, both: Pile, volunteers: Pile
) -> TroupeProgress:
    ready = Lineup(troupe, courtyard, volunteers).fill()
    lineup = Lineup(troupe, both, volunteers)
    with_hand = lineup.copy().fill()
    sources: list[tuple[Source, Pile]] = [("courtyard", courtyard), ("volunteers", volunteers)]
    if not ready:
        sources.insert(1, ("hand", hand))
    chosen: list[tuple[int, Source]] = []
    for source, pile in sources:
        take = lineup.take_volunteer if source == "volunteers" else lineup.take_own
        for card in pile.cards(troupe.cards):
            if bits.has(lineup.wanted, card):
                take(card)
                chosen.append((card, source))
    return TroupeProgress(_seat(troupe, chosen), ready, with_hand)


def _seat(troupe: Troupe, chosen: list[tuple[int, Source]]) -> list[Filler | None]:
    """Two-role cards go last, into whichever of their places is left."""
    places = _PLACES[troupe.name]
    fillers: list[Filler | None] = [None] * len(places)
    for card, source in sorted(chosen, key=lambda choice: bits.has(TWO_ROLE_CARDS, choice[0])):
        fits = [at for at, (_, cards) in enumerate(places) if bits.has(cards, card)]
        free = next(at for at in fits if fillers[at] is None)
        fillers[free] = Filler(VOCABULARY.names[card], source)
    return fillers

"""Working out the troupe guide."""

from functools import cache, lru_cache

from renao.core import bits
from renao.core.pile import Pile
from renao.games.dintao.present.guide import DintaoGuide, Filler, Source, TroupeProgress
from renao.games.dintao.rules.cards import TWO_ROLE_CARDS
from renao.games.dintao.rules.lineup import Lineup
from renao.games.dintao.rules.troupes import Troupe
from renao.games.dintao.rules.words import VOCABULARY
from renao.games.dintao.ruleset import (
    DintaoRuleset,
)

Cards = tuple[str, ...]
Chosen = tuple[int, Source]  # a card, and where it comes from


# Most moves change nothing in most players' guides. There is room for 3,000 tables, since a
# cache that is too small for those in play never hits.
@lru_cache(maxsize=24_000)
def guide_for(
    ruleset: DintaoRuleset, courtyard: Cards, hand: Cards, volunteers: Cards
) -> DintaoGuide:
    """For a player who has nothing to decide."""
    rehearsed, held, both, row = map(_pile, (courtyard, hand, courtyard + hand, volunteers))
    troupes = {t.name: _progress(t, rehearsed, held, both, row) for t in ruleset.troupes}
    return DintaoGuide(troupes, sources=[], power=None, brings_power=True)


def _pile(names: Cards) -> Pile:
    pile = Pile()
    pile.fill(VOCABULARY.look_up(names))
    return pile


def _progress(
    troupe: Troupe, courtyard: Pile, hand: Pile, both: Pile, volunteers: Pile
) -> TroupeProgress:
    ready = Lineup(troupe, courtyard, volunteers).fill()
    lineup = Lineup(troupe, both, volunteers)
    with_hand = lineup.copy().fill()
    sources: list[tuple[Pile, Source]] = [(courtyard, "courtyard"), (volunteers, "volunteers")]
    if not ready:
        sources.insert(1, (hand, "hand"))
    chosen: list[Chosen] = []
    for pile, source in sources:
        for card in pile.cards(lineup.wanted):
            if bits.has(lineup.wanted, card):
                if pile is volunteers:
                    lineup.take_volunteer(card)
                else:
                    lineup.take_own(card)
                chosen.append((card, source))
    return _describe(troupe, tuple(chosen), ready, with_hand)


@lru_cache(maxsize=24_000)  # a guide is mostly as it was before, and the same as many others
def _describe(
    troupe: Troupe, chosen: tuple[Chosen, ...], ready: bool, with_hand: bool
) -> TroupeProgress:
    """Two-role cards go last, into whichever of their places is left."""
    places = troupe.kind.places
    fillers: list[Filler | None] = [None] * len(places)
    for turn in (~TWO_ROLE_CARDS, TWO_ROLE_CARDS):
        for card, source in chosen:
            if bits.has(turn, card):
                at = 0
                while fillers[at] is not None or not bits.has(places[at].cards, card):
                    at += 1
                fillers[at] = _filler(card, source)
    return TroupeProgress(fillers, ready, with_hand)


@cache
def _filler(card: int, source: Source) -> Filler:
    return Filler(VOCABULARY.names[card], source)

"""Two exact things about a village's cards: what they are worth now, and what they lack."""

from typing import Final

from mypy_extensions import i64

from renao.core import bits
from renao.core.pile import Pile
from renao.games.dintao.bot.lineups import likeliest
from renao.games.dintao.rules.cards import ELITES
from renao.games.dintao.rules.lineup import Lineup, can_form
from renao.games.dintao.rules.troupes import Troupe
from renao.games.dintao.ruleset import ELITE_POINTS, TROUPE_KINDS

_RICHEST_FIRST: Final[list[i64]] = sorted(
    range(len(TROUPE_KINDS)), key=lambda index: -TROUPE_KINDS[index].printed_points
)


def points_ready(troupes: list[Troupe], cards: Pile, volunteers: Pile) -> i64:
    """What the cards would score in a finale now, by forming the richest troupe first."""
    points: i64 = 0
    for index in _RICHEST_FIRST:
        troupe = troupes[index]
        while can_form(troupe, cards, volunteers):
            lineup = Lineup(troupe, cards, volunteers)
            cards, volunteers = cards.copy(), volunteers.copy()
            points += troupe.points
            while not lineup.is_full():
                card = likeliest(lineup.own_that_fit() or lineup.volunteers_that_fit())
                if lineup.own_that_fit():
                    lineup.take_own(card)
                    cards.remove(card)
                else:
                    lineup.take_volunteer(card)
                    volunteers.remove(card)
                if bits.has(ELITES, card):
                    points += ELITE_POINTS
    return points


def outs(troupe: Troupe, cards: Pile, volunteers: Pile) -> i64:
    """If one more card of one's own would make the troupe, the cards that would."""
    if cards.count_all(troupe.cards) + volunteers.count_all(troupe.cards) + 1 < troupe.size:
        return 0
    lineup = Lineup(troupe, cards, volunteers)
    lineup.fill()
    if lineup.size + 1 == troupe.size and lineup.has_enough_own():
        return lineup.wanted
    return 0

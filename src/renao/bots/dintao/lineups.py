"""The ways to form a troupe, likeliest first, without listing the thousands that a hoard has."""

from mypy_extensions import i64

from renao.core import bits
from renao.core.pile import Pile
from renao.core.words import Move, move_of
from renao.games.dintao import words
from renao.games.dintao.cards import ELITES, SEA_CREATURES, TWO_ROLE_CARDS
from renao.games.dintao.choices import line_up
from renao.games.dintao.troupes import Lineup, formable


def openings(courtyard: Pile, volunteers: Pile, start: Move) -> list[Move]:
    """`start` if it names a troupe, or else `form TROUPE` for each possible one, largest first."""
    if start.length > 1:
        return [start]
    indexes = bits.members(formable(courtyard, volunteers))
    return [move_of([words.FORM, words.FIRST_TROUPE + index]) for index in indexes[::-1]]


def lined_up(courtyard: Pile, volunteers: Pile, form: Move) -> Lineup:
    """Its `courtyard` and `volunteers` are what a whole or half-made `form` leaves."""
    lineup = Lineup(words.troupe_named(form.word(1)), courtyard, volunteers)
    for index in range(2, form.length):
        line_up(lineup, form.word(index))
    return lineup


def ways(courtyard: Pile, volunteers: Pile, opening: Move, limit: i64) -> list[Move]:
    """Up to `limit` whole moves that begin with `opening`."""
    found: list[Move] = []
    _extend(lined_up(courtyard, volunteers, opening), opening.copy(), found, limit)
    return [in_standard_order(move, opening.length) for move in found]


def in_standard_order(move: Move, fixed: i64) -> Move:
    """With the cards sorted, but for the first `fixed` words."""
    named = move.words()
    return move_of(named[: int(fixed)] + sorted(named[int(fixed) :]))


def _extend(lineup: Lineup, move: Move, found: list[Move], limit: i64) -> None:
    """Try the likeliest card, then the line-ups without it. This uses up `lineup`."""
    if lineup.is_full():
        if lineup.is_mostly_own():
            found.append(move.copy())
        return
    while len(found) < limit and lineup.copy().fill():
        borrowing = lineup.volunteers_that_fit() != 0
        card = _likeliest(lineup.volunteers_that_fit() or lineup.own_that_fit())
        move.push(card + words.FIRST_VOLUNTEER if borrowing else card)
        taken = lineup.copy()
        line_up(taken, move.last())
        _extend(taken, move, found, limit)
        move.pop()
        source = lineup.volunteers if borrowing else lineup.courtyard
        source.pour(bits.bit(card), Pile())


def _likeliest(cards: i64) -> i64:
    """An elite for its point, or else a card that has few other uses."""
    return bits.lowest(cards & ELITES or cards & ~(SEA_CREATURES | TWO_ROLE_CARDS) or cards)

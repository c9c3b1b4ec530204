"""The ways to form a troupe, likeliest first, without listing the thousands that a hoard has."""

from typing import final

from mypy_extensions import i64

from renao.core import bits
from renao.core.pile import Pile
from renao.core.words import Move, move_of
from renao.games.dintao.rules import grammar, words
from renao.games.dintao.rules.board import Board
from renao.games.dintao.rules.cards import ELITES, SEA_CREATURES, TWO_ROLE_CARDS
from renao.games.dintao.rules.choices import line_up, lined_up
from renao.games.dintao.rules.lineup import Lineup, formable


def openings(board: Board, courtyard: Pile, volunteers: Pile, start: Move) -> list[Move]:
    """`start` if it names a troupe, or else `form TROUPE` for each possible one, largest first."""
    if start.length > 1:
        return [start]
    indexes = bits.members(formable(board.ruleset.troupes, courtyard, volunteers))
    return [move_of([words.FORM, words.FIRST_TROUPE + index]) for index in indexes[::-1]]


@final
class Leftovers:
    """The cards that a `form` leaves."""

    def __init__(self, courtyard: Pile, volunteers: Pile, form: Move) -> None:
        self.courtyard = courtyard.copy()
        self.volunteers = volunteers.copy()
        for index in range(grammar.member_count(form)):
            named = grammar.member(form, index)
            source = self.volunteers if words.is_volunteer(named) else self.courtyard
            source.remove(words.card_named(named))


def ways(board: Board, courtyard: Pile, volunteers: Pile, opening: Move, limit: i64) -> list[Move]:
    """Up to `limit` whole moves that begin with `opening`."""
    found: list[Move] = []
    _extend(
        lined_up(board.troupe_of(opening), courtyard, volunteers, opening),
        opening.copy(),
        found,
        limit,
    )
    return [in_standard_order(move, opening.length) for move in found]


def in_standard_order(move: Move, fixed: i64) -> Move:
    """With the cards sorted, but for the first `fixed` words."""
    named = move.words()
    return move_of(named[: int(fixed)] + sorted(named[int(fixed) :]))


def _extend(lineup: Lineup, move: Move, found: list[Move], limit: i64) -> None:
    """Try the likeliest card, then the line-ups without it. This uses up `lineup`."""
    if lineup.is_full():
        if lineup.has_enough_own():
            found.append(move.copy())
        return
    while len(found) < limit and lineup.copy().fill():
        borrowing = lineup.volunteers_that_fit() != 0
        card = likeliest(lineup.volunteers_that_fit() or lineup.own_that_fit())
        move.push(card + words.FIRST_VOLUNTEER if borrowing else card)
        taken = lineup.copy()
        line_up(taken, move.last())
        _extend(taken, move, found, limit)
        move.pop()
        if borrowing:
            lineup.volunteers &= ~bits.bit(card)
        else:
            lineup.own &= ~bits.bit(card)


def likeliest(cards: i64) -> i64:
    """An elite for its point, or else a card that has few other uses."""
    return bits.lowest(cards & ELITES or cards & ~(SEA_CREATURES | TWO_ROLE_CARDS) or cards)

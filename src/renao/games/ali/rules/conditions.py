"""The five conditions. "The table" is the set of the number cards played this round."""

from typing import Final

from renao.core import bits
from renao.core.pile import NOBODY
from renao.core.types import Card, CardSet, Count, Seat
from renao.games.ali.rules import cards
from renao.games.ali.rules.board import Board
from renao.games.ali.rules.cards import NUMBER_CARDS, RULE_CARDS, colour_of, number_of

GROUP_FOR_MOST: Final = 3


def rule_of(board: Board, seat: Seat) -> Card:
    return bits.lowest(board.played[seat].kinds() & RULE_CARDS)


def number_card_of(board: Board, seat: Seat) -> Card:
    return bits.lowest(board.played[seat].kinds() & NUMBER_CARDS)


def holds(board: Board, seat: Seat) -> bool:
    """Whether the seat would keep its rule card if the round ended now. See `can_judge`."""
    seat = end_of_support(board, seat)
    if seat == NOBODY:
        return False
    rule, table = rule_of(board, seat), board.on_table() & NUMBER_CARDS
    if rule == cards.MOST:
        return bits.count(largest_group(table)) >= GROUP_FOR_MOST
    if rule == cards.UNIQUE:
        return clashes(table, number_card_of(board, seat)) == 0
    if rule == cards.HIGHEST:
        card = number_card_of(board, seat)
        return bits.has(most_played(table), card) and rivals(board, table, card) == 0
    return total(table) <= board.ruleset.bet_limit


def can_judge(board: Board, seat: Seat) -> bool:
    """Whether the cards that this seat's condition is about have been played."""
    seat = end_of_support(board, seat)
    if seat == NOBODY:
        return True
    played = board.played[seat]
    if played.has(cards.UNIQUE) or played.has(cards.HIGHEST):
        return played.kinds() & NUMBER_CARDS != 0
    return played.kinds() & RULE_CARDS != 0


def supported_by(board: Board, seat: Seat) -> Seat:
    """The real player before this one in playing order, or after with the `support` option."""
    return board.left_of(seat) if board.ruleset.supports_next else board.right_of(seat)


def end_of_support(board: Board, seat: Seat) -> Seat:
    """Supporting a supporter follows the chain. If everyone supports, it leads to nobody."""
    first = seat
    while board.played[seat].has(cards.SUPPORT):
        seat = supported_by(board, seat)
        if seat == first:
            return NOBODY
    return seat


def largest_group(table: CardSet) -> CardSet:
    """The most cards that share a colour, or share a number."""
    largest: CardSet = 0
    while table:  # a group is whole when its first card is met
        card = bits.lowest(table)
        same_colour = table & cards.of_colour(colour_of(card))
        same_number = table & cards.of_number(number_of(card))
        if bits.but_lowest(same_colour | same_number) or not largest:
            largest = _larger(_larger(largest, same_colour), same_number)
        table = bits.but_lowest(table)
    return largest


def _larger(group: CardSet, other: CardSet) -> CardSet:
    return other if bits.count(other) > bits.count(group) else group


def clashes(table: CardSet, card: Card) -> CardSet:
    """The other cards with this one's colour or number."""
    alike = cards.of_colour(colour_of(card)) | cards.of_number(number_of(card))
    return bits.without(table & alike, bits.bit(card))


def most_played(table: CardSet) -> CardSet:
    """The cards of the most-played colour, or of all the colours that tie for it."""
    leading: CardSet = 0
    most: Count = 0
    for colour in range(len(cards.COLOURS)):
        group = table & cards.of_colour(colour)
        if bits.count(group) > most:
            leading, most = group, bits.count(group)
        elif bits.count(group) == most:
            leading |= group
    return leading


def rivals(board: Board, table: CardSet, card: Card) -> CardSet:
    """The cards that this one has to beat for `highest`, and does not."""
    field = bits.without(most_played(table), bits.bit(card))
    if board.ruleset.each_tied_colour:
        field &= cards.of_colour(colour_of(card))
    return bits.without(field, cards.below_number(number_of(card)))


def total(table: CardSet) -> Count:
    added: Count = 0
    while table:
        added += number_of(bits.lowest(table))
        table = bits.but_lowest(table)
    return added

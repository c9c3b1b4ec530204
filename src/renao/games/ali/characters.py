"""How each character plays Ali's Party."""

from renao.bots.characters import Style
from renao.core.words import Move
from renao.games.ali.rules import cards
from renao.games.ali.rules.board import Board


def opens_with_its_biggest_number(board: Board, seat: int, move: Move) -> int:
    card = cards.played_in(move)
    held = map(cards.number_of, board.numbers.hands[seat].cards())
    return cards.is_number(card) and cards.number_of(card) == max(held)


def supports_its_neighbour(board: Board, seat: int, move: Move) -> int:
    return cards.played_in(move) == cards.SUPPORT


def loves_a_bet(board: Board, seat: int, move: Move) -> int:
    return cards.played_in(move) == cards.BET


def copies_a_colour(board: Board, seat: int, move: Move) -> int:
    return not cards.is_number(cards.played_in(move)) or _joins_a_colour(board, move)


def avoids_others_colours(board: Board, seat: int, move: Move) -> int:
    return -_joins_a_colour(board, move)


def plays_its_rule_first(board: Board, seat: int, move: Move) -> int:
    return not cards.is_number(cards.played_in(move))


def collects_all_five(board: Board, seat: int, move: Move) -> int:
    card = cards.played_in(move)
    return not cards.is_number(card) and not board.kept[seat].has(card)


def _joins_a_colour(board: Board, move: Move) -> bool:
    card = cards.played_in(move)
    return cards.is_number(card) and bool(board.on_table() & cards.of_colour(cards.colour_of(card)))


STYLES = {
    "mango": Style("random", opens_with_its_biggest_number),
    "taro": Style("easy", supports_its_neighbour),
    "lychee": Style("normal-minus", copies_a_colour),
    "mochi": Style("normal", avoids_others_colours),
    "guava": Style("normal", loves_a_bet),
    "sesame": Style("normal", plays_its_rule_first),
    "pomelo": Style("expert", collects_all_five, effort=120),
}

"""How each character plays Dintao. In the finale they have no habits, and form all they can."""

from renao.bots.characters import Style
from renao.core import bits
from renao.core.words import Move
from renao.games.dintao.rules import words
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.cards import ELITES, SEA_CREATURES, Skill


def never_uses_a_power(board: Board, seat: int, move: Move) -> int:
    return move.verb() != words.USE


def loves_a_trade(board: Board, seat: int, move: Move) -> int:
    if board.phase is Phase.SKILL and board.skill_of(board.subject) is Skill.TRADE:
        return move.verb() == words.USE
    return board.phase is Phase.REHEARSE and board.skill_of(move.last()) is Skill.TRADE


def hoards_for_the_centipede(board: Board, seat: int, move: Move) -> int:
    if move.verb() != words.FORM or board.phase is Phase.FINALE:
        return 0
    return 1 if board.troupe_of(move).name == "centipede" else -1


def turns_volunteers_away(board: Board, seat: int, move: Move) -> int:
    is_helped = any(map(words.is_volunteer, move.words()))
    return -(is_helped and board.phase is not Phase.FINALE)


def plays_sea_creatures_first(board: Board, seat: int, move: Move) -> int:
    return _rehearses(board, move, SEA_CREATURES)


def plays_elites_first(board: Board, seat: int, move: Move) -> int:
    return _rehearses(board, move, ELITES)


def picks_on_the_leader(board: Board, seat: int, move: Move) -> int:
    """It may skip a power, but aims one only at whoever else has the most points."""
    if move.verb() != words.USE:
        return 0
    aimed_at = {words.seat_named(word) for word in move.words() if words.is_seat(word)} - {seat}
    lead = max(board.score(other) for other in board.others_clockwise(seat))
    return -any(board.score(other) < lead for other in aimed_at)


def _rehearses(board: Board, move: Move, cards: int) -> bool:
    return board.phase is Phase.REHEARSE and bits.has(cards, move.last())


STYLES = {
    "mango": Style("random", never_uses_a_power),
    "taro": Style("easy", turns_volunteers_away),
    "lychee": Style("easy", hoards_for_the_centipede),
    "mochi": Style("easy", loves_a_trade),
    "guava": Style("normal-minus", plays_sea_creatures_first),
    "sesame": Style("normal", picks_on_the_leader),
    "pomelo": Style("expert", plays_elites_first, effort=120),
}

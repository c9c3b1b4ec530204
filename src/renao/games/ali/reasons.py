"""Why a condition holds or fails, and why a move is illegal."""

from typing import Final

from mypy_extensions import i64

from renao.core import bits
from renao.core.messages import Message, message
from renao.core.pile import NOBODY
from renao.games.ali import cards, conditions
from renao.games.ali.board import Board

_NAMES: Final = cards.VOCABULARY.names


def _named(mask: i64) -> list[str]:
    return cards.VOCABULARY.spell(bits.members(mask))


def verdict(board: Board, seat: i64) -> Message:
    """The reason behind `conditions.holds`."""
    rule, table = conditions.rule_of(board, seat), board.on_table() & cards.NUMBER_CARDS
    code = f"ali.reason.{_NAMES[rule]}.{'holds' if conditions.holds(board, seat) else 'fails'}"
    if rule == cards.SUPPORT:
        if conditions.end_of_support(board, seat) == NOBODY:
            return message("ali.reason.support.ring")
        return message(code, other=conditions.supported_by(board, seat))
    if rule == cards.MOST:
        return message(code, cards=_named(conditions.largest_group(table)))
    if rule == cards.BET:
        return message(code, total=conditions.total(table), limit=board.bet_limit)
    card = conditions.number_card_of(board, seat)
    if rule == cards.UNIQUE:
        return message(code, card=_NAMES[card], cards=_named(conditions.clashes(table, card)))
    if not bits.has(conditions.most_played(table), card):
        return message("ali.reason.highest.colour", card=_NAMES[card])
    return message(code, card=_NAMES[card], cards=_named(conditions.rivals(board, table, card)))


def refusal(board: Board, seat: i64, words: list[i64], at: int) -> Message:
    if at == 1 and len(words) > 1 and cards.is_card(words[1]):
        return _unplayable(board, seat, words[1])
    if at >= 2 and not board.market.kinds() & cards.type_of(words[1]):
        return message("ali.refusal.nothing-to-take")
    if at == len(words) and at >= 2:
        return message("ali.refusal.must-take")
    if at == 3 and cards.is_card(words[3]):
        if cards.type_of(words[3]) != cards.type_of(words[1]):
            return message("ali.refusal.take-same-type")
        return message("ali.refusal.not-in-market", card=_NAMES[words[3]])
    return message("move.usage", usage="play CARD take CARD")


def _unplayable(board: Board, seat: i64, card: i64) -> Message:
    if not board.supply_of(card).hands[seat].has(card):
        return message("ali.refusal.not-in-hand", card=_NAMES[card])
    if board.played[seat].kinds() & cards.type_of(card):
        return message("ali.refusal.needs-" + ("rule" if cards.is_number(card) else "number"))
    return message("ali.refusal.duplicate", card=_NAMES[card])

"""Ali's Party with the real cards: a score pad that judges each round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from renao.core import bits
from renao.core.box_tools import check_known, check_rows
from renao.core.errors import RenaoError
from renao.core.machine import Machine
from renao.core.messages import message
from renao.core.pile import Pile
from renao.core.visibility import Visibility
from renao.games.ali.present.facts import FACTS
from renao.games.ali.present.view import AliView, Verdict
from renao.games.ali.rules import conditions, verdicts
from renao.games.ali.rules.board import Board
from renao.games.ali.rules.cards import COPIES_OF_A_RULE, NUMBER_CARDS, VOCABULARY
from renao.games.ali.ruleset import CHAIRS

_NUMBERS = VOCABULARY.spell(bits.members(NUMBER_CARDS))


@dataclass(frozen=True)
class AliScores:
    view: AliView  # of a game that has ended so
    verdicts: list[list[Verdict]]  # by round and seat; none until a round has all its cards
    numbers: list[str]  # the box's number cards


def score(board: Machine, rounds: Sequence[Sequence[str]]) -> AliScores:
    """A row for each round: the chairs' number cards, then the players' rule cards, or ""."""
    assert isinstance(board, Board)
    if len(rounds) > board.rounds:
        raise RenaoError(message("ali.box.many-rounds", count=board.rounds))
    judged = [_judge(board, row, number) for number, row in enumerate(rounds, 1)]
    return AliScores(AliView.in_the_open(Visibility(board)), judged, _NUMBERS)


def _judge(board: Board, row: Sequence[str], number: int) -> list[Verdict]:
    """Adds the cards that are kept to the board."""
    check_rows(row, CHAIRS + board.players)
    numbers, rules = row[:CHAIRS], row[CHAIRS:]
    check_known(numbers, ["", *_NUMBERS])
    check_known(rules, ["", *FACTS.rules])
    for name, count in Counter(filter(None, row)).items():
        if name in numbers and count > 1:
            raise RenaoError(message("ali.box.number-twice", card=name, round=number))
        if count + sum(pile.count(VOCABULARY.ids[name]) for pile in board.kept) > COPIES_OF_A_RULE:
            raise RenaoError(message("ali.box.copies", card=name, count=COPIES_OF_A_RULE))
    if not all(row):
        return []
    for chair, pile in enumerate(board.played):
        pile.fill(VOCABULARY.look_up([numbers[chair], *rules[chair : chair + 1]]))
    seats = range(board.players)
    found = [Verdict(conditions.holds(board, s), verdicts.verdict(board, s)) for s in seats]
    for seat in seats:
        if found[seat].holds:
            board.kept[seat].add(conditions.rule_of(board, seat))
    for pile in board.played:
        pile.copy_from(Pile())
    return found

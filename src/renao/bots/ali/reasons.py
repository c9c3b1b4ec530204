"""Ali's Party's moves in words, and what can be said for each."""

from collections import Counter
from collections.abc import Iterator

from renao.bots.ali.judgement import AliJudgement
from renao.core import bits
from renao.core.chance import seeded
from renao.core.messages import Argument, Message
from renao.core.view import View
from renao.core.words import Move, move_of
from renao.games.ali import cards, conditions, scoring
from renao.games.ali.board import CHAIRS, Board
from renao.games.ali.cards import VOCABULARY
from renao.games.ali.reasons import verdict

_FEWEST_TRIALS, _MOST_TRIALS = 10, 150
_FIFTHS = 5
_LOW, _HIGH = 3, 7


class AliReasons:
    def label(self, view: View, move: str) -> Message:
        _, card, *take = move.split()
        if take:
            return Message("ali.move.play-take", {"card": card, "taken": take[-1]})
        return Message("ali.move.play", {"card": card})

    def reasons(self, view: View, move: str, trials: int) -> Iterator[Message]:
        board, whole = view.imagine(seeded(0)), move_of(VOCABULARY.read(move))
        assert isinstance(board, Board)
        seat, card = board.turn, whole.word(1)
        spoilt = [*_spoiling(board, seat, card)]
        board.played[seat].add(card)
        if _closes_the_round(board):
            hopeful, prospect = _certainty(board, seat)
        else:
            hopeful, prospect = _odds(view, whole, min(max(trials, _FEWEST_TRIALS), _MOST_TRIALS))
        takes = whole.length > 2
        taking = [*_taking(board, seat, whole.last())] if takes else []
        yield from [prospect, *spoilt, *taking] if hopeful else [*spoilt, prospect, *taking]
        if takes:
            yield _why("replaces", card=_name(card), taken=_name(whole.last()))
        else:
            yield _why("spends", card=_name(card))


def _why(code: str, **args: Argument) -> Message:
    return Message(f"ali.why.{code}", args)


def _name(card: int) -> str:
    return VOCABULARY.names[card]


def _closes_the_round(board: Board) -> bool:
    """Whether no card is still to come, a second dummy's included."""
    last = board.lap == 2 and board.left_of(board.turn) == board.starter()
    return last and CHAIRS - board.players < 2


def _certainty(board: Board, seat: int) -> tuple[bool, Message]:
    rule, wins = conditions.rule_of(board, seat), conditions.holds(board, seat)
    told: dict[str, Argument] = {"rule": _name(rule), "because": verdict(board, seat)}
    if wins:
        return True, _why("wins", count=_worth(board, seat, rule), **told)
    return False, _why("loses", **told)


def _odds(view: View, move: Move, trials: int) -> tuple[bool, Message]:
    """How often the round is won, if everyone finishes it sensibly."""
    judgement, chance = AliJudgement(), seeded(0, "reasons")
    won: Counter[int] = Counter()
    for _ in range(trials):
        board = view.imagine(chance)
        assert isinstance(board, Board)
        seat, this_round = board.turn, board.round
        won.subtract(board.kept[seat].cards())
        board.apply(seat, move)
        while board.waiting and board.round == this_round:
            board.apply(board.turn, judgement.instinct(board, board.turn, chance))
        won.update(board.kept[seat].cards())
    fifths = round(_FIFTHS * won.total() / trials)
    board = view.imagine(chance)
    assert isinstance(board, Board)
    board.played[seat].add(move.word(1))
    if board.played[seat].kinds() & cards.RULE_CARDS:
        rule = conditions.rule_of(board, seat)
        code = "odds" if fifths else "gives-up"
        return fifths > 0, _why(
            code, rule=_name(rule), odds=fifths, count=_worth(board, seat, rule)
        )
    if not fifths:
        return False, _why("gives-up-round")
    return True, _why("sets-up", rule=_name(won.most_common(1)[0][0]), odds=fifths)


def _worth(board: Board, seat: int, rule: int) -> int:
    """The points that keeping this rule card would bring."""
    kept = board.kept[seat].copy()
    kept.add(rule)
    return scoring.score(kept, board.bonus_per_three) - board.score(seat)


def _spoiling(board: Board, seat: int, card: int) -> Iterator[Message]:
    """Others' cards that this one ruins, leader first. No later card can mend these two kinds."""
    after = board.copy(board.chance)
    assert isinstance(after, Board)
    after.played[seat].add(card)
    for other in sorted(board.others_clockwise(seat), key=board.score, reverse=True):
        for rule in (cards.BET, cards.UNIQUE):
            at_stake = board.played[other].has(rule) and conditions.can_judge(board, other)
            if at_stake and conditions.holds(board, other) and not conditions.holds(after, other):
                yield _why("spoils", other=other, rule=_name(rule), because=verdict(after, other))


def _taking(board: Board, seat: int, card: int) -> Iterator[Message]:
    if board.round == board.rounds:
        return  # it will never be played
    if not cards.is_number(card):
        if _worth(board, seat, card) > 1:
            yield _why("takes-bonus", card=_name(card), count=_worth(board, seat, card))
        elif card != cards.SUPPORT and board.kept[seat].count(card) == 1:
            yield _why("takes-set", card=_name(card))
        elif not bits.has(board.rules.hands[seat].kinds(), card):
            yield _why("takes-choice", card=_name(card))
    elif cards.number_of(card) <= _LOW:
        yield _why("takes-low", card=_name(card))
    elif cards.number_of(card) >= _HIGH:
        yield _why("takes-high", card=_name(card))

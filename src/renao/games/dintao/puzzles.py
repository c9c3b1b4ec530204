"""Dintao's puzzles: the most points from one turn, whether an ordinary one or the last.

Unseen cards cannot change the answer. They reach only the hand, and after the turn's first card
only a Golden Lion plays from it. A position is dropped if any line has a Golden Lion after luck,
Generals after luck (others choose their discards for a Bullfight), or a dragon's summons.
"""

from collections import Counter
from dataclasses import dataclass
from math import log2

from renao.core import moves
from renao.core.chance import seeded
from renao.core.machine import Machine
from renao.core.messages import Message, message
from renao.core.puzzles import Outcome, Solution
from renao.core.state import State
from renao.core.view import View
from renao.core.visibility import Visibility
from renao.games.dintao.present.view import DintaoView
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.cards import Skill
from renao.games.dintao.rules.troupes import Effect

_MOST_MOVES_TRIED = 1500
_MOST_IN_HAND = 5
_GRADE_LIMITS = (2.1, 3.2, 4.6, 6.5)  # of `_difficulty`
_LUCKY = (Skill.TRADE, Skill.PASS_RIGHT, Skill.EXCHANGE_HANDS, Effect.HANDS_LEFT, Effect.STAMPEDE)
_NEEDS_NO_LUCK = (Effect.ENCORE, Effect.COURTYARDS_RIGHT)


class DintaoPuzzles:
    def solve(self, start: View) -> Solution | None:
        assert isinstance(start, DintaoView)
        is_last = start.phase == Phase.FINALE.value
        begins_turn = is_last or start.phase == Phase.REHEARSE.value
        if not begins_turn or start.formed_this_turn or len(start.hand) > _MOST_IN_HAND:
            return None
        board = start.determinize(seeded(0))
        if is_last:  # playing a card can only help
            for card in start.hand:
                moves.play(board, board.turn, f"play {card}")
        try:
            best = _Search().best(board, had_luck=False)
        except _Unprovable:
            return None
        if best.points == 0 or best.ease == 1:
            return None
        line = [*_plays_for(best.moves, start), *best.moves] if is_last else best.moves
        grade = 1 + sum(_difficulty(best) > limit for limit in _GRADE_LIMITS)
        return Solution("last-turn" if is_last else _theme(best), grade, best.points, line)

    def goal(self, start: View, solution: Solution) -> Message:
        kind = "last-turn" if solution.theme == "last-turn" else "turn"
        return message(f"dintao.puzzle.goal.{kind}", count=solution.points)

    def play(self, state: State, move: str, start: View, solution: Solution) -> Outcome | None:
        board, seat = state.machine, start.turn
        is_end = move == "end" and "end" in state.next_words("", seat)
        if not is_end:
            moves.play(board, seat, move)
            _make_automatic_moves(board)
        scored = board.score(seat) - start.scores[seat]
        if scored == solution.points:
            return Outcome(True, message("dintao.puzzle.solved", count=scored))
        if not is_end and moves.legal(board, seat, 2) != ["end"]:
            return None
        troupes = [form.split()[1] for form in solution.moves if form.startswith("form")]
        ended = DintaoView.in_the_open(Visibility(board))
        formed = [troupe.name for troupe in ended.villages[seat].troupes[::-1]]
        only_elites = sorted(formed[: ended.formed_this_turn]) == sorted(troupes)
        code = "dintao.puzzle.missed-elites" if only_elites else "dintao.puzzle.missed"
        return Outcome(False, message(code, count=scored, most=solution.points))


def _make_automatic_moves(board: Machine) -> None:
    """Others' answers, which cannot matter, and the solver's own where there is no choice."""
    while True:
        others = [seat for seat in board.waited_for() if seat != board.turn]
        seat = others[0] if others else board.turn
        legal = moves.legal(board, seat, 2)
        if not others and (len(legal) > 1 or legal == ["end"]):
            return
        moves.play(board, seat, legal[0])


class _Unprovable(Exception):
    pass


@dataclass(frozen=True)
class _Line:
    points: int
    moves: list[str]
    powers: list[str]  # the skills and effects that it uses
    ease: float  # how often random moves score as much, if they never end the turn early


class _Search:
    def __init__(self) -> None:
        self._known: dict[object, _Line] = {}
        self._tried = 0

    def best(self, board: Board, *, had_luck: bool) -> _Line:
        hand = () if had_luck else board.hands[board.turn].cards()
        piles = [hand, *(pile.cards() for pile in [board.volunteers, *board.courtyards])]
        key = *map(tuple, piles), board.phase, board.subject, board.encore, had_luck
        if key not in self._known:
            self._known[key] = self._best_of(board, had_luck)
        return self._known[key]

    def _best_of(self, board: Board, had_luck: bool) -> _Line:
        legal = moves.legal(board, board.turn, _MOST_MOVES_TRIED)
        lines = [self._after(board, move, had_luck) for move in legal if move != "end"]
        most = max((line.points for line in lines), default=0)
        if most == 0:
            return _Line(0, [], [], 1)
        right = [line for line in lines if line.points == most]
        plainest = min(right, key=lambda line: (len(line.powers), len(line.moves)))
        ease = sum(line.ease for line in right) / len(lines)
        return _Line(most, plainest.moves, plainest.powers, ease)

    def _after(self, board: Board, move: str, had_luck: bool) -> _Line:
        self._tried += 1
        power = _power(board) if move.startswith("use") else None
        if self._tried >= _MOST_MOVES_TRIED or power is Skill.SUMMON:
            raise _Unprovable
        after = board.copy(board.chance)
        assert isinstance(after, Board)
        moves.play(after, board.turn, move)
        if had_luck and after.phase is Phase.EFFECT and _power(after) in _NEEDS_NO_LUCK:
            raise _Unprovable
        _make_automatic_moves(after)
        had_luck = had_luck or power in _LUCKY or after.deck.size < board.deck.size
        rest = self.best(after, had_luck=had_luck)
        points = after.score(board.turn) - board.score(board.turn) + rest.points
        powers = [power.value] if power else []
        return _Line(points, [move, *rest.moves], powers + rest.powers, rest.ease)


def _power(board: Board) -> Skill | Effect:
    if board.phase is Phase.SKILL:
        return board.skill_of(board.subject)
    return board.troupe_named(board.subject).effect


def _forms_in(line: list[str]) -> list[list[str]]:
    """The cards of each."""
    return [move.split()[2:] for move in line if move.startswith("form")]


def _plays_for(forms: list[str], start: DintaoView) -> list[str]:
    """Of only those cards in the hand that the troupes need."""
    own = Counter(card for cards in _forms_in(forms) for card in cards if card[0] != "+")
    needed = own - Counter(start.villages[start.turn].courtyard)
    return [f"play {card}" for card in needed.elements()]


def _difficulty(line: _Line) -> float:
    """The bits of luck that random play needs, and one for each troupe, large troupe and power."""
    forms = _forms_in(line.moves)
    return -log2(line.ease) + len(forms) + sum(len(cards) > 4 for cards in forms) + len(line.powers)


def _theme(line: _Line) -> str:
    if len(line.powers) > 1:
        return "chain"
    if line.powers:
        return line.powers[0]
    forms = _forms_in(line.moves)
    if len(forms) > 1:
        return "several"
    return "volunteers" if any(card[0] == "+" for card in forms[0]) else "right-card"

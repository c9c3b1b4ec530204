"""A recorded game's win chances, and its costliest and best decisions, as time allows."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import fmean
from time import monotonic
from typing import TypeVar

from renao.bots.coach.comparison import TRIALS, Experts
from renao.bots.coach.consequences import HintReasons
from renao.bots.coach.decisions import PRAISED, TRIVIAL, Decision, Depth, Judge
from renao.bots.coach.decisions import BestMove as BestMove
from renao.bots.coach.decisions import Mistake as Mistake
from renao.core import moves
from renao.core.game import Game
from renao.core.messages import Message, excerpt, message
from renao.core.state import State

_SHOWN = 3  # mistakes for each seat
_SUSPECTS = 6  # decisions of each seat that get the last look
_GRAPH_SHARE = 0.25  # of a sweep's work
_BATCH = 2  # playouts for the graph, between two looks at the clock
_RESERVE, _MOST_RESERVE = 0.2, 1.5  # a share of the time, and seconds, for a step to run over

_Seated = TypeVar("_Seated", Decision, Mistake, BestMove)


@dataclass(frozen=True)
class Point:
    number: int  # of moves made
    chances: list[float]  # by seat
    when: Message | None = None  # as for a mistake


@dataclass(frozen=True)
class Review:
    game: str
    names: list[str]
    graph: list[Point]
    mistakes: list[Mistake]  # costliest first
    judged: int  # of the decisions, before time was up
    decisions: int  # that the chosen seats made, but for forced moves
    rough: bool  # time cut it short
    best: list[BestMove] = field(default_factory=list)  # one for each seat that made a clear one


@dataclass(frozen=True)
class Sweep:
    """One pass over the game. The last of a plan looks only at each seat's chief suspects."""

    batches: int  # more, for each point of the graph
    depth: Depth
    share: float  # of the work, roughly


PLAN = (
    Sweep(1, Depth(16, 12), 0.04),
    Sweep(3, Depth(100, 48), 0.11),
    Sweep(16, Depth(500, 64), 0.45),
    Sweep(44, Depth(1500, TRIALS), 0.4),
)


@dataclass
class _Position:
    number: int
    state: State
    forecasts: list[list[float]] = field(default_factory=list)


class _TimeUp(Exception):
    pass


class _Clock:
    """Progress is the share of the work done or of the time spent, whichever is more."""

    def __init__(self, seconds: float, progress: Callable[[float], None]) -> None:
        self._allowed = seconds - min(seconds * _RESERVE, _MOST_RESERVE)
        self._deadline = monotonic() + self._allowed
        self._progress = progress
        self._done = 0.0

    def left(self) -> float:
        left = self._deadline - monotonic()
        if left <= 0:
            raise _TimeUp
        return left

    def advance(self, share: float) -> None:
        self._done += share
        spent = 1 - (self._deadline - monotonic()) / self._allowed
        self._progress(min(1.0, max(self._done, spent)))


def review(
    game: Game,
    played: State,
    seats: Sequence[int],
    experts: Experts,
    reasons: HintReasons,
    seconds: float,
    progress: Callable[[float], None],
    plan: Sequence[Sweep] = PLAN,
) -> Review:
    clock = _Clock(seconds, progress)
    progress(0.0)
    positions, decisions = _walk(game, played, seats)
    judge = Judge(experts, reasons, Counter(decision.seat for decision in decisions))
    for position in (positions[0], positions[-1]):  # a graph has its ends, however late it is
        position.forecasts.append(experts(0, None, None).forecast(position.state, 1))
    rough = True
    with suppress(_TimeUp):
        for sweep in plan:
            _forecast(positions, experts, sweep, clock)
            chosen = _suspects(decisions) if sweep is plan[-1] else decisions
            _judge(chosen, judge, sweep, clock, hurry=sweep is plan[0])
            _praise(decisions, judge, sweep, clock)
        rough = False
        # Only the last look has as many trials as a hint, and so gives a move the same chance.
        for decision in decisions:
            if not any(decision is each for each in chosen):
                decision.mistake = None
    progress(1.0)
    return Review(
        game=game.name,
        names=[excerpt(name) for name in played.record()["players"]],
        graph=[_point(each, reasons) for each in positions if each.forecasts],
        mistakes=_costliest([each.mistake for each in decisions if each.mistake]),
        judged=sum(each.loss is not None for each in decisions),
        decisions=len(decisions),
        rough=rough,
        best=_best([each.best for each in decisions if each.best]),
    )


def _walk(
    game: Game, played: State, seats: Sequence[int]
) -> tuple[list[_Position], list[Decision]]:
    """The positions where a turn begins, with the last; and the seats' decisions."""
    record = played.record()
    state = game.redeal(record["players"], record["options"], record["draws"])
    positions: list[_Position] = []
    decisions: list[Decision] = []
    for number, move in enumerate(record["moves"]):
        machine = state.machine
        if not positions or positions[-1].state.machine.turn != machine.turn:
            positions.append(_Position(number, state.copy()))
        seat = machine.to_move()
        if seat in seats and len(moves.legal(machine, seat, 2)) > 1:
            decisions.append(Decision(number, seat, state.view(seat), move))
        state.play(move)
    return [*positions, _Position(len(record["moves"]), state)], decisions


def _point(position: _Position, reasons: HintReasons) -> Point:
    chances = [round(fmean(seat), 4) for seat in zip(*position.forecasts, strict=True)]
    view = position.state.view(None)
    when = message("replay.end") if view.is_over else reasons.when(view)
    return Point(position.number, chances, when)


def _forecast(positions: list[_Position], experts: Experts, sweep: Sweep, clock: _Clock) -> None:
    expert = experts(sweep.depth.effort, None, None)
    for _ in range(sweep.batches):
        for position in positions:
            clock.left()
            position.forecasts.append(expert.forecast(position.state, _BATCH))
        clock.advance(sweep.share * _GRAPH_SHARE / sweep.batches)


def _judge(chosen: list[Decision], judge: Judge, sweep: Sweep, clock: _Clock, hurry: bool) -> None:
    """In a `hurry` the time is shared out, so that all get a look. Otherwise suspects go first."""
    for done, decision in enumerate(sorted(chosen, key=Decision.suspicion, reverse=True)):
        seconds = clock.left() / (len(chosen) - done if hurry else 1)
        if not judge.look(decision, sweep.depth, seconds) and not hurry:
            raise _TimeUp
        clock.advance(sweep.share * (1 - _GRAPH_SHARE) / len(chosen))


def _praise(decisions: list[Decision], judge: Judge, sweep: Sweep, clock: _Clock) -> None:
    """The moves that led by most. What an earlier sweep praised stands until this one is done."""
    found = [each for each in decisions if each.runner_up and each.lead >= TRIVIAL]
    found.sort(key=lambda each: each.lead, reverse=True)
    chosen = [*_first_of_each_seat(found, PRAISED)]
    for decision in chosen:
        if not judge.praise(decision, sweep.depth, clock.left()):
            raise _TimeUp
    for decision in decisions:
        if not any(decision is each for each in chosen):
            decision.best = None


def _suspects(decisions: list[Decision]) -> list[Decision]:
    doubtful = [each for each in decisions if each.suspicion() >= TRIVIAL]
    return [*_first_of_each_seat(sorted(doubtful, key=Decision.suspicion, reverse=True), _SUSPECTS)]


def _costliest(mistakes: list[Mistake]) -> list[Mistake]:
    ranked = sorted(mistakes, key=lambda each: each.played.win_chance - each.better.win_chance)
    return [*_first_of_each_seat(ranked, _SHOWN)]


def _best(moves: list[BestMove]) -> list[BestMove]:
    ranked = sorted(moves, key=lambda each: each.runner_up.win_chance - each.played.win_chance)
    return [*_first_of_each_seat(ranked, 1)]


def _first_of_each_seat(items: Sequence[_Seated], count: int) -> Iterator[_Seated]:
    seen: Counter[int] = Counter()
    for item in items:
        seen[item.seat] += 1
        if seen[item.seat] <= count:
            yield item

"""Whether one decision was a mistake, or a good find, going by what its maker could see."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from time import monotonic

from renao.bots.coach.comparison import Comparison, Experts, mean_and_error
from renao.bots.coach.consequences import HintReasons
from renao.bots.coach.hints import CHOOSING, WEIGHING
from renao.bots.coach.reasons import Hint, explain_pair
from renao.core.messages import Message
from renao.core.view import View

TRIVIAL = 0.02  # a smaller loss of win chance is not worth telling
PRAISED = 3  # decisions of each seat that are tested as its best
_FALSE_ALARMS = 0.05  # how often luck alone may blame a seat for anything, at one depth
_FEWEST_TRIALS = 12


@dataclass(frozen=True)
class Mistake:
    number: int  # the move's index in the record
    seat: int
    played: Hint
    better: Hint
    when: Message | None = None  # the turn or round; a stored review may not have it


@dataclass(frozen=True)
class BestMove:
    number: int
    seat: int
    played: Hint
    runner_up: Hint
    when: Message


@dataclass(frozen=True)
class Depth:
    effort: int  # playouts to find a rival to the move that was made
    trials: int  # fresh ones, to test it


@dataclass(frozen=True)
class Loss:
    """Win chance given up, from paired trials."""

    mean: float = 0
    error: float = 0  # the mean's standard error
    trials: int = 0

    @classmethod
    def between(cls, better: Sequence[float], worse: Sequence[float]) -> "Loss":
        gaps = [one - two for one, two in zip(better, worse, strict=True)]
        return cls(*mean_and_error(gaps), len(gaps))

    def is_clear(self, tests: int) -> bool:
        """A one-sided t-test, with Bonferroni's allowance for being one of `tests`."""
        if self.trials < _FEWEST_TRIALS or self.mean < TRIVIAL:
            return False
        z = NormalDist().inv_cdf(1 - _FALSE_ALARMS / tests)
        t = z * (1 + (z * z + 1) / (4 * (self.trials - 2)))  # Fisher's expansion, a shade high
        return self.mean > t * self.error


@dataclass
class Decision:
    """A move that had an alternative, and what the deepest look so far has made of it."""

    number: int
    seat: int
    view: View
    move: str
    loss: Loss | None = None
    mistake: Mistake | None = None
    # If the move was the coach's own choice: its next one, and how far behind that seemed.
    runner_up: str | None = None
    lead: float = 0
    best: BestMove | None = None

    def suspicion(self) -> float:
        """How much the move may have cost."""
        return 0 if self.loss is None else self.loss.mean + self.loss.error


@dataclass(frozen=True)
class Judge:
    experts: Experts
    reasons: HintReasons
    tests: dict[int, int]  # how many decisions each seat has

    def look(self, decision: Decision, depth: Depth, seconds: float) -> bool:
        """Judge it again from scratch, and say whether there was time to do that in full."""
        view, seed, start = decision.view, 2 * (depth.effort + decision.number), monotonic()
        first, *rest = self.experts(seed, depth.effort, seconds * CHOOSING).advise(view)
        in_time = monotonic() - start < seconds * CHOOSING
        if first.move == decision.move:
            if in_time or decision.loss is None:
                decision.loss, decision.mistake = Loss(), None
                if rest:
                    decision.runner_up = rest[0].move
                    decision.lead = first.win_chance - rest[0].win_chance
            return in_time
        comparison, loss = self._compare(view, first.move, decision.move, depth, seconds)
        if decision.loss is None or loss.trials >= decision.loss.trials:
            decision.loss, decision.mistake, decision.runner_up = loss, None, None
            if loss.is_clear(self.tests[decision.seat]):
                better, played = _explain(comparison, first.move, decision.move, "better", "yours")
                when = self.reasons.when(view)
                decision.mistake = Mistake(decision.number, decision.seat, played, better, when)
                decision.best = None
        return in_time and loss.trials == depth.trials

    def praise(self, decision: Decision, depth: Depth, seconds: float) -> bool:
        """Test its lead over the runner-up in fresh trials, and say whether there was time."""
        view, move, other = decision.view, decision.move, decision.runner_up
        assert other is not None
        comparison, gain = self._compare(view, move, other, depth, seconds)
        if gain.trials < depth.trials:
            return False
        decision.best = None
        if gain.is_clear(PRAISED):
            played, runner_up = _explain(comparison, move, other, "yours", "runner-up")
            when = self.reasons.when(view)
            decision.best = BestMove(decision.number, decision.seat, played, runner_up, when)
        return True

    def _compare(
        self, view: View, better: str, worse: str, depth: Depth, seconds: float
    ) -> tuple[Comparison, Loss]:
        comparison = Comparison(
            view, [better, worse], self.experts, self.reasons, seconds * WEIGHING, depth.trials
        )
        return comparison, Loss.between(comparison.winnings(better), comparison.winnings(worse))


def _explain(
    comparison: Comparison, better: str, worse: str, better_name: str, worse_name: str
) -> tuple[Hint, Hint]:
    return (
        explain_pair(comparison, better, worse, (better_name, worse_name), is_better=True),
        explain_pair(comparison, worse, better, (worse_name, better_name), is_better=False),
    )

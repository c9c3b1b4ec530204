"""Whether a second try at a costly decision is as good as the best move."""

from dataclasses import dataclass

from renao.bots.coach.comparison import Comparison, Experts
from renao.bots.coach.consequences import HintReasons
from renao.bots.coach.decisions import TRIVIAL, Loss
from renao.bots.coach.hints import is_same
from renao.bots.coach.reasons import Hint, explain_pair
from renao.core.view import View

_ERRORS = 2  # a smaller loss, in standard errors, may be noise
_WEIGHING = 0.75  # of the time; the rest is for the reasons


@dataclass(frozen=True)
class SecondTry:
    is_right: bool
    tried: Hint  # why it beats the mistake or, if it is wrong, why it falls short of the best
    better: Hint  # weighed in the same trials


def judge_second_try(
    view: View,
    tried: str,
    mistake: tuple[str, str],
    experts: Experts,
    reasons: HintReasons,
    seconds: float | None,
) -> SecondTry:
    """`mistake` is the move that was played and the better one. The first is never right, however
    few trials there is time for.
    """
    played, better = mistake
    allowed = None if seconds is None else seconds * _WEIGHING
    moves = [*dict.fromkeys([better, tried, played])]
    comparison = Comparison(view, moves, experts, reasons, allowed)
    loss = Loss.between(comparison.winnings(better), comparison.winnings(tried))
    is_close = loss.mean < max(TRIVIAL, _ERRORS * loss.error)
    is_right = is_close and (tried == better or not is_same(tried, played))
    other, name = (played, "played") if is_right else (better, "best")
    return SecondTry(
        is_right,
        explain_pair(comparison, tried, other, ("this", name), is_better=is_right),
        explain_pair(comparison, better, played, ("best", "played"), is_better=True),
    )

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
    is_better: bool  # than the mistake, whether or not it is right
    tried: Hint  # why it beats the mistake or, if it does not, why it falls short of the best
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
    is_new = tried == better or not is_same(tried, played)
    is_right = is_new and not _beats(comparison, better, tried)
    is_better = is_right or _beats(comparison, tried, played)
    other, name = (played, "played") if is_better else (better, "best")
    return SecondTry(
        is_right,
        is_better,
        explain_pair(comparison, tried, other, ("this", name), is_better),
        explain_pair(comparison, better, played, ("best", "played"), is_better=True),
    )


def _beats(comparison: Comparison, move: str, other: str) -> bool:
    gain = Loss.between(comparison.winnings(move), comparison.winnings(other))
    return gain.mean >= max(TRIVIAL, _ERRORS * gain.error)

"""The best few moves of one view, each with a win chance and a reason."""

from collections.abc import Callable

from renao.bots.coach.comparison import TRIALS, Comparison, Experts
from renao.bots.coach.consequences import HintReasons as HintReasons
from renao.bots.coach.reasons import Hint as Hint
from renao.bots.coach.reasons import explain_hints
from renao.core.view import View

_SHOWN = 3
_DECIDED = 0.495  # from an even chance
# Of the time allowed: to find the finalists, and to play them on. The rest is for counting.
CHOOSING, WEIGHING = 0.45, 0.35


def hints(
    view: View,
    experts: Experts,
    reasons: HintReasons,
    for_points: Callable[[], str],
    seconds: float | None = None,
    trials: int = TRIALS,
) -> list[Hint]:
    """Best first. The finalists are weighed afresh, so that their chances can be compared.

    In a game that is as good as won or lost they are all alike, so `for_points` gives the first.
    """
    advice = experts(0, None, None if seconds is None else seconds * CHOOSING).advise(view)
    finalists = [each.move for each in advice[:_SHOWN]]
    if all(abs(each.win_chance - 0.5) > _DECIDED for each in advice[:_SHOWN]):
        lead = for_points()
        finalists = [lead, *(move for move in finalists if not is_same(move, lead))][:_SHOWN]
    allowed = None if seconds is None else seconds * WEIGHING
    comparison = Comparison(view, finalists, experts, reasons, allowed, trials)
    return explain_hints(comparison, sorted(finalists, key=comparison.standing, reverse=True))


def is_same(move: str, other: str) -> bool:
    """In whatever order its words are spelt."""
    return sorted(move.split()) == sorted(other.split())

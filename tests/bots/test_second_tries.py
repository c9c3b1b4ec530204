"""A second try is right if it is within the noise of the best move."""

import pytest

from renao.bots.coach.second_tries import judge_second_try
from renao.registry import GAMES
from tests.bots.playouts import made_up
from tests.engine.games import opening
from tests.tables.direct_table import three_players

VIEW = opening(three_players("ali")).view(0)
PLAYED, BETTER, OTHER = VIEW.legal_moves()[:3]


def judged(tried, gap, noise):
    """By an expert whose trials put the better move ahead by `gap`, give or take `noise`."""

    class Scales:
        def play_out(self, view, options, trials):
            rows = [{BETTER: 0.5, tried: 0.5 - gap + noise * (-1) ** at} for at in range(16)]
            return made_up(view, [[row.get(move, 0.1) for move in options] for row in rows])

    coach = GAMES["ali"].coach
    return judge_second_try(VIEW, tried, (PLAYED, BETTER), lambda *_: Scales(), coach, None)


@pytest.mark.parametrize(
    ("gap", "noise", "is_right"),
    [(0.01, 0, True), (-0.1, 0, True), (0.05, 0.2, True), (0.05, 0.05, False), (0.3, 0.2, False)],
)
def test_a_loss_counts_only_if_it_is_clear_and_not_trivial(gap, noise, is_right):
    second_try = judged(OTHER, gap, noise)
    assert (second_try.is_right, second_try.tried.move, second_try.better.move) == (
        is_right,
        OTHER,
        BETTER,
    )
    shown = GAMES["ali"].coach.calibration(0.5 - gap) if noise else 0.5 - gap
    assert second_try.tried.win_chance == pytest.approx(shown, abs=1e-4)


@pytest.mark.parametrize(
    ("gap", "is_better", "reason", "other"),
    [(0.05, True, "ahead", "played"), (0.39, False, "behind", "best")],
)
def test_a_try_short_of_the_best_is_better_if_it_beats_the_mistake(gap, is_better, reason, other):
    second_try = judged(OTHER, gap, 0)
    assert (second_try.is_right, second_try.is_better) == (False, is_better)
    assert second_try.tried.reason.code == f"coach.reason.{reason}"
    assert second_try.tried.reason.args["other"].code == f"coach.move.{other}"


def test_the_mistake_itself_is_never_right():
    second_try = judged(PLAYED, 0, 0.2)
    assert (second_try.is_right, second_try.is_better) == (False, False)

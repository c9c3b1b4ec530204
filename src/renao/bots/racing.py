"""Racing: tells from paired playouts when one move has no real hope of beating another."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.policy import SURE

_TRIFLE: Final = SURE // 400  # a gain that is not worth the playouts to find it
_DOUBT: Final = 6  # standard errors, squared
_LEAST_SPREAD: Final = SURE // 10  # so that a few like results prove nothing


@final
class Race:
    """The moves are numbered. One that misses a trial must not come back."""

    def __init__(self, moves: int) -> None:
        self.trials: i64 = 0
        self._totals: list[i64] = [0] * moves
        self._squared_gaps: list[list[i64]] = [[0] * moves for _ in range(moves)]

    def add(self, running: list[int], results: list[i64]) -> None:
        """A trial's win chances, out of `SURE`, for each move that is still running."""
        self.trials += 1
        for at, move in enumerate(running):
            self._totals[move] += results[at]
            squares = self._squared_gaps[move]
            for other_at, other in enumerate(running):
                gap = results[at] - results[other_at]
                squares[other] += gap * gap

    def may_beat(self, rival: int, leader: int) -> bool:
        behind, trials = int(self._totals[leader] - self._totals[rival]), int(self.trials)
        squares = int(self._squared_gaps[rival][leader] + _LEAST_SPREAD * _LEAST_SPREAD)
        margin = behind + _TRIFLE * trials
        return margin < 0 or margin * margin < _DOUBT * (squares - behind * behind // trials)

"""From a move's playouts to the chance shown for it, in a hint, a review or a second try."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class Calibration:
    """Platt scaling, which `benchmarks/calibration.py` fits.

    A playout has the mover go on as `expert`. This gives the chance of one who goes on as `normal`.
    """

    odds: float = 1  # theirs, where the playouts say evens
    slope: float = 1  # of the log odds

    def __call__(self, chance: float) -> float:
        wins, losses = self.odds * chance**self.slope, (1 - chance) ** self.slope
        return float(wins / (wins + losses))


def is_settled(playouts: Sequence[float]) -> bool:
    """Whether nothing can change the result, such as a shared win."""
    return len(playouts) > 1 and min(playouts) == max(playouts)


def shown_chance(playouts: Sequence[float], calibration: Calibration) -> float:
    chance = fmean(playouts)
    return round(chance if is_settled(playouts) else calibration(chance), 4)

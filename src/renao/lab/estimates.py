"""Statistics that take the same memory for any number of games."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import hypot, sqrt
from statistics import NormalDist

_Z_95 = NormalDist().inv_cdf(0.975)
_NOISE = 1e-15  # a variance this small is only rounding


def wilson(share: float, games: float) -> tuple[float, float]:
    """The 95% Wilson score interval. Split wins vary less than whole ones, so it errs wide."""
    spread = _Z_95**2 / games
    middle = share + spread / 2
    half = _Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games))
    return max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))


@dataclass(frozen=True)
class Estimate:
    mean: float
    interval: tuple[float, float] | None  # 95%; one game gives a mean none


def _estimate(mean: float, interval: tuple[float, float] | None) -> Estimate:
    """Rounded, so that the last bits of a sum of thirds do not show."""
    return Estimate(round(mean, 6), interval and (round(interval[0], 6), round(interval[1], 6)))


def difference(first: Estimate | None, second: Estimate | None) -> Estimate | None:
    """The second less the first, with Newcombe's interval. On shared seeds it errs wide."""
    if first is None or second is None:
        return None
    gap = second.mean - first.mean
    if first.interval is None or second.interval is None:
        return _estimate(gap, None)
    below = hypot(second.mean - second.interval[0], first.interval[1] - first.mean)
    above = hypot(second.interval[1] - second.mean, first.mean - first.interval[0])
    return _estimate(gap, (gap - below, gap + above))


def widened(estimate: Estimate, z: float) -> tuple[float, float] | None:
    """Its interval, stretched to `z` standard errors on each side."""
    if estimate.interval is None:
        return None
    low, high = (estimate.mean + (end - estimate.mean) * z / _Z_95 for end in estimate.interval)
    return low, high


class Ratio:
    """One total over another, such as cards kept over cards played.

    What happens within a game is not independent, so the intervals go by how games differ.
    """

    def __init__(self) -> None:
        self._games = 0
        self._part = self._whole = self._parts_squared = self._wholes_squared = self._products = 0.0

    def add(self, part: float, whole: int = 1) -> None:
        """One game's."""
        if whole:
            self._games += 1
            self._part += part
            self._whole += whole
            self._parts_squared += part * part
            self._wholes_squared += whole * whole
            self._products += part * whole

    @property
    def whole(self) -> int:
        return int(self._whole)

    def mean(self) -> Estimate | None:
        if not self._games:
            return None
        mean = self._part / self._whole
        if self._games == 1:
            return _estimate(mean, None)
        half = _Z_95 * sqrt(self._variance(mean) * self._games / (self._games - 1))
        return _estimate(mean, (mean - half, mean + half))

    def share(self) -> Estimate | None:
        """Wilson's interval, for as many independent trials as would vary this much."""
        if not self._games:
            return None
        share = min(1.0, self._part / self._whole)
        variance = self._variance(share)
        trials = share * (1 - share) / variance if variance > _NOISE else self._games
        return _estimate(share, wilson(share, min(max(trials, 1), self._whole)))

    def _variance(self, ratio: float) -> float:
        misses = self._parts_squared - 2 * ratio * self._products + ratio**2 * self._wholes_squared
        return max(0.0, misses) / self._whole**2


@dataclass(frozen=True)
class Distribution(Estimate):
    counts: dict[int, int]  # how often each value came


class Histogram:
    def __init__(self) -> None:
        self._ratio = Ratio()
        self._counts: Counter[int] = Counter()

    def add(self, *values: int) -> None:
        """One game's."""
        self._ratio.add(sum(values), len(values))
        self._counts.update(values)

    def distribution(self) -> Distribution | None:
        mean = self._ratio.mean()
        counts = dict(sorted(self._counts.items()))
        return Distribution(mean.mean, mean.interval, counts) if mean else None


@dataclass
class Timings:
    """How long decisions took, in seconds."""

    total: float = 0.0
    counts: Counter[float] = field(default_factory=Counter)  # by time, to two figures

    def add(self, seconds: float) -> None:
        self.total += seconds
        self.counts[float(f"{seconds:.1e}")] += 1

    def merge(self, other: "Timings") -> None:
        self.total += other.total
        self.counts.update(other.counts)

    def mean(self) -> float:
        return self.total / max(1, self.counts.total())

    def percentile(self, percent: int) -> float:
        times, wanted = sorted(self.counts), self.counts.total() * percent
        so_far = accumulate(self.counts[seconds] for seconds in times)
        return next((at for at, n in zip(times, so_far, strict=True) if 100 * n >= wanted), 0.0)

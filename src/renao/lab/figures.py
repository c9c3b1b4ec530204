"""Statistics that take the same memory for any number of games."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

_Z_95 = NormalDist().inv_cdf(0.975)


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval. Split wins vary less than whole ones, so it errs wide."""
    spread = _Z_95**2 / games
    middle = share + spread / 2
    half = _Z_95 * sqrt(share * (1 - share) / games + spread / (4 * games))
    return max(0.0, (middle - half) / (1 + spread)), min(1.0, (middle + half) / (1 + spread))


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

"""Moves played on in the same deals, and the consequences that tell them apart.

The largest of many differences is partly luck. So half of the trials pick what to say, and the
other half give the figures that are said.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import Protocol

from renao.bots.coach import consequences
from renao.bots.coach.chances import shown_chance
from renao.bots.coach.consequences import CALLED, ENDED, Consequence, HintReasons, Meaning
from renao.bots.expert import Expert
from renao.bots.levels import seat_waited_for
from renao.bots.policy import SURE
from renao.core.chance import seeded
from renao.core.messages import Message, message
from renao.core.view import View

TRIALS = 400
_FEWEST_TRIALS = 16  # for any figure
_ERRORS = 3  # a smaller difference, in standard errors, may be noise
_SLIGHT = 0.015  # of the game's stake: a smaller difference explains nothing
_LEAST_SHARE = 0.08  # of the playouts: a smaller gap would not show in tenths
_LIKELY = 0.25  # of the playouts: what is rarer is nothing to look forward to
_PICKING, _QUOTING = slice(0, None, 2), slice(1, None, 2)


class Experts(Protocol):
    def __call__(self, seed: int, effort: int | None, seconds: float | None) -> Expert: ...


@dataclass(frozen=True)
class Difference:
    consequence: Consequence
    meaning: Meaning
    weight: float  # how much it speaks for the first move, or against it
    figures: tuple[Message, Message]
    is_rarer: bool  # after the first move


class Comparison:
    def __init__(
        self,
        view: View,
        moves: Sequence[str],
        experts: Experts,
        game: HintReasons,
        seconds: float | None,
        trials: int = TRIALS,
    ) -> None:
        """As many trials always meet the same deals, so a move has one chance wherever it is shown.

        Their seed is odd, and that of a search which picks the moves is to be even.
        """
        self.view, self.game = view, game
        rows = experts(2 * trials + 1, None, seconds).play_out(view, moves, trials)
        self.trials = len(rows)
        self._playouts = dict(zip(moves, zip(*rows, strict=True), strict=True))

    def winnings(self, move: str) -> list[float]:
        return [playout.win_chance / SURE for playout in self._playouts[move]]

    def chance(self, move: str) -> float:
        return shown_chance(self.winnings(move), self.game.calibration)

    @cached_property
    def counts(self) -> dict[str, dict[Consequence, list[int]]]:
        """By move and consequence, 1 for each trial in which it happened, and 0 for the rest."""
        start, seat = self.view.determinize(seeded(0)), seat_waited_for(self.view)
        counts: dict[str, dict[Consequence, list[int]]] = {}
        for move, playouts in self._playouts.items():
            own = counts[move] = defaultdict(lambda: [0] * self.trials)
            for trial, playout in enumerate(playouts):
                for each in consequences.tally(self.game, start, seat, playout):
                    own[each][trial] = 1
        return counts

    def meaning(self, consequence: Consequence) -> Meaning:
        return consequences.meaning(self.game, self.view, consequence)

    def differences(self, move: str, other: str) -> list[Difference]:
        """Those beyond noise, the weightiest first."""
        if self.trials < _FEWEST_TRIALS:
            return []
        every = sorted({*self.counts[move], *self.counts[other]})
        found = (self._difference(move, other, each) for each in every)
        return sorted(filter(None, found), key=lambda each: -abs(each.weight))

    def _difference(self, move: str, other: str, consequence: Consequence) -> Difference | None:
        ours, theirs = self.counts[move][consequence], self.counts[other][consequence]
        gaps = [one - two for one, two in zip(ours, theirs, strict=True)]
        gap, error = mean_and_error(gaps[_PICKING])
        if abs(gap) < max(_LEAST_SHARE, _ERRORS * error) or gap * sum(gaps[_QUOTING]) <= 0:
            return None
        meaning = self.meaning(consequence)
        weight = gap * meaning.worth
        if consequence in (CALLED, ENDED):  # good or bad, as the chances have it
            weight = abs(weight) * (1 if self.chance(move) >= self.chance(other) else -1)
        first, second = (_mean(each[_QUOTING]) for each in (ours, theirs))
        if abs(weight) < _SLIGHT * self.game.stake or round(10 * first) == round(10 * second):
            return None
        figures = _figure(first), _figure(second)
        return Difference(consequence, meaning, weight, figures, first < second)

    def prospects(self, move: str) -> list[tuple[Consequence, Message]]:
        """What a move may well bring its maker, and how often: the best first."""
        if self.trials < _FEWEST_TRIALS:
            return []
        counts = self.counts[move]
        own = {
            each: share * self.meaning(each).worth
            for each in sorted(counts)
            if each.seat == self.view.seat and (share := _mean(counts[each][_PICKING])) >= _LIKELY
        }
        ranked = sorted(own, key=own.__getitem__, reverse=True)
        return [(each, _figure(_mean(counts[each][_QUOTING]))) for each in ranked]

    def ends_the_game(self, move: str) -> bool:
        return not any(playout.moved.waiting for playout in self._playouts[move])

    def calls_the_end(self, move: str) -> bool:
        return self.game.calls_the_end(self.view, move)

    def sure_points(self, move: str) -> int:
        """What the move scores at once."""
        seat = seat_waited_for(self.view)
        least = min(playout.moved.score(seat) for playout in self._playouts[move])
        return int(least - self.view.scores[seat])

    def standing(self, move: str) -> tuple[int, float]:
        """For ranking: its chance as it is shown, in whole points, and then its maker's score."""
        seat = seat_waited_for(self.view)
        scores = [playout.end.score(seat) for playout in self._playouts[move]]
        return round(100 * self.chance(move)), _mean(scores)

    def favourite(self, move: str) -> int:
        """Who most often leads when the playouts stop."""
        leads = Counter(seat for each in self._playouts[move] for seat in each.end.leaders())
        return int(leads.most_common(1)[0][0])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """With its standard error. `statistics.stdev` is exact, and too slow for a hint."""
    mean, count = _mean(values), len(values)
    squares = sum((each - mean) ** 2 for each in values)
    return mean, sqrt(squares / (count - 1) / count) if count > 1 else 0


def _figure(mean: float) -> Message:
    tenths = round(10 * mean)
    if tenths == 0:
        return message("coach.figure.seldom" if mean else "coach.figure.never")
    if tenths == 10:
        return message("coach.figure.mostly" if mean < 1 else "coach.figure.always")
    return message("coach.figure.times", count=tenths)

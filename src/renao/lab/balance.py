"""What one setting's games add up to. It takes the same memory for any number of them."""

from collections import defaultdict
from copy import copy
from dataclasses import asdict, dataclass
from typing import Any

from renao.core.options import Options
from renao.lab.estimates import Distribution, Estimate, Histogram, Ratio
from renao.lab.experiment import GameResult
from renao.lab.matchup import Matchup
from renao.lab.standings import Standings


@dataclass(frozen=True)
class SeatFigures:
    seat: int
    win_share: Estimate | None
    score: Estimate | None


@dataclass(frozen=True)
class BotFigures:
    """For one of its seats."""

    bot: str
    seats: int
    win_share: Estimate


@dataclass(frozen=True)
class SuccessRate:
    kind: str
    name: str
    rate: Estimate  # of its chances, the share that succeeded
    win_share: Estimate | None  # of those, the share whose player went on to win
    count: int  # how often it succeeded


@dataclass(frozen=True)
class PointShare:
    item: str  # of a score's breakdown
    share: Estimate | None  # of all the points scored


@dataclass(frozen=True)
class Balance:
    """The JSON of `renao simulate`. A figure is `None` until there is a game to go by."""

    game: str
    players: int
    options: Options
    seed: int
    games: int
    bots: list[BotFigures]
    seats: list[SeatFigures]
    shared_wins: Estimate | None
    turns: Distribution | None
    moves: Distribution | None
    scores: Distribution | None
    winning_score: Distribution | None
    margin: Distribution | None
    feats: list[SuccessRate]  # named for its key in the JSON
    points: list[PointShare] | None  # the largest first, if they were asked for

    def to_dict(self) -> dict[str, Any]:
        fields = asdict(self)
        if self.points is None:
            del fields["points"]
        return fields


class BalanceAccumulator:
    def __init__(self, setting: Matchup, seed: int, with_points: bool = False) -> None:
        self._points: dict[str, Ratio] | None = {} if with_points else None
        self._no_points = Ratio()  # of an item that has yet to score
        self.setting, self._seed = setting, seed
        self.standings = Standings(setting.bots)
        self._seats = [(Ratio(), Ratio()) for _ in setting.bots]
        self._successes: dict[tuple[str, str], tuple[Ratio, Ratio]] = defaultdict(_two_ratios)
        self._shared_wins = Ratio()
        self._turns, self._moves, self._margin = Histogram(), Histogram(), Histogram()
        self._scores, self._winning_score = Histogram(), Histogram()

    def add(self, game: GameResult) -> None:
        self.standings.add(game.seat_results)
        wins = [float(result.win) for result in game.seat_results]
        scores = [result.score for result in game.seat_results]
        for (won, scored), win, score in zip(self._seats, wins, scores, strict=True):
            won.add(win)
            scored.add(score)
        for count in game.success_counts:
            succeeded, won = self._successes[count.kind, count.name]
            succeeded.add(len(count.seats), count.chances)
            won.add(sum(wins[seat] for seat in count.seats), len(count.seats))
        self._shared_wins.add(max(wins) < 1)
        self._turns.add(game.turns)
        self._moves.add(game.moves)
        self._scores.add(*scores)
        self._winning_score.add(max(scores))
        self._margin.add(game.margin)
        if self._points is not None:
            for item in game.points.keys() - self._points.keys():
                self._points[item] = copy(self._no_points)
            for item, ratio in self._points.items():
                ratio.add(game.points[item], sum(scores))
            self._no_points.add(0, sum(scores))

    def balance(self) -> Balance:
        return Balance(
            game=self.setting.game,
            players=len(self._seats),
            options=self.setting.options,
            seed=self._seed,
            games=self.standings.games,
            bots=[
                BotFigures(row.bot, row.seats, Estimate(row.win_share, row.interval))
                for row in self.standings
            ],
            seats=[
                SeatFigures(seat, won.share(), scored.mean())
                for seat, (won, scored) in enumerate(self._seats)
            ],
            shared_wins=self._shared_wins.share(),
            turns=self._turns.distribution(),
            moves=self._moves.distribution(),
            scores=self._scores.distribution(),
            winning_score=self._winning_score.distribution(),
            margin=self._margin.distribution(),
            feats=[
                SuccessRate(kind, name, rate, won.share(), won.whole)
                for (kind, name), (succeeded, won) in self._successes.items()
                if (rate := succeeded.share())
            ],
            points=None if self._points is None else _shares(self._points),
        )


def _shares(points: dict[str, Ratio]) -> list[PointShare]:
    shares = [PointShare(item, points[item].share()) for item in sorted(points)]
    return sorted(shares, key=lambda each: -each.share.mean if each.share else 0)


def _two_ratios() -> tuple[Ratio, Ratio]:
    return Ratio(), Ratio()

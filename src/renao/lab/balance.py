"""What one setting's games add up to. It takes the same memory for any number of them."""

from collections import defaultdict
from dataclasses import dataclass

from renao.core.options import Options
from renao.lab.contest import Contest
from renao.lab.experiment import Outcome
from renao.lab.figures import Estimate, Histogram, Ratio, Spread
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
class FeatFigures:
    kind: str
    name: str
    rate: Estimate  # of its chances, the share that came off
    win_share: Estimate | None  # of those, the share whose player went on to win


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
    turns: Spread | None
    moves: Spread | None
    scores: Spread | None
    winning_score: Spread | None
    margin: Spread | None
    feats: list[FeatFigures]


class Ledger:
    def __init__(self, setting: Contest, seed: int) -> None:
        self.setting, self._seed = setting, seed
        self.standings = Standings(setting.bots)
        self._seats = [(Ratio(), Ratio()) for _ in setting.bots]
        self._feats: dict[tuple[str, str], tuple[Ratio, Ratio]] = defaultdict(_two_ratios)
        self._shared_wins = Ratio()
        self._turns, self._moves, self._margin = Histogram(), Histogram(), Histogram()
        self._scores, self._winning_score = Histogram(), Histogram()

    def add(self, game: Outcome) -> None:
        self.standings.add(game.finishes)
        wins = [float(finish.win) for finish in game.finishes]
        scores = [finish.score for finish in game.finishes]
        for (won, scored), win, score in zip(self._seats, wins, scores, strict=True):
            won.add(win)
            scored.add(score)
        for feat in game.feats:
            came_off, won = self._feats[feat.kind, feat.name]
            came_off.add(len(feat.seats), feat.chances)
            won.add(sum(wins[seat] for seat in feat.seats), len(feat.seats))
        self._shared_wins.add(max(wins) < 1)
        self._turns.add(game.turns)
        self._moves.add(game.moves)
        self._scores.add(*scores)
        self._winning_score.add(max(scores))
        self._margin.add(game.margin)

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
            turns=self._turns.spread(),
            moves=self._moves.spread(),
            scores=self._scores.spread(),
            winning_score=self._winning_score.spread(),
            margin=self._margin.spread(),
            feats=[
                FeatFigures(kind, name, rate, won.share())
                for (kind, name), (came_off, won) in self._feats.items()
                if (rate := came_off.share())
            ],
        )


def _two_ratios() -> tuple[Ratio, Ratio]:
    return Ratio(), Ratio()

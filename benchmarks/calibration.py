"""How often a seat wins, beside the chance that the coach gave it, in games between bots."""

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp, log
from statistics import fmean

import numpy as np

import renao
from renao import registry
from renao.bots.coach.chances import Calibration, is_settled, shown_chance
from renao.lab.processes import play_all

BINS = 10
GRAPH_PLAYOUTS = 128  # as in a review that had time enough
GRAPH_SHARE = 0.25  # of `share`: one turn gives a chance for every seat


@dataclass(frozen=True)
class Prediction:
    chance: float
    won: float  # a shared win is split


@dataclass(frozen=True)
class Sample:
    moves: list[tuple[list[float], float]]  # a move's playouts, and what its maker won
    graph: list[Prediction]


@dataclass(frozen=True)
class Sampler:
    game: str
    bot: str
    players: int
    share: float  # of the decisions, at which the coach is asked
    effort: int
    trials: int

    def __call__(self, seed: int) -> Sample:
        """The coach's move is played, since its chance assumes so."""
        state, sampler = renao.new_game(self.game, self.players, seed), random.Random(seed)
        bot, expert = renao.bot(self.bot, seed), registry.make_expert(seed, self.effort)
        weighed: list[tuple[int, list[float]]] = []
        graphed: list[tuple[int, float]] = []
        turn = None
        while (seat := state.to_move) is not None:
            view = state.view(seat)
            if view.turn != turn and sampler.random() < self.share * GRAPH_SHARE:
                graphed += enumerate(expert.forecast(state, GRAPH_PLAYOUTS))
            turn = view.turn
            if sampler.random() < self.share and state.forced_move() is None:
                move = expert.choose(view)
                weighed.append((seat, [row[0] for row in expert.weigh(view, [move], self.trials)]))
                state.play(move)
            else:
                state.play(bot.choose(view))
        winners = state.winners()
        won = [(seat in winners) / len(winners) for seat in range(self.players)]
        return Sample(
            [(playouts, won[seat]) for seat, playouts in weighed],
            [Prediction(chance, won[seat]) for seat, chance in graphed],
        )


def fit(moves: list[tuple[list[float], float]]) -> Calibration:
    """Logistic regression of the result on the playouts' log odds, by Newton's method."""
    unsettled = [(fmean(playouts), won) for playouts, won in moves if not is_settled(playouts)]
    inputs = np.array([[1, log(chance / (1 - chance))] for chance, _ in unsettled])
    results, weights = np.array([won for _, won in unsettled]), np.zeros(2)
    for _ in range(25):
        said = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * said * (1 - said)) @ inputs
        weights += np.linalg.solve(curvature, inputs.T @ (results - said))
    return Calibration(round(exp(weights[0]), 2), round(float(weights[1]), 2))


def report(title: str, predictions: list[Prediction], players: int) -> Iterator[str]:
    yield f"\n{title}: {len(predictions):,} chances"
    if not predictions:
        return
    yield from ("", "| Chance | Count | Said | Won |", "| --- | --- | --- | --- |")
    miss = 0.0
    for index in range(BINS):
        if group := [
            each for each in predictions if min(int(each.chance * BINS), BINS - 1) == index
        ]:
            said, won = fmean(each.chance for each in group), fmean(each.won for each in group)
            miss += abs(said - won) * len(group) / len(predictions)
            span = f"{index / BINS:.0%} to {(index + 1) / BINS:.0%}"
            yield f"| {span} | {len(group):,} | {said:.1%} | {won:.1%} |"
    brier = fmean((each.chance - each.won) ** 2 for each in predictions)
    baseline = fmean((1 / players - each.won) ** 2 for each in predictions)
    yield f"\nBrier score {brier:.4f}, against {baseline:.4f} for always saying 1 in {players}"
    yield f"Expected calibration error {miss:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[*registry.GAMES], help="both, if not given")
    parser.add_argument("--bot", choices=registry.BOT_LEVELS, default="normal")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--share", type=float, default=0.04, help="of the decisions to sample")
    parser.add_argument("--effort", type=int, default=60, help="playouts to pick the move")
    parser.add_argument("--trials", type=int, default=100, help="to weigh it; the coach has 400")
    parser.add_argument("--workers", type=int, help="every core, if not given")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    for game in [given.game] if given.game else registry.GAMES:
        sampler = Sampler(game, given.bot, given.players, given.share, given.effort, given.trials)
        samples = list(play_all(sampler, seeds, given.workers))
        moves = [move for sample in samples for move in sample.moves]
        shipped, fitted = registry.GAMES[game].require_coach().calibration, fit(moves)
        parts = {
            f"moves, {name} {each}": [
                Prediction(shown_chance(playouts, each), won) for playouts, won in moves
            ]
            for name, each in (("as shipped:", shipped), ("fitted to these games:", fitted))
        }
        parts["graph"] = [each for sample in samples for each in sample.graph]
        for name, predictions in parts.items():
            title = f"{game}, {given.games} games of {given.players} {given.bot} bots, {name}"
            print(*report(title, predictions, given.players), sep="\n", flush=True)


if __name__ == "__main__":
    main()

"""Fit `expert`'s weights for one game, and write them into a folder.

    python scripts/train_expert.py dintao src/renao/games/dintao/bot

Run it with the compiled build. The same arguments give the same files.
"""

import argparse
import json
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rich.progress import track
from scipy.sparse import csr_array

import renao
from renao import registry
from renao.bots import weights
from renao.bots.imitation import picks_for
from renao.bots.network import HEAVIEST, HIDDEN, UNIT, Vector, from_row
from renao.bots.opponent_model import Networks
from renao.bots.policy_iteration import PolicyIteration
from renao.bots.training import GradientRecorder
from renao.core.chance import Chance, seeded
from renao.core.game import Game
from renao.core.options import Options
from renao.core.words import Move, move_of
from renao.system import check_writable

Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class Recipe:
    """A game's `bot/recipe.json` gives these."""

    games: int
    options: list[str]  # those that vary from game to game
    values: dict[str, list[int]] = field(default_factory=dict)  # where not all are worth trying
    batch: int = 200  # games to a step
    direct_rate: float = 0.03  # at the start; the rates fall evenly to nothing
    hidden_rate: float = 0.003
    decay: float = 0.02  # of a weight, for each unit of the rate
    td_lambda: float = 0.6
    entropy_bonus: float = 0.002
    compared_percent: int = 0  # of the moves, for policy iteration; with none, it is actor-critic
    imitated_games: int = 0  # between `normal` bots; with none, there is no opponent model
    imitation_passes: int = 6
    imitation_batch: int = 20


SIGNS = np.repeat(np.float32([1, -1]), HIDDEN // 2)
INITIAL_STD = 0.02  # of the first hidden weights
MOMENTUM = 0.8
SQUARES_DECAY = 0.99  # of each weight's squared slopes
EPSILON = 0.03  # keeps a rare feature from leaping on little evidence


def pick_table(game: Game, recipe: Recipe, chance: Chance) -> tuple[int, Options]:
    """Half the games are the usual one. The rest have any number of players and some options."""
    players, options = 4, {}
    if chance.below(2):
        players = game.players[chance.below(len(game.players))]
        for option in game.options:
            if option.name in recipe.options and chance.below(4) == 0:
                values = recipe.values.get(option.name, option.values)
                options[option.name] = values[chance.below(len(values))]
    return players, options


@dataclass(frozen=True)
class Demonstration:
    """A game between `normal` bots."""

    dealt: renao.State
    moves: list[tuple[Move, list[int]]]  # each with the policy's picks for it


def demonstrate(name: str, recipe: Recipe, seed: int) -> Demonstration:
    game = registry.GAMES[name]
    players, options = pick_table(game, recipe, seeded(seed, "table"))
    state, dealt = (renao.new_game(name, players, seed, **options) for _ in range(2))
    bot, moves = renao.bot("normal", seed), []
    while (seat := state.to_move) is not None:
        text = bot.choose(state.view(seat))
        move = move_of(game.vocabulary.read(text))
        moves.append((move, picks_for(game.policy, state.machine, move)))
        state.play(text)
    return Demonstration(dealt, moves)


def gradient_of(recorder: GradientRecorder, matrix: Matrix) -> Matrix:
    """Back-propagation: from the slope of each option's weight to that of each entry."""
    cells = np.fromiter(recorder.cells, np.int32, len(recorder.cells))
    lines, contexts = len(recorder.slopes), np.int32(recorder.contexts)
    ones = np.ones(max(len(cells), lines), np.float32)
    noted = csr_array((ones[: len(cells)], cells, np.int32(recorder.ends)), (lines, len(matrix)))
    context_of = csr_array((ones[:lines], contexts, np.arange(lines + 1)), (lines, lines))
    sums = noted @ matrix
    passing = (sums + sums[contexts] > 0) * np.float32([1, *SIGNS])
    passing[:, 0] = 1
    by_option = passing * np.float32(recorder.slopes)[:, None]
    return noted.T @ (by_option + context_of.T @ by_option)


class Trainer:
    """Adam with weight decay, on a matrix that has a row for each cell of each feature."""

    def __init__(self, name: str, recipe: Recipe) -> None:
        self.game, self.recipe = registry.GAMES[name], recipe
        self.chance = seeded(0, "training")
        shape = (int(self.game.policy.layout().size), 1 + HIDDEN)
        self.matrix = np.random.default_rng(0).normal(0, INITIAL_STD, shape).astype(np.float32)
        self.momentum, self.squares = np.zeros_like(self.matrix), np.zeros_like(self.matrix)
        self.rates = np.float32([recipe.direct_rate] + [recipe.hidden_rate] * HIDDEN)
        self.steps = 0

    def rows(self) -> list[list[int]]:
        return np.rint(self.matrix * UNIT).astype(int).tolist()

    def vectors(self) -> list[Vector]:
        return list(map(from_row, self.rows()))

    def imitate(self, demonstrations: list[Demonstration], rate_scale: float) -> None:
        recorder = GradientRecorder(self.vectors(), self.chance)
        for shown in demonstrations:
            machine = shown.dealt.machine.copy(shown.dealt.machine.chance.copy())
            for move, picks in shown.moves:
                recorder.imitate(self.game.policy, machine, picks)
                machine.apply(machine.to_move(), move)
        self._ascend(recorder, rate_scale)

    def play(self, opponent_model: list[Vector] | None, rate_scale: float) -> None:
        recipe, policy = self.recipe, self.game.policy
        networks = Networks(self.vectors(), opponent_model, policy.modelled_thirds())
        recorder = GradientRecorder(networks.own, self.chance)
        iteration = PolicyIteration(policy, networks, recorder, recipe.compared_percent)
        for _ in range(recipe.batch):
            players, options = pick_table(self.game, recipe, self.chance)
            machine = self.game.new_machine(players, options, self.chance)
            machine.set_up()
            if recipe.compared_percent:
                iteration.play_game(machine, recipe.td_lambda)
            else:
                scorers = networks.scorers(recorder, players, self.chance)
                recorder.play_game(policy, machine, scorers, recipe.td_lambda, recipe.entropy_bonus)
        self._ascend(recorder, rate_scale)

    def _ascend(self, recorder: GradientRecorder, rate_scale: float) -> None:
        slopes = gradient_of(recorder, self.matrix)
        self.steps += 1
        self.momentum += (1 - MOMENTUM) * (slopes - self.momentum)
        self.squares += (1 - SQUARES_DECAY) * (slopes * slopes - self.squares)
        usual = np.sqrt(self.squares / (1 - SQUARES_DECAY**self.steps)) + EPSILON
        self.matrix += (
            rate_scale * self.rates * (self.momentum / usual - self.recipe.decay * self.matrix)
        )
        np.clip(self.matrix[:, 1:], -HEAVIEST / UNIT, HEAVIEST / UNIT, out=self.matrix[:, 1:])

    def tables(self) -> weights.Tables:
        """A cell that was never met is left at zero."""
        self.matrix[~self.squares.any(axis=1)] = 0
        rows, features = self.rows(), self.game.policy.layout().features
        return {feature.name: rows[feature.first : feature.end] for feature in features}


def fit_opponent_model(name: str, recipe: Recipe) -> Trainer:
    seeds, size = range(recipe.imitated_games), recipe.imitation_batch
    shown = [demonstrate(name, recipe, seed) for seed in track(seeds, "Watching")]
    batches = [shown[first : first + size] for first in seeds[::size]] * recipe.imitation_passes
    trainer = Trainer(name, recipe)
    for step, batch in enumerate(track(batches, "Imitating")):
        trainer.imitate(batch, 1 - step / len(batches))
    return trainer


def train(name: str, recipe: Recipe, folder: Path) -> None:
    file = folder / weights.FILE
    check_writable(file)
    trainer, opponent_model = Trainer(name, recipe), None
    if recipe.imitated_games:
        imitator = fit_opponent_model(name, recipe)
        file.with_name(weights.OPPONENT_MODEL_FILE).write_bytes(weights.pack(imitator.tables()))
        opponent_model = imitator.vectors()
    steps = recipe.games // recipe.batch
    for step in track(range(steps), "Playing"):
        trainer.play(opponent_model, 1 - step / steps)
    file.write_bytes(weights.pack(trainer.tables()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit expert's weights.")
    parser.add_argument(
        "game", choices=[name for name, game in registry.GAMES.items() if game.policy]
    )
    parser.add_argument("folder", type=Path, help="where to write the weights")
    parser.add_argument("--games", type=int)
    given = parser.parse_args()
    shipped = weights.folder_of(registry.GAMES[given.game].policy)
    recipe = Recipe(**json.loads((shipped / "recipe.json").read_bytes()))
    recipe = replace(recipe, games=given.games or recipe.games)
    try:
        train(given.game, recipe, given.folder)
    except (OSError, renao.RenaoError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()

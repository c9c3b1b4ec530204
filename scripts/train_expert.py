"""Fit `expert`'s weights for one game by self-play, and write them to a file.

    python scripts/train_expert.py dintao src/renao/bots/dintao/weights.json

Run it with the compiled build. The same arguments give the same file.
"""

import argparse
import json
from pathlib import Path

from renao import registry
from renao.bots.training import Trainer
from renao.core.chance import Chance, seeded
from renao.core.game import Game
from renao.core.machine import Machine
from renao.core.options import settle

GAMES = 150_000
BATCH = 50  # games to a step
RATE = 0.04  # at the start; it falls evenly to nothing


def deal(game: Game, chance: Chance) -> Machine:
    """Half the games are the usual one. The rest have any number of players and some options."""
    players, options = 4, {}
    if chance.below(2):
        players = game.players[chance.below(len(game.players))]
        for option in game.options:
            if chance.below(4) == 0:
                options[option.name] = option.values[chance.below(len(option.values))]
    machine = game.machine(players, settle(game.options, options), chance)
    machine.set_up()
    return machine


def train(name: str, games: int) -> dict[str, list[int]]:
    intuition, chance = registry.INTUITIONS[name], seeded(0, "training")
    trainer = Trainer(intuition, chance)
    for played in range(1, games + 1):
        trainer.study(deal(registry.GAMES[name], chance))
        if played % BATCH == 0:
            trainer.learn(RATE * (1 - (played - BATCH) / games))
    return {
        trait.name: trainer.weights[trait.first : trait.end] for trait in intuition.layout().traits
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit expert's weights by self-play.")
    parser.add_argument("game", choices=registry.GAMES)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=GAMES)
    given = parser.parse_args()
    lines = [
        f"{json.dumps(name)}: {json.dumps(weights, separators=(',', ':'))}"
        for name, weights in train(given.game, given.games).items()
    ]
    given.file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

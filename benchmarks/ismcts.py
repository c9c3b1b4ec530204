"""OpenSpiel's Python `ISMCTSBot` as a bot for `renao arena`, which reports each side's time.

Each has the simulations for a word that give it at least the time that `expert` takes a move.
"""

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from renao import View
from renao.envs import openspiel

EXPLORATION = 0.7  # for rewards from 0 to 1
PLAYOUTS = 4  # cost about as much as the rest of a simulation


class Stock:
    """As it comes: a rollout steps through the adapter, word by word and draw by draw."""

    simulations = {"dintao": 70, "ali": 18}  # noqa: RUF012

    def __init__(self, seed: int) -> None:
        self.rng = np.random.RandomState(seed % 2**32)

    def evaluator(self) -> mcts.Evaluator:
        return mcts.RandomRolloutEvaluator(1, self.rng)

    def choose(self, view: View) -> str:
        state = openspiel.state_of(view, self.rng.randint(2**31))
        budget = self.simulations[view.game]
        bot = ismcts.ISMCTSBot(
            state.get_game(), self.evaluator(), EXPLORATION, budget, random_state=self.rng
        )
        bot.set_resampler(lambda at, seat: at.resample_from_infostate(seat, self.rng.uniform))
        words, move = openspiel.words(view.game), []
        while view.next_words(" ".join(move)):
            action = bot.step(state)
            move.append(words[action])
            state.apply_action(action)
        return " ".join(move)


class Quick(Stock):
    """With rollouts played inside the engine, which leaves time for many more simulations."""

    simulations = {"dintao": 300, "ali": 125}  # noqa: RUF012

    def evaluator(self) -> mcts.Evaluator:
        return Playouts(self.rng)


class Playouts(mcts.RandomRolloutEvaluator):
    def __init__(self, rng: np.random.RandomState) -> None:
        super().__init__(1, rng)
        self.rng = rng

    def evaluate(self, state: openspiel.SpielState) -> np.ndarray:
        world, start = state.game_state.copy(self.rng.randint(2**31)), state.start
        while start and (words := world.next_words(start)):
            start += " " + words[self.rng.randint(len(words))]
        if start:
            world.play(start)
        shares = np.zeros(world.players)
        for _ in range(PLAYOUTS):
            ending = world.copy(self.rng.randint(2**31))
            ending.playout()
            shares[ending.winners()] += 1 / len(ending.winners())
        return shares / PLAYOUTS

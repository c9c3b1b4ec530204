"""One seat of a PettingZoo table as a Gymnasium environment, with random play in the others."""

from typing import Any

import gymnasium
import numpy as np

from renao.envs.pettingzoo import env, layout


class Solo(gymnasium.Env):
    """The learner takes a random seat. Its reward is each point as it scores it, and the win."""

    def __init__(self, game: str, players: int = 4) -> None:
        self.table = env(game, players)
        self.action_space = self.table.action_space("player_0")
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.own_score = layout(game)["scores"][0].start

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self.table.reset(seed=int(self.np_random.integers(2**62)))
        self.agent = self.table.agents[self.np_random.integers(self.table.num_agents)]
        self.seen = self.until_a_choice()
        return self.seen["observation"], {}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        before = self.seen["observation"][self.own_score]
        self.table.step(action)
        self.seen = self.until_a_choice()
        points = self.seen["observation"][self.own_score] - before
        reward = float(points) / 5 + self.table.rewards[self.agent]
        return self.seen["observation"], reward, self.table.terminations[self.agent], False, {}

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"].astype(bool)

    def until_a_choice(self) -> dict[str, np.ndarray]:
        """Plays the other seats, and any word of the learner's that is the only one."""
        while not self.table.terminations[self.agent]:
            seen = self.table.observe(self.table.agent_selection)
            actions = seen["action_mask"].nonzero()[0]
            if self.table.agent_selection == self.agent and len(actions) > 1:
                return seen
            self.table.step(actions[self.np_random.integers(len(actions))])
        return self.table.observe(self.agent)

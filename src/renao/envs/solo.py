"""One seat as a Gymnasium environment, with bots in the others. One step is one word of a move."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, SupportsIndex

from renao.extras import needing

with needing("pettingzoo"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

from renao import registry
from renao.bots import Bot
from renao.core import moves
from renao.core.errors import BadSetup, IllegalMove, RenaoError
from renao.core.messages import excerpt, message
from renao.envs.observations import Observation
from renao.envs.pettingzoo import RENDER_MODE, env

__all__ = ["SoloEnv"]

_SEEDS = 2**62


class SoloEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The learner takes a random seat, and is asked only where it has a choice of words.

    `opponents` is a level or a `Bot` for all the other seats, or one for each, from the learner's
    left. The reward is the share of the win, and `point_reward` for each point as it is scored.
    """

    metadata = {"render_modes": [*RENDER_MODE.values]}  # noqa: RUF012 - Gymnasium's own attribute

    def __init__(
        self,
        game: str,
        players: int = 4,
        opponents: str | Bot | Sequence[str | Bot] = "normal",
        point_reward: float = 0,
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        self._table = env(game, players, render_mode, **options)
        self.render_mode = render_mode
        others = len(self._table.possible_agents) - 1
        if isinstance(opponents, str) or not isinstance(opponents, Iterable):
            opponents = [opponents] * others
        given = [*opponents]
        if len(given) != others:
            raise BadSetup(message("envs.opponents", count=others, given=len(given)))
        self._opponents = [*map(_check_opponent, given)]
        if not _is_number(point_reward):
            raise BadSetup(message("envs.point-reward", given=excerpt(repr(point_reward))))
        self._point_reward = point_reward
        self.action_space = self._table.action_space("player_0")
        self.observation_space = self._table.observation_space("player_0")["observation"]
        self._bots: dict[int, Bot] = {}
        self._seat = self._score = 0

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, object] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        players, luck = len(self._table.possible_agents), self.np_random
        while True:  # a very short game may end before the learner has had a choice
            self._table.reset(int(luck.integers(_SEEDS)), options)
            self._seat, self._score = int(luck.integers(players)), 0
            for step, each in enumerate(self._opponents, 1):
                bot_seed = int(luck.integers(_SEEDS))
                self._bots[step] = (
                    registry.make_bot(each, bot_seed) if isinstance(each, str) else each
                )
            self._play_until_a_choice()
            if not self._table.game_state.is_over:
                return self._seen()["observation"], self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask raises `IllegalMove`, and changes nothing."""
        state = self._table.game_state
        if state.is_over:
            raise RenaoError(message("envs.no-reset"))
        self._table.step(action)
        self._play_until_a_choice()
        before, self._score = self._score, state.scores()[self._seat]
        reward = self._point_reward * (self._score - before) + self._table.rewards[self._agent]
        return self._seen()["observation"], reward, state.is_over, False, self._info()

    def render(self) -> Any:
        return self._table.render()

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib looks for."""
        return np.asarray(self._seen()["action_mask"], np.bool_)

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self._seat]

    def _seen(self) -> dict[str, Any]:
        return self._table.observe(self._agent)

    def _info(self) -> dict[str, Any]:
        return {
            "action_mask": self._seen()["action_mask"],
            "seat": self._seat,
            "score": self._score,
        }

    def _play_until_a_choice(self) -> None:
        state = self._table.game_state
        while (seat := state.to_move) is not None:
            if seat == self._seat:
                words = self.action_masks().nonzero()[0].tolist()
                if len(words) > 1:
                    return
            else:
                move = self._bots[(seat - self._seat) % state.players].choose(state.view(seat))
                if not isinstance(move, str):
                    raise IllegalMove(message("move.not-text", given=excerpt(move)))
                machine = state.machine
                words = moves.whole(machine, seat, machine.vocabulary().read(move)).words()
            for word in words:
                self._table.step(word)


def _check_opponent(given: object) -> str | Bot:
    if isinstance(given, str):
        return registry.find_level(given)
    if isinstance(given, Bot) and not isinstance(given, type):
        return given
    raise BadSetup(message("envs.no-opponent", given=excerpt(given)))


def _is_number(given: object) -> bool:
    """Apart from its caller, since to mypy a `float` is never a `Real`."""
    return isinstance(given, Real)

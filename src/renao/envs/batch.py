"""Many games at once, as NumPy arrays with a row for each. One step is one word in every game."""

from dataclasses import dataclass
from operator import index

from renao.extras import needing

with needing("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

from renao.core.chance import seeded
from renao.core.errors import BadSetup, IllegalMove, RenaoError
from renao.core.lockstep import Ending, Lockstep
from renao.core.messages import excerpt, message
from renao.envs.observations import action_mask, as_observations, layout, observation, words
from renao.registry import find_game

__all__ = ["Batch", "Step", "action_mask", "layout", "observation", "words"]

MAX_SIZE = 65_536


@dataclass(frozen=True)
class Step:
    """Where a game has `terminated`, the first three are of the one that has taken its place."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    current_player: NDArray[np.int8]
    rewards: NDArray[np.float32]  # a column for each seat
    terminated: NDArray[np.bool_]
    final_scores: NDArray[np.int32]  # a column for each seat


class Batch:
    """Row `n` has the luck of a PettingZoo environment that was reset with `seed + n`."""

    def __init__(
        self, game: str, size: int, players: int = 4, seed: int | None = None, **options: object
    ) -> None:
        rules = find_game(game)
        if size not in range(1, MAX_SIZE + 1):
            given = excerpt(repr(size) if isinstance(size, str) else size)
            raise BadSetup(
                message("setup.option-range", name="size", given=given, low=1, high=MAX_SIZE)
            )
        self.size, self.players = int(size), rules.check_players(players)
        self._encoding = rules.require_encoding()
        self._blank = rules.new_machine(self.players, options, seeded(0))
        seeds = [None if seed is None else index(seed) + row for row in range(self.size)]
        self._chances = [*map(seeded, seeds)]
        self._games: Lockstep | None = None

    def reset(self) -> Step:
        """Deals every game afresh. The luck goes on from any earlier games."""
        self._games = Lockstep(self._blank, self._encoding, [*self._chances])
        return self._report(self._games, [])

    def step(self, actions: ArrayLike) -> Step:
        """An action outside its row's mask raises `IllegalMove`, and no game changes."""
        if self._games is None:
            raise RenaoError(message("envs.no-reset"))
        return self._report(self._games, self._games.step(self._read(self._games, actions)))

    def _read(self, games: Lockstep, actions: ArrayLike) -> list[int]:
        array = np.asarray(actions)
        if array.shape != (self.size,) or array.dtype.kind not in "iu":
            given = f"{array.dtype}{list(array.shape)}"
            raise IllegalMove(message("envs.batch-shape", count=self.size, given=given))
        chosen: list[int] = array.tolist()
        if (row := games.first_illegal(chosen)) == self.size:
            return chosen
        machine, said, word = games.machines[row], games.moves[row].words(), chosen[row]
        last = len(machine.vocabulary().names) - 1
        if 0 <= word <= last:
            reason = machine.explain(machine.to_move(), [*said, word], len(said))
        else:
            reason = message("envs.no-action", given=excerpt(word), last=last)
        raise IllegalMove(message("envs.batch-row", row=row, reason=reason))

    def _report(self, games: Lockstep, ended: list[Ending]) -> Step:
        rewards = np.zeros((self.size, self.players), np.float32)
        terminated = np.zeros(self.size, np.bool_)
        final_scores = np.zeros((self.size, self.players), np.int32)
        for row, winners, scores in ended:
            final_scores[row] = scores
            rewards[row, winners], terminated[row] = 1 / len(winners), True
        return Step(
            observation=as_observations(self._encoding, games.cells),
            action_mask=np.frombuffer(games.masks, np.int8).reshape(self.size, -1).copy(),
            current_player=np.frombuffer(games.movers, np.int8).copy(),
            rewards=rewards,
            terminated=terminated,
            final_scores=final_scores,
        )

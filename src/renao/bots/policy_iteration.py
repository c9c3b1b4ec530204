"""Trains the policy on a small search of its own: several options, played on with the same luck.

Actor-critic sees one option and all the luck that follows it. This sees only how options differ,
and fits each one's weight to its win chance at the end of the turn.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import Scorer
from renao.bots.network import Vector
from renao.bots.opponent_model import Networks
from renao.bots.paired_chance import PairedChance, fork
from renao.bots.policy import SURE, Policy, finish_turn, play_on, win_chances
from renao.bots.training import GRAIN, Choice, GradientRecorder, shares_won
from renao.core.chance import Chance
from renao.core.machine import Machine

_WIDTH: Final = 3  # options compared
_WORTH: Final = 0.005  # the win chance that a unit of weight stands for
_SOFTNESS: Final = 0.5  # options are drawn and count by this much of their weight
_GAIN: Final = 10.0  # of these slopes, against the value estimate's


def _gumbel(chance: Chance) -> float:
    return -math.log(-math.log((int(chance.below(GRAIN)) + 0.5) / GRAIN))


@final
class _Steered(Scorer):
    """Makes the picks that it is given, and then its own."""

    def __init__(self, weights: list[Vector], chance: Chance, picks: list[i64]) -> None:
        super().__init__(weights, chance, 0)
        self._picks = picks

    def pick(self) -> i64:
        own = super().pick()
        return self._picks.pop(0) if self._picks else own


@final
class PolicyIteration:
    """Compares the options in `percent` of the policy's moves, and gives `recorder` the slopes."""

    def __init__(
        self, policy: Policy, networks: Networks, recorder: GradientRecorder, percent: i64
    ) -> None:
        self._policy = policy
        self._networks = networks
        self._recorder = recorder
        self._chance = recorder.chance
        self._own = Scorer(networks.own, recorder.chance, 0)
        self._percent = percent

    def play_game(self, game: Machine, td_lambda: float) -> None:
        policy, recorder = self._policy, self._recorder
        scorers = self._networks.scorers(self._own, game.players, self._chance)
        estimates: list[Choice] = []
        while game.waiting:
            if policy.is_between_turns(game):
                estimates.append(recorder.estimate(policy, game))
            seat = game.to_move()
            if scorers[seat] is self._own and self._chance.below(100) < self._percent:
                for choice in recorder.choices_in_move(policy, game, seat):
                    self._compare(game, scorers, choice)
            play_on(policy, game, scorers)
        results = shares_won(game)
        for estimate in estimates[::-1]:
            recorder.judge_estimate(estimate, results, td_lambda)

    def _compare(self, game: Machine, scorers: list[Scorer], choice: Choice) -> None:
        """Weighted least squares, on how the options differ from their mean."""
        tried, heaviest = self._draw(choice), max(choice.weights)
        paired, luck = PairedChance(game), fork(self._chance)
        shares: list[float] = []
        errors: list[float] = []
        total = mean = 0.0
        for at in tried:
            picks = [*choice.earlier, choice.options[at]]
            won = self._win_chance(paired.replay(game, luck), scorers, picks)
            shares.append(math.exp(_SOFTNESS * (choice.weights[at] - heaviest)))
            errors.append(won - _WORTH * choice.weights[at])
            total += shares[-1]
            mean += shares[-1] * errors[-1]
        for index, at in enumerate(tried):
            slope = shares[index] / total * (errors[index] - mean / total)
            self._recorder.slopes[choice.first + at] = _GAIN * slope

    def _draw(self, choice: Choice) -> list[int]:
        """Gumbel top-k: different options, of which the heavier are the likelier."""
        keys = [_SOFTNESS * weight + _gumbel(self._chance) for weight in choice.weights]
        return sorted(range(len(keys)), key=keys.__getitem__)[-_WIDTH:]

    def _win_chance(self, world: Machine, scorers: list[Scorer], picks: list[i64]) -> float:
        policy, weights, seat = self._policy, self._own.weights, world.to_move()
        world.apply(seat, policy.move(world, seat, _Steered(weights, self._chance, picks)))
        finish_turn(policy, world, scorers)
        return int(win_chances(policy, weights, world)[seat]) / SURE

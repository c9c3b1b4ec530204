"""Fits an `Intuition`'s weights by self-play: actor-critic, with TD(λ) returns and RMSProp.

Only this module uses floats. What it hands out is rounded, so play is in whole numbers.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from renao.bots.intuition import Intuition
from renao.bots.menu import UNIT, Menu, Trait
from renao.core.chance import Chance
from renao.core.machine import Machine

_LAMBDA: Final = 0.7  # how far a position is judged by the result, and not by the next appraisal
_CURIOSITY: Final = 0.002  # the reward for entropy, which keeps other options in play
_MEMORY: Final = 0.995  # of each weight's squared slopes
_STEADYING: Final = 0.03  # keeps a rare trait from leaping on little evidence
_GRAIN: Final = 1 << 30


@final
class _Choice:
    """The options of one pick: each one's traits and probability."""

    def __init__(self, cells: list[int], ends: list[int], weights: list[float]) -> None:
        self._cells = cells
        self._ends = ends
        heaviest = max(weights)
        odds = [math.exp(weight - heaviest) for weight in weights]
        total = 0.0
        for each in odds:
            total += each
        self.chances = [each / total for each in odds]
        self.picked = 0
        self.seat = 0

    def favour(self, option: int, amount: float, slopes: list[float]) -> None:
        for index in range(self._ends[option], self._ends[option + 1]):
            slopes[self._cells[index]] += amount

    def reinforce(self, advantage: float, slopes: list[float]) -> None:
        entropy = 0.0
        for chance in self.chances:
            entropy -= chance * math.log(chance + 1e-12)
        for option, chance in enumerate(self.chances):
            surprise = (1.0 if option == self.picked else 0.0) - chance
            variety = -chance * (math.log(chance + 1e-12) + entropy)
            if abs(surprise) > 1e-3:
                self.favour(option, advantage * surprise + _CURIOSITY * variety, slopes)


@final
class _Diary(Menu):
    """Picks each option as often as its weight says, and writes the choice down."""

    def __init__(self, weights: list[i64], chance: Chance) -> None:
        super().__init__(weights, chance, 0)
        self.seat = 0
        self.choices: list[_Choice] = []
        self._cells: list[int] = []
        self._ends = [0]
        self._options: list[i64] = []
        self._offered: list[float] = []

    def note(self, trait: Trait, row: i64, column: i64 = 0, layer: i64 = 0) -> None:
        cell = trait.cell(row, column, layer)
        self._cells.append(cell)
        self.weight += self.weights[cell]

    def offer(self, option: i64) -> None:
        self._options.append(option)
        self._ends.append(len(self._cells))
        self._offered.append(int(self.weight) / UNIT)
        self.weight = 0

    def close(self) -> _Choice:
        choice = _Choice(self._cells, self._ends, self._offered)
        self._cells, self._ends, self._options, self._offered = [], [0], [], []
        return choice

    def pick(self) -> i64:
        options, choice = self._options, self.close()
        left = int(self.chance.below(_GRAIN)) / _GRAIN - choice.chances[0]
        while left > 0 and choice.picked + 1 < len(options):
            choice.picked += 1
            left -= choice.chances[choice.picked]
        if len(options) > 1:
            choice.seat = self.seat
            self.choices.append(choice)
        return options[choice.picked]


@final
class Trainer:
    def __init__(self, intuition: Intuition, chance: Chance) -> None:
        size = int(intuition.layout().size)
        self.weights: list[i64] = [0] * size
        self._intuition = intuition
        self._chance = chance
        self._exact = [0.0] * size
        self._slopes = [0.0] * size
        self._squares = [0.0] * size
        self._steps = 0

    def study(self, game: Machine) -> None:
        """Play out a game that is at rest, and note which way each weight should move."""
        diary = _Diary(self.weights, self._chance)
        stretches: list[tuple[_Choice, list[_Choice]]] = []
        while game.waiting:
            if self._intuition.is_at_rest(game):
                self._intuition.appraise(game, diary)
                diary.choices = []
                stretches.append((diary.close(), diary.choices))
            diary.seat = seat = game.to_move()
            game.apply(seat, self._intuition.move(game, seat, diary))
        winners = game.leaders()
        results = [1 / len(winners) if each in winners else 0.0 for each in range(game.players)]
        for appraisal, choices in stretches[::-1]:
            for choice in choices:
                advantage = results[choice.seat] - appraisal.chances[choice.seat]
                choice.reinforce(advantage, self._slopes)
            for each, expected in enumerate(appraisal.chances):
                appraisal.favour(each, results[each] - expected, self._slopes)
                results[each] = _LAMBDA * results[each] + (1 - _LAMBDA) * expected

    def learn(self, rate: float) -> None:
        """Move the weights, by the games studied since the last call."""
        self._steps += 1
        warmed = 1 - math.pow(_MEMORY, self._steps)
        for cell, slope in enumerate(self._slopes):
            square = _MEMORY * self._squares[cell] + (1 - _MEMORY) * slope * slope
            self._squares[cell] = square
            if slope != 0.0:
                self._exact[cell] += rate * slope / (math.sqrt(square / warmed) + _STEADYING)
                self.weights[cell] = math.floor(self._exact[cell] * UNIT + 0.5)
                self._slopes[cell] = 0.0

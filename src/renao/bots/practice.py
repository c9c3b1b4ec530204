"""Self-play that writes down which way each option's weight should move: actor-critic, TD(λ).

`scripts/train_expert.py` turns that into weights. Only these two use floats.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from renao.bots.intuition import Intuition
from renao.bots.menu import Menu, Trait
from renao.bots.units import UNIT, Units
from renao.core.chance import Chance
from renao.core.machine import Machine

_GRAIN: Final = 1 << 30


@final
class _Choice:
    """The options of one pick, which are the diary's from `first` on."""

    def __init__(self, first: int, weights: list[float], seat: int) -> None:
        heaviest = max(weights)
        odds = [math.exp(weight - heaviest) for weight in weights]
        total = 0.0
        for each in odds:
            total += each
        self.chances = [each / total for each in odds]
        self.first = first
        self.seat = seat
        self.picked = 0

    def reinforce(self, advantage: float, curiosity: float, slopes: list[float]) -> None:
        entropy = 0.0
        for chance in self.chances:
            entropy -= chance * math.log(chance + 1e-12)
        for option, chance in enumerate(self.chances):
            surprise = (1.0 if option == self.picked else 0.0) - chance
            variety = -chance * (math.log(chance + 1e-12) + entropy)
            slopes[self.first + option] = advantage * surprise + curiosity * variety


@final
class Diary(Menu):
    """Picks each option as often as its weight says, and keeps a line for each scene and option."""

    def __init__(self, weights: list[Units], chance: Chance) -> None:
        super().__init__(weights, chance, 0)
        self.cells: list[int] = []  # of all the lines, end to end
        self.ends = [0]
        self.scenes: list[int] = []  # for each line, that of its scene
        self.slopes: list[float] = []  # for each line, 0 if it is a scene
        self._scene_line = 0
        self._seat = 0
        self._choices: list[_Choice] = []
        self._options: list[i64] = []
        self._offered: list[float] = []

    def study(self, intuition: Intuition, game: Machine, trust: float, curiosity: float) -> None:
        """Play out a game that is at rest.

        A position is judged by what followed with the weight `trust` (λ), and for the rest by the
        next appraisal. `curiosity` rewards entropy, which keeps other options in play.
        """
        stretches: list[tuple[_Choice, list[_Choice]]] = []
        while game.waiting:
            if intuition.is_at_rest(game):
                intuition.appraise(game, self)
                self._choices = []
                stretches.append((self._close(), self._choices))
            self._seat = seat = game.to_move()
            game.apply(seat, intuition.move(game, seat, self))
        winners = game.leaders()
        results = [1 / len(winners) if each in winners else 0.0 for each in range(game.players)]
        for appraisal, choices in stretches[::-1]:
            for choice in choices:
                advantage = results[choice.seat] - appraisal.chances[choice.seat]
                choice.reinforce(advantage, curiosity, self.slopes)
            for each, expected in enumerate(appraisal.chances):
                self.slopes[appraisal.first + each] = results[each] - expected
                results[each] = trust * results[each] + (1 - trust) * expected

    def note(self, trait: Trait, row: i64, column: i64 = 0, layer: i64 = 0) -> None:
        self.cells.append(trait.cell(row, column, layer))
        super().note(trait, row, column, layer)

    def set_scene(self) -> None:
        self._scene_line = len(self.slopes)
        self._end_line()
        super().set_scene()

    def offer(self, option: i64) -> None:
        self._end_line()
        self._options.append(option)
        self._offered.append(int(self.weigh()) / UNIT)

    def pick(self) -> i64:
        options, choice = self._options, self._close()
        left = int(self.chance.below(_GRAIN)) / _GRAIN - choice.chances[0]
        while left > 0 and choice.picked + 1 < len(options):
            choice.picked += 1
            left -= choice.chances[choice.picked]
        if len(options) > 1:
            self._choices.append(choice)
        return options[choice.picked]

    def _end_line(self) -> None:
        self.ends.append(len(self.cells))
        self.scenes.append(self._scene_line)
        self.slopes.append(0.0)

    def _close(self) -> _Choice:
        choice = _Choice(len(self.slopes) - len(self._offered), self._offered, self._seat)
        self._options, self._offered = [], []
        return choice

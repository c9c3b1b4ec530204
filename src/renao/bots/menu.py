"""Choosing among options by the fitted weights of their traits."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.units import Units
from renao.core.chance import Chance
from renao.core.words import NO_WORD

_WORST: Final = -(1 << 40)


@final
class Trait:
    """A table of weights with up to three indexes. One that is out of range takes the nearest."""

    def __init__(self, name: str, first: i64, rows: i64, columns: i64, layers: i64) -> None:
        self.name = name
        self.first = first
        self.rows = rows
        self.columns = columns
        self.layers = layers
        self.end: i64 = first + rows * columns * layers

    def cell(self, row: i64, column: i64, layer: i64) -> i64:
        line = _within(row, self.rows) * self.columns + _within(column, self.columns)
        return self.first + line * self.layers + _within(layer, self.layers)


def _within(index: i64, size: i64) -> i64:
    return 0 if index < 0 else size - 1 if index >= size else index


@final
class Layout:
    """Traits laid end to end in one list of weights."""

    def __init__(self) -> None:
        self.traits: list[Trait] = []
        self.size: i64 = 0

    def trait(self, name: str, rows: i64, columns: i64 = 1, layers: i64 = 1) -> Trait:
        trait = Trait(name, self.size, rows, columns, layers)
        self.traits.append(trait)
        self.size = trait.end
        return trait


class Menu:
    """For each option, `note` its traits and then `offer` it. Then `pick` the heaviest.

    Each option is given up to `whim` more weight, by chance.
    """

    def __init__(self, weights: list[Units], chance: Chance, whim: i64) -> None:
        self.weights = weights
        self.chance = chance
        self.whim = whim
        self._scene = Units()
        self._noted = Units()
        self._best: i64 = NO_WORD
        self._best_weight: i64 = _WORST

    def note(self, trait: Trait, row: i64, column: i64 = 0, layer: i64 = 0) -> None:
        self._noted.add(self.weights[trait.cell(row, column, layer)])

    def set_scene(self) -> None:
        """What was just noted holds for every option, until the next scene."""
        self._scene, self._noted = self._noted, self._scene
        self._noted.clear()

    def weigh(self) -> i64:
        """What was just noted, as an option in the scene."""
        self._noted.add(self._scene)
        weight = self._noted.output()
        self._noted.clear()
        return weight

    def offer(self, option: i64) -> None:
        weight = self.weigh() + self.chance.below(self.whim)
        if weight > self._best_weight:
            self._best, self._best_weight = option, weight

    def pick(self) -> i64:
        self._best_weight = _WORST
        return self._best

"""What a game has to tell the bots, and the two ways of choosing that are built on it.

Values are whole hundredths of a point, so that every build and machine makes the same move.
"""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from renao.core.chance import Chance, SeededChance
from renao.core.machine import Machine
from renao.core.words import Move

POINT: Final = 100
_SEEDS: Final = 1 << 30


class Judgement:
    """One game's good sense. A world is imagined from a view, and is left as it was found."""

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ()

    @abstractmethod
    def instinct(self, world: Machine, seat: i64, chance: Chance) -> Move:
        """A plausible move, found without looking ahead."""

    @abstractmethod
    def shortlist(self, world: Machine, seat: i64, start: Move) -> list[Move]:
        """A few whole moves that begin with `start`, and at least one. Ties go to the earlier."""

    @abstractmethod
    def outlook(self, world: Machine, seat: i64, move: Move, chance: Chance) -> i64:
        """How well the seat stands after the move and what directly follows, with this luck."""

    @abstractmethod
    def patience(self, world: Machine) -> i64:
        """In how many worlds to try the shortlist before the worse half of it is dropped."""

    @abstractmethod
    def lapses(self) -> i64:
        """In how many decisions of 100 a beginner goes against instinct."""


@final
class Rated:
    def __init__(self, move: Move, value: i64) -> None:
        self.move = move
        self.value = value


def best_of(rated: list[Rated], count: i64) -> list[Rated]:
    """The highest values first, and ties in the order given."""
    return sorted(rated, key=_cost)[: int(count)]


def _cost(rated: Rated) -> int:
    return -rated.value


def choose_hastily(judgement: Judgement, world: Machine, seat: i64, chance: Chance) -> Move:
    """By instinct, but now and then any move that looks reasonable."""
    if chance.below(100) >= judgement.lapses():
        return judgement.instinct(world, seat, chance)
    moves = judgement.shortlist(world, seat, Move())
    return moves[chance.below(len(moves))]


def choose_carefully(
    judgement: Judgement,
    imagine: Callable[[Chance], Machine],
    seat: i64,
    start: Move,
    chance: Chance,
) -> Move:
    """The shortlisted move with the best outlook, by successive halving over imagined worlds."""
    world = imagine(chance)
    field = [Rated(move, 0) for move in judgement.shortlist(world, seat, start)]
    while len(field) > 1:
        for _ in range(judgement.patience(world)):
            world = imagine(chance)
            # Every move meets the same luck, so that a few worlds can tell them apart.
            luck = SeededChance((1 + chance.below(_SEEDS)) * _SEEDS + chance.below(_SEEDS))
            for rated in field:
                rated.value += judgement.outlook(world, seat, rated.move, luck.copy())
        field = best_of(field, (len(field) + 1) // 2)
    return field[0].move

"""What a game has to tell `expert`: a quick way to play, and a guess at who will win.

Both only name traits, and set a scene before they offer anything. What each trait weighs is
fitted by self-play.
"""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64

from renao.bots.menu import Layout, Menu
from renao.bots.units import UNIT, Units
from renao.core.machine import Machine
from renao.core.words import Move

SURE: Final = 10_000  # win chances are in hundredths of a percent


class Intuition:
    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ()

    @abstractmethod
    def layout(self) -> Layout:
        """Every trait that `move` and `appraise` note."""

    @abstractmethod
    def move(self, world: Machine, seat: i64, menu: Menu) -> Move:
        """A legal move in its standard spelling, from what the seat can see."""

    @abstractmethod
    def is_at_rest(self, world: Machine) -> bool:
        """Whether a turn or round is about to begin, so that the position can be appraised."""

    @abstractmethod
    def appraise(self, world: Machine, menu: Menu) -> None:
        """Offer each seat in order, as the winner. This may look at every hand."""

    @abstractmethod
    def horizon(self, world: Machine) -> i64:
        """At which rest from now a playout stops."""

    def is_plain(self, world: Machine) -> bool:
        """Whether the head of `Judgement.shortlist` is as good as any search would find."""
        return False


def play_to_rest(intuition: Intuition, world: Machine, menu: Menu) -> None:
    while world.waiting and not intuition.is_at_rest(world):
        play_on(intuition, world, menu)


def play_on(intuition: Intuition, world: Machine, menu: Menu) -> None:
    seat = world.to_move()
    world.apply(seat, intuition.move(world, seat, menu))


def _decay() -> list[i64]:
    """By how much less than the favourite a seat weighs, its odds: exp(-x), in whole numbers."""
    odds: list[i64] = [1 << 24]
    while odds[-1]:
        odds.append(odds[-1] * (2 * UNIT - 1) // (2 * UNIT + 1))
    return odds


_ODDS: Final = _decay()


@final
class _Seats(Menu):
    def __init__(self, weights: list[Units], world: Machine) -> None:
        super().__init__(weights, world.chance, 0)
        self.offered: list[i64] = []

    def offer(self, option: i64) -> None:
        self.offered.append(self.weigh())


def win_chances(intuition: Intuition, weights: list[Units], world: Machine) -> list[i64]:
    """By seat, in a game that is at rest or over. A shared win is split."""
    if not world.waiting:
        winners = world.leaders()
        return [SURE // len(winners) if seat in winners else 0 for seat in range(world.players)]
    seats = _Seats(weights, world)
    intuition.appraise(world, seats)
    favourite = max(seats.offered)
    total: i64 = 0
    for weight in seats.offered:
        total += _odds(favourite - weight)
    return [SURE * _odds(favourite - weight) // total for weight in seats.offered]


def _odds(behind: i64) -> i64:
    return _ODDS[behind] if behind < len(_ODDS) else 0

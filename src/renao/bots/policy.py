"""What a game has to tell `expert`: a quick way to play, and a guess at who will win.

Both only name features, and set a context before they offer anything. What each feature weighs
is fitted by `scripts/train_expert.py`.
"""

from abc import abstractmethod
from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import FeatureLayout, Scorer
from renao.bots.network import UNIT, Vector
from renao.core.machine import Machine
from renao.core.words import Move

SURE: Final = 10_000  # win chances are in hundredths of a percent
EFFORT: Final = 3_000  # playouts for one decision


class Policy:
    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ()

    @abstractmethod
    def layout(self) -> FeatureLayout:
        """Every feature that `move` and `offer_winners` note."""

    @abstractmethod
    def move(self, world: Machine, seat: i64, scorer: Scorer) -> Move:
        """A legal move in its standard spelling. In a search, the unseen cards are guesses."""

    @abstractmethod
    def is_between_turns(self, world: Machine) -> bool:
        """Whether a turn or round is about to begin, so that the position can be valued."""

    @abstractmethod
    def offer_winners(self, world: Machine, scorer: Scorer) -> None:
        """Offer each seat in order, as the winner. This may look at every hand."""

    @abstractmethod
    def horizon(self, world: Machine) -> i64:
        """At which turn's start from now a playout stops."""

    def effort(self) -> i64:
        """The most playouts for one of `expert`'s own moves, unless it is given another effort."""
        return EFFORT

    def modelled_thirds(self) -> i64:
        """How many times in three another seat follows the opponent model, and not the policy."""
        return 2

    def needs_no_search(self, world: Machine) -> bool:
        """Whether the head of `Heuristic.shortlist` is as good as any search would find."""
        return False


def finish_turn(policy: Policy, world: Machine, scorers: list[Scorer]) -> None:
    while world.waiting and not policy.is_between_turns(world):
        play_on(policy, world, scorers)


def play_on(policy: Policy, world: Machine, scorers: list[Scorer]) -> None:
    """There is a scorer for each seat."""
    seat = world.to_move()
    world.apply(seat, policy.move(world, seat, scorers[seat]))


def _decay() -> list[i64]:
    """By how much less than the favourite a seat weighs, its odds: exp(-x), in whole numbers."""
    odds: list[i64] = [1 << 24]
    while odds[-1]:
        odds.append(odds[-1] * (2 * UNIT - 1) // (2 * UNIT + 1))
    return odds


_ODDS: Final = _decay()


@final
class _Seats(Scorer):
    def __init__(self, weights: list[Vector], world: Machine) -> None:
        super().__init__(weights, world.chance, 0)
        self.offered: list[i64] = []

    def offer(self, option: i64) -> None:
        self.offered.append(self.weigh())


def win_chances(policy: Policy, weights: list[Vector], world: Machine) -> list[i64]:
    """By seat, in a game that is between turns or over. A shared win is split."""
    if not world.waiting:
        winners = world.leaders()
        return [SURE // len(winners) if seat in winners else 0 for seat in range(world.players)]
    seats = _Seats(weights, world)
    policy.offer_winners(world, seats)
    favourite = max(seats.offered)
    total: i64 = 0
    for weight in seats.offered:
        total += _odds(favourite - weight)
    return [SURE * _odds(favourite - weight) // total for weight in seats.offered]


def _odds(behind: i64) -> i64:
    return _ODDS[behind] if behind < len(_ODDS) else 0

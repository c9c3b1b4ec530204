"""The named opponents. In each game, a character is a level of skill and a habit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from renao.bots import Bot
from renao.bots.heuristic import Heuristic
from renao.bots.levels import Level
from renao.core import moves
from renao.core.machine import Machine
from renao.core.view import View
from renao.core.words import Move

# How much a seat likes a move, on a board that was dealt from its view. The most liked is made.
Habit = Callable[[Any, int, Move], int]

_NEVER_LOOK_AHEAD = ("random", "easy")


@dataclass(frozen=True)
class Style:
    level: str
    habit: Habit | None = None
    effort: int | None = None  # for `expert`


# From the weakest. A game gives each a style of its own, or else leaves them these.
PLAIN_STYLES: Mapping[str, Style] = {
    "mango": Style("random"),
    "taro": Style("easy"),
    "lychee": Style("easy"),
    "mochi": Style("easy-plus"),
    "guava": Style("normal-minus"),
    "sesame": Style("normal"),
    "pomelo": Style("expert", effort=100),
}
CHAMPION = "pineapple"  # the last of them is `expert` itself


class Character(Level):
    """Plays as its level does, unless its habit likes another move of the shortlist better."""

    def __init__(
        self,
        heuristics: Mapping[str, Heuristic],
        seed: int | None,
        ways: Mapping[str, tuple[Style, Bot]],
    ) -> None:
        """`ways` has each game's style, with a bot of its level."""
        super().__init__(heuristics, seed)
        self._ways = ways

    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        style, level = self._ways[view.game]
        usual = moves.whole(world, seat, world.vocabulary().read(level.choose(view)))
        if (habit := style.habit) is None:
            return usual
        shortlist = self._heuristics[view.game].shortlist(world, seat, Move())
        liking = [habit(world, seat, move) for move in shortlist]
        most = max(liking)
        if habit(world, seat, usual) >= most:
            return usual
        liked = [move for move, each in zip(shortlist, liking, strict=True) if each == most]
        if len(liked) == 1 or style.level in _NEVER_LOOK_AHEAD:
            return liked[self._chance.below(len(liked))]
        return self._best_of(liked, view, world, seat)

    def _best_of(self, liked: list[Move], view: View, world: Machine, seat: int) -> Move:
        heuristic = self._heuristics[view.game]
        worlds = [view.determinize(self._chance) for _ in range(heuristic.worlds_per_heat(world))]
        return max(
            liked,
            key=lambda move: sum(heuristic.evaluate(w, seat, move, self._chance) for w in worlds),
        )

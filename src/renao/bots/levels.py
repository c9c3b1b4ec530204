"""The levels: views in, strings out. Uncompiled, so that bots pickle and can be subclassed."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from numbers import Integral
from time import monotonic

from renao.bots.intuition import SURE, Intuition
from renao.bots.judgement import Judgement, choose_carefully, choose_hastily
from renao.bots.menu import Layout
from renao.bots.search import Search
from renao.core import moves
from renao.core.chance import seeded
from renao.core.errors import BadSetup, IllegalMove, RenaoError
from renao.core.machine import Machine
from renao.core.messages import excerpt, message
from renao.core.view import View
from renao.core.words import Move

EFFORT = 1_500  # playouts for one of `expert`'s decisions
_MOST = 1_000_000_000


class Level(ABC):
    """Plays every game in `judgements`. It keeps nothing between moves but its source of chance."""

    def __init__(self, judgements: Mapping[str, Judgement], seed: int | None) -> None:
        self._judgements = judgements
        self._chance = seeded(seed, "bot")

    def choose(self, view: View) -> str:
        seat = _seat_waited_for(view)
        world = view.imagine(self._chance)
        return world.vocabulary().write(self._decide(view, world, seat))

    @abstractmethod
    def _decide(self, view: View, world: Machine, seat: int) -> Move: ...


class Random(Level):
    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        return moves.random_move(world, seat, self._chance)


class Easy(Level):
    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        return choose_hastily(self._judgements[view.game], world, seat, self._chance)


class Normal(Level):
    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        judgement = self._judgements[view.game]
        return choose_carefully(judgement, view.imagine, seat, Move(), self._chance)


@dataclass(frozen=True)
class Advice:
    move: str
    win_chance: float  # from 0 to 1, if everyone goes on by intuition
    playouts: int  # behind that figure; a move that was dropped early has few


class Expert(Level):
    """Thinks for `effort` playouts. With `seconds`, it settles for fewer when time is up."""

    def __init__(
        self,
        judgements: Mapping[str, Judgement],
        intuitions: Mapping[str, Intuition],
        seed: int | None,
        effort: int,
        seconds: float | None = None,
    ) -> None:
        super().__init__(judgements, seed)
        self._intuitions = intuitions
        self._effort = effort
        self._seconds = seconds

    def advise(self, view: View) -> list[Advice]:
        """The moves that it would consider, in its order of preference."""
        is_late, search = self._start_clock(), self._search(view, _seat_waited_for(view))
        field = search.candidates(self._judgements[view.game])
        write = view.imagine(seeded(0)).vocabulary().write
        return [
            Advice(write(each.move), each.win_chance() / SURE, each.playouts)
            for each in search.rank(field, self._effort, is_late)
        ]

    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        is_late, search = self._start_clock(), self._search(view, seat)
        field = search.candidates(self._judgements[view.game])
        return (search.rank(field, self._effort, is_late) if len(field) > 1 else field)[0].move

    def _search(self, view: View, seat: int) -> Search:
        intuition = self._intuitions[view.game]
        weights = _weights(view.game, intuition.layout())
        return Search(intuition, weights, view.imagine, seat, self._chance)

    def _start_clock(self) -> Callable[[], bool]:
        if self._seconds is None:
            return lambda: False
        deadline = monotonic() + self._seconds
        return lambda: monotonic() >= deadline


def check_effort(effort: object) -> int:
    if not isinstance(effort, bool) and isinstance(effort, Integral) and 0 < int(effort) <= _MOST:
        return int(effort)
    given = excerpt(effort)
    raise BadSetup(message("setup.option-range", name="effort", given=given, low=1, high=_MOST))


@cache
def _weights(game: str, layout: Layout) -> list[int]:
    file = resources.files("renao.bots") / game / "weights.json"
    fitted = json.loads(file.read_text(encoding="utf-8"))
    return [weight for trait in layout.traits for weight in fitted[trait.name]]


QUICK_LEVELS: Mapping[str, type[Level]] = {"random": Random, "easy": Easy, "normal": Normal}


def complete_move(judgement: Judgement, view: View, start: str) -> str:
    seat, chance = _seat_waited_for(view), seeded(0, "bot")
    if not isinstance(start, str):
        raise IllegalMove(message("move.not-text", given=excerpt(start)))
    world = view.imagine(chance)
    vocabulary = world.vocabulary()
    begun = moves.begin(world, seat, vocabulary.read(start))
    return vocabulary.write(choose_carefully(judgement, view.imagine, seat, begun, chance))


def _seat_waited_for(view: View) -> int:
    if view.seat is None or view.seat not in view.waiting:
        raise RenaoError(message("bot.not-waited-for"))
    return view.seat

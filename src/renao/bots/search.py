"""`expert`'s search: play each candidate on in the same imagined worlds, and halve the field."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from renao.bots.fate import Fate, fork
from renao.bots.intuition import SURE, Intuition, play_on, play_to_rest, win_chances
from renao.bots.judgement import Judgement
from renao.bots.menu import Menu
from renao.bots.units import UNIT, Units
from renao.core.chance import Chance
from renao.core.machine import Machine
from renao.core.words import Move

_HUNCHES: Final = 40  # moves drawn from intuition, to find the candidates
_HUNCH_WHIM: Final = 6 * UNIT
_TRIALS_PER_WORLD: Final = 3  # imagining a world costs more than a playout
_HEAD_START: Final = SURE // _HUNCHES  # for each hunch, so one won playout for all of them
_WIDTH: Final = 12  # candidates


@final
class Candidate:
    def __init__(self, move: Move) -> None:
        self.move = move
        self.hunches: i64 = 0
        self.playouts: i64 = 0
        self.winnings: i64 = 0

    def win_chance(self) -> i64:
        """Out of `SURE`. There must have been a playout."""
        return self.winnings // self.playouts


def _doubt(candidate: Candidate) -> int:
    """Intuition gives a head start, which decides when playouts are few or cannot tell."""
    return -(candidate.winnings + _HEAD_START * candidate.hunches)


@final
class Search:
    """One decision. `imagine` deals a world from the seat's view, which is all that it knows."""

    def __init__(
        self,
        intuition: Intuition,
        weights: list[Units],
        imagine: Callable[[Chance], Machine],
        seat: i64,
        chance: Chance,
    ) -> None:
        self._intuition = intuition
        self._weights = weights
        self._imagine = imagine
        self._seat = seat
        self._chance = chance
        self._world = imagine(chance)
        self._fate = Fate(self._world)
        self._trials: i64 = 0

    def candidates(self, judgement: Judgement) -> list[Candidate]:
        """What intuition comes up with, most often first, and then `normal`'s shortlist."""
        world, seat = self._world, self._seat
        shortlist = judgement.shortlist(world, seat, Move())
        if self._intuition.is_plain(world):
            return [Candidate(shortlist[0])]
        found: dict[int, Candidate] = {}
        for hunch in range(_HUNCHES):
            menu = Menu(self._weights, self._chance, _HUNCH_WHIM * hunch // _HUNCHES)
            move = self._intuition.move(world, seat, menu)
            found.setdefault(move.packed, Candidate(move)).hunches += 1
        for move in shortlist:
            found.setdefault(move.packed, Candidate(move))
        return sorted(found.values(), key=_doubt)[:_WIDTH]

    def rank(
        self, field: list[Candidate], effort: i64, is_late: Callable[[], bool]
    ) -> list[Candidate]:
        """Best first, after about `effort` playouts, and one each at least however late it is."""
        heats: i64 = max(1, (len(field) - 1).bit_length())
        dropped: list[Candidate] = []
        for _ in range(heats):
            for _ in range(max(1, effort // (heats * len(field)))):
                if self._trials and is_late():
                    break
                self._try_each(field)
            field = sorted(field, key=_doubt)
            half = (len(field) + 1) // 2
            field, dropped = field[:half], field[half:] + dropped
        return field + dropped

    def _try_each(self, field: list[Candidate]) -> None:
        """Every move meets the same luck, so that fewer playouts can tell them apart."""
        self._trials += 1
        if self._trials % _TRIALS_PER_WORLD == 0:
            self._world = self._imagine(self._chance)
        luck = fork(self._chance)
        for candidate in field:
            candidate.winnings += self._play_out(candidate.move, luck)
            candidate.playouts += 1

    def trial(self, options: list[Move]) -> list[i64]:
        """Each move's win chance in one new world."""
        self._world, luck = self._imagine(self._chance), fork(self._chance)
        return [self._play_out(move, luck) for move in options]

    def _play_out(self, move: Move, luck: Chance) -> i64:
        world = self._fate.replay(self._world, luck)
        world.apply(self._seat, move)
        return _look_ahead(self._intuition, self._weights, world, self._chance)[self._seat]


def forecast(
    intuition: Intuition, weights: list[Units], world: Machine, playouts: i64, chance: Chance
) -> list[i64]:
    """Each seat's win chance in this one world."""
    totals: list[i64] = [0] * int(world.players)
    for _ in range(playouts):
        for seat, won in enumerate(_look_ahead(intuition, weights, world.copy(chance), chance)):
            totals[seat] += won
    return [total // playouts for total in totals]


def _look_ahead(
    intuition: Intuition, weights: list[Units], world: Machine, chance: Chance
) -> list[i64]:
    menu = Menu(weights, chance, 0)
    play_to_rest(intuition, world, menu)
    rests = intuition.horizon(world)
    while rests > 1 and world.waiting:
        play_on(intuition, world, menu)
        play_to_rest(intuition, world, menu)
        rests -= 1
    return win_chances(intuition, weights, world)

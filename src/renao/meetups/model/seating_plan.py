"""Dividing people among tables, and choosing who starts."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from random import Random

_SWAPS_TRIED = 20_000  # at most; a tenth of a second's work, for which the server's games wait
_FRESH_STARTS = 60

Meetings = defaultdict[int, Counter[int]]  # how often each person has played each other


def table_sizes(people: int, size: int, allowed: range) -> list[int]:
    """As even as can be, and no larger than `size` unless that would call for a bot."""
    tables = math.ceil(people / size)
    while tables > 1 and people // tables < allowed[0] and people <= (tables - 1) * allowed[-1]:
        tables -= 1
    return [(people + later) // tables for later in reversed(range(tables))]


def meetings_in(games: Iterable[Sequence[int]]) -> Meetings:
    met: Meetings = defaultdict(Counter)
    for seats in games:
        for person in seats:
            met[person].update(other for other in seats if other != person)
    return met


def in_order(people: list[int], sizes: list[int]) -> list[list[int]]:
    return [people[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def arrange(people: list[int], sizes: list[int], met: Meetings, rng: Random) -> list[list[int]]:
    """At random, with as few repeat opponents as a local search finds."""
    search, plans = _Search(met, rng), []
    for _ in range(_FRESH_STARTS):
        tables = in_order(rng.sample(people, len(people)), sizes)
        plans.append((repeats := search.improve(tables), tables))
        if search.tries_left <= 0 or not repeats:
            break
    return min(plans)[-1]


class _Search:
    def __init__(self, met: Meetings, rng: Random) -> None:
        self.tries_left = _SWAPS_TRIED
        self._met = met
        self._rng = rng

    def improve(self, tables: list[list[int]]) -> int:
        """Swap people while that helps. Returns how many repeats are left."""
        places = [(table, seat) for table, each in enumerate(tables) for seat in range(len(each))]
        while self.tries_left > 0:
            self._rng.shuffle(places)
            if not sum(self._swap_away(tables, place, places) for place in places):
                break
        return sum(self._repeats(person, table) for table in tables for person in table) // 2

    def _swap_away(
        self, tables: list[list[int]], place: tuple[int, int], places: list[tuple[int, int]]
    ) -> bool:
        """With the first person whom it helps to change places with."""
        number, seat = place
        here, person = tables[number], tables[number][seat]
        if self.tries_left <= 0 or not (repeats := self._repeats(person, here)):
            return False
        for other_number, other_seat in places:
            there, other = tables[other_number], tables[other_number][other_seat]
            if there is here:
                continue
            self.tries_left -= 1
            after = self._repeats(person, there) + self._repeats(other, here)
            if after - 2 * self._met[person][other] < repeats + self._repeats(other, there):
                here[seat], there[other_seat] = other, person
                return True
        return False

    def _repeats(self, person: int, table: list[int]) -> int:
        met = self._met[person]
        return sum(met.get(other, 0) for other in table)


def playing_order(people: list[int], games: Sequence[Sequence[int]], rng: Random) -> list[int]:
    """Whoever has started least often starts, and those who have sat late come early."""

    def advantage(person: int) -> tuple[float, ...]:
        played = [seats for seats in games if person in seats]
        starts = sum(seats[0] == person for seats in played)
        return starts, sum((len(seats) - 1) / 2 - seats.index(person) for seats in played)

    return sorted(rng.sample(people, len(people)), key=advantage)

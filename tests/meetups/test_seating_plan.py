from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest

from renao.meetups.model.seating_plan import arrange, meetings_in, playing_order, table_sizes
from renao.registry import GAMES


def night(people, rounds, seed):
    rng, games = Random(seed), []
    sizes = table_sizes(people, 4, range(2, 7))
    for _ in range(rounds):
        tables = arrange([*range(people)], sizes, meetings_in(games), rng)
        assert (sorted(chain(*tables)), [*map(len, tables)]) == ([*range(people)], sizes)
        games += [playing_order(table, games, rng) for table in tables]
    return games


def repeats(games):
    pairs = [pair for seats in games for pair in combinations(sorted(seats), 2)]
    return len(pairs) - len(set(pairs))


@pytest.mark.parametrize("allowed", [game.players for game in GAMES.values()], ids=str)
def test_tables_are_even_and_need_a_bot_only_if_everyone_together_does(allowed):
    for size in allowed:
        for people in range(1, 151):
            sizes = table_sizes(people, size, allowed)
            assert sum(sizes) == people
            assert max(sizes) - min(sizes) <= 1
            assert min(people, allowed[0]) <= min(sizes) <= max(sizes) <= allowed[-1]
            assert max(sizes) <= size or people // (len(sizes) + 1) < allowed[0]


@pytest.mark.parametrize(
    ("people", "size", "sizes"), [(14, 4, [4, 4, 3, 3]), (7, 6, [4, 3]), (7, 2, [3, 2, 2])]
)
def test_sizes(people, size, sizes):
    assert table_sizes(people, size, range(2, 7)) == sizes


@pytest.mark.parametrize(("people", "rounds"), [(14, 3), (28, 4), (120, 5)])
def test_nobody_meets_twice_where_there_is_room(people, rounds):
    assert [repeats(night(people, rounds, seed)) for seed in range(5)] == [0] * 5


def test_where_there_is_none_the_repeats_are_as_few_as_can_be():
    assert repeats(night(8, 2, 0)) == 4


@pytest.mark.parametrize("seed", range(5))
def test_the_first_seat_is_shared_out(seed):
    starts = Counter()
    for seats in night(28, 3, seed):
        assert starts[seats[0]] == min(starts[person] for person in seats)
        starts[seats[0]] += 1
    assert sorted(seats[0] for seats in night(4, 4, seed)) == [0, 1, 2, 3]

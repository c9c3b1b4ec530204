"""When the search may stop trying a move."""

import random

from renao.bots.policy import SURE
from renao.bots.racing import Race


def raced(trials, lead, *, spread, seed=0):
    """Both moves meet the same great luck, and the first does better by `lead`, on average."""
    race, rng = Race(2), random.Random(seed)
    for _ in range(trials):
        luck = rng.randrange(SURE)
        race.add([0, 1], [luck + round(rng.gauss(lead, spread)), luck])
    return race


def test_a_steady_lead_settles_it_whatever_the_luck_that_both_meet():
    race = raced(24, SURE // 20, spread=SURE // 100)
    assert not race.may_beat(1, 0)
    assert race.may_beat(0, 1)


def test_a_move_that_is_really_a_point_better_is_hardly_ever_dropped():
    dropped = [
        not raced(96, SURE // 100, spread=SURE // 5, seed=seed).may_beat(0, 1)
        for seed in range(200)
    ]
    assert sum(dropped) <= 2


def test_like_results_settle_it_only_when_there_are_many():
    assert raced(24, 0, spread=0).may_beat(1, 0)
    assert not raced(120, 0, spread=0).may_beat(1, 0)

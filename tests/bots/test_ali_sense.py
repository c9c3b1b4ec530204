"""Positions in Ali's Party where the sensible move is plain."""

from dataclasses import replace

import pytest

import renao
from renao.core.hidden import Hidden
from renao.games.ali.present.view import SupplyView
from renao.registry import complete_move


def supply(own, size, neighbour=""):
    hands = [Hidden(size, []) for _ in range(5)]
    hands[0], hands[1] = Hidden(size, own.split()), Hidden(size, neighbour.split())
    return SupplyView(Hidden(10, []), [], hands)


def position(numbers, rules, played, market, kept="", neighbour="", **fields):
    """Seat 0's view of a game for five. By default it has the last card of the round to play."""
    return replace(
        renao.new_game("ali", 5, seed=0).view(0),
        numbers=supply(numbers, 4, neighbour),
        rules=supply(rules, 3),
        played=[cards.split() for cards in played],
        market=market.split(),
        kept=[kept.split(), [], [], [], []],
        **{"round": 2, "lap": 2, **fields},
    )


def choice(view):
    return renao.bot("normal", 1).choose(view)


OTHERS = ["red-2 support", "red-5 support", "blue-3 support", "green-4 support"]


@pytest.mark.parametrize(
    ("rule", "card"), [("unique", "purple-7"), ("highest", "red-9"), ("bet", "blue-1")]
)
def test_it_plays_the_number_that_keeps_its_rule(rule, card):
    others = ["red-2 unique", "red-8 unique", "blue-2 unique", "green-8 unique"]
    view = position("blue-1 green-4 purple-7 red-9", "bet bet bet", [rule, *others], "yellow-5")
    assert choice(view) == f"play {card} take yellow-5"


@pytest.mark.parametrize("rule", ["bet", "unique"])
def test_of_two_rules_that_hold_it_plays_the_one_that_makes_a_set(rule):
    numbers, played = "blue-1 blue-2 blue-4 blue-5", ["purple-1", *OTHERS]
    view = position(numbers, "bet most unique", played, "most", kept=f"{rule} {rule}")
    assert choice(view) == f"play {rule} take most"


def test_it_takes_the_rule_card_that_it_lacks_for_all_five():
    numbers, played = "blue-1 blue-2 blue-4 blue-5", ["purple-1", *OTHERS]
    view = position(numbers, "bet bet bet", played, "highest most", kept="bet most support unique")
    assert complete_move(view, "play bet") == "play bet take highest"


@pytest.mark.parametrize(("colour", "card"), [("purple", "yellow-9"), ("yellow", "purple-9")])
def test_it_steers_clear_of_what_the_last_player_is_known_to_hold(colour, card):
    known = " ".join(f"{colour}-{number}" for number in (1, 6, 7, 8))
    view = position(
        "purple-9 red-3 red-4 yellow-9",
        "bet bet bet",
        ["unique", "bet", *OTHERS[1:]],
        "green-1 green-2",
        neighbour=known,
        round=3,
    )
    assert choice(view).startswith(f"play {card} ")

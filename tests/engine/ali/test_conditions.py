"""The five conditions, the score, the tie-breaks and the four options."""

import pytest

from tests.engine.positions import party

RAINBOW = "red-1 yellow-2 green-3 blue-4 purple-5"  # satisfies `bet`, and not `most`


def keepers(numbers, rules, **options):
    """Who keeps their rule, given the table by seat. Numbers beyond the rules are dummies'."""
    numbers, rules = numbers.split(), rules.split()
    last, draws = len(rules) - 1, None
    played = [" ".join([number, *rules[seat : seat + 1]]) for seat, number in enumerate(numbers)]
    played[last] = numbers[last]
    if len(rules) == 3:
        spare = ["purple-7", "purple-8", "purple-9", "most", "most", "most"]
        draws = " ".join([played.pop(), *spare])
    state = party(
        players=len(rules),
        hand=rules[last],
        played=played,
        turn=last,
        lap=2,
        draws=draws,
        **options,
    )
    state.play(f"play {rules[last]}")
    return [seat for seat, kept in enumerate(state.view(None).kept) if kept]


def everyone(rule):
    return f"{rule} " * 5


def finished(*kept, **options):
    """A game whose last round adds nothing to what was kept."""
    played = ["red-1 most", "red-2 most", "green-3 most", "most", "blue-4 most"]
    state = party(
        hand="purple-5", played=played, kept=kept, turn=3, lap=2, round_number=10, **options
    )
    state.play("play purple-5")
    assert state.is_over
    return state


def test_most_needs_three_of_a_colour_and_yours_need_not_be_one():
    assert keepers("red-1 red-2 red-3 blue-4 green-5", everyone("most")) == [0, 1, 2, 3, 4]


def test_most_is_met_by_three_of_a_number_too():
    assert keepers("red-1 blue-1 green-1 blue-4 green-5", everyone("most")) == [0, 1, 2, 3, 4]


def test_pairs_are_not_enough_for_most():
    assert keepers("red-1 red-2 blue-1 blue-2 green-5", everyone("most")) == []


def test_unique_needs_both_colour_and_number_to_be_unshared():
    assert keepers("red-1 red-2 blue-3 green-3 purple-5", everyone("unique")) == [4]


def test_highest_is_the_top_of_the_most_played_colour_whatever_is_higher():
    assert keepers("red-1 red-2 blue-9 green-8 purple-7", everyone("highest")) == [1]


def test_tied_colours_are_judged_together():
    assert keepers("red-1 red-7 blue-2 blue-6 green-9", everyone("highest")) == [1]


def test_five_different_colours_are_a_five_way_tie():
    assert keepers(RAINBOW, everyone("highest")) == [4]


def test_highest_must_be_strictly_higher_than_the_other_tied_colours():
    assert keepers("red-1 red-7 blue-2 blue-7 green-9", everyone("highest")) == []


def test_with_highest_ties_each_the_top_of_every_tied_colour_succeeds():
    table = "red-1 red-7 blue-2 blue-6 green-9"
    assert keepers(table, everyone("highest"), highest_ties="each") == [1, 3]
    assert keepers(RAINBOW, everyone("highest"), highest_ties="each") == [0, 1, 2, 3, 4]


def test_bet_needs_a_total_of_23_or_less():
    assert keepers("red-9 red-8 red-1 red-2 red-3", everyone("bet")) == [0, 1, 2, 3, 4]
    assert keepers("red-9 red-8 red-1 red-2 red-4", everyone("bet")) == []


@pytest.mark.parametrize(("limit", "kept"), [(14, 0), (15, 5)])
def test_bet_limit_moves_the_limit(limit, kept):
    assert len(keepers(RAINBOW, everyone("bet"), bet_limit=limit)) == kept


def test_the_dummies_numbers_are_on_the_table():
    assert keepers("red-1 blue-2 green-3 red-9 red-8", "most unique bet") == [0, 1, 2]
    assert keepers("red-1 blue-2 green-4 red-9 blue-8", "most unique bet") == []


def test_support_follows_the_player_before_you():
    assert keepers(RAINBOW, "bet support most support bet") == [0, 1, 4]


def test_with_support_next_it_follows_the_player_after_you():
    assert keepers(RAINBOW, "bet support most support bet", support="next") == [0, 3, 4]


def test_support_wraps_round_past_the_dummies():
    assert keepers(RAINBOW, "support most bet") == [0, 2]
    assert keepers(RAINBOW, "bet most most support", support="next") == [0, 3]


def test_supporting_a_supporter_follows_the_chain():
    assert keepers(RAINBOW, "support most bet support support") == [0, 2, 3, 4]
    assert keepers(RAINBOW, "support bet most support support") == [1]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_if_every_real_player_supports_all_fail(players):
    assert keepers(RAINBOW, "support " * players) == []


@pytest.mark.parametrize(
    ("kept", "points"),
    [
        ("bet bet most", 3),
        ("bet bet bet", 5),
        ("bet bet bet unique unique unique unique", 11),
        ("support support support", 3),
        ("bet " * 6, 8),
        ("support most unique highest", 4),
        ("support most unique highest bet", 7),
        ("support most unique highest bet " * 2, 12),
    ],
)
def test_a_point_a_card_and_two_once_for_each_set_but_support_and_for_all_five(kept, points):
    assert finished(kept).scores()[0] == points


@pytest.mark.parametrize(
    ("kept", "points"), [("bet " * 5, 7), ("bet " * 6, 10), ("support " * 6, 6)]
)
def test_with_set_bonus_per_three_every_full_three_scores(kept, points):
    assert finished(kept, set_bonus="per_three").scores()[0] == points


def test_the_highest_score_wins_before_any_tie_break():
    assert finished("support support", "bet bet unique").winners() == [1]


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ("most most", "support bet"),
        ("unique unique", "most bet"),
        ("highest highest", "unique bet"),
        ("bet bet", "highest bet"),
    ],
)
def test_ties_go_to_support_then_most_unique_and_highest(loser, winner):
    assert finished(loser, winner).winners() == [1]


def test_runners_up_stand_in_the_order_of_the_tie_break():
    assert finished("bet", "most", "bet bet", "support").view(None).standings == [2, 3, 1, 0, 4]


def test_players_still_tied_share_the_win():
    assert finished("bet most", "bet", "bet most").winners() == [0, 2]

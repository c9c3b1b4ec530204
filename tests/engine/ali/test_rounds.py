"""Set-up, the market, the two laps, duplicates, dummies and empty decks."""

from collections import Counter

import pytest

import renao
from tests.engine.games import contents, positions_of, seeded_record
from tests.engine.positions import cards, hand_of, party, play

FOUR_HAVE_PLAYED = ["red-1 bet", "red-2 most", "red-3 unique", "red-4 highest", "support"]


def drawn_for_dummies(state):
    events = [event for event in state.events(None) if event.kind == "dummy"]
    return [(flow.target, *flow.cards) for event in events for flow in event.flows]


def test_there_are_45_number_cards_and_12_of_each_rule():
    box = Counter(card for pile in contents(renao.new_game("ali")).values() for card in pile)
    colours = ["red", "yellow", "green", "blue", "purple"]
    numbers = [f"{colour}-{number}" for colour in colours for number in range(1, 10)]
    assert box == Counter(numbers + ["support", "most", "unique", "highest", "bet"] * 12)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_seat_draws_four_numbers_then_three_rules_and_then_comes_the_market(players):
    state = renao.new_game("ali", players, seed=1)
    draws = state.record()["draws"]
    types = "".join("N" if "-" in card else "R" for card in draws)
    assert types == "NNNNRRR" * players + "N" * players + "R" * players
    for seat in range(players):
        assert hand_of(state, seat) == Counter(draws[7 * seat : 7 * seat + 7])
    assert Counter(state.view(None).market) == Counter(draws[7 * players :])


@pytest.mark.parametrize(("players", "rounds"), [(3, 12), (4, 12), (5, 10)])
def test_each_round_has_two_laps_and_the_next_seat_starts_the_next(players, rounds):
    seats = [state.to_move for state in positions_of(seeded_record("ali", players, 0))]
    expected = [(first + step) % players for first in range(rounds) for step in range(2 * players)]
    assert seats == [*expected, None]


def test_the_first_lap_plays_either_type_and_takes_the_same_type():
    state = party(hand="red-1 bet", market="blue-2 most most")
    assert state.legal_moves() == ["play red-1 take blue-2", "play bet take most"]


def test_the_market_is_not_refilled_during_the_round():
    state = play(party(hand="red-1 bet", market="blue-2 most"), "play red-1 take blue-2")
    assert (state.view(None).market, hand_of(state, 0)) == (["most"], cards("blue-2 bet"))


@pytest.mark.parametrize(
    ("first", "second"), [("red-9", "play bet take most"), ("unique", "play red-1 take blue-2")]
)
def test_the_second_lap_plays_the_other_type(first, second):
    state = party(hand="red-1 bet", market="blue-2 most", played=[first], lap=2)
    assert state.legal_moves() == [second]


def test_a_rule_already_on_the_table_may_not_be_played():
    state = party(hand="bet most", market="bet", played=["bet"], turn=1)
    assert state.legal_moves() == ["play most take bet"]


def test_the_dummys_rule_counts_as_on_the_table():
    played = ["red-1", "red-2", "red-3", "red-4 bet"]
    state = party(players=3, hand="bet most", market="bet", played=played, lap=2)
    assert state.legal_moves() == ["play most take bet"]


@pytest.mark.parametrize(("lap", "own"), [(1, ""), (2, "red-9")])
def test_a_hand_of_only_duplicates_may_play_any_in_either_lap_and_is_shown(lap, own):
    played = ["bet", "most", own]
    state = party(hand="bet bet most red-1", market="unique red-2", played=played, turn=2, lap=lap)
    assert {"play bet take unique", "play most take unique"} <= set(state.legal_moves())
    view = play(state, "play most take unique").view(None)
    assert view.rules.hands[2].known == ["bet", "bet", "unique"]
    assert view.numbers.hands[2].known == []


def test_a_hand_of_only_duplicates_is_not_shown_for_playing_a_number():
    state = party(hand="bet red-1", market="most red-2", played=["bet"], turn=1)
    assert play(state, "play red-1 take red-2").view(None).rules.hands[1].known == []


@pytest.mark.parametrize(
    ("hand", "own", "warned"),
    [
        ("bet bet most red-1", "", ["bet", "most"]),
        ("bet unique red-1", "", []),
        ("bet most red-1", "red-3", []),  # no number would do
    ],
)
def test_only_the_mover_is_warned_of_a_duplicate_and_only_if_a_number_would_do(hand, own, warned):
    state = party(hand=hand, played=["bet", "most", own], turn=2, lap=2 if own else 1)
    reveals = [state.view(seat).guide().reveals for seat in (2, 3, None)]
    assert reveals == [warned, [], []]


def test_five_players_have_no_dummy():
    assert drawn_for_dummies(renao.replay(seeded_record("ali", 5, 0))) == []


def test_with_four_players_a_dummy_draws_a_number_between_the_laps():
    state = party(players=4, hand="red-1", turn=3, draws="blue-5")
    assert drawn_for_dummies(play(state, "play red-1")) == [("played:4", "blue-5")]


def test_with_three_players_a_dummy_draws_a_number_and_a_rule_which_may_be_a_duplicate():
    state = party(players=3, hand="red-1", played=["bet"], turn=2, draws="blue-5 bet")
    assert play(state, "play red-1").view(None).played[3] == ["blue-5", "bet"]


def test_with_three_players_the_second_dummy_draws_last_and_no_dummy_scores():
    played = ["red-1 most", "blue-2 unique", "support", "red-4 bet"]
    state = party(players=3, hand="green-3", played=played, turn=2, lap=2)
    state.play("play green-3")
    [(place, _)] = drawn_for_dummies(state)
    assert place == "played:4"
    assert len(state.scores()) == 3
    assert "bet" in state.view(None).rules.discards


def test_all_played_cards_but_the_kept_rules_go_to_public_discard_piles():
    state = play(party(hand="red-5", played=FOUR_HAVE_PLAYED, turn=4, lap=2), "play red-5")
    view = state.view(None)
    assert view.kept == [["bet"], ["most"], [], [], []]
    assert view.numbers.discards == ["red-1", "red-2", "red-3", "red-4", "red-5"]
    assert view.rules.discards == ["support", "unique", "highest"]
    assert not any(view.played)


def test_a_deck_that_is_just_emptied_is_not_reshuffled_yet():
    deck = "blue-1 blue-2 blue-3 blue-4 blue-5"
    state = party(hand="red-5", played=FOUR_HAVE_PLAYED, turn=4, lap=2, number_deck=deck)
    numbers = play(state, "play red-5").view(None).numbers
    assert (numbers.deck.size, len(numbers.discards)) == (0, 40)


def test_the_discards_become_the_deck_when_a_card_must_be_drawn():
    state = party(hand="red-5", played=FOUR_HAVE_PLAYED, turn=4, lap=2, number_deck="blue-1")
    view = play(state, "play red-5").view(None)
    assert "blue-1" in view.market
    assert (len(view.market), view.numbers.deck.size, view.numbers.discards) == (10, 40, [])


def test_with_deck_and_discards_empty_the_market_is_left_short():
    kept = [f"{rule} " * 11 for rule in ("bet", "most", "unique", "highest", "support")]
    state = party(hand="red-5", played=FOUR_HAVE_PLAYED, kept=kept, turn=4, lap=2)
    market = play(state, "play red-5").view(None).market
    assert market[5:] == ["support", "unique", "highest"]


def test_a_player_who_finds_no_card_to_take_just_plays():
    state = party(hand="red-1 bet", market="blue-2")
    assert state.legal_moves() == ["play red-1 take blue-2", "play bet"]

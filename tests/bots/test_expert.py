"""`expert`'s search, its limits, and the weights behind it."""

import itertools
from collections import Counter

import pytest

import renao
from renao import registry
from renao.bots import expert
from renao.bots.features import FeatureLayout, Scorer
from renao.bots.network import HIDDEN, Vector
from renao.bots.opponent_model import Networks
from renao.bots.policy import SURE, play_on, win_chances
from renao.bots.search import Candidate, Search
from renao.bots.weights import StaleWeights, networks_for, pack, unpack
from renao.core import moves
from renao.core.chance import seeded
from renao.core.words import move_of
from tests.shared_suites import every_game_with_a_policy


def dealt(game, seed, players=4, **options):
    return renao.new_game(game, players, seed, **options).view(0).determinize(seeded(seed))


def last_decision(seed):
    """The last move of a game of Ali's Party: nothing is hidden that could change the result."""
    state, bot = renao.new_game("ali", 4, seed), renao.bot("random", seed)
    for _ in range(12 * 8 - 1):
        state.play(bot.choose(state.view(state.to_move)))
    return state


def shares_after_each_move(state):
    """The mover's share of the win, where the move is the game's last."""
    shares = {}
    for move in state.legal_moves():
        after = state.copy()
        after.play(move)
        shares[move] = (state.to_move in after.winners()) / len(after.winners())
    return shares


def layout_of(**sizes):
    layout = FeatureLayout()
    for name, size in sizes.items():
        layout.feature(name, size)
    return layout


def packed(**directs):
    return pack({name: [[n] + [0] * HIDDEN for n in each] for name, each in directs.items()})


def test_each_feature_gets_the_weights_stored_under_its_name():
    weights = unpack(packed(hand=[1, 2], deck=[3]), layout_of(deck=1, hand=2))
    assert [each.output() for each in weights] == [3, 1, 2]


@pytest.mark.parametrize(
    ("sizes", "named"),
    [
        ({"hand": 2, "row": 1}, "'deck', 'row'"),
        ({"hand": 1, "deck": 2}, "'deck', 'hand'"),
        ({"hand": 2}, "'deck'"),
        ({"hand": 2, "deck": 1, "row": 1}, "'row'"),
    ],
)
def test_weights_for_other_features_are_refused_by_name(sizes, named):
    with pytest.raises(StaleWeights, match=f"train it again: .{named}.$"):
        unpack(packed(hand=[1, 2], deck=[3]), layout_of(**sizes))


def test_an_index_out_of_range_takes_the_nearest_weight_of_its_own_feature():
    layout = FeatureLayout()
    layout.feature("before", 3)
    feature = layout.feature("table", 2, 3, 4)
    assert [feature.cell(-1, -5, -1), feature.cell(1, 1, 1), feature.cell(9, 9, 9)] == [3, 20, 26]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("dintao", 2, {}), ("dintao", 6, {"achievements": True}), ("ali", 3, {}), ("ali", 5, {})],
)
def test_the_policy_plays_legally_and_its_win_chances_add_up(game, players, options):
    policy = registry.GAMES[game].policy
    weights = networks_for(policy).own
    for seed in range(3):
        world, scorer = dealt(game, seed, players, **options), Scorer(weights, seeded(seed), 2000)
        while world.waiting:
            if policy.is_between_turns(world):
                total = sum(win_chances(policy, weights, world))
                assert SURE - players < total <= SURE
            seat = world.to_move()
            move = policy.move(world, seat, scorer)
            world.apply(seat, moves.whole(world, seat, move.words()))


@every_game_with_a_policy
def test_the_fitted_weights_beat_no_weights(game):
    policy, wins = registry.GAMES[game].policy, 0
    weights = networks_for(policy).own
    nothing = [Vector()] * len(weights)
    for seed in range(20):
        world = dealt(game, seed)
        taught, blank = Scorer(weights, seeded(seed), 0), Scorer(nothing, seeded(seed), 99)
        scorers = [taught if seat == seed % 4 else blank for seat in range(4)]
        while world.waiting:
            play_on(policy, world, scorers)
        wins += seed % 4 in world.leaders()
    assert wins >= 12


def test_the_opponent_model_foresees_normals_cards_better_than_experts_own_policy():
    policy, agreed = registry.GAMES["ali"].policy, Counter()
    networks = networks_for(policy)
    for seed in range(1_000_000, 1_000_002):
        state, bot = renao.new_game("ali", 4, seed), renao.bot("normal", seed)
        while (seat := state.to_move) is not None:
            move = bot.choose(state.view(seat))
            for name in ("own", "opponent_model"):
                scorer = Scorer(getattr(networks, name), seeded(0), 0)
                guess = state.machine.vocabulary().write(policy.move(state.machine, seat, scorer))
                agreed[name] += guess.split()[1] == move.split()[1]
            state.play(move)
    assert agreed["opponent_model"] > max(agreed["own"], 96)  # of 192


@pytest.mark.parametrize("thirds", [1, 2])
def test_so_many_seats_in_three_follow_the_opponent_model_where_there_is_one(thirds):
    own, model, chance = [Vector()], [Vector()], seeded(0)
    scorer = Scorer(own, chance, 0)
    seated = Networks(own, model, thirds).scorers(scorer, 3000, chance)
    assert sum(each.weights is model for each in seated) == pytest.approx(1000 * thirds, abs=80)
    assert Networks(own, None, thirds).scorers(scorer, 4, chance) == [scorer] * 4


def test_a_move_weighed_twice_meets_the_same_opponents():
    view = renao.new_game("ali", 4, seed=2).view(0)
    rows = registry.make_expert(1).weigh(view, [view.legal_moves()[0]] * 2, 6)
    assert all(first == second for first, second in rows)
    assert len({first for first, _ in rows}) > 1


def test_the_last_move_of_a_game_has_exact_win_chances_and_a_win_is_taken():
    choices_that_matter = 0
    for seed in range(25):
        state = last_decision(seed)
        shares = shares_after_each_move(state)
        advised = renao.bot("expert", seed, effort=60).advise(state.view(state.to_move))
        for advice in advised:
            assert advice.win_chance == pytest.approx(shares[advice.move], abs=1e-3)
        found = [shares[advice.move] for advice in advised]
        assert found[0] == max(found)
        choices_that_matter += len(set(found)) > 1
    assert choices_that_matter > 0


def test_weighing_and_forecasting_the_last_move_are_exact_too():
    for seed in range(10):
        state, bot = last_decision(seed), registry.make_expert(seed)
        seat, options, endings = state.to_move, state.legal_moves(), []
        for move in options:
            endings.append(state.copy())
            endings[-1].play(move)
        shares = [(seat in end.winners()) / len(end.winners()) for end in endings]
        assert bot.weigh(state.view(seat), options, 2) == [pytest.approx(shares, abs=1e-3)] * 2
        assert bot.forecast(state, 3)[seat] in [pytest.approx(each, abs=1e-3) for each in shares]


@every_game_with_a_policy
def test_advice_is_for_distinct_legal_moves_within_the_effort(game):
    view = renao.new_game(game, 4, seed=2).view(0)
    advice = renao.bot("expert", 1, effort=100).advise(view)
    named = [each.move for each in advice]
    assert len(named) == len(set(named)) > 1
    assert set(named) <= set(view.legal_moves())
    assert 70 <= sum(each.playouts for each in advice) <= 100


@every_game_with_a_policy
def test_the_search_stops_when_time_is_up(game, monkeypatch):
    monkeypatch.setattr(expert, "monotonic", itertools.count().__next__)  # a second a look
    bot = registry.make_bot("expert", 1, effort=10**9, seconds=3)
    advice = bot.advise(renao.new_game(game, 4, seed=2).view(0))
    assert {each.playouts for each in advice} == {3}


def test_a_win_is_taken_without_spending_the_whole_effort():
    choices_that_matter = 0
    for seed in range(25):
        state = last_decision(seed)
        shares = shares_after_each_move(state)
        chosen = renao.bot("expert", seed, effort=10**9).choose(state.view(state.to_move))
        assert shares[chosen] == max(shares.values())
        choices_that_matter += len(set(shares.values())) > 1
    assert choices_that_matter > 0


def test_a_thorough_search_finds_a_win_that_was_not_among_its_candidates():
    policy, rescued = registry.GAMES["ali"].policy, 0
    for seed in range(25):
        state = last_decision(seed)
        seat, shares = state.to_move, shares_after_each_move(state)
        words, worst = state.machine.vocabulary(), min(shares, key=shares.get)
        for effort, expected in (5_999, shares[worst]), (6_000, max(shares.values())):
            search = Search(
                policy, networks_for(policy), state.view(seat).determinize, seat, seeded(0)
            )
            chosen = search.best([Candidate(move_of(words.read(worst)))], effort, lambda: False)
            assert shares[words.write(chosen)] == expected
        rescued += shares[worst] < max(shares.values())
    assert rescued > 0


def test_no_playout_is_spent_on_the_only_sensible_move(monkeypatch):
    state, bot = renao.new_game("dintao", 4, seed=1), renao.bot("easy", 1)
    while state.legal_moves() != ["end"]:
        state.play(bot.choose(state.view(state.to_move)))
    clock = itertools.count()
    monkeypatch.setattr(expert, "monotonic", clock.__next__)
    bot = registry.make_bot("expert", 1, seconds=5)
    assert bot.choose(state.view(state.to_move)) == "end"
    assert next(clock) == 1


@pytest.mark.parametrize("effort", [0, -1, 2.5, "much", True, 10**30])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(renao.BadSetup, match="effort is a whole number from 1 to"):
        renao.bot("expert", effort=effort)

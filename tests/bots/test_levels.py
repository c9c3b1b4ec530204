"""What every level promises, in every game."""

import copy
import pickle

import pytest

import renao
from renao import registry
from renao.core import moves
from tests.engine.games import HOARD
from tests.shared_suites import GAMES, every_game, seats

EFFORT = 8  # enough to search, and quick uncompiled
HOUSE_RULES = {"support": "next", "highest_ties": "each", "set_bonus": "per_three"}
TABLES = [
    *[(name, game.players[end], {}) for name, game in GAMES.items() for end in (0, -1)],
    *[("dintao", players, {"achievements": True}) for players in range(2, 7)],
    ("ali", 3, {"bet_limit": 5}),
    ("ali", 4, {**HOUSE_RULES, "bet_limit": 45}),
]
every_level = pytest.mark.parametrize("level", [*registry.BOT_LEVELS, "taro", "sesame"])


def positions(game, seed, every):
    """Positions from one game of `easy` bots."""
    state, bot = renao.new_game(game, seats(game), seed), renao.bot("easy", seed)
    while not state.is_over:
        if len(state.record()["moves"]) % every == 0:
            yield state
        state.play(bot.choose(state.view(state.to_move)))


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_bots_play_a_whole_game_legally_and_in_standard_spelling(game, players, options):
    state = renao.new_game(game, players, seed=players, **options)
    levels = ["normal", "expert", "easy", "random", "easy", "random"]
    bots = [renao.bot(level, seat, effort=EFFORT) for seat, level in enumerate(levels)]
    while not state.is_over:
        seat = state.waiting[-1]  # at a gong or a Bullfight, this is not `to_move`
        move = bots[seat].choose(state.view(seat))
        if levels[seat] != "random":
            assert move in state.legal_moves(seat)
        state.play(move, seat)
    assert renao.replay(state.record()).scores() == state.scores()


@every_game
def test_normal_wins_most_games_against_random_bots(game):
    """At a table of four, or else the smallest. A short game, with more luck, is played more."""
    players = 4 if 4 in GAMES[game].players else GAMES[game].players[0]
    games, wins = max(6, 600 // GAMES[game].most_moves), 0
    for seed in range(games):
        state, seat = renao.new_game(game, players, seed), seed % players
        normal, random = renao.bot("normal", seed), renao.bot("random", seed)
        while not state.is_over:
            bot = normal if state.to_move == seat else random
            state.play(bot.choose(state.view(state.to_move)))
        wins += state.winners() == [seat]
    assert wins / games >= 0.6


@every_game
@every_level
def test_a_seeded_bot_makes_the_same_move_in_a_twin_game(game, level):
    differences = 0
    for state in positions(game, seed=3, every=13):
        seat = state.to_move
        twin = state.view(seat).sample(seed=1)
        neighbour = (seat + 1) % state.players
        differences += twin.view(neighbour).hand != state.view(neighbour).hand
        here, there = (
            renao.bot(level, 5, effort=EFFORT).choose(each.view(seat)) for each in (state, twin)
        )
        assert here == there
    assert differences > 0


@every_game
@every_level
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_copy_of_a_bot_goes_on_as_the_bot_does(game, level, clone):
    views = [renao.new_game(game, seats(game), seed).view(0) for seed in (1, 2)]
    bot = renao.bot(level, effort=EFFORT)
    bot.choose(views[0])
    twin = clone(bot)
    assert isinstance(twin, renao.Bot)
    assert [twin.choose(view) for view in views] == [bot.choose(view) for view in views]


@every_level
def test_the_hoard_is_played_to_the_end_without_listing_its_moves(level, monkeypatch):
    monkeypatch.delattr(moves, "legal")
    state = renao.replay(HOARD, seed=1)
    bot, hoarder = renao.bot(level, 1, effort=EFFORT), state.to_move
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
    assert level == "random" or state.scores()[hoarder] >= 50


@every_game
@every_level
def test_a_bot_refuses_a_view_with_no_decision_to_make(game, level):
    state = renao.new_game(game, seats(game), seed=1)
    views = [state.view(1), state.view(None)]
    state.playout()
    for view in [*views, state.view(0)]:
        with pytest.raises(renao.RenaoError) as refusal:
            renao.bot(level).choose(view)
        assert refusal.value.code == "bot.not-waited-for"


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(renao.BadSetup, match=r"from random, easy, .*, normal, expert"):
        renao.bot("clever")


@every_game
def test_any_start_of_a_legal_move_is_completed_the_same_way_each_time(game):
    random = renao.bot("random", 1)
    for state in positions(game, seed=2, every=3 if game == "dintao" else 31):
        view = state.view(state.to_move)
        words = random.choose(view).split()
        for length in range(1, len(words) + 1):
            move = registry.complete_move(view, " ".join(words[:length]))
            assert move.split()[:length] == words[:length]
            assert state.next_words(move) == []
        assert registry.complete_move(view, words[0]) == registry.complete_move(view, words[0])


@pytest.mark.parametrize("start", ["form centipede", "dance", None])
def test_an_illegal_start_is_refused(start):
    with pytest.raises(renao.IllegalMove):
        registry.complete_move(renao.new_game("dintao", 4, seed=1).view(0), start)

"""The characters: their habits show in play, and their ratings make a ladder."""

from itertools import pairwise

import pytest

import renao
from benchmarks.habits import COUNTS
from renao import registry
from renao.bots.characters import PLAIN_STYLES
from renao.lab.matchup import Matchup
from renao.locales import catalogue
from renao.study.ratings import bot_ratings
from tests.bots.test_levels import HOUSE_RULES
from tests.shared_suites import every_game

CLIFF = 250  # points, at which the weaker of two finishes ahead one time in five
NEVER = {"dintao": {"mango", "taro", "lychee"}, "ali": {"mochi", "sesame"}}
TABLES = [
    ("dintao", 2, {"achievements": True}),
    ("dintao", 6, {"cards_to_call": 4}),
    ("dintao", 4, {"skills": False, "effects": False, "last_turn": 12}),
    ("ali", 3, {"bet_limit": 5, "last_round": 4}),
    ("ali", 5, {**HOUSE_RULES, "last_round": 3}),
]


@every_game
def test_a_game_has_a_style_for_each_character(game):
    assert [*registry.GAMES[game].styles] == [*PLAIN_STYLES]


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_characters_play_legally_in_every_seat(game, players, options):
    state = renao.new_game(game, players, seed=players, **options)
    bots = [renao.bot(name, 1) for name in PLAIN_STYLES]
    for made in range(registry.GAMES[game].most_moves):
        if state.is_over:
            break
        seat = state.waiting[-1]
        state.play(bots[made % len(bots)].choose(state.view(seat)), seat)
    assert state.is_over


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in COUNTS for name in COUNTS[g]])
def test_a_character_keeps_its_habit_where_a_plain_bot_breaks_it(game, name):
    _, count = COUNTS[game][name]
    kept = name not in NEVER[game]
    plain, character, own = renao.bot("easy", 1), renao.bot(name, 1), []
    for seed in range(20):
        state = renao.new_game(game, 4, seed)
        while not state.is_over:
            view = state.view(state.to_move)
            move = plain.choose(view)
            if count(view, move.split()) is (not kept):
                own.append(count(view, character.choose(view).split()))
            if len(own) == 4:
                assert (not kept) not in own
                return
            state.play(move)
    raise AssertionError("the plain bot has the habit too")


def test_the_last_character_is_expert_itself():
    matchup = Matchup.read("ali", ["Pineapple", "expert", "Taro"], {})
    assert matchup.bots == ("expert", "expert", "taro")
    assert type(renao.bot("pineapple")) is type(renao.bot("expert"))


@pytest.mark.parametrize("game", COUNTS)
def test_the_ladder_rises_with_no_cliff_and_each_rung_has_its_words(game):
    ratings, words = bot_ratings(registry.GAMES[game]).levels, catalogue("en")
    steps = [ratings[above] - ratings[below] for below, above in pairwise(registry.LADDER)]
    assert min(steps) > 0
    assert max(steps) < CLIFF
    for level in registry.LADDER:
        assert {f"{game}.character.{level}", f"{game}.habit.{level}"} <= words.keys()
    names = words["app.bot-names"].lower().split(",")
    assert [*map(registry.find_level, names)] == [*registry.LADDER]

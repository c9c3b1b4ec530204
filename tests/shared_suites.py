"""The games that the shared suites run on: the registry's, and Tricks, which stands for the next.

`conftest.py` puts Tricks in the registry only while a test whose `game` it is runs.
"""

import pytest

from renao import registry
from renao.system import is_engine_compiled

IS_COMPILED = is_engine_compiled()
TEST_GAME = "tricks"
GAMES = dict(registry.GAMES)

if not IS_COMPILED:  # plain Python cannot subclass a compiled `Machine`
    from tests import tricks

    GAMES[TEST_GAME] = tricks.GAME

TABLES = [(name, players) for name, game in GAMES.items() for players in game.players]
ENCODED_TABLES = [(name, players) for name, players in TABLES if GAMES[name].encoding]


def games_where(condition):
    return pytest.mark.parametrize("game", [name for name in GAMES if condition(GAMES[name])])


every_game = games_where(lambda game: True)
every_game_with_a_policy = games_where(lambda game: game.policy)
every_game_with_a_coach = games_where(lambda game: game.coach)
every_game_with_an_encoding = games_where(lambda game: game.encoding)
every_game_with_a_lesson = games_where(lambda game: game.lesson)
every_game_with_puzzles = games_where(lambda game: game.puzzles)
every_table = pytest.mark.parametrize(("game", "players"), TABLES)


def seats(game, wanted=4):
    """That many players, or as near as the game allows."""
    return GAMES[game].players_near(wanted)

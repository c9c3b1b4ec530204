"""The games and their bots, by name."""

from renao.bots import Bot
from renao.core import moves
from renao.core.chance import seeded
from renao.core.errors import BadSetup
from renao.core.game import Game
from renao.core.messages import excerpt, message
from renao.core.view import View
from renao.core.words import tidy
from renao.games import ali, dintao

GAMES = {game.name: game for game in (dintao.GAME, ali.GAME)}
BOT_LEVELS = ("random", "easy", "normal")


def find_game(name: str) -> Game:
    game = GAMES.get(tidy(str(name)))
    if game is None:
        raise BadSetup(message("setup.unknown-game", name=excerpt(name), known=[*GAMES]))
    return game


class _Random:
    def __init__(self, seed: int | None) -> None:
        self._chance = seeded(seed, "bot")

    def choose(self, view: View) -> str:
        assert view.seat is not None
        world = view.imagine(self._chance)
        return world.vocabulary().write(moves.random_move(world, view.seat, self._chance))


def make_bot(level: str, seed: int | None = None) -> Bot:
    if level not in BOT_LEVELS:
        raise BadSetup(message("setup.unknown-bot", name=excerpt(level), known=[*BOT_LEVELS]))
    return _Random(seed)

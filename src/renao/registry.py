"""The games and their bots, by name."""

from renao.bots import Bot, levels
from renao.bots.ali.judgement import AliJudgement
from renao.bots.dintao.judgement import DintaoJudgement
from renao.core.errors import BadSetup
from renao.core.game import Game
from renao.core.messages import excerpt, message
from renao.core.view import View
from renao.core.words import tidy
from renao.games import ali, dintao

_ENTRIES = (
    (dintao.GAME, DintaoJudgement()),
    (ali.GAME, AliJudgement()),
)

GAMES = {game.name: game for game, _ in _ENTRIES}
JUDGEMENTS = {game.name: judgement for game, judgement in _ENTRIES}
BOT_LEVELS = tuple(levels.LEVELS)


def find_game(name: str) -> Game:
    game = GAMES.get(tidy(str(name)))
    if game is None:
        raise BadSetup(message("setup.unknown-game", name=excerpt(name), known=[*GAMES]))
    return game


def make_bot(level: str, seed: int | None = None) -> Bot:
    kind = levels.LEVELS.get(tidy(str(level)))
    if kind is None:
        raise BadSetup(message("setup.unknown-bot", name=excerpt(level), known=[*BOT_LEVELS]))
    return kind(JUDGEMENTS, seed)


def complete_move(view: View, start: str) -> str:
    """A whole move that begins with `start`, as `normal` would finish it: the same every time.

    Raises `IllegalMove` if no legal move begins so.
    """
    return levels.complete_move(JUDGEMENTS[view.game], view, start)

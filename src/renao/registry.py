"""The games and their bots, by name."""

from renao.bots import Bot, expert, levels
from renao.bots.ali.intuition import AliIntuition
from renao.bots.ali.judgement import AliJudgement
from renao.bots.dintao.intuition import DintaoIntuition
from renao.bots.dintao.judgement import DintaoJudgement
from renao.core.errors import BadSetup
from renao.core.game import Game
from renao.core.messages import excerpt, message
from renao.core.view import View
from renao.core.words import tidy
from renao.games import ali, dintao

_ENTRIES = (
    (dintao.GAME, DintaoJudgement(), DintaoIntuition()),
    (ali.GAME, AliJudgement(), AliIntuition()),
)

GAMES = {game.name: game for game, _, _ in _ENTRIES}
JUDGEMENTS = {game.name: judgement for game, judgement, _ in _ENTRIES}
INTUITIONS = {game.name: intuition for game, _, intuition in _ENTRIES}
BOT_LEVELS = (*levels.QUICK_LEVELS, "expert")


def find_game(name: str) -> Game:
    game = GAMES.get(tidy(str(name)))
    if game is None:
        raise BadSetup(message("setup.unknown-game", name=excerpt(name), known=[*GAMES]))
    return game


def make_bot(
    level: str, seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> Bot:
    """`effort` and `seconds` limit `expert`'s thinking. The other levels need no limit."""
    name = tidy(str(level))
    if name not in BOT_LEVELS:
        raise BadSetup(message("setup.unknown-bot", name=excerpt(level), known=[*BOT_LEVELS]))
    effort = None if effort is None else expert.check_effort(effort)
    if name in levels.QUICK_LEVELS:
        return levels.QUICK_LEVELS[name](JUDGEMENTS, seed)
    return make_expert(seed, effort, seconds)


def make_expert(
    seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> expert.Expert:
    return expert.Expert(JUDGEMENTS, INTUITIONS, seed, effort or expert.EFFORT, seconds)


def complete_move(view: View, start: str) -> str:
    """A whole move that begins with `start`, as `normal` would finish it: the same every time.

    Raises `IllegalMove` if no legal move begins so.
    """
    return levels.complete_move(JUDGEMENTS[view.game], view, start)

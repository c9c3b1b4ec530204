"""The games and their bots, by name."""

from collections.abc import Callable, Sequence
from time import monotonic

from renao.bots import Bot, characters, expert, levels
from renao.bots.coach import hints as hinting
from renao.bots.coach import review as reviewing
from renao.bots.coach import second_tries
from renao.bots.heuristic import Heuristic
from renao.core import record as records
from renao.core.chance import Chance
from renao.core.errors import BadSetup
from renao.core.messages import excerpt, message
from renao.core.view import View
from renao.core.words import tidy
from renao.games import GamePackage, ali, dintao

_PACKAGES = (
    dintao.GAME,
    ali.GAME,
)

GAMES = {game.name: game for game in _PACKAGES}
BOT_LEVELS = (*levels.QUICK_LEVELS, "expert")
LADDER = (*characters.PLAIN_STYLES, "expert")  # the characters, from the weakest
BOTS = (*BOT_LEVELS, *characters.PLAIN_STYLES, characters.CHAMPION)
REVIEW_SECONDS = 25


def find_game(name: str) -> GamePackage:
    game = GAMES.get(tidy(str(name)))
    if game is None:
        raise BadSetup(message("setup.unknown-game", name=excerpt(name), known=[*GAMES]))
    return game


def find_level(level: str) -> str:
    """Of a level or a character."""
    name = tidy(str(level))
    if name not in BOTS:
        raise BadSetup(message("setup.unknown-bot", name=excerpt(level), known=[*BOTS]))
    return "expert" if name == characters.CHAMPION else name


def make_bot(
    level: str, seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> Bot:
    """`effort` and `seconds` limit `expert`'s thinking. The other levels need no limit."""
    name = find_level(level)
    effort = None if effort is None else expert.check_effort(effort)
    if name in levels.QUICK_LEVELS:
        return levels.QUICK_LEVELS[name](_heuristics(), seed)
    if name in characters.PLAIN_STYLES:
        return _make_character(name, seed, seconds)
    return make_expert(seed, effort, seconds)


def _make_character(name: str, seed: int | None, seconds: float | None) -> Bot:
    styles = {game.name: game.styles[name] for game in GAMES.values()}
    ways = {
        game: (style, make_bot(style.level, seed, style.effort, seconds))
        for game, style in styles.items()
    }
    return characters.Character(_heuristics(), seed, ways)


def make_expert(
    seed: int | None = None, effort: int | None = None, seconds: float | None = None
) -> expert.Expert:
    policies = {name: game.policy for name, game in GAMES.items() if game.policy is not None}
    return expert.Expert(_heuristics(), policies, seed, effort, seconds)


def _heuristics() -> dict[str, Heuristic]:
    return {name: game.heuristic for name, game in GAMES.items()}


def complete_move(view: View, start: str) -> str:
    """A whole move that begins with `start`, as `normal` would finish it: the same every time.

    Raises `IllegalMove` if no legal move begins so.
    """
    return levels.complete_move(GAMES[view.game].heuristic, view, start)


def hints(view: View, seconds: float | None = None) -> list[hinting.Hint]:
    """The best two or three moves, best first: the same every time, unless `seconds` run out."""
    reasons = GAMES[view.game].require_coach()
    return hinting.hints(view, make_expert, reasons, lambda: complete_move(view, ""), seconds)


def judge_second_try(
    view: View, tried: str, mistake: tuple[str, str], seconds: float | None = None
) -> second_tries.SecondTry:
    reasons = GAMES[view.game].require_coach()
    return second_tries.judge_second_try(view, tried, mistake, make_expert, reasons, seconds)


def review(
    record: object,
    seats: Sequence[int] | None = None,
    seconds: float = REVIEW_SECONDS,
    progress: Callable[[float], None] = lambda share: None,
) -> reviewing.Review:
    """The win chances through a game, and the costliest decisions of `seats`, or of all.

    `progress` is told the share that is done, and may raise to stop the review.
    """
    deadline = monotonic() + seconds
    played = records.replay(record, find_game, Chance())
    for seat in seats or ():
        played.view(seat)  # refuses a seat that is not there
    game, chosen = GAMES[played.game], range(played.players) if seats is None else seats
    left = deadline - monotonic()
    return reviewing.review(game, played, chosen, make_expert, game.require_coach(), left, progress)

"""The bots' ratings, which `scripts/rate_bots.py` measures. A player's is kept by their browser."""

import json
from dataclasses import dataclass

from renao.core.state import State
from renao.core.statistics import Tally
from renao.games import GamePackage


@dataclass(frozen=True)
class BotRatings:
    levels: dict[str, int]  # on Elo's scale: the levels from the weakest, then the characters
    expert: dict[str, Tally]


def bot_ratings(game: GamePackage) -> BotRatings | None:
    if game.ratings is None:
        return None
    measured = json.loads(game.ratings.read_text(encoding="utf-8"))
    expert = {name: Tally(*counts) for name, counts in measured["expert"].items()}
    return BotRatings(measured["levels"], expert)


def places(state: State) -> list[int]:
    """By seat, from 1, after any tie-breaks. Those who are still level share the better place."""
    ranks = [state.machine.rank(seat) for seat in range(state.players)]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]

"""What the Centipede does to the games in a simulation's records: `centipede.py games.jsonl`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

import renao

WORTH = 12

Game = list[tuple[int, int]]  # by seat, the score and the number of Centipedes


def read(line: str) -> Game:
    view = renao.replay(json.loads(line)).view(None)
    names = [[troupe.name for troupe in village.troupes] for village in view.villages]
    return [(score, own.count("centipede")) for score, own in zip(view.scores, names, strict=True)]


def wins(game: Game, worth: int) -> list[float]:
    """By seat, had the same moves been scored with the Centipede at `worth`."""
    scores = [score + (worth - WORTH) * centipedes for score, centipedes in game]
    return [(score == max(scores)) / scores.count(max(scores)) for score in scores]


def report(games: list[Game]) -> Iterable[str]:
    players = [player for game in games for player in game]
    points = WORTH * sum(count for _, count in players) / sum(score for score, _ in players)
    yield f"Centipedes give {points:.1%} of all points."
    for worth in (WORTH, 10, 8, 6):
        won = [win for game in games for win in wins(game, worth)]
        having, lacking = (
            fmean([win for win, (_, n) in zip(won, players, strict=True) if bool(n) == has] or [0])
            for has in (True, False)
        )
        yield f"At {worth} points, players win {having:.1%} with one and {lacking:.1%} without."


if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8") as lines:
        print(*report([*map(read, lines)]), sep="\n")

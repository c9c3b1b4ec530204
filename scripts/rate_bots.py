"""Measures the bots' ratings in the arena, and how often things come off for `expert`.

It writes each game's `ratings.json`, and the results on which the client's tests simulate a
player's rating. docs/results/strength.md has the method.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from functools import partial
from math import log10
from pathlib import Path
from statistics import fmean, stdev

from renao import registry
from renao.core.statistics import Tally
from renao.lab.matchup import Matchup
from renao.lab.processes import play_all
from renao.study.ratings import places

ROOT = Path(__file__).parent.parent
RESULTS = ROOT / "web/src/features/progress/arena-results"
FIRST_SEED = 1_000_000  # not used in tuning
ANCHOR, ANCHOR_RATING = "normal", 1500
LEVELS = [level for level in registry.BOT_LEVELS if level != "random"]
RATED = [*dict.fromkeys([*LEVELS, *registry.LADDER])]


@dataclass(frozen=True)
class Finish:
    level: str
    place: int
    tallies: dict[str, Tally]


def opponents_for(level: str) -> list[str]:
    """Of one `normal`. Three of `expert` would take three times as long, and tell no more.

    A character sits alone too, since copies of one habit would feed on each other.
    """
    is_alone = level in registry.LADDER
    return [level, ANCHOR, ANCHOR] if is_alone else [level] * 3


def play(matchup: Matchup, seed: int) -> list[Finish]:
    state, seats = matchup.play_out(seed)
    tallies = registry.GAMES[matchup.game].tallies
    return [
        Finish(each.bot, place, tallies(state, seat) if tallies else {})
        for seat, (each, place) in enumerate(zip(seats, places(state), strict=True))
    ]


def share_ahead(level: str, game: list[Finish]) -> float:
    """Of the pairs of that level and `normal`, with a tie as half."""
    ours, theirs = ([each.place for each in game if each.level == name] for name in (level, ANCHOR))
    return fmean((place < other) + (place == other) / 2 for place in ours for other in theirs)


def rating_for(share: float) -> int:
    return round(ANCHOR_RATING + 400 * log10(share / (1 - share)))


def results_of_normal(level: str, games: list[list[Finish]]) -> Counter[str]:
    """Each is the places of a `normal` and then of `opponents_for(level)`, such as "2134"."""
    results: Counter[str] = Counter()
    for game in games:
        for own in (each for each in game if each.level == ANCHOR):
            others = sorted(
                (each for each in game if each is not own),
                key=lambda each: (each.level == ANCHOR, each.place),
            )
            results["".join(str(each.place) for each in [own, *others])] += 1
    return results


def summed_tallies(level: str, games: list[list[Finish]]) -> dict[str, list[int]]:
    own = [each.tallies for game in games for each in game if each.level == level]
    return {
        name: [sum(each[name].successes for each in own), sum(each[name].chances for each in own)]
        for name in own[0]
    }


def measure(game: str, counts: dict[str, int], workers: int | None) -> None:
    """Of the bots in `counts`. The others keep the figures that they have."""
    files = ROOT / f"src/renao/games/{game}/ratings.json", RESULTS / f"{game}.json"
    measured, arena = (json.loads(f.read_bytes()) if f.exists() else {} for f in files)
    ratings, tables = measured.get("levels", {}), arena.get("tables", {})
    for level, count in counts.items():
        matchup = Matchup.read(game, [ANCHOR, *opponents_for(level)], {})
        seeds = range(FIRST_SEED, FIRST_SEED + count)
        games = [*play_all(partial(play, matchup), seeds, workers)]
        shares = [share_ahead(level, each) for each in games]
        mean, error = fmean(shares), stdev(shares) / len(shares) ** 0.5
        ratings[level] = rating_for(mean)
        low, high = (rating_for(mean + side * 1.96 * error) for side in (-1, 1))
        print(f"{game} {level}: {ratings[level]}, 95% interval {low} to {high}", flush=True)
        if level in LEVELS:
            results = results_of_normal(level, games)
            tables[level] = {"opponents": opponents_for(level), "results": results}
        if level == "expert":
            measured["expert"] = summed_tallies(level, games)
    ratings = {name: ratings[name] for name in RATED if name in ratings}
    write(files[0], {"levels": ratings, "expert": measured.get("expert", {})})
    write(files[1], {"ratings": {level: ratings[level] for level in tables}, "tables": tables})


def write(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.GAMES)
    parser.add_argument("--only", nargs="+", choices=RATED, default=RATED, metavar="BOT")
    parser.add_argument("--games", type=int, default=600, help="for each bot but expert")
    parser.add_argument("--expert-games", type=int, default=200)
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    counts = {bot: asked.expert_games if bot == "expert" else asked.games for bot in asked.only}
    measure(asked.game, counts, asked.workers)


if __name__ == "__main__":
    main()

"""The most memory that a process has held, as `expert` searches and plays game after game."""

import argparse
import json
import resource
import sys
from pathlib import Path

import renao
from renao.registry import GAMES

HOARD = Path(__file__).parents[1] / "tests/data/dintao-hoard.json"


def report(step: str) -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"| {step} | {peak / (1e6 if sys.platform == 'darwin' else 1e3):.1f} MB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=int, default=20, help="in those games")
    given = parser.parse_args()
    print("\n| After | Peak |\n| --- | --- |")
    report("Importing Renao")
    openings = [renao.new_game(game, 4, seed=0) for game in GAMES]
    for state in [*openings, renao.replay(json.loads(HOARD.read_bytes()))]:
        renao.bot("expert", 0).choose(state.view(state.to_move))
    report("A search at the default effort in each game, and in the hoard")
    bots, games = [renao.bot("expert", 0, effort=given.effort), renao.bot("easy", 0)], list(GAMES)
    for played in range(1, given.games + 1):
        state = renao.new_game(games[played % len(games)], 4, seed=played)
        while (seat := state.to_move) is not None:
            state.play(bots[seat > 0].choose(state.view(seat)))
        if played in (given.games // 10, given.games):
            report(f"{played:,} games")


if __name__ == "__main__":
    main()

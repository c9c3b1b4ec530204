"""`expert` against any opponent, and how much better it would do if it saw every hand."""

import argparse
import random
import runpy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import renao
from renao import registry
from renao.bots.search import Search
from renao.bots.weights import networks_for
from renao.core.chance import seeded
from renao.lab.estimates import wilson
from renao.lab.processes import play_all

Player = Callable[[renao.State, int], str]  # from the game and its seat


def honest(level: str, seed: int, effort: int | None = None) -> Player:
    bot = renao.bot(level, seed, effort=effort)
    return lambda state, seat: bot.choose(state.view(seat))


def peeking(game: str, seed: int, effort: int) -> Player:
    """`expert`'s search, in the true position. It knows no more than anyone of draws to come."""
    rules, chance = registry.GAMES[game], seeded(seed, "bot")

    def choose(state: renao.State, seat: int) -> str:
        search = Search(rules.policy, networks_for(rules.policy), state.machine.copy, seat, chance)
        move = search.best(search.candidates(rules.heuristic), effort, lambda: False)
        return rules.vocabulary.write(move)

    return choose


@cache
def _choose_in(path: str) -> Callable[[object, random.Random], str]:
    return runpy.run_path(path)["choose"]


def outsider(path: str, seed: int) -> Player:
    """It is trusted to use only its seat's share of the record."""
    rng = random.Random(seed)
    return lambda state, _: _choose_in(path)(state.record(), rng)


@dataclass(frozen=True)
class Contest:
    game: str
    players: int
    against: str
    effort: int
    peeks: bool

    def __call__(self, seed: int) -> float:
        """`expert`'s share of the win."""
        state, own = renao.new_game(self.game, self.players, seed), seed % self.players
        others = (honest if self.against in registry.BOT_LEVELS else outsider)(self.against, seed)
        if self.peeks:
            expert = peeking(self.game, seed, self.effort)
        else:
            expert = honest("expert", seed, self.effort)
        while (seat := state.to_move) is not None:
            state.play((expert if seat == own else others)(state, seat))
        return (own in state.winners()) / len(state.winners())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=registry.GAMES)
    parser.add_argument(
        "--against", default="normal", help="a level, or a file with choose(record, rng)"
    )
    parser.add_argument("--peek", action="store_true", help="show expert every hand")
    parser.add_argument("--effort", type=int, help="the game's usual, if not given")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--workers", type=int, help="every core, if not given")
    given = parser.parse_args()
    effort = given.effort or registry.GAMES[given.game].policy.effort()
    contest = Contest(given.game, given.players, given.against, effort, given.peek)
    seeds = range(given.seed, given.seed + given.games)
    share = fmean(play_all(contest, seeds, given.workers))
    low, high = wilson(share, given.games)
    print(f"{contest}: {share:.1%} of {given.games} games, 95% interval {low:.1%} to {high:.1%}")


if __name__ == "__main__":
    main()

"""The engine's speed beside OpenSpiel's and RLCard's, in one run on one core."""

import argparse
import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import pyspiel
import rlcard

import renao
from renao.envs import pettingzoo
from renao.envs.batch import Batch
from renao.registry import GAMES
from renao.system import is_engine_compiled

PLAYERS = 4
WARM_UP = 400  # a batch's steps, by when most of its games have been dealt again

# Does a batch of work. Returns how many moves that was, and the seconds that they took.
Trial = Callable[[int], tuple[int, float]]


def timed(work: Callable[[], int]) -> tuple[int, float]:
    began = time.process_time()
    moves = work()
    return moves, time.process_time() - began


def renao_playouts(game: str, games: int) -> Trial:
    """Copying the dealt game counts, as OpenSpiel's rollouts clone theirs."""

    def trial(seed: int) -> tuple[int, float]:
        dealt = renao.new_game(game, PLAYERS, seed)
        return timed(lambda: sum(dealt.copy(each).playout() for each in range(games)))

    return trial


def spiel_rollouts(name: str, games: int) -> Trial:
    """From a dealt game, as ours are. Here a draw is a step, though it is no move of ours."""
    game = pyspiel.load_game(name)

    def trial(seed: int) -> tuple[int, float]:
        rng, dealt = random.Random(seed), game.new_initial_state()
        while dealt.is_chance_node():
            dealt.apply_action(rng.choice(dealt.legal_actions()))
        # Python reaches the C++ rollouts only through a search, where one simulation runs them
        # all. It does not count their steps, so the mean is taken from games stepped here.
        steps = statistics.fmean(_steps_to_the_end(dealt.clone(), rng) for _ in range(200))
        rollouts = pyspiel.RandomRolloutEvaluator(games, seed)
        search = pyspiel.MCTSBot(game, rollouts, 2.0, 1, 100, False, seed, False)
        return timed(lambda: search.mcts_search(dealt).explore_count * round(games * steps))

    return trial


def _steps_to_the_end(state: pyspiel.State, rng: random.Random) -> int:
    before = state.move_number()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state.move_number() - before


def renao_loop(game: str, games: int) -> Trial:
    def play(rng: random.Random) -> int:
        state, moves = renao.new_game(game, PLAYERS, rng.getrandbits(32)), 0
        while not state.is_over:
            state.play(rng.choice(state.legal_moves()))
            moves += 1
        return moves

    return _looped(play, games)


def uno_loop(games: int) -> Trial:
    uno = rlcard.make("uno", config={"seed": 0})

    def play(rng: random.Random) -> int:
        (state, _), moves = uno.reset(), 0
        while not uno.is_over():
            state, _ = uno.step(rng.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return _looped(play, games)


def pettingzoo_loop(game: str, games: int) -> Trial:
    """Each step makes an observation and a mask, as each of Uno's does."""
    table = pettingzoo.env(game, PLAYERS)

    def play(rng: random.Random) -> int:
        table.reset(rng.getrandbits(32))
        steps = 0
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
            steps += not over
        return steps

    return _looped(play, games)


def batch_loop(game: str, size: int, steps: int, warm_up: int) -> Trial:
    """Choosing the random actions counts here too."""
    batch = Batch(game, size, PLAYERS, seed=0)
    latest = [batch.reset()]

    def play(rng: np.random.Generator, steps: int) -> int:
        for _ in range(steps):
            mask = latest[0].action_mask
            counts = mask.sum(1, dtype=np.uint8)
            offered = np.flatnonzero(mask.view(np.bool_))
            chosen = offered[counts.cumsum(dtype=np.int64) - 1 - rng.integers(counts)]
            latest[0] = batch.step(chosen % mask.shape[1])
        return size * steps

    play(np.random.default_rng(0), warm_up)
    return lambda seed: timed(lambda: play(np.random.default_rng(seed), steps))


def _looped(play: Callable[[random.Random], int], games: int) -> Trial:
    def trial(seed: int) -> tuple[int, float]:
        rng = random.Random(seed)
        return timed(lambda: sum(play(rng) for _ in range(games)))

    return trial


def compare(title: str, trials: dict[str, Trial], rounds: int, unit: str = "Moves") -> None:
    """The first trial is the peer. They take turns, so that a busy machine slows them alike."""
    rates: dict[str, list[float]] = {name: [] for name in trials}
    for seed in range(rounds):
        for name, trial in trials.items():
            moves, seconds = trial(seed)
            rates[name].append(moves / seconds)
    medians = {name: statistics.median(each) for name, each in rates.items()}
    peer = next(iter(medians.values()))
    print(f"\n| {title} | {unit} a second | Ratio |\n| --- | --- | --- |")
    for name, rate in medians.items():
        print(f"| {name} | {rate:,.0f} | {rate / peer:.2f}× |")


def compare_batches(rounds: int, *, compiled: bool) -> None:
    sizes, steps = ((128, 256, 1024, 4096), 81_920) if compiled else ((256,), 5_120)
    for game in GAMES:
        batches = {
            f"A batch of {size:,}": batch_loop(game, size, steps // size, WARM_UP * compiled)
            for size in sizes
        }
        compare(game, {"PettingZoo": pettingzoo_loop(game, 15), **batches}, rounds, "Steps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="the median of these is reported")
    parser.add_argument("--only", choices=["batch"])
    given, compiled = parser.parse_args(), is_engine_compiled()
    rounds = given.rounds
    print(f"The engine is {'compiled' if compiled else 'not compiled'}.")
    compare_batches(rounds, compiled=compiled)
    if given.only:
        return
    playouts = {
        "OpenSpiel's Hearts": spiel_rollouts("hearts", 2000),
        "OpenSpiel's Crazy Eights": spiel_rollouts("crazy_eights", 2000),
        **{game: renao_playouts(game, 2000 if compiled else 30) for game in GAMES},
    }
    compare("Random playouts", playouts, rounds)
    loops = {"RLCard's Uno": uno_loop(50), **{game: renao_loop(game, 30) for game in GAMES}}
    compare("A Python loop", loops, rounds)
    tables = {game: pettingzoo_loop(game, 15) for game in GAMES}
    compare("PettingZoo", {"RLCard's Uno": uno_loop(50), **tables}, rounds, "Steps")


if __name__ == "__main__":
    main()

"""Win shares of one bot against copies of a weaker one, with seats rotated, on one core."""

import argparse
import statistics
import time
from dataclasses import dataclass, field

import renao
from renao.registry import BOT_LEVELS, GAMES

RUNGS = [("easy", "random"), ("normal", "random"), ("normal", "easy")]
Z_95 = statistics.NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    wins: float = 0.0  # a shared win is split
    seconds: list[float] = field(default_factory=list)  # for each of the challenger's decisions


def play(game: str, levels: list[str], seat: int, seed: int, tally: Tally, options: dict) -> None:
    state = renao.new_game(game, len(levels), seed, **options)
    bots = [renao.bot(level, seed * len(levels) + at) for at, level in enumerate(levels)]
    while (mover := state.to_move) is not None:
        view = state.view(mover)
        began = time.process_time()
        move = bots[mover].choose(view)
        if mover == seat:
            tally.seconds.append(time.process_time() - began)
        state.play(move)
    if seat in state.winners():
        tally.wins += 1 / len(state.winners())


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    spread = Z_95**2 / games
    half = Z_95 * (share * (1 - share) / games + spread / (4 * games)) ** 0.5
    return (share + spread / 2 - half) / (1 + spread), (share + spread / 2 + half) / (1 + spread)


def row(game: str, challenger: str, field_level: str, args: argparse.Namespace) -> str:
    tally, options = Tally(), dict(option.partition("=")[::2] for option in args.option)
    for number in range(args.games):
        levels, seat = [field_level] * args.players, number % args.players
        levels[seat] = challenger
        play(game, levels, seat, args.seed + number, tally, options)
    share = tally.wins / args.games
    low, high = wilson(share, args.games)
    mean, p99 = statistics.fmean(tally.seconds), statistics.quantiles(tally.seconds, n=100)[-1]
    return (
        f"| {game} | {challenger} | {field_level} | {share:.1%} | {low:.1%} to {high:.1%} "
        f"| {mean * 1000:.1f} | {p99 * 1000:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: every game")
    parser.add_argument("--match", nargs=2, choices=BOT_LEVELS, metavar=("BOT", "AGAINST"))
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    args = parser.parse_args()
    if args.games < 1:
        parser.error(f"--games must be 1 or more, not {args.games}")
    print("| Game | Bot | Against | Wins | 95% interval | Mean ms | p99 ms |")
    print("| --- " * 7 + "|")
    for game in [args.game] if args.game else GAMES:
        for challenger, field_level in [args.match] if args.match else RUNGS:
            try:
                print(row(game, challenger, field_level, args), flush=True)
            except renao.BadSetup as error:
                parser.error(str(error))


if __name__ == "__main__":
    main()

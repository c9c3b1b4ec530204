"""Whether the figures in the coach's reasons are true, and how many mistakes get one."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from math import hypot, sqrt

import renao
from renao import registry
from renao.bots.coach.comparison import TRIALS, Comparison, mean_and_error
from renao.bots.coach.reasons import Hint, letter_of
from renao.core.messages import Message
from renao.core.state import State
from renao.core.view import View
from renao.locales.translator import Translator

RECOUNT_TRIALS = TRIALS + 1  # another number of trials meets other deals
HINT_EVERY = 12  # moves
ROUNDING = 0.05
WORDS = {"never": 0, "seldom": 0, "mostly": 1, "always": 1}


@dataclass(frozen=True)
class Recount:
    said: float
    found: float
    error: float  # of the gap between the two


def value_of(figure: Message) -> float:
    if (word := figure.code.removeprefix("coach.figure.")) in WORDS:
        return WORDS[word]
    return int(str(figure.args["count"])) / 10


def last_part(reason: Message) -> Message:
    then = reason.args.get("then", reason)
    assert isinstance(then, Message)
    return then


def recount(view: View, hint: Hint, other: str) -> Iterator[Recount]:
    """Both figures of a reason, going by its words alone."""
    game, args = registry.GAMES[view.game].require_coach(), last_part(hint.reason).args
    fresh = Comparison(view, [hint.move, other], registry.make_expert, game, None, RECOUNT_TRIALS)
    seen = {each for counts in fresh.counts.values() for each in counts}
    [meant] = [each for each in seen if fresh.meaning(each).words == args["what"]]
    for move, figure in ((hint.move, args["here"]), (other, args["there"])):
        assert isinstance(figure, Message)
        found, error = mean_and_error(fresh.counts[move][meant])
        yield Recount(value_of(figure), found, hypot(error, error * sqrt(2)))  # half are quoted


def has_figures(hint: Hint) -> bool:
    return last_part(hint.reason).code in ("coach.reason.compared", "coach.reason.rarer")


def play(game: str, seed: int) -> tuple[State, list[View]]:
    """Two `easy` bots and two `normal`, and the view before each move."""
    state, views = renao.new_game(game, 4, seed), []
    bots = [renao.bot(level, seed) for level in ("easy", "normal") * 2]
    while (seat := state.to_move) is not None:
        views.append(state.view(seat))
        state.play(bots[seat].choose(views[-1]))
    return state, views


def reasons_of_hints(views: list[View]) -> Iterator[tuple[View, Hint, str]]:
    for view in views[::HINT_EVERY]:
        hints = registry.hints(view)
        moves = {letter_of(at): hint.move for at, hint in enumerate(hints)}
        for hint in filter(has_figures, hints):
            other = last_part(hint.reason).args["other"]
            assert isinstance(other, Message)
            yield view, hint, moves[str(other.args["tag"])]


def report(recounts: list[Recount]) -> Iterator[str]:
    gaps = [abs(each.said - each.found) - ROUNDING for each in recounts]
    yield f"{len(recounts)} figures, recounted in {RECOUNT_TRIALS} fresh playouts each"
    for errors in (2, 3):
        true = sum(gap <= errors * each.error for gap, each in zip(gaps, recounts, strict=True))
        yield f"  within rounding and {errors} standard errors: {true}"
    pairs = [*zip(recounts[::2], recounts[1::2], strict=True)]
    said = sum(abs(one.said - two.said) for one, two in pairs)
    found = sum((one.found - two.found) * (1 if one.said > two.said else -1) for one, two in pairs)
    yield f"  the differences found are {found / said:.0%} of those said"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[*registry.GAMES], help="both, if not given")
    parser.add_argument("--figures", type=int, default=200, help="at least, in each game")
    parser.add_argument("--reviews", type=int, default=10, help="of one seat each")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--show", action="store_true", help="print each reason")
    given = parser.parse_args()
    for game in [given.game] if given.game else registry.GAMES:
        recounts: list[Recount] = []
        mistakes = told = praised = 0
        for done in count():
            wants_hints, wants_review = len(recounts) < given.figures, done < given.reviews
            if not wants_hints and not wants_review:
                break
            state, views = play(game, given.seed + done)
            reasons = [*reasons_of_hints(views)] if wants_hints else []
            if wants_review:
                review = registry.review(state.record(), [done % 4], seconds=3600)
                mistakes, praised = mistakes + len(review.mistakes), praised + len(review.best)
                told += sum(has_figures(each.better) for each in review.mistakes)
                reasons += [(views[m.number], m.better, m.played.move) for m in review.mistakes]
            for view, hint, other in reasons:
                if given.show:
                    say = Translator("en", "ABCD", view.seat).say
                    print(f"{hint.move} / {other}: {say(hint.reason)}", flush=True)
                if has_figures(hint):
                    recounts += recount(view, hint, other)
        print(f"{game}: {given.reviews} reviews, of which {praised} have a best move")
        print(f"{told} of their {mistakes} mistakes have figures that tell the moves apart")
        print(*report(recounts), sep="\n", flush=True)


if __name__ == "__main__":
    main()

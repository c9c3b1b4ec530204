"""Writes down which way each option's weight should move: to imitate a move, or to win more.

Play is judged by actor-critic, TD(λ), or else by `policy_iteration.py`. `scripts/train_expert.py`
turns the slopes into weights. Only these three use floats.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import Feature, Scorer
from renao.bots.network import UNIT, Vector
from renao.bots.policy import Policy
from renao.core.chance import Chance
from renao.core.machine import Machine

GRAIN: Final = 1 << 30  # a fraction is drawn as one of so many


@final
class Choice:
    """The options of one pick, which are the recorder's from `first` on."""

    def __init__(self, first: int, weights: list[float], seat: int) -> None:
        heaviest = max(weights)
        odds = [math.exp(weight - heaviest) for weight in weights]
        total = 0.0
        for each in odds:
            total += each
        self.chances = [each / total for each in odds]
        self.weights = weights
        self.first = first
        self.seat = seat
        self.picked = 0
        self.options: list[i64] = []
        self.earlier: list[i64] = []  # the options picked before it, in the same move

    def sample(self, chance: Chance) -> None:
        left = int(chance.below(GRAIN)) / GRAIN - self.chances[0]
        while left > 0 and self.picked + 1 < len(self.chances):
            self.picked += 1
            left -= self.chances[self.picked]

    def reinforce(self, advantage: float, entropy_bonus: float, slopes: list[float]) -> None:
        entropy = 0.0
        for chance in self.chances:
            entropy -= chance * math.log(chance + 1e-12)
        for option, chance in enumerate(self.chances):
            surprise = (1.0 if option == self.picked else 0.0) - chance
            variety = -chance * (math.log(chance + 1e-12) + entropy)
            slopes[self.first + option] = advantage * surprise + entropy_bonus * variety


def shares_won(game: Machine) -> list[float]:
    winners = game.leaders()
    return [1 / len(winners) if each in winners else 0.0 for each in range(game.players)]


@final
class GradientRecorder(Scorer):
    """Picks each option as often as its weight says; keeps a line for each context and option."""

    def __init__(self, weights: list[Vector], chance: Chance) -> None:
        super().__init__(weights, chance, 0)
        self.cells: list[int] = []  # of all the lines, end to end
        self.ends = [0]
        self.contexts: list[int] = []  # for each line, that of its context
        self.slopes: list[float] = []  # for each line, 0 if it is a context
        self._context_line = 0
        self._seat = 0
        self._choices: list[Choice] = []
        self._options: list[i64] = []
        self._offered: list[float] = []
        self._imitated: list[int] = []
        self._picked: list[i64] = []

    def estimate(self, policy: Policy, game: Machine) -> Choice:
        """The seats' win chances, in a game that is between turns."""
        policy.offer_winners(game, self)
        return self._close()

    def choices_in_move(self, policy: Policy, game: Machine, seat: i64) -> list[Choice]:
        """Of a move that is thought out and not made."""
        self._choices, self._picked = [], []
        policy.move(game, seat, self)
        return self._choices

    def judge_estimate(self, estimate: Choice, results: list[float], td_lambda: float) -> None:
        """From the last to the first. `results` become those for the estimate before."""
        for each, expected in enumerate(estimate.chances):
            self.slopes[estimate.first + each] = results[each] - expected
            results[each] = td_lambda * results[each] + (1 - td_lambda) * expected

    def imitate(self, policy: Policy, game: Machine, picks: list[int]) -> None:
        """Favour another player's move, as `imitation.picks_for` gives it."""
        self._imitated = picks[::-1]
        for choice in self.choices_in_move(policy, game, game.to_move()):
            choice.reinforce(1.0, 0.0, self.slopes)

    def play_game(
        self,
        policy: Policy,
        game: Machine,
        scorers: list[Scorer],
        td_lambda: float,
        entropy_bonus: float,
    ) -> None:
        """Play out a game that is between turns, and learn from the seats whose scorer this is.

        A position is judged by what followed with the weight `td_lambda`, and for the rest by the
        next estimate. `entropy_bonus` rewards entropy, which keeps other options in play.
        """
        stretches: list[tuple[Choice, list[Choice]]] = []
        while game.waiting:
            if policy.is_between_turns(game):
                self._choices = []
                stretches.append((self.estimate(policy, game), self._choices))
            self._seat = seat = game.to_move()
            self._picked = []
            game.apply(seat, policy.move(game, seat, scorers[seat]))
        results = shares_won(game)
        for estimate, choices in stretches[::-1]:
            for choice in choices:
                advantage = results[choice.seat] - estimate.chances[choice.seat]
                choice.reinforce(advantage, entropy_bonus, self.slopes)
            self.judge_estimate(estimate, results, td_lambda)

    def note(self, feature: Feature, row: i64, column: i64 = 0, layer: i64 = 0) -> None:
        self.cells.append(feature.cell(row, column, layer))
        super().note(feature, row, column, layer)

    def set_context(self) -> None:
        self._context_line = len(self.slopes)
        self._end_line()
        super().set_context()

    def offer(self, option: i64) -> None:
        self._end_line()
        self._options.append(option)
        self._offered.append(int(self.weigh()) / UNIT)

    def pick(self) -> i64:
        options, choice = self._options, self._close()
        if self._imitated:
            choice.picked = self._imitated.pop()
        else:
            choice.sample(self.chance)
        if len(options) > 1:
            choice.options, choice.earlier = options, self._picked.copy()
            self._choices.append(choice)
        self._picked.append(options[choice.picked])
        return options[choice.picked]

    def _end_line(self) -> None:
        self.ends.append(len(self.cells))
        self.contexts.append(self._context_line)
        self.slopes.append(0.0)

    def _close(self) -> Choice:
        choice = Choice(len(self.slopes) - len(self._offered), self._offered, self._seat)
        self._options, self._offered = [], []
        return choice

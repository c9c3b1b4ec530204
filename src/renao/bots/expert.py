"""`expert`, and what the coach asks of it. Uncompiled, as the other levels are."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from time import monotonic

from renao.bots.heuristic import Heuristic, choose_by_lookahead
from renao.bots.levels import Level, seat_waited_for
from renao.bots.policy import EFFORT, SURE, Policy
from renao.bots.search import Playout, Search, forecast
from renao.bots.weights import networks_for
from renao.core import moves
from renao.core.chance import seeded
from renao.core.errors import BadSetup
from renao.core.machine import Machine
from renao.core.messages import excerpt, message
from renao.core.state import State
from renao.core.view import View
from renao.core.words import Move

_MOST = 1_000_000_000


@dataclass(frozen=True)
class Advice:
    move: str
    win_chance: float  # from 0 to 1, if everyone goes on by the policy
    playouts: int  # behind that figure; a move that was dropped early has few


class Expert(Level):
    """Thinks for up to `effort` playouts. With `seconds`, it settles for fewer when time is up.

    In a game that has no policy it plays as `normal` does, and can give no advice.
    """

    def __init__(
        self,
        heuristics: Mapping[str, Heuristic],
        policies: Mapping[str, Policy],
        seed: int | None,
        effort: int | None,
        seconds: float | None = None,
    ) -> None:
        super().__init__(heuristics, seed)
        self._policies = policies
        self._effort = effort
        self._seconds = seconds

    def advise(self, view: View) -> list[Advice]:
        """The moves that it would consider, in its order of preference."""
        is_late, search = self._start_clock(), self._search(view)
        field = search.candidates(self._heuristics[view.game])
        write = view.determinize(seeded(0)).vocabulary().write
        return [
            Advice(write(each.move), each.win_chance() / SURE, each.playouts)
            for each in search.rank(field, self._effort or EFFORT, is_late)
        ]

    def weigh(self, view: View, options: Sequence[str], trials: int) -> list[list[float]]:
        """The win chances of `play_out`."""
        rows = self.play_out(view, options, trials)
        return [[each.win_chance / SURE for each in row] for row in rows]

    def play_out(self, view: View, options: Sequence[str], trials: int) -> list[list[Playout]]:
        """A row for each trial, and one at least, with a column for each move.

        The moves of a row meet the same deal and luck, and the rows are independent.
        """
        is_late, search = self._start_clock(), self._search(view)
        world, seat = view.determinize(seeded(0)), seat_waited_for(view)
        whole = [moves.whole(world, seat, world.vocabulary().read(move)) for move in options]
        rows: list[list[Playout]] = []
        while not rows or (len(rows) < trials and not is_late()):
            rows.append(search.trial(whole))
        return rows

    def forecast(self, state: State, playouts: int) -> list[float]:
        """Each seat's win chance, to one who sees every hand: so only for a game that has ended."""
        world = state.machine
        game = world.vocabulary().game
        policy = self._policies[game]
        chances = forecast(policy, networks_for(policy), world, playouts, self._chance)
        return [chance / SURE for chance in chances]

    def _decide(self, view: View, world: Machine, seat: int) -> Move:
        if view.game not in self._policies:
            heuristic = self._heuristics[view.game]
            return choose_by_lookahead(heuristic, view.determinize, seat, Move(), self._chance)
        is_late, search = self._start_clock(), self._search(view)
        effort = self._effort or self._policies[view.game].effort()
        return search.best(search.candidates(self._heuristics[view.game]), effort, is_late)

    def _search(self, view: View) -> Search:
        policy = self._policies[view.game]
        return Search(
            policy, networks_for(policy), view.determinize, seat_waited_for(view), self._chance
        )

    def _start_clock(self) -> Callable[[], bool]:
        if self._seconds is None:
            return lambda: False
        deadline = monotonic() + self._seconds
        return lambda: monotonic() >= deadline


def check_effort(effort: object) -> int:
    if not isinstance(effort, bool) and isinstance(effort, Integral) and 0 < int(effort) <= _MOST:
        return int(effort)
    given = excerpt(effort)
    raise BadSetup(message("setup.option-range", name="effort", given=given, low=1, high=_MOST))

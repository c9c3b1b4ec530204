"""What a designer, or a player, wants counted in a game of Dintao."""

from collections.abc import Sequence

from renao.core.state import State
from renao.core.statistics import SuccessCount, Tally
from renao.core.view import View
from renao.core.visibility import Visibility
from renao.games.dintao.present.facts import FACTS
from renao.games.dintao.present.view import DintaoView


class DintaoStatistics:
    def turns(self, view: View, moves: Sequence[str]) -> int:
        return moves.count("end")

    def success_counts(self, view: View, moves: Sequence[str]) -> list[SuccessCount]:
        """Each player has one chance at a kind of troupe, and a table one at an achievement."""
        assert isinstance(view, DintaoView)
        formed = [[troupe.name for troupe in village.troupes] for village in view.villages]
        claimed = [village.achievements for village in view.villages]
        dealt = set(view.achievements).union(*claimed)
        return [
            *(
                SuccessCount("troupe", name, view.players, _having(name, formed))
                for name in FACTS.troupes
            ),
            *(
                SuccessCount("achievement", name, int(name in dealt), _having(name, claimed))
                for name in FACTS.achievements
            ),
        ]


def tallies(state: State, seat: int) -> dict[str, Tally]:
    """A game is one chance at each kind of troupe."""
    view = DintaoView.in_the_open(Visibility(state.machine))
    formed = {troupe.name for troupe in view.villages[seat].troupes}
    return {f"troupe.{name}": Tally(int(name in formed), 1) for name in FACTS.troupes}


def _having(name: str, by_seat: list[list[str]]) -> list[int]:
    return [seat for seat, names in enumerate(by_seat) if name in names]

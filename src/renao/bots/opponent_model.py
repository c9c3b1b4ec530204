"""Which network each seat follows in a playout: `expert`'s own, or its model of other players."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import Scorer
from renao.bots.network import UNIT, Vector
from renao.core.chance import Chance

_THIRDS: Final = 3
_OPPONENT_NOISE: Final = 2 * UNIT


@final
class Networks:
    """`own` plays to win. The opponent model, if there is one, imitates `normal`.

    A network that meets only itself learns conventions that nobody else at a table follows.
    """

    def __init__(
        self, own: list[Vector], opponent_model: list[Vector] | None, modelled_thirds: i64
    ) -> None:
        self.own = own
        self.opponent_model = opponent_model
        self.modelled_thirds = modelled_thirds

    def scorers(self, own: Scorer, players: i64, chance: Chance) -> list[Scorer]:
        """By seat: `own`, or by chance the opponent model."""
        scorers = [own] * int(players)
        if self.opponent_model is not None:
            model = Scorer(self.opponent_model, chance, _OPPONENT_NOISE)
            for seat in range(players):
                if chance.below(_THIRDS) >= _THIRDS - self.modelled_thirds:
                    scorers[seat] = model
        return scorers

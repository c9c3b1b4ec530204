"""Ali's Party (阿狸大聚会): keep your rule card if the numbers on the table satisfy it."""

from renao.core.game import Game
from renao.core.options import Option
from renao.games.ali.cards import VOCABULARY
from renao.games.ali.encoding import AliEncoding
from renao.games.ali.facts import FACTS
from renao.games.ali.rounds import Ali
from renao.games.ali.script import AliScript
from renao.games.ali.statistics import AliStatistics
from renao.games.ali.view import AliView

GAME = Game(
    vocabulary=VOCABULARY,
    players=range(3, 6),
    minutes=(20, 30),
    most_moves=100,
    options=(
        Option("support", default="previous", values=("previous", "next")),
        Option("highest_ties", default="together", values=("together", "each")),
        Option("bet_limit", default=23, values=range(5, 46)),
        Option("set_bonus", default="once", values=("once", "per_three")),
    ),
    machine=Ali,
    view=AliView,
    facts=FACTS,
    script=AliScript(),
    statistics=AliStatistics(),
    encoding=AliEncoding(),
)

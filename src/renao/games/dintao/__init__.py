"""Dintao (拚陣頭): recruit villagers into folk-parade troupes."""

from renao.core.game import Game
from renao.core.options import Option
from renao.games.dintao.facts import FACTS
from renao.games.dintao.turns import Dintao
from renao.games.dintao.view import DintaoView
from renao.games.dintao.words import VOCABULARY

GAME = Game(
    vocabulary=VOCABULARY,
    players=range(2, 7),
    minutes=(15, 30),
    options=(Option("achievements", default=False, values=(False, True)),),
    machine=Dintao,
    view=DintaoView,
    facts=FACTS,
)

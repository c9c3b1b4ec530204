"""Dintao (拚陣頭): recruit villagers into folk-parade troupes."""

from renao.games import GamePackage
from renao.games.dintao import box_tools, characters
from renao.games.dintao.bot.heuristic import DintaoHeuristic
from renao.games.dintao.bot.hint_reasons import DintaoHintReasons
from renao.games.dintao.bot.policy import DintaoPolicy
from renao.games.dintao.present.encoding import DintaoEncoding
from renao.games.dintao.present.facts import facts_for
from renao.games.dintao.present.last_round import last_round
from renao.games.dintao.present.statistics import DintaoStatistics, tallies
from renao.games.dintao.present.terminal_text import DintaoTerminalText
from renao.games.dintao.present.view import DintaoView
from renao.games.dintao.puzzles import DintaoPuzzles
from renao.games.dintao.reactions import cues
from renao.games.dintao.rules.turns import Dintao
from renao.games.dintao.rules.words import VOCABULARY
from renao.games.dintao.ruleset import OPTIONS, PLAYERS, PRESETS, DintaoRuleset

GAME = GamePackage(
    module=__name__,
    vocabulary=VOCABULARY,
    players=PLAYERS,
    minutes=(15, 30),
    most_moves=1_500,  # under 100 turns and 45 troupes, of at most 10 moves each
    options=OPTIONS,
    presets=PRESETS,
    ruleset=DintaoRuleset,
    machine=Dintao,
    view=DintaoView,
    facts=facts_for,
    terminal_text=DintaoTerminalText(),
    statistics=DintaoStatistics(),
    beats={
        "form": 6,  # its parade goes on crossing the screen while play continues
        "claim": 2,
        "play": 1.75,
        **dict.fromkeys(["call", "call-by-deck", "call-by-turn"], 6),
        **dict.fromkeys(["gong", "summon", "bullfight"], 2),
        **dict.fromkeys(["take", "give", "surrender", "discard", "last-turn"], 0.5),
        **dict.fromkeys(["draw", "recruit"], 0.25),
        **dict.fromkeys(["turn", "skip-skill", "skip-effect"], 0),
    },
    last_round=last_round,
    heuristic=DintaoHeuristic(),
    policy=DintaoPolicy(),
    coach=DintaoHintReasons(),
    styles=characters.STYLES,
    reactions=cues,
    tallies=tallies,
    puzzle_rules=DintaoPuzzles(),
    box_tools={"score": box_tools.score, "formable": box_tools.formable},
    encoding=DintaoEncoding(),
)

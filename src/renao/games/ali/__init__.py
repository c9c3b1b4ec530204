"""Ali's Party (阿狸大聚会): keep your rule card if the numbers on the table satisfy it."""

from renao.games import GamePackage
from renao.games.ali import box_tools, characters
from renao.games.ali.bot.heuristic import AliHeuristic
from renao.games.ali.bot.hint_reasons import AliHintReasons
from renao.games.ali.bot.policy import AliPolicy
from renao.games.ali.present.encoding import AliEncoding
from renao.games.ali.present.facts import facts_for
from renao.games.ali.present.last_round import last_round
from renao.games.ali.present.statistics import AliStatistics, tallies
from renao.games.ali.present.terminal_text import AliTerminalText
from renao.games.ali.present.view import AliView
from renao.games.ali.puzzles import AliPuzzles
from renao.games.ali.reactions import cues
from renao.games.ali.rules.cards import VOCABULARY
from renao.games.ali.rules.rounds import Ali
from renao.games.ali.ruleset import OPTIONS, PLAYERS, PRESETS, AliRuleset

GAME = GamePackage(
    module=__name__,
    vocabulary=VOCABULARY,
    players=PLAYERS,
    minutes=(20, 30),
    most_moves=100,
    options=OPTIONS,
    presets=PRESETS,
    ruleset=AliRuleset,
    machine=Ali,
    view=AliView,
    facts=facts_for,
    terminal_text=AliTerminalText(),
    statistics=AliStatistics(),
    beats={"play": 3, "kept": 3, "lost": 3},
    last_round=last_round,
    heuristic=AliHeuristic(),
    policy=AliPolicy(),
    coach=AliHintReasons(),
    styles=characters.STYLES,
    reactions=cues,
    tallies=tallies,
    puzzle_rules=AliPuzzles(),
    box_tools={"score": box_tools.score},
    encoding=AliEncoding(),
)

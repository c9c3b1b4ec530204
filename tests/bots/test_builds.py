"""A seed gives the same moves in the build under test and in a fresh run of the plain source."""

import os
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "src"
SCRIPT = """
import renao
from renao import registry

for game, options in (("dintao", {"achievements": True}), ("ali", {})):
    state = renao.new_game(game, 4, seed=11, **options)
    bots = [renao.bot(level, 11, effort=30) for level in registry.BOT_LEVELS]
    while not state.is_over:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    print(state.record()["moves"])
    print(renao.bot("expert", 11, effort=30).advise(renao.new_game(game, 4, seed=11).view(0)))
"""


def run(**environment):
    command = [sys.executable, "-c", SCRIPT]
    return subprocess.check_output(command, env=os.environ | environment, text=True)


def test_seeded_bots_play_the_same_games_in_any_build_and_process():
    assert run(PYTHONHASHSEED="1") == run(PYTHONHASHSEED="2", PYTHONPATH=str(SOURCE))

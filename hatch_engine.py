"""Compiles the engine. `hatch_build.py` runs this in a folder that holds a copy of `renao`."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

GROUP = "renao._engine"  # the modules share one library, which has this name
OUTPUT = "compiled"
# mypyc follows each call with a check for errors, which makes the smallest function look too large
# for GCC to inline. Clang ignores these. None of them depends on the processor.
INLINING = ("--param=max-inline-insns-auto=120", "--param=inline-unit-growth=400")
# The engine is one C file, which GCC 10 and later can share among the cores only as they link it.
ON_EVERY_CORE = "-flto=auto"

WORKLOAD = """
import random

import renao
from renao.core.chance import seeded
from renao.core.lockstep import Lockstep
from renao.registry import GAMES

for name, game in GAMES.items():
    for players in game.players:
        for seed in range(20):
            dealt = renao.new_game(name, players, seed)
            for each in range(100):
                dealt.copy(each).playout()
        state, bots = dealt, [renao.bot("expert", 0, effort=30), renao.bot("normal", 0)]
        while not state.is_over:
            state.play(bots[state.to_move % 2].choose(state.view(state.to_move)))
    if game.encoding:
        blank, words = game.new_machine(4, {}, seeded(0)), range(len(game.vocabulary.names))
        batch, rng = Lockstep(blank, game.encoding, [seeded(0)]), random.Random(0)
        for _ in range(50_000):
            batch.step(rng.choices(words, batch.masks))
"""


def compiles_with(*flags: str) -> bool:
    """An empty module shows at once, where writing the engine's C first takes many seconds."""
    from setuptools import Extension  # type: ignore[import-untyped]

    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe() { return 0; }\n")
    try:
        build([Extension("probe", ["probe.c"])], *flags, output="probed")
    except SystemExit as failure:
        print(failure)
        return False
    return True


def write_c(modules: list[str]) -> list[Any]:
    """The extensions to build. The first is the engine itself, and the rest are shims."""
    from mypyc.build import mypycify

    # There are none of the libraries here that plain modules import, such as Pydantic.
    arguments = ["--ignore-missing-imports", *modules]
    extensions = mypycify(arguments, opt_level="3", debug_level="0", group_name=GROUP)
    if sys.platform != "win32":
        extensions[0].extra_compile_args = [*extensions[0].extra_compile_args, *INLINING]
    return extensions


def build(extensions: list[Any], *flags: str, output: str = OUTPUT) -> None:
    """The flags are for the first extension."""
    from setuptools import setup

    engine = extensions[0]
    usual = engine.extra_compile_args
    engine.extra_compile_args, engine.extra_link_args = [*usual, *flags], [*flags]
    command = ["build_ext", "--force", "--build-lib", output, "--parallel", "2"]
    setup(name="renao", packages=[], ext_modules=extensions, script_args=command)
    engine.extra_compile_args = usual


def build_with_profile(extensions: list[Any], *flags: str) -> None:
    """GCC's profile-guided optimisation, which takes three times as long."""
    build(extensions, *flags, "-fprofile-generate")
    shutil.copytree(f"{OUTPUT}/renao", "renao", dirs_exist_ok=True)
    subprocess.run([sys.executable, "-c", WORKLOAD], check=True)
    build(extensions[:1], *flags, "-fprofile-use", "-fprofile-partial-training")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="+")
    parser.add_argument("--profile-guided", action="store_true")
    asked = parser.parse_args()
    if not compiles_with():
        sys.exit(1)
    flags = [ON_EVERY_CORE] if sys.platform == "linux" and compiles_with(ON_EVERY_CORE) else []
    (build_with_profile if asked.profile_guided else build)(write_c(asked.modules), *flags)

"""The command starts quickly, because it imports only what it is asked to use."""

import subprocess
import sys

import pytest

from tests.cli.command import ENVIRONMENT

PROGRAM = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from renao.cli import main
main()
"""
LIBRARIES = {"pydantic", "websockets", "multiprocessing", "fastapi", "sqlalchemy", "rich.console"}


def imported_by(*arguments):
    command = [sys.executable, "-P", "-c", PROGRAM, *arguments]
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=True)
    return done.stdout, set(done.stderr.split())


@pytest.mark.parametrize(("flag", "words"), [("--version", "compiled"), ("--help", "simulate")])
def test_its_own_flags_import_no_game_and_no_command(flag, words):
    out, modules = imported_by(flag)
    assert words in out
    assert modules & {"renao.games", "renao.registry", *LIBRARIES} == set()
    assert {name for name in modules if name.startswith("renao.cli.")} == {"renao.cli.terminal"}


def test_a_command_imports_no_other():
    out, modules = imported_by("simulate", "--help")
    assert "--report" in out
    assert "renao.cli.simulate" in modules
    assert modules & {"renao.cli.join", "renao.cli.serve", "fastapi"} == set()

"""Each block of `renao` commands in the README and the docs runs, cut down to be quick."""

import json
import re
import shutil
import subprocess

import pytest

from renao.storage.database import FILE_NAME
from tests.cli.command import run
from tests.engine.games import DATA, seeded_record
from tests.pages import PAGES, ROOT, blocks

# The shell only expands each command. Of a flag that is given twice, the last counts.
EXPAND = """
renao() {
    case $1 in
        arena | simulate) set -- "$@" --games 1 ;;
        review) set -- "$@" --seconds 1 ;;
    esac
    printf '%s\\t' "$@"
    echo
}
"""
# The READMEs have the same commands in each language, with other comments.
SCRIPTS = {
    re.sub(r"\s+#.*", "", script): f"{page.relative_to(ROOT).as_posix()}:{line}"
    for page in PAGES
    for line, script in blocks(page, "sh")
    if {words.split()[0] for words in script.splitlines()} - {"for", "done"} == {"renao"}
    and "mine:Greedy" not in script  # test_arena.py runs that one in full
}
COMMANDS = [pytest.param(script, id=place) for script, place in SCRIPTS.items()]


def test_there_are_commands_to_run():
    assert COMMANDS


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pytest.mark.parametrize("script", COMMANDS)
def test_a_block_of_commands_succeeds(script, tmp_path, monkeypatch):
    record = seeded_record("dintao", 2, 0) | {"players": ["Ann", "Mei"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    (tmp_path / "renao").mkdir()
    shutil.copy(max(DATA.glob(f"formats/*/{FILE_NAME}")), tmp_path / "renao")
    monkeypatch.chdir(tmp_path)
    script = EXPAND + re.sub(r"\bexpert(@\d+)?", "expert@1", script)
    commands = subprocess.check_output(["sh", "-ec", script], text=True).splitlines()
    assert commands
    for command in commands:
        status, _, err = run(*command.split("\t")[:-1], XDG_DATA_HOME=str(tmp_path))
        assert status == 0, err

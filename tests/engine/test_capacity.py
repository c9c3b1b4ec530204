"""A game that outgrows the engine's integers is refused as it is imported, with the cause."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from renao.core.capacity import CapacityError
from renao.core.words import Vocabulary

SOURCE = Path(__file__).parents[2] / "src/renao"
GONG = '"gong": ("blue", Skill.PASS_RIGHT, 4, ""),'


def imported_with(folder, file, old, new):
    """Import a copy of the source with one edit."""
    copy = shutil.copytree(SOURCE, folder / "renao", ignore=shutil.ignore_patterns("client"))
    text = (copy / "games" / file).read_text(encoding="utf-8")
    assert old in text
    (copy / "games" / file).write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-c", "import renao.registry"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("dintao/rules/cards.py", GONG, GONG.replace("4", "16"), "copies of gong: 16, but"),
        ("ali/rules/cards.py", "RULE: Final = 12", "RULE: Final = 16", "copies of support: 16"),
        (
            "dintao/rules/cards.py",
            GONG,
            GONG + GONG.replace("gong", "horn"),
            "words in dintao: 127",
        ),
        ("dintao/ruleset.py", "sea_creatures(5)", "sea_creatures(7)", "places in aquatic: 7"),
        ("dintao/ruleset.py", "farmer ox ox", "farmer ox ox ox", "one card fits in bullfight: 3"),
        ("ali/rules/cards.py", '"purple"]', '"purple", "pink", "grey"]', "kinds of card: 68"),
        ("ali/ruleset.py", "range(3, 6)", "range(3, 10)", "players of ali: 9"),
    ],
    ids=["copies", "rule-copies", "role", "places", "alike-places", "colours", "players"],
)
def test_a_game_past_a_limit_cannot_be_imported(tmp_path, file, old, new, cause):
    error = imported_with(tmp_path, file, old, new).stderr.splitlines()[-1]
    assert "CapacityError" in error
    assert cause in error


def test_a_game_at_the_limit_is_imported(tmp_path):
    done = imported_with(tmp_path, "dintao/rules/cards.py", GONG, GONG.replace("4", "15"))
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("names", "cause"),
    [([*map(str, range(125))], "words in big: 125"), (["a", "b", "a"], "two words are spelt a")],
)
def test_a_vocabulary_must_give_each_word_an_id_that_fits(names, cause):
    with pytest.raises(CapacityError, match=cause):
        Vocabulary("big", names)


def test_words_that_are_offered_together_must_share_an_integer():
    vocabulary = Vocabulary("big", [f"w{word}" for word in range(70)])
    assert [vocabulary.run(["w60", "w61"]), vocabulary.run(["w62", "w63"])] == [60, 62]
    for names in (["w61", "w62"], ["w1", "w3"]):
        with pytest.raises(CapacityError, match="must lie together on one side of 62"):
            vocabulary.run(names)

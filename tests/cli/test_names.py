"""Names and other text in the terminal: long, alike, or written from right to left."""

import json

import pytest

from tests.cli.command import run
from tests.engine.games import seeded_record
from tests.long_text import marks

pytestmark = pytest.mark.usefixtures("folder")
MARYAM, DANA = "مريم", "דנה"
FSI, PDI = "\u2068", "\u2069"


def write(folder, *players, file="game.json"):
    record = seeded_record("ali", 3, 0) | {"players": players}
    (folder / file).write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")
    return file


def assert_isolated(out, *names):
    for name in names:
        assert 0 < out.count(FSI + name + PDI) == out.count(name)
    assert out.count(FSI) == out.count(PDI) == sum(map(out.count, names))
    assert "\\u206" not in out


def test_a_replay_isolates_right_to_left_names_and_no_others(folder):
    _, out, _ = run("replay", write(folder, MARYAM, DANA, "Bo"))
    assert f"played by {FSI}{MARYAM}{PDI}, {FSI}{DANA}{PDI}, Bo\n" in out
    assert_isolated(out, MARYAM, DANA)


def test_a_name_cannot_end_its_own_isolate(folder):
    assert_isolated(run("replay", write(folder, f"{PDI}{MARYAM}{FSI}", "Bo", "Cy"))[1], MARYAM)


def test_a_review_isolates_names_in_its_graph_and_sentences(folder):
    _, out, _ = run("review", write(folder, MARYAM, DANA, "Bo"), "--seconds", "1")
    assert_isolated(out, MARYAM, DANA)


def test_a_game_isolates_names_but_not_the_command_to_copy():
    flags = ["--name", MARYAM, "--name", "Bo", "--seed", "1", "--save", f"{DANA}.json"]
    _, out, _ = run("play", "dintao", *flags, data=b"\ntable\nquit\n")
    *game, command = out.splitlines()
    assert_isolated("\n".join(game), MARYAM)
    assert (DANA in command, command.isprintable()) == (True, True)


def test_names_that_look_alike_cannot_share_a_keyboard():
    status, _, err = run("play", "ali", "--name", "Mona", "--name", "Mona\ufe0f")
    assert (status, "already called Mona" in err) == (1, True)


def test_a_character_goes_by_its_own_name(folder):
    bots = "taro,easy,taro"
    run("play", "ali", "--name", "Ann", "--bots", bots, "--save", "game.json", data=b"quit\n")
    players = json.loads((folder / "game.json").read_text(encoding="utf-8"))["players"]
    assert players == ["Ann", "Taro", "Mango", "Taro 2"]


def test_no_bot_takes_a_name_that_looks_like_a_persons(folder):
    run("play", "ali", "--name", "Mango\ufe0f", "--save", "game.json", data=b"quit\n")
    players = json.loads((folder / "game.json").read_text(encoding="utf-8"))["players"]
    assert players == ["Mango\ufe0f", "Taro", "Lychee", "Mochi"]


def test_a_long_name_is_not_repeated_on_every_line(folder):
    status, out, _ = run("replay", write(folder, marks(20_000), "Bo", "Cy"))
    assert (status, max(map(len, out.splitlines())) < 1000) == (0, True)


def test_a_long_line_of_input_is_turned_down_and_the_game_goes_on():
    status, out, _ = run("play", "ali", data=f"{marks(1_000_000)}\nquit\n".encode())
    assert (status, "Type a number" in out, "--resume" in out) == (0, True, True)

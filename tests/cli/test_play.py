"""`renao play`, typed at as a user types."""

import json
import os
import re
import select
import signal
import subprocess
import time
from contextlib import contextmanager
from functools import partial

import pytest
from rich.cells import cell_len

from renao import new_game, replay
from renao.registry import GAMES
from tests.cli.command import ENVIRONMENT, RENAO, posix_only, renao
from tests.engine.games import HOARD, conformance
from tests.shared_suites import every_game

pytestmark = pytest.mark.usefixtures("folder")
ONES = "1\n" * 400


def run(line, typed="", encoding="utf-8", **variables):
    return renao("play", line, encoding, typed.encode(encoding), COLUMNS="80", **variables)


def saved(folder, name="game.json"):
    return json.loads((folder / name).read_text(encoding="utf-8"))


def read_until(terminal, wanted, nudge=lambda: None):
    """It calls `nudge` after each two seconds of silence, and fails after two minutes of it."""
    shown, silences = b"", 0
    while wanted not in shown:
        if select.select([terminal], [], [], 2)[0]:
            shown += os.read(terminal, 4096)
        else:
            silences += 1
            assert silences < 60, shown
            nudge()
    return shown.decode()


@pytest.mark.parametrize(
    ("game", "language", "encoding", "words"),
    [
        ("dintao", "en", "cp1252", ["Forming a troupe", "to win", "Final scores"]),
        ("dintao", "zh-Hant", "cp950", ["開館", "勝率", "最終得分"]),
        ("ali", "zh-Hans", "gbk", ["我打赌", "胜率", "最终得分"]),
    ],
)
def test_a_whole_game_by_number_with_the_rules_and_a_hint(folder, game, language, encoding, words):
    line = f"{game} --seed 1 --bots easy --lang {language} --save game.json"
    status, out, err = run(line, "rules\nhint\n" + ONES, encoding)
    assert (status, err, "\x1b" in out) == (0, "", False)
    assert [word for word in words if word not in out] == []
    assert out.endswith(f"  renao review game.json --lang {language}\n")
    lines = out.replace("> ", "").splitlines()
    assert max(map(cell_len, lines)) <= 80
    assert replay(saved(folder)).is_over


@every_game
def test_any_game_is_played_to_the_end_and_names_what_to_do_next(folder, game):
    status, out, err = run(f"{game} --seed 2 --bots random --save game.json", "rules\n" + ONES)
    assert (status, err, replay(saved(folder)).is_over) == (0, "", True)
    command = "review" if GAMES[game].coach else "replay"
    assert out.endswith(f"  renao {command} game.json\n")


def test_chinese_rows_line_up():
    _, out, _ = run("dintao --seed 1 --lang zh-Hant --name 阿明")
    table = next(part for part in out.split("\n\n") if part.startswith("牌堆"))
    starts = {cell_len(re.match(r"\S* +", row)[0]) for row in table.splitlines()}
    assert (len(starts), table.count("\n") > 8) == (1, True)


def test_a_hint_can_be_played_by_its_number(folder):
    _, out, _ = run("dintao --seed 3 --save game.json", "提示\n４。\n")
    [card] = re.findall(r"^ 4 +Hint A: \d+% to win +Play the ([\w ]+)\.", out, re.MULTILINE)
    assert f"You played {card}." in out


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "Red 9\nsupport"), ("zh-Hant", "紅 ９\n綠1")]
)
def test_a_choice_can_be_typed_by_its_name(folder, language, typed):
    run(f"ali --seed 3 --lang {language} --save game.json", f"{typed}\ngreen 1\n")
    assert saved(folder)["moves"][0] == "play red-9 take green-1"


def test_a_typing_mistake_asks_again_and_changes_nothing(folder):
    typed = b"\n0\n99\n-1\nxyzzy\x1b[2J\nplay\nend\nplay gong\nback\n" + b"\xff\xfe\n"
    status, out, err = renao("play", "dintao --seed 3 --save game.json", typed=typed)
    assert (status, err, saved(folder)["moves"]) == (0, "", [])
    assert out.count("Type a number from 1 to 3, or help.") == 8
    assert r'"xyzzy\x1b[2J" is not one of the choices.' in out
    assert "You cannot do that: there is no Gong in your hand." in out


def test_a_half_made_move_can_be_backed_out_of_and_a_move_typed_in_full(folder):
    move = new_game("ali", seed=2).legal_moves()[-1]
    _, out, _ = run("ali --seed 2 --save game.json", f"1\nb\n{move.upper()}\nquit\n1\n1\n")
    assert out.count("Now take a number") == 1
    assert saved(folder)["moves"][::4] == [move]


def test_the_end_of_input_saves_and_the_game_goes_on_from_there(folder):
    _, out, _ = run("dintao --seed 5 --name 阿明 --bots easy,random", "1\n" * 5)
    [name] = re.findall(r"renao play --resume (\S+)\n$", out)
    first = saved(folder, name)
    assert (first["players"], first["bots"]) == (
        ["阿明", "Mango", "Taro"],
        [None, "easy", "random"],
    )
    (folder / name).write_text(json.dumps(first | {"note": "mine"}), encoding="utf-16")
    status, out, _ = run(f"--resume {name} --seed 1", ONES)
    last = saved(folder, name)
    assert (status, "Pass the keyboard" in out, last["note"]) == (0, False, "mine")
    assert replay(last).is_over
    assert last["moves"][: len(first["moves"])] == first["moves"] != []
    assert last["draws"][: len(first["draws"])] == first["draws"]


def test_any_record_can_be_taken_up_and_a_vast_choice_is_a_short_list(folder):
    record = dict(HOARD)
    record["players"] = ["[bold]A\x1b[2J\x01red\x02", "B"]
    (folder / "hoard.json").write_text(json.dumps(record))
    status, out, _ = run("--resume hoard.json --name 0 --save game.json", "6\n1\n")
    assert (status, "\x1b" in out, "played by [bold]A[2Jred, B" in out) == (0, False, True)
    assert max(map(int, re.findall(r"^ +(\d+)  ", out, re.MULTILINE))) < 60
    assert saved(folder)["moves"][len(record["moves"])].startswith("form centipede")
    assert saved(folder, "hoard.json") == record


def test_a_finished_record_shows_its_result_and_is_left_alone(folder):
    text = json.dumps(conformance("ali")[0]["record"], indent=1)
    (folder / "old.json").write_text(text)
    status, out, _ = run("--resume old.json")
    assert (status, "Winner" in out, (folder / "old.json").read_text()) == (0, True, text)


def test_a_game_whose_folder_has_gone_is_saved_in_the_data_folder(folder):
    (folder / "gone").mkdir()
    command = [*RENAO, "play", "ali", "--save", "gone/game.json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = ENVIRONMENT | {"XDG_DATA_HOME": str(folder / "data")}
    with subprocess.Popen(command, env=environment, **pipes) as game:
        read_until(game.stdout.fileno(), b"> ")
        (folder / "gone").rename(folder / "elsewhere")
        out, err = game.communicate(b"1\n1\n")
    [path] = (folder / "data/renao").iterdir()
    assert (b"cannot write" in err, str(path).encode() in out) == (True, True)
    assert len(saved(folder, path)["moves"]) == 4


def test_two_people_finish_a_game_on_one_keyboard(folder):
    status, _, _ = run("dintao --name Ann --name Bo --seed 2 --save game.json", "1\n\n" * 400)
    assert (status, saved(folder)["bots"]) == (0, [None, None])
    assert replay(saved(folder)).is_over


@contextmanager
def on_a_terminal(line, height):
    ours, theirs = os.openpty()
    environment = ENVIRONMENT | {"TERM": "xterm-256color", "LINES": str(height), "COLUMNS": "80"}
    environment.pop("NO_COLOR", None)
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen([*RENAO, "play", *line.split()], env=environment, **ends) as game:
        try:
            yield game, ours
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


@posix_only
def test_on_a_terminal_cards_are_coloured_hands_are_wiped_and_ctrl_c_saves(folder):
    with on_a_terminal("ali --name Ann --name Bo --seed 2 --save game.json", 99) as (game, ours):
        screens = [read_until(ours, b"> ")]
        for typed in (b"\n", b"1\n", b"1\n", b"1\n", b"\n"):
            time.sleep(0.6 * (typed == b"\n"))  # or it is taken for a double tap
            os.write(ours, typed)
            screens.append(read_until(ours, b"> "))
        # Python's `input` misses a Ctrl-C that comes between its prompt and the start of its read.
        ctrl_c = partial(game.send_signal, signal.SIGINT)
        ctrl_c()
        parting = read_until(ours, b"--resume game.json", ctrl_c)
        assert (game.wait(), len(saved(folder)["moves"])) == (130, 1)
    opening, anns, _, curtain, _, _ = screens
    assert "Pass the keyboard to Ann" in opening
    assert re.search(r"\x1b\[38;5;\d+m(red|yellow|green|blue|purple) \d", anns)
    assert "Pass the keyboard to Bo" in curtain.rpartition("\x1b[3J")[2]
    assert ["Your hand" in screen for screen in screens] == [False, True, False, False, False, True]
    assert "\x1b[3J" in parting


@posix_only
def test_an_enter_that_is_typed_ahead_shows_nobodys_hand():
    with on_a_terminal("ali --name Ann --name Bo --seed 2", 99) as (_, ours):
        os.write(ours, b"\nquit\n")
        assert "Your hand" not in read_until(ours, b"--resume")


@posix_only
def test_in_a_short_window_nothing_scrolls_away_unread():
    with on_a_terminal("dintao --seed 3", 12) as (_, ours):
        pages = [read_until(ours, b"for more")]
        os.write(ours, b"rules\n")  # at a pause, and so for the next prompt
        read_until(ours, b"for more")
        while "Fine points" not in pages[-1]:
            os.write(ours, b"\n")
            pages.append(read_until(ours, b"for more"))
    assert len(pages) > 5
    assert max(page.count("\n") for page in pages) <= 12


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "name a game"),
        ("ali --players 6", "3 to 5 players, not 6"),
        ("ali --bots hard", 'there is no bot "hard"'),
        ("ali --bots easy,easy --players 5", "2 levels were named"),
        ("dintao --players 2 --name A --name B --name C", "3 people were named for 2 seats"),
        ("ali --name Bo --name bo", "already called Bo"),
        ("ali --save old.json", "already exists"),
        ("ali --save nowhere/game.json", "cannot write"),
        ("--resume absent.json", "there is no file"),
        ("--resume -", "standard input is for your moves"),
        ("ali --resume old.json", "is a game of Dintao"),
        ("--resume old.json --players 3", "leave out --players"),
        ("--resume old.json --name Zed", 'there is no player "Zed"'),
        ("--resume old.json --bots easy", "say which players are people"),
        ("--resume odd.json", '"bots" must be a list of 2'),
    ],
)
def test_bad_input_gives_one_line_and_writes_nothing(folder, line, cause):
    record = new_game("dintao", 2, seed=1).record()
    write = partial(json.dumps, indent=1)
    (folder / "old.json").write_text(write(record))
    (folder / "odd.json").write_text(write(record | {"bots": "easy"}))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (1, "", 1), err
    assert cause in err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before

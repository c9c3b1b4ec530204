"""`renao review`, and `renao replay --before`, which opens the points that it names."""

import json
import shlex

import pytest
from rich.cells import cell_len
from typer.testing import CliRunner

from renao import registry
from renao.bots.coach.hints import Hint
from renao.bots.coach.review import BestMove, Mistake, Point, Review
from renao.cli import app
from renao.core.messages import message
from tests.cli.command import run
from tests.engine.games import OPENING, as_bytes

PLAYED = Hint("end", 0.25, message("dintao.move.end"), message("coach.reason.only"))
BETTER = Hint(
    "use 1 ox",
    0.5,
    message("dintao.move.poach", other=1, cards=["ox"]),
    message("coach.what.wins", seat=1),
)
WHEN = message("dintao.when.turn", seat=0, number=2)
GRAPH = [Point(0, [0.5, 0.5]), Point(2, [0.3, 0.7]), Point(4, [0.0, 1.0])]


@pytest.fixture
def told(monkeypatch, tmp_path):
    """Runs the command on a review that is already made."""
    (file := tmp_path / "對局 1.json").write_bytes(as_bytes())
    mistakes, best = [Mistake(3, 0, PLAYED, BETTER, WHEN)], [BestMove(1, 0, BETTER, PLAYED, WHEN)]
    made = Review("dintao", ["阿明", "Bo"], GRAPH, mistakes, 2, 3, True, best)
    monkeypatch.setattr(registry, "review", lambda *arguments: made)
    return lambda *flags: CliRunner().invoke(app, ["review", str(file), "--lang=en", *flags]).stdout


def review(*flags, data=None, **settings):
    return run("review", "-", "--seconds", "1", *flags, data=data or as_bytes(), **settings)


def test_a_review_in_words_names_a_command_that_opens_the_decision(told):
    lines = told().splitlines()
    assert lines[1:8] == [
        "  阿明  ▅▅▃▃▁   0%",
        "  Bo    ▅▅▆▆█ 100%",
        "",
        "阿明's costliest decision",
        "  Your turn 2: End your turn (25% to win)",
        "    Better: Take Bo's Ox (50%)",
        "    Why: Bo soon wins the game",
    ]
    assert lines[9:12] == [
        "阿明's best move",
        "  Your turn 2: Take Bo's Ox (50% to win)",
        "    Next best: End your turn (25%)",
    ]
    assert "Bo: no clear mistake was found." in lines
    assert "rough" in lines[-1]
    status, out, _ = run(*shlex.split(lines[8].partition("renao ")[2]))
    assert status == 0
    assert "Bo's hand: Axe, Flag\n" in out
    assert out.endswith("To move: 阿明\n")


def test_a_game_picked_from_a_file_of_several_is_picked_in_that_command_too(told, tmp_path):
    (tmp_path / "對局 1.json").write_text(f'{{"game": "ali"}}\n{json.dumps(OPENING)}\n')
    command = told("--game", "2").splitlines()[8].partition("renao ")[2]
    assert run(*shlex.split(command))[1].endswith("To move: 阿明\n")


def test_a_review_as_json(told):
    found = json.loads(told("--json"))
    assert found["graph"][1] == {"number": 2, "chances": [0.3, 0.7]}
    assert found["mistakes"][0]["better"] == {
        "move": "use 1 ox",
        "win_chance": 0.5,
        "label": "Take Bo's Ox",
        "reason": "Bo soon wins the game",
    }
    [best] = found["best"]
    assert (best["when"], best["runner_up"]["move"]) == ("Your turn 2", "end")
    assert [found[key] for key in ("judged", "decisions", "rough")] == [2, 3, True]


@pytest.mark.parametrize("seat", ["1", "１", "Bo", " bo"])
def test_a_seat_is_a_number_or_a_name(told, seat):
    out = told("--seat", seat)
    assert ("Bo: no clear mistake" in out, "costliest" in out) == (True, False)


def test_only_the_chosen_seats_decisions_are_counted():
    counts = [json.loads(review("--json", "--seat", seat)[1])["decisions"] for seat in "01"]
    assert counts == [2, 0]


@pytest.mark.parametrize(
    ("flags", "data", "cause"),
    [
        (["--seat", "2"], None, 'no player "2"; choose a number or a name from 0 阿明, 1 Bo'),
        (["--seat", "A"], as_bytes(players=["A", "A"]), 'more than one player is called "A"'),
        (["--seconds", "31"], None, "30"),
        ([], as_bytes(moves=["end"]), 'move 1 ("end") is illegal'),
    ],
)
def test_bad_input_is_refused_with_the_cause(flags, data, cause):
    status, out, err = review(*flags, data=data)
    assert (bool(status), out) == (True, "")
    assert cause in err


@pytest.mark.parametrize(
    ("encoding", "language"), [("cp1252", "en"), ("cp950", "zh_TW"), ("gbk", "zh_CN")]
)
def test_the_graph_lines_up_in_any_code_page_and_names_stay_text(encoding, language):
    data = as_bytes(players=["阿明🐉", "\x1b[2J\nB" * 9999])
    status, out, err = review(data=data, encoding=encoding, RENAO_LANG=language)
    assert (status, err) == (0, "")
    first, second = out.splitlines()[1:3]
    assert cell_len(first) == cell_len(second) < 80
    assert all(line.isprintable() for line in out.split("\n"))


def test_replay_stops_before_a_move_that_the_record_has():
    before = json.loads(run("replay", "-", "--json", "--before", "2", data=as_bytes())[1])
    assert (before["to_move"], before["scores"]) == (0, [0, 0])
    refusal = "renao: there is no move 5: the record has 4\n"
    assert run("replay", "-", "--before", "5", data=as_bytes()) == (1, "", refusal)

"""`renao simulate`, run as a user runs it."""

import csv
import json
import os
import re
from collections import Counter
from functools import partial
from html.parser import HTMLParser

import pytest
from rich.cells import cell_len

from renao import replay
from renao.locales.translator import Translator
from renao.registry import GAMES
from tests.cli.command import interrupted, posix_only, renao
from tests.shared_suites import every_game, seats

run = partial(renao, "simulate")
pytestmark = pytest.mark.usefixtures("folder")


def rows_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text.append(data.strip())


@every_game
def test_any_game_is_simulated_and_compared_under_one_of_its_options(folder, game):
    option = GAMES[game].options[-1]
    changed = next(value for value in option.values if value != option.default)
    line = f"{game} --games 3 --bots random --workers 1 --compare {option.name}={changed}"
    status, out, _ = run(f"{line} --csv rows.csv --records games.jsonl --report page.html --json")
    report, rows = json.loads(out), rows_in(folder / "rows.csv")
    assert (status, report["players"]) == (0, seats(game))
    assert report["compared"]["options"][option.name] == changed
    lines = (folder / "games.jsonl").read_text(encoding="utf-8").splitlines()
    played = [replay(json.loads(each)) for each in lines]
    assert [int(row["score_0"]) for row in rows] == [state.scores()[0] for state in played]
    assert (len(rows), "svg" in dict(Page(folder / "page.html").tags)) == (6, True)


def test_every_output_is_the_same_for_any_number_of_workers(folder):
    line = "dintao --players 3 --games 7 --seed 4 --bots easy,random,bots:Careless --json"
    outputs = []
    for workers in (1, 3):
        files = "--csv rows.csv --records games.jsonl --report page.html"
        status, out, err = run(f"{line} {files} --workers {workers}")
        names = ("rows.csv", "games.jsonl", "page.html")
        outputs.append([status, out, *((folder / name).read_bytes() for name in names)])
        assert re.search(r"played 7 games in [\d.]+ s\n$", err)
    assert outputs[0] == outputs[1]
    report = json.loads(out)
    assert (status, report["games"], report["seed"], report["compared"]) == (0, 7, 4, None)
    assert sum(seat["win_share"]["mean"] for seat in report["seats"]) == pytest.approx(1, abs=1e-5)


def test_each_row_is_the_game_in_its_record_and_two_settings_share_their_seeds(folder):
    line = "ali --games 2 --seed 8 --bots random --option bet_limit=20 --csv rows.csv --records all"
    status, out, _ = run(f"{line} --compare players=3 --compare Support=next --json")
    rows, report = rows_in(folder / "rows.csv"), json.loads(out)
    assert (status, report["players"], report["compared"]["players"]) == (0, 4, 3)
    assert report["compared"]["options"] == report["options"] | {"support": "next"}
    assert [row["seed"] + row["setting"] for row in rows] == ["8A", "8B", "9A", "9B"]
    for row in rows:
        record = json.loads((folder / "all" / f"{row['seed']}-{row['setting']}.json").read_text())
        state = replay(record)
        scores = [row[f"score_{seat}"] for seat in range(4)]
        assert scores == [*map(str, state.scores()), ""][:4]
        assert [seat for seat in range(4) if float(row[f"win_{seat}"] or 0)] == state.winners()
        assert (int(row["moves"]), row["bet_limit"]) == (len(record["moves"]), "20")
        assert int(row["card_bet"]) == sum(kept.count("bet") for kept in state.view(None).kept)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["Seat 2", "Margin", "Centipede", "Achievements", "bots:阿明"]),
        ("zh-Hant", ["座位 2", "分差", "蜈蚣陣", "成就"]),
    ],
)
def test_the_report_is_one_page_that_fetches_nothing_and_has_the_summarys_figures(
    folder, language, words
):
    line = f"dintao --games 3 --bots easy,bots:阿明 --report page.html --lang {language}"
    changes = "--compare achievements=true --compare bots=random --compare players=3"
    status, out, err = run(f"{line} {changes}")
    page = Page(folder / "page.html")
    assert (status, "Warning" in err) == (0, False)
    assert set(words) <= set(page.text)
    too_few = Translator(language)("lab.findings.too-few", count=3, fewest=30)
    assert page.text.index(too_few) < page.text.index(Translator(language)("lab.report.reading"))
    assert set(re.findall(r"[+-]?[\d.]+% (?:to|至) [+-]?[\d.]+%", out)) <= set(page.text)
    assert [tag for tag, _ in page.tags].count("svg") == 12
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in page.tags}
    links = [v for _, attrs in page.tags for k, v in attrs.items() if k.endswith(("href", "src"))]
    ids = [attrs["id"] for _, attrs in page.tags if "id" in attrs]
    assert len(ids) == len(set(ids))
    assert set(links) <= {f"#{each}" for each in ids}


def test_a_comparison_names_the_change_and_gives_the_second_less_the_first():
    _, out, _ = run("dintao --games 4 --bots random --compare achievements=on")
    first, second, gap = re.search(r"Moves in a game +(\S+) +(\S+) +([+-]\S+) ", out).groups()
    assert float(gap) == float(second) - float(first) != 0
    assert "Options as in A, but achievements=true." in out


@pytest.mark.parametrize(
    ("encoding", "language"), [("cp1252", "zh-Hant"), ("cp950", "zh-Hant"), ("gbk", "zh-Hans")]
)
def test_the_tables_are_aligned_and_the_files_are_utf8_in_any_code_page(folder, encoding, language):
    line = "ali --games 1 --bots bots:阿明，random，random --csv rows.csv"
    status, out, _ = run(line, encoding, RENAO_LANG=language)
    _, *tables = out.strip("\n").split("\n\n")
    assert (status, len(tables)) == (0, 4)
    assert all(len({cell_len(row) for row in table.split("\n")}) == 1 for table in tables)
    assert rows_in(folder / "rows.csv")[0]["bot_0"] == "bots:阿明"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ali --players 2", "3 to 5 players, not 2"),
        ("ali --players 4 --bots easy,easy,easy", "3 bots were named for 4 players"),
        ("ali --bots absent:Bot", "No module named 'absent'"),
        ("ali --compare players=many", "3 to 5 players, not many"),
        ("ali --compare colour=red", 'there is no option "colour"'),
        ("ali --compare support=previous", "changes nothing"),
        ("ali --compare bet_limit=20 --compare Bet_limit=25", "is given twice"),
        ("ali --records . --seed 5", '7-A.json" is there already'),
        ("ali --report nowhere/page.html", 'cannot write "nowhere'),
        ("ali --report .", 'cannot write "."'),
        ("ali --records bots.py", "a folder or a .jsonl file"),
        ("ali --records games.json", "a folder or a .jsonl file"),
        ("ali --report ./old.csv", "named for two outputs"),
        ("ali --workers 2 --scheduler 127.0.0.1:1", "--workers or --scheduler, not both"),
    ],
)
def test_bad_input_gives_one_line_and_leaves_every_file_as_it_was(folder, line, cause):
    (folder / "old.csv").write_text("an hour's work")
    (folder / "7-A.json").write_text("another run's")
    before = {path: path.read_bytes() for path in folder.glob("*.*")}
    status, out, err = run(f"{line} --csv old.csv")
    assert (status, out, err.count("\n")) == (1, "", 1), err
    assert cause in err
    assert {path: path.read_bytes() for path in folder.glob("*.*")} == before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
def test_a_full_disk_is_named():
    status, _, err = run("dintao --bots random --games 2 --csv /dev/full")
    assert (status, err) == (1, 'renao: cannot write "/dev/full": No space left on device\n')


def test_the_games_before_a_bot_fails_are_kept(folder):
    status, out, err = run("dintao --bots random,bots:Raises --json --csv rows.csv")
    assert (status, json.loads(out)["games"], len(rows_in(folder / "rows.csv"))) == (1, 3, 3)
    assert "bots:Raises failed in the game with seed 3" in err.splitlines()[-1]


@posix_only
def test_ctrl_c_keeps_what_is_done_in_every_output(folder):
    line = "dintao --bots random,bots:Hangs --json --workers 1 --csv rows.csv --report page.html"
    status, out, err = interrupted("simulate", f"{line} --records all")
    done = json.loads(out)["games"]  # game 2 may still be on its way back
    assert (status, done) in [(130, 2), (130, 3)]
    assert err.endswith(
        f"stopped with {done} of 1000 games played; the rest begin at --seed {done}\n"
    )
    assert len(rows_in(folder / "rows.csv")) == len([*(folder / "all").iterdir()]) == done
    page = (folder / "page.html").read_bytes()
    assert out == run(f"{line} --games {done}")[1]
    assert page == (folder / "page.html").read_bytes()


def test_the_shares_of_points_are_those_of_the_records_and_are_given_only_on_request(folder):
    line = "dintao --games 6 --bots easy --option aquatic_points=30 --workers 1 --json"
    assert "points" not in json.loads(run(line)[1])
    found = json.loads(run(f"{line} --points --records games.jsonl")[1])["points"]
    points = Counter()
    for text in (folder / "games.jsonl").read_text().splitlines():
        for lines in replay(json.loads(text)).view(None).breakdown:
            points.update({each.item: each.points for each in lines})
    expected = {item: each / points.total() for item, each in points.items()}
    assert {each["item"]: each["share"]["mean"] for each in found} == pytest.approx(
        expected, abs=1e-6
    )
    assert found[0]["item"] == max(points, key=points.get)


def test_two_settings_with_different_house_rules_fill_every_cell_and_say_what_changed(folder):
    line = "dintao --games 1 --bots random --workers 1 --csv rows.csv --option skills=off"
    status, out, _ = run(f"{line} --compare skills=on --compare centipede_own=5")
    rows = [(row["skills"], row["centipede_own"]) for row in rows_in(folder / "rows.csv")]
    assert (status, rows) == (0, [("false", "3"), ("true", "5")])
    assert rows_in(folder / "rows.csv")[0]["effects"] == "true"
    assert "Options: skills=false." in out
    assert "skills=true, centipede_own=5" in out


def test_what_scores_in_only_one_setting_has_no_share_in_the_other():
    line = "dintao --games 2 --bots easy --workers 1 --points --json --compare achievements=on"
    found = json.loads(run(line)[1])
    claimed = [each for each in found["points"] if each["item"].startswith("achievement.")]
    assert {each["share"]["mean"] for each in claimed} == {0}

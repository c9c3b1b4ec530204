"""A player's history: bringing it from a file, looking at it, and saving it."""

import json
from typing import Any

import renao
from benchmarks.large.bench import Bench, Rows, Subject, command, in_python, on_page
from benchmarks.large.games import as_file, random_game
from renao.study.outcomes import outcome_of

PROGRESS = "?page=progress&game=dintao"


def rated_game(number: int) -> dict[str, Any]:
    state = random_game(number)
    outcome, at = outcome_of(state, [0]), 1_700_000_000 + 3600 * number
    return {
        "id": f"BCDFG.{number}.{at}",
        "at": at,
        "record": state.record(),
        "seats": [0],
        "levels": [None, "easy", "normal", "expert"],
        "scores": outcome.scores,
        "places": outcome.places,
        "tallies": {name: vars(tally) for name, tally in outcome.tallies.items()},
        "unrated": None,
        "reviews": {},
    }


def measure(bench: Bench, count: int) -> Rows:
    games = [*map(rated_game, range(count))]
    records = [game["record"] for game in games]
    yield "Python: `renao.replay` of each", in_python(lambda: [*map(renao.replay, records)])

    lines = bench.folder / "games.jsonl"
    lines.write_text("".join(json.dumps(record) + "\n" for record in records))
    yield "`renao replay --game`, of the last", command("replay", lines, "--game", count)

    progress = {"kind": "renao-progress", "format": 1, "games": games, "puzzles": {}}
    file, rated = as_file(bench.folder, progress), "#rating ~ figure"
    with bench.visitor() as visitor:
        page = visitor.open(PROGRESS).page
        chooser = page.locator("input[type=file]")
        chooser.wait_for(state="attached")
        yield "Page: add from a file", on_page(page, lambda: chooser.set_input_files(file), rated)
        assert str(count) in page.locator("#history").inner_text().replace(",", "")
        yield "Page: open My progress", on_page(page, page.reload, rated)

        def save() -> None:
            with page.expect_download() as download:
                page.locator("text=Save to a file").click()
            download.value.path()

        yield "Page: save to a file", on_page(page, save, rated)


SUBJECT = Subject("A history", "games", (200, 2000), measure)

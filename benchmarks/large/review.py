"""The coach's review of one seat's game. But for the call in Python, its time limit applies."""

from benchmarks.large.bench import Bench, Rows, Subject, command, in_python, on_page
from benchmarks.large.games import LONGEST, as_file, long_record
from renao import registry

AMPLE_SECONDS = 3600


def measure(bench: Bench, moves: int) -> Rows:
    record = long_record(moves)
    yield "Python: with no limit", in_python(lambda: registry.review(record, [0], AMPLE_SECONDS))

    file = as_file(bench.folder, record)
    yield "`renao review --seat`", command("review", file, "--seat", 0)

    with bench.visitor() as visitor:
        page = visitor.open("?page=replay").page
        page.locator("input[type=file]").set_input_files(file)
        page.wait_for_url("**/*file=*")
        review = page.url.replace("page=replay", "page=review&seat=0")
        yield "Page: the review", on_page(page, lambda: page.goto(review), "text=Decisions judged")


# The first few turns have no doubtful decision, and so would skip the deepest look altogether.
SUBJECT = Subject("A review", "moves", (LONGEST // 2, LONGEST), measure)

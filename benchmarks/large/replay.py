"""One long game, replayed."""

import renao
from benchmarks.large.bench import Bench, Rows, Subject, command, in_python, on_page
from benchmarks.large.games import LONGEST, as_file, long_record
from renao.study.replays import make_replay

STEPS = 20


def measure(bench: Bench, moves: int) -> Rows:
    record = long_record(moves)
    yield "Python: `renao.replay`", in_python(lambda: renao.replay(record))
    yield "Python: a seat's view at every move", in_python(lambda: make_replay(record, 0))

    file = as_file(bench.folder, record)
    yield "`renao replay`", command("replay", file)

    with bench.visitor() as visitor:
        page = visitor.open("?page=replay").page
        chooser = page.locator("input[type=file]")
        chooser.wait_for(state="attached")
        yield "Page: open the file", on_page(page, lambda: chooser.set_input_files(file), ".board")
        slider = page.locator("input[type=range]")
        slider.fill(str(moves - STEPS))
        slider.blur()

        def step_to_the_end() -> None:
            for _ in range(STEPS):
                page.keyboard.press("ArrowRight")

        yield "Page: a step, near the end", on_page(page, step_to_the_end, ".board") / STEPS
        assert slider.input_value() == str(moves)


SUBJECT = Subject("A replay", "moves", (LONGEST // 10, LONGEST), measure)

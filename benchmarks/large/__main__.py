"""What has no other benchmark, on a small and a large input: in Python, a command and the page."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.large import backup, event, history, replay, review, score_pad
from benchmarks.large.bench import Bench, Subject
from tests.browser.visitor import CHROMIUM_FLAGS
from tests.needs import need_chromium
from tests.serving import Server

SUBJECTS = {
    "history": history.SUBJECT,
    "replay": replay.SUBJECT,
    "review": review.SUBJECT,
    "score-pad": score_pad.SUBJECT,
    "event": event.SUBJECT,
    "backup": backup.SUBJECT,
}
LEEWAY = 1.5  # for the machine's changes of speed


def report(subject: Subject, bench: Bench) -> list[str]:
    """Prints its rows, and returns the names of those that grow faster than the input."""
    small, large = (dict(subject.measure(bench, size)) for size in subject.sizes)
    growth = subject.sizes[1] / subject.sizes[0]
    sizes = " | ".join(f"{size:,} {subject.unit}" for size in subject.sizes)
    print(f"| **{subject.name}** | {sizes} | {growth:.0f}× |")
    for name, cost in large.items():
        costs = f"{small[name] * 1e3:,.1f} ms | {cost * 1e3:,.1f} ms"
        print(f"| {name} | {costs} | {cost / small[name]:.1f}× |", flush=True)
    return [name for name, cost in large.items() if cost / small[name] > LEEWAY * growth]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SUBJECTS, nargs="+", default=SUBJECTS)
    chosen = parser.parse_args().only
    print("| CPU time | Small | Large | Growth |\n" + "| --- " * 4 + "|")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "server"), "--no-limits") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=need_chromium(), args=CHROMIUM_FLAGS)
        bench = Bench(Path(folder), server, browser)
        missed = [row for name in chosen for row in report(SUBJECTS[name], bench)]
    if missed:
        sys.exit(f"Faster than its input: {'; '.join(missed)}")


if __name__ == "__main__":
    main()

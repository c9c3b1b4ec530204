"""`expert` in Chromium, as the web app runs it, beside the native compiled engine.

Both decide the same positions at the same effort, and take turns. Chromium is charged the CPU time
of its pages' processes, so whatever it spends on compiling WebAssembly counts too.
"""

import argparse
import statistics
import sys
import time
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

from renao.bots.policy import EFFORT
from renao.registry import GAMES
from renao.system import is_engine_compiled
from tests.browser.visitor import CHROMIUM_FLAGS
from tests.needs import need_chromium
from tests.site.browser_python import run_python, serve_runtime

MOST_TIMES_NATIVE = 4

# Both run this. `positions` are spread over one game for four, and each offers a choice.
WORK = """
import json
import renao

def positions(game, seed, count=6):
    state, bot, views = renao.new_game(game, 4, seed), renao.bot("normal", seed), []
    while not state.is_over:
        view = state.view(state.to_move)
        if len(state.legal_moves()) > 1:
            views.append(view)
        state.play(bot.choose(view))
    return [views[len(views) * part // count] for part in range(count)]

def decide(views, seed, effort):
    return [renao.bot("expert", seed, effort=effort).choose(view) for view in views]
"""


def renderers_seconds() -> float:
    children = psutil.Process().children(recursive=True)
    renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return sum(sum(each.cpu_times()[:2]) for each in renderers)


def trial(
    page: Page, native: dict[str, Any], game: str, seed: int, effort: int
) -> tuple[float, float]:
    """The seconds that a decision takes natively, and in Chromium."""
    views = native["positions"](game, seed)
    began = time.process_time()
    moves = native["decide"](views, seed, effort)
    here = time.process_time() - began

    run_python(page, "jobs", f"views = positions({game!r}, {seed})")
    began = renderers_seconds()
    browser_moves = run_python(page, "jobs", f"json.dumps(decide(views, {seed}, {effort}))")
    there = renderers_seconds() - began
    if browser_moves != moves:
        sys.exit(f"In {game}, Chromium chose {browser_moves} and the native engine {moves}.")
    return here / len(views), there / len(views)


def compare(page: Page, rounds: int, effort: int) -> float:
    """Prints the medians, and returns the worse game's ratio."""
    native: dict[str, Any] = {}
    exec(WORK, native)
    run_python(page, "jobs", WORK)
    print(f"| `expert` at effort {effort} | Native | Chromium | Ratio |\n| --- | --- | --- | --- |")
    ratios = []
    for game in GAMES:
        trials = [trial(page, native, game, seed, effort) for seed in range(rounds)]
        here, there = (statistics.median(each) * 1000 for each in zip(*trials, strict=True))
        ratios.append(statistics.median(browser / peer for peer, browser in trials))
        print(f"| {game} | {here:.0f} ms | {there:.0f} ms | {ratios[-1]:.2f}× |")
    return max(ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="the median of these is reported")
    parser.add_argument("--effort", type=int, default=EFFORT)
    arguments = parser.parse_args()
    if not is_engine_compiled():
        sys.exit("The native engine is not compiled. Run this with `make bench-site`.")
    with serve_runtime() as url, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=need_chromium(), args=CHROMIUM_FLAGS)
        page = chromium.new_page()
        page.goto(url)
        ratio = compare(page, arguments.rounds, arguments.effort)
    if ratio > MOST_TIMES_NATIVE:
        sys.exit(f"Chromium took more than {MOST_TIMES_NATIVE} times as long.")


if __name__ == "__main__":
    main()

"""Dintao's score pad and its troupe finder, with some or all of the box's cards."""

import json
from functools import partial
from itertools import cycle
from random import Random

from benchmarks.large.bench import Bench, Rows, Subject, in_python, on_page
from renao.core.chance import seeded
from renao.core.errors import RenaoError
from renao.games.dintao.present.facts import FACTS
from renao.games.dintao.ruleset import TROUPE_KINDS
from renao.registry import GAMES

GAME = GAMES["dintao"]
PLAYERS = 4
BOX = [name for name, card in FACTS.cards.items() for _ in range(card.copies)]


def answer(tool: str, rows: list[list[str]]) -> object:
    return GAME.box_tools[tool](GAME.new_machine(PLAYERS, {}, seeded(0)), rows)


def villages(cards: int) -> list[list[str]]:
    """As many troupes as that many cards make, and the box allows."""
    rows: list[list[str]] = [[] for _ in range(PLAYERS)]
    for row, kind in zip(cycle(rows), TROUPE_KINDS * len(BOX)):
        if kind.size <= cards:
            row.append(kind.name)
            try:
                answer("score", rows)
            except RenaoError:
                row.pop()
            else:
                cards -= kind.size
    return rows


def measure(bench: Bench, cards: int) -> Rows:
    courtyard = Random(0).sample(BOX, cards)
    tools = {
        "score": ("the scores", villages(cards)),
        "formable": ("what can be formed", [courtyard, []]),
    }
    for tool, (name, rows) in tools.items():
        yield f"Python: {name}", in_python(partial(answer, tool, rows))
        entries = json.dumps({"names": [""] * PLAYERS, "options": {}, "rows": rows})
        with bench.visitor() as visitor:
            page, key = visitor.page, f"renao.box.dintao.{tool}"
            page.evaluate("([key, entries]) => localStorage.setItem(key, entries)", [key, entries])
            opening = partial(visitor.open, f"?page=box&game=dintao&tool={tool}")
            yield f"Page: {name}", on_page(page, opening, "details.panel")


SUBJECT = Subject("The score pad", "cards", (len(BOX) // 10, len(BOX)), measure)

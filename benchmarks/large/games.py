"""The games that the large inputs are made of."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import renao

LONGEST = 220  # moves; each turn draws on a deck that is never refilled, so few games are longer


def random_game(seed: int) -> renao.State:
    state, rng = renao.new_game("dintao", 4, seed), Random(seed)
    while not state.is_over:
        state.play(_move(state, rng.choice))
    return state


@cache
def long_record(moves: int) -> dict[str, Any]:
    """The start of a game for six, who form no troupe and seldom draw more than they must."""
    for seed in range(1000):
        state, rng = renao.new_game("dintao", 6, seed), Random(seed)
        for _ in range(moves):
            if state.is_over:
                break
            state.play(_move(state, partial(_end_if_offered, rng)))
        else:
            return state.record()
    raise ValueError(f"no game was {moves} moves long")


def _end_if_offered(rng: Random, offered: list[str]) -> str:
    return "end" if "end" in offered else rng.choice(offered)


def _move(state: renao.State, choose: Callable[[list[str]], str]) -> str:
    words: list[str] = []
    while offered := state.next_words(" ".join(words)):
        words.append(choose(offered))
    return " ".join(words)


def as_file(folder: Path, content: object) -> Path:
    file = folder / "input.json"
    file.write_text(json.dumps(content))
    return file

"""A seed gives the same game on any machine, compiled or not.

The digests were taken from the uncompiled engine. They change only if the generator, the order
of a vocabulary or a rule does, and any of those changes every user's seeded games.
"""

import hashlib
import json

import pytest

import renao
from tests.engine.games import TABLES

DIGESTS = {
    ("dintao", 2): "b6913dba7ab6976e",
    ("dintao", 3): "bc7401b007cf75f0",
    ("dintao", 4): "69be9642a59c617d",
    ("dintao", 5): "d2a25aacf7552e63",
    ("dintao", 6): "0e6e2b554c85bc06",
    ("ali", 3): "e4ec801e23a04149",
    ("ali", 4): "4e3a95872a58d21a",
    ("ali", 5): "76dbda12b7208eea",
}


def digest(game, players):
    options = {"achievements": True} if game == "dintao" else {}
    results = []
    for seed in (0, 1, -1, 2**63, 10**30):
        state = renao.new_game(game, players, seed, **options)
        played_out = state.copy()
        results += [played_out.playout(), played_out.scores(), played_out.winners()]
        number = 0
        while not state.is_over:
            number += 7
            if number == 210:
                results.append(state.view(None).sample(seed).view(0).hand)
            moves = state.legal_moves()
            state.play(moves[number % len(moves)])
        results += [state.record(), state.scores()]
    return hashlib.sha256(json.dumps(results).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_seeded_games_are_the_same_in_every_build(game, players):
    assert digest(game, players) == DIGESTS[game, players]

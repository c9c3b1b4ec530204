"""Games played by a separate implementation of the rules."""

import pytest

import renao
from tests.engine.games import CONFORMANCE_FILES, HOARD, check_conformance, conformance

pytestmark = pytest.mark.uncompiled

CASES = [
    pytest.param(case, id=f"{game}-line-{line}")
    for game in CONFORMANCE_FILES
    for line, case in enumerate(conformance(game), 1)
]


@pytest.mark.parametrize("case", CASES)
def test_a_conformance_game_agrees_move_by_move(case):
    check_conformance(case)


@pytest.fixture
def hoard():
    return renao.replay(HOARD)


def test_the_hoard_has_53986_distinct_moves(hoard):
    moves = hoard.legal_moves()
    assert hoard.to_move == 0
    assert len(moves) == len({tuple(sorted(move.split())) for move in moves}) == 53_986


def test_the_hoard_can_be_played_word_by_word(hoard):
    move = ["form", "centipede"]
    while words := hoard.view(0).next_words(" ".join(move)):
        move.append(words[-1])
    hoard.play(" ".join(move))
    assert hoard.scores()[0] >= 12

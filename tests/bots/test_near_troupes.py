"""What Dintao's policy is told about a village's cards, against the rules' own answers."""

import pytest

import renao
from renao.core import bits
from renao.games.dintao.bot.near_troupes import outs, points_ready
from renao.games.dintao.bot.prospects import holding
from renao.games.dintao.rules.board import Phase
from renao.games.dintao.rules.cards import VILLAGERS
from renao.games.dintao.rules.lineup import can_form


def positions(seed):
    state, bot = renao.new_game("dintao", 4, seed), renao.bot("easy", seed)
    while (seat := state.to_move) is not None:
        yield state, seat
        state.play(bot.choose(state.view(seat)))


@pytest.mark.parametrize("seed", range(3))
def test_the_outs_are_the_cards_that_would_complete_a_troupe(seed):
    found = 0
    for state, seat in positions(seed):
        board = state.machine
        if board.phase is not Phase.REHEARSE:
            continue
        cards = holding(board, seat)
        for troupe in board.ruleset.troupes:
            wanted = outs(troupe, cards, board.volunteers)
            if wanted:
                found += 1
                assert not can_form(troupe, cards, board.volunteers)
            for card in bits.members(wanted):
                assert card < len(VILLAGERS)
                more = cards.copy()
                more.add(card)
                assert can_form(troupe, more, board.volunteers)
    assert found > 10


def test_the_points_ready_are_never_more_than_the_best_finale_and_mostly_the_same():
    gaps = []
    for seed in range(12):
        for state, seat in positions(seed):
            if state.machine.phase is Phase.FINALE and state.machine.hands[seat].size:
                board, best, bot = state.machine, state.copy(), renao.bot("normal", 0)
                ready = points_ready(board.ruleset.troupes, holding(board, seat), board.volunteers)
                while best.to_move == seat:
                    best.play(bot.choose(best.view(seat)))
                gaps.append((best.machine.score(seat) - board.score(seat) - ready, ready))
    assert min(gap for gap, _ in gaps) == 0
    assert sum(gap == 0 for gap, ready in gaps if ready) > 0.7 * sum(ready > 0 for _, ready in gaps)

"""What `print` and a notebook show of a view or a state."""

import html
import re
from dataclasses import replace

import renao
from renao.locales import catalogue
from tests.engine.games import viewers
from tests.engine.positions import rehearsal
from tests.shared_suites import every_game, seats


def test_a_view_prints_as_its_table_with_only_its_own_hand():
    state = rehearsal(hand="ox")
    mine, theirs = str(state.view(0)), str(state.view(1))
    assert mine.startswith("Dintao, as seat 0 sees it. Your turn: play a card\n")
    assert re.search(r"^Seat 0's hand +Ox", mine, re.MULTILINE)
    assert "Seat 0's hand" not in theirs
    assert str(state) == str(state.view(None))
    assert str(state).startswith("Dintao, as a spectator sees it. Seat 0 is to move.\n")


@every_game
def test_every_position_prints_for_every_viewer_and_a_notebook_shows_the_same(game):
    state, bot = renao.new_game(game, seats(game, 3), seed=1), renao.bot("random", 1)
    while True:
        for view in map(state.view, viewers(state)):
            shown = html.unescape(re.sub("<[^>]*>", " ", view._repr_html_()))
            assert shown.split() == str(view).split()
        if state.is_over:
            break
        state.play(bot.choose(state.view(state.to_move)))
    assert re.search(rf"Seat {state.winners()[-1]} (has won|share the win)\.\n", str(state))
    assert state._repr_html_() == state.view(None)._repr_html_()
    for each in (state, state.view(0)):
        assert each._repr_mimebundle_(include=None, exclude=None) == {"text/plain": str(each)}


def test_a_state_prints_after_a_playout():
    state = renao.new_game("ali", 3, seed=0)
    state.playout()
    assert catalogue("en")["ali.market"] in str(state)


def test_text_in_a_view_that_was_sent_stays_text():
    view = replace(renao.new_game("ali", 3).view(0), total="<script>")
    assert "<script>" not in view._repr_html_()
    assert "&lt;script&gt;" in view._repr_html_()

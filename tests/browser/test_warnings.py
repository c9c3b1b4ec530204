"""A move with a hidden price says so first, even when it is a hint's."""

import pytest
from playwright.sync_api import expect

from tests.browser.moments import Moment
from tests.browser.test_hints import coached, hints  # noqa: F401


def guide(state):
    return state.view(state.to_move).guide()


def ends_by_troupe(state, move):
    verb, *words = move.split()
    return verb == "form" and guide(state).ending_troupes.get(words[0]) == 0


@pytest.mark.parametrize(
    ("game", "is_there", "warning"),
    [
        ("ali", lambda state, move: move.split()[1] in guide(state).reveals, "shows everyone"),
        ("dintao", ends_by_troupe, "ne last turn each"),
        ("dintao", lambda state, move: move == "use" and guide(state).power_ends_game, "the deck"),
    ],
    ids=["duplicate-rule", "troupe", "empty-deck"],
)
def test_a_hint_s_move_is_warned_of(coached, game, is_there, warning):  # noqa: F811
    moment = Moment(lambda state, move: is_there(state, move) and state.legal_moves()[1:], game)
    player, coach = coached(moment)
    coach.advise({" ".join(moment.next): 0.4})
    hints(player).click()
    expect(player.button("Do it")).to_be_visible()
    expect(player.explanation.locator("em")).to_contain_text(warning)
    expect(player.explanation.locator("em")).to_be_in_viewport()

"""The bots and the coach go by the table's rules, not the printed ones."""

import pytest

import renao
from renao import registry
from tests.engine.games import conformance
from tests.engine.positions import finale, position

SETTINGS = [case["record"] for case in conformance("house-rules")[1::5]]
# Either troupe can be formed, but not both.
COURTYARD = "lion-head/farmer lion-guide/farmer ox ox"


@pytest.mark.parametrize("record", SETTINGS, ids=lambda record: " ".join(record["options"]))
def test_every_level_plays_legally(record):
    state = renao.new_game(record["game"], len(record["players"]), 0, **record["options"])
    bots = [renao.bot(level, 0, effort=4) for level in ("normal", "easy", "expert", "easy")]
    moves = 0
    while not state.is_over:
        move = bots[moves % len(bots)].choose(state.view(state.to_move))
        assert move in state.legal_moves()
        state.play(move)
        moves += 1


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("rules", "troupe"), [({}, "bullfight"), ({"golden_lion_points": 9}, "golden-lion")]
)
def test_a_bot_forms_the_troupe_that_is_worth_most_at_this_table(level, rules, troupe):
    view = finale(courtyard=COURTYARD, rules=rules).view(0)
    assert renao.bot(level, 0, effort=4).choose(view).split()[:2] == ["form", troupe]


def test_a_hint_knows_when_this_table_would_call():
    def calls(**rules):
        view = position(courtyard="clappers fan", rules=rules).view(0)
        reasons = {hint.move: hint.reason for hint in registry.hints(view, seconds=0)}
        return "coach.flag.ends" in str(reasons["form cart-drum clappers fan"])

    assert (calls(cards_to_call=2), calls()) == (True, False)

"""The nine achievements, and when they are earned."""

import pytest

from tests.engine.positions import finale, play, position, rehearsal

CART, LION = "cart-drum clam fan", "golden-lion lion-head lion-guide"
DRUM = "jumping-drum gong drum flag"


def claims(state):
    state.play("end")
    return [move.removeprefix("claim ") for move in state.legal_moves() if "claim" in move]


def earns(achievement, **places):
    return claims(position(achievements=achievement, **places)) == [achievement]


def test_debut_needs_three_troupes():
    assert earns("debut", troupes=[CART, CART, LION])
    assert not earns("debut", troupes=[CART, LION])


def test_showdown_needs_three_different_troupes():
    assert earns("showdown", troupes=[CART, LION, DRUM])
    assert not earns("showdown", troupes=[CART, CART, LION])


def test_crowd_needs_a_centipede_or_an_aquatic_troupe():
    assert earns("crowd", troupes=["centipede fan lion-head gong axe ox crab"])
    assert earns("crowd", troupes=["aquatic dragon clam crab carp shrimp"])
    assert not earns("crowd", troupes=["generals turtle crab squid carp"])


def test_decree_needs_generals_formed_with_no_volunteer():
    assert earns("decree", troupes=["generals turtle crab squid carp"])
    assert not earns("decree", troupes=["generals turtle +crab squid carp", CART])


@pytest.mark.parametrize(
    ("courtyard", "earned"),
    [
        ("axe axe* octopus", True),
        ("ox lion-head/ox lion-guide/ox", True),
        ("lion-head lion-head/ox lion-head/farmer", True),
        ("axe axe blade", False),
        ("dragon dragon crab", False),
    ],
)
def test_lineage_needs_three_cards_that_show_one_glyph(courtyard, earned):
    assert earns("lineage", courtyard=courtyard) == earned


@pytest.mark.parametrize(
    ("courtyard", "earned"),
    [
        ("axe blade fan gong ox dragon", True),
        ("lion-head/ox lion-head/farmer lion-guide/ox lion-guide/farmer lion-head ox", True),
        ("axe axe* octopus blade fan gong ox", False),
        ("dragon dragon lion-head/ox axe fan gong", False),
    ],
)
def test_hall_needs_six_cards_that_differ_by_their_glyphs(courtyard, earned):
    assert earns("hall", courtyard=courtyard) == earned


def test_elites_needs_three_elites_in_the_courtyard():
    assert earns("elites", courtyard="axe* ox* fan*")
    assert not earns("elites", courtyard="axe* ox* fan", hand="gong*")


def test_a_finished_troupe_does_not_count_as_the_courtyard():
    assert not earns("elites", courtyard="axe*", troupes=["cart-drum clappers* fan*"])
    assert not earns("lineage", courtyard="fan fan", troupes=[CART])


def test_all_out_needs_two_troupes_in_this_turn():
    state = position(achievements="all-out", courtyard="clam clam fan fan", troupes=[LION])
    play(state, f"form {CART}", "skip")
    assert claims(state.copy()) == []
    assert claims(play(state, f"form {CART}", "skip")) == ["all-out"]


def test_procession_goes_to_the_caller_in_the_turn_of_the_call():
    assert earns("procession", deck="")
    assert not earns("procession")


def test_procession_can_still_be_claimed_in_the_callers_last_turn():
    state = position(achievements="procession elites", courtyard="axe* ox* fan*", deck="")
    assert claims(state) == ["procession", "elites"]
    assert claims(play(state, "claim elites", "end", "end")) == ["procession"]
    assert play(state, "claim procession").is_over


def test_a_condition_that_held_when_end_was_legal_is_earned_though_it_holds_no_more():
    state = rehearsal(achievements="lineage", hand="snipe", courtyard="fan fan clam")
    assert claims(play(state, "play snipe", f"form {CART}", "skip")) == ["lineage"]


def test_a_condition_that_held_only_before_a_skill_is_not_earned():
    state = rehearsal(achievements="lineage", hand="axe", courtyard="octopus octopus")
    assert claims(play(state, "play axe", "use 0 axe")) == []


def test_conditions_are_checked_only_in_your_own_turn():
    state = rehearsal(achievements="lineage", hand="axe", courtyards=["fan fan fan"])
    assert claims(play(state, "play axe", "use 1 fan")) == []
    assert state.view(None).achievements == ["lineage"]


def test_the_start_of_a_last_turn_is_a_moment_when_conditions_are_checked():
    state = play(finale(achievements="lineage", courtyards=["fan fan fan clam"]), "end")
    assert claims(play(state, f"form {CART}")) == ["lineage"]


def test_a_claim_is_asked_even_when_there_is_one_and_it_scores_three():
    state = play(position(achievements="elites hall", courtyard="axe* ox* fan*"), "end")
    assert state.legal_moves() == ["claim elites"]
    assert play(state, "claim elites").scores() == [3, 0, 0]


def test_only_one_is_claimed_in_a_turn_and_the_rest_stay_for_anyone():
    state = finale(
        achievements="lineage elites", courtyard="axe* ox* fan* fan fan", courtyards=["gong " * 3]
    )
    assert claims(state) == ["lineage", "elites"]
    state.play("claim elites")
    assert (state.to_move, claims(state)) == (1, ["lineage"])


def test_a_claimed_achievement_is_gone():
    state = finale(achievements="lineage", courtyard="fan fan fan", courtyards=["gong gong gong"])
    assert claims(play(state, "end", "claim lineage")) == []

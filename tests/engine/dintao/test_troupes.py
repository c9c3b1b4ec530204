"""Forming the eight troupes, and their effects."""

import pytest

from tests.engine.positions import cards, courtyard_of, hand_of, play, position

TROUPES = [  # name, cards, own at least, points
    ("cart-drum", "clappers fan", 1, 3),
    ("golden-lion", "lion-head lion-guide", 1, 3),
    ("jumping-drum", "gong drum flag", 2, 5),
    ("song-jiang", "axe blade shield", 2, 5),
    ("bullfight", "farmer farmer ox ox", 2, 7),
    ("generals", "general-fan general-xie general-gan general-liu", 2, 7),
    ("centipede", "fan lion-head gong axe ox general-fan", 3, 12),
    ("aquatic", "dragon clam crab carp shrimp", 3, 10),
]


def can_form(troupe, courtyard, volunteers=""):
    moves = position(courtyard=courtyard, volunteers=volunteers).legal_moves()
    return any(move.startswith(f"form {troupe} ") for move in moves)


def formed(troupe, names, courtyard="", **places):
    return play(position(courtyard=f"{names} {courtyard}", **places), f"form {troupe} {names}")


@pytest.mark.parametrize(("troupe", "names", "own", "points"), TROUPES)
def test_each_troupe_has_its_cards_its_share_of_own_cards_and_its_points(
    troupe, names, own, points
):
    assert formed(troupe, names).scores() == [points, 0, 0]
    names = names.split()
    assert not can_form(troupe, " ".join(names[1:]))
    assert can_form(troupe, " ".join(names[:own]), " ".join(names[own:]))
    assert not can_form(troupe, " ".join(names[: own - 1]), " ".join(names[own - 1 :]))


def test_half_of_a_troupe_may_be_volunteers():
    state = position(courtyard="farmer ox", volunteers="farmer ox* gong")
    assert "form bullfight farmer ox +farmer +ox*" in state.legal_moves()


def test_a_volunteer_may_take_a_place_that_your_own_card_could_fill():
    state = play(position(courtyard="clam fan", volunteers="fan"), "form cart-drum clam +fan")
    assert courtyard_of(state, 0) == cards("fan")


def test_forming_is_optional():
    assert position(courtyard="clam fan").legal_moves() == ["form cart-drum clam fan", "end"]


def test_hand_cards_and_other_courtyards_do_not_form():
    assert position(courtyard="clam", hand="fan", courtyards=["fan"]).legal_moves() == ["end"]


def test_the_same_troupe_may_be_formed_again_in_the_same_turn():
    state = formed("cart-drum", "clam fan", courtyard="clam fan")
    assert play(state, "skip", "form cart-drum clam fan").scores()[0] == 6


def test_the_cards_of_a_troupe_may_be_named_in_any_order():
    state = position(courtyard="gong flag", volunteers="drum")
    assert play(state, "form jumping-drum +drum gong flag").scores()[0] == 5


def test_a_sea_creature_has_the_role_and_colour_of_its_row():
    assert can_form("song-jiang", "octopus softshell shrimp")
    assert can_form("generals", "turtle crab squid carp")
    assert can_form("centipede", "snipe lion-head gong shrimp ox carp")


def test_a_two_role_card_fills_either_role():
    assert can_form("golden-lion", "lion-head/ox lion-guide/ox")
    assert can_form("bullfight", "lion-head/ox lion-guide/ox lion-head/farmer farmer")


@pytest.mark.parametrize("other", ["ox", "lion-head", "lion-head/ox", "lion-guide/farmer"])
def test_a_two_role_card_fills_either_colour(other):
    assert can_form("centipede", f"fan gong axe crab lion-head/ox {other}")


def test_a_two_role_card_fills_only_one_place():
    assert not can_form("centipede", "fan gong axe crab lion-head/ox")


def test_the_dragon_is_black_and_has_no_place_in_a_centipede():
    assert not can_form("centipede", "fan lion-head gong axe ox dragon")


def test_the_sea_creatures_of_an_aquatic_troupe_must_differ():
    assert not can_form("aquatic", "clam clam crab carp shrimp")


@pytest.mark.parametrize(("troupe", "names"), [row[:2] for row in TROUPES])
def test_every_effect_is_optional_and_the_two_largest_troupes_have_none(troupe, names):
    moves = formed(troupe, names).legal_moves()
    assert moves[-1] == ("end" if troupe in ("centipede", "aquatic") else "skip")


def test_an_effect_is_settled_before_the_next_troupe():
    state = formed("cart-drum", "clam fan", courtyard="clam fan")
    assert state.legal_moves() == ["skip"]


def test_the_cart_drum_takes_a_card_from_another_courtyard_into_your_hand():
    state = formed("cart-drum", "clam fan", courtyard="axe", courtyards=["", "ox"])
    assert state.legal_moves() == ["use 2 ox", "skip"]
    state.play("use 2 ox")
    assert (hand_of(state, 0), courtyard_of(state, 2)) == (cards("ox"), cards(""))


def test_the_golden_lion_plays_a_card_and_then_draws():
    state = play(formed("golden-lion", "lion-head lion-guide", hand="clam", draws="ox"), "use clam")
    assert (courtyard_of(state, 0), hand_of(state, 0)) == (cards("clam"), cards("ox"))


def test_the_golden_lions_card_uses_its_skill_in_full_before_the_draw():
    state = formed("golden-lion", "lion-head lion-guide", hand="farmer", draws="axe fan crab")
    play(state, "use farmer", "use")
    assert state.legal_moves() == ["discard axe fan"]
    assert hand_of(play(state, "discard axe fan"), 0) == cards("crab")


def test_the_golden_lion_draws_even_if_the_skill_is_skipped():
    state = formed("golden-lion", "lion-head lion-guide", hand="ox", draws="crab")
    assert hand_of(play(state, "use ox", "skip"), 0) == cards("crab")


def test_the_golden_lion_draws_after_everyone_has_answered_its_gong():
    state = formed("golden-lion", "lion-head lion-guide", hand="gong", hands=["axe"], draws="crab")
    assert play(state, "use gong", "use").waiting == [1]
    assert hand_of(play(state, "give axe"), 0) == cards("axe crab")


def test_with_an_empty_hand_the_golden_lion_can_only_skip_and_draws_nothing():
    state = formed("golden-lion", "lion-head lion-guide")
    assert state.legal_moves() == ["skip"]
    assert not hand_of(play(state, "skip"), 0)


def test_the_jumping_drum_passes_every_hand_to_the_left():
    state = play(formed("jumping-drum", "gong drum flag", hand="ox ox", hands=["", "axe"]), "use")
    assert [hand_of(state, seat) for seat in range(3)] == [cards("axe"), cards("ox ox"), cards("")]


def test_the_song_jiang_enlists_the_volunteers_still_in_the_row_without_their_skills():
    state = position(courtyard="axe blade", volunteers="shield clam fan")
    play(state, "form song-jiang axe blade +shield", "use")
    assert state.view(None).volunteers == []
    assert state.legal_moves() == ["form cart-drum clam fan", "end"]


def test_in_a_bullfight_only_those_with_more_than_three_cards_choose():
    yards = ["axe blade crab", "gong gong gong drum", "flag"]
    state = formed(
        "bullfight", "farmer farmer ox ox", "fan fan fan carp", courtyards=yards, players=4
    )
    assert play(state, "use").waiting == [0, 2]
    play(state, "discard fan fan fan", "discard gong drum gong")
    left = [courtyard_of(state, seat) for seat in range(4)]
    assert left == [cards("carp"), cards(""), cards("gong"), cards("")]
    assert len(state.view(None).discards) == 10


def test_a_bullfight_with_no_choices_needs_no_move():
    state = play(formed("bullfight", "farmer farmer ox ox", "fan", courtyards=["axe"]), "use")
    assert (state.legal_moves(), state.view(None).discards) == (["end"], ["axe", "fan"])


def test_bullfight_choices_stay_secret_until_the_last():
    yard = "gong gong gong drum"
    state = formed("bullfight", "farmer farmer ox ox", "fan fan fan carp", courtyards=[yard])
    play(state, "use", "discard fan fan fan")
    assert (courtyard_of(state, 0), state.view(1).discards) == (cards("fan fan fan carp"), [])


def test_the_generals_pass_every_courtyard_to_the_right_and_leave_troupes_alone():
    state = play(formed("generals", "turtle crab squid carp", "ox", courtyards=["axe"]), "use")
    assert [courtyard_of(state, seat) for seat in range(3)] == [
        cards("axe"),
        cards(""),
        cards("ox"),
    ]
    assert state.scores() == [7, 0, 0]

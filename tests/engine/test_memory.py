"""A view remembers the cards that are certainly in each hand, and only those."""

from tests.engine.positions import party, play, position, rehearsal


def known(state, viewer):
    return [" ".join(village.hand.known) for village in state.view(viewer).villages]


def after_poaching_an_ox(hand="", courtyard="", **places):
    """Everyone has seen an ox go into seat 0's hand."""
    state = position(hand=hand, courtyard=f"clam fan {courtyard}", courtyards=["ox"], **places)
    return play(state, "form cart-drum clam fan", "use 1 ox")


def then_playing(card, hand="", **places):
    state = after_poaching_an_ox(f"{card} {hand}", "lion-head lion-guide", **places)
    return play(state, "form golden-lion lion-head lion-guide", f"use {card}")


def test_a_card_taken_in_the_open_is_remembered():
    assert known(after_poaching_an_ox("axe"), None) == ["ox", "", ""]


def test_a_remembered_card_is_forgotten_once_one_like_it_is_played():
    assert known(then_playing("ox"), None) == ["", "", ""]


def test_playing_another_card_forgets_nothing():
    assert known(then_playing("crab"), None) == ["ox", "", ""]


def test_memory_follows_a_hand_that_is_passed_on():
    state = after_poaching_an_ox("axe", "gong drum flag")
    play(state, "form jumping-drum gong drum flag", "use")
    assert known(state, None) == ["", "ox", ""]
    assert known(state, 0) == ["", "axe ox", ""]


def test_you_remember_the_hand_that_you_exchanged():
    state = play(rehearsal(hand="shield ox axe", hands=["fan"]), "play shield", "use 1")
    assert (known(state, 0), known(state, 2)) == (["fan", "axe ox", ""], ["", "", ""])


def test_a_hidden_transfer_keeps_only_what_stays_certain():
    state = play(then_playing("gong", "axe"), "use", "give axe")
    assert known(state, None) == ["", "", ""]
    assert known(state, 0)[2] == "axe"


def test_an_only_card_is_followed_through_a_hidden_transfer():
    assert known(play(then_playing("gong"), "use", "give ox"), None) == ["", "", "ox"]


def test_one_of_two_copies_is_still_certain_after_a_hidden_transfer():
    state = position(
        hand="gong axe", courtyard="clam clam fan fan lion-head lion-guide", courtyards=["ox ox"]
    )
    play(state, *["form cart-drum clam fan", "use 1 ox"] * 2)
    play(state, "form golden-lion lion-head lion-guide", "use gong", "use", "give axe")
    assert known(state, None) == ["ox", "", ""]


def test_a_sampled_world_keeps_what_is_remembered_and_redeals_the_rest():
    view = after_poaching_an_ox("axe").view(1)
    hands = [view.sample(seed).view(0).hand for seed in range(10)]
    assert all("ox" in hand for hand in hands)
    assert len({tuple(hand) for hand in hands}) > 5


def test_a_sampled_world_redraws_the_secret_answers_of_others():
    state = position(courtyard="farmer farmer ox ox axe fan gong crab", courtyards=["drum " * 4])
    play(state, "form bullfight farmer farmer ox ox", "use", "discard axe fan gong")
    answers = {state.view(1).sample(seed).view(0).answer for seed in range(20)}
    assert len(answers) > 4
    assert state.view(0).sample(1).view(0).answer == "discard axe fan gong"


def test_a_card_taken_from_the_market_is_remembered():
    state = play(party(hand="red-1 red-2", market="blue-2"), "play red-1 take blue-2")
    assert state.view(1).numbers.hands[0].known == ["blue-2"]


def test_everyone_knows_what_is_in_a_reshuffled_deck():
    state = play(party(players=4, hand="red-1", turn=3, number_deck=""), "play red-1")
    deck = state.view(None).numbers.deck
    assert len(deck.known) == deck.size == 43

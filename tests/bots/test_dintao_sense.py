"""Positions in Dintao where the sensible move is plain."""

from dataclasses import replace
from functools import cache

import pytest

import renao
from renao.core.hidden import Hidden
from renao.games.dintao.present.view import FormedTroupe, Village
from renao.registry import complete_move
from tests.engine.games import HOARD


def village(hand="", courtyard="", troupes=(), unseen=0):
    formed = [FormedTroupe(name, cards) for name, *cards in map(str.split, troupes)]
    cards = sorted(hand.split())
    return Village(Hidden(len(cards) + unseen, cards), sorted(courtyard.split()), formed, [])


def position(phase, own, rival=None, volunteers="", **fields):
    """Seat 0's view of a game for two."""
    villages = [own, rival or village(unseen=2)]
    if phase == "finale":
        fields = {"caller": 0, "last_turns": 0, **fields}
    dealt = renao.new_game("dintao", 2, seed=0).view(0)
    return replace(
        dealt, phase=phase, villages=villages, volunteers=volunteers.split(), deck=40, **fields
    )


def choice(view):
    return renao.bot("normal", 1).choose(view)


def last_turn_score(view):
    state = view.sample(0)
    while not state.is_over:
        state.play(choice(state.view(0)))
    return state.scores()[0]


def test_it_plays_the_card_that_completes_a_centipede():
    own = village(hand="crab drum gong", courtyard="clam ox shrimp")
    assert choice(position("rehearse", own, volunteers="flag lion-guide snipe")) == "play crab"


def test_it_poaches_the_card_that_it_lacks():
    own, rival = village(courtyard="axe blade"), village(courtyard="gong shield", unseen=2)
    assert choice(position("effect", own, rival, subject="cart-drum")) == "use 1 shield"


@pytest.mark.parametrize(
    ("hand", "theirs", "move"), [("gong", 5, "use 1"), ("fan gong ox", 0, "skip")]
)
def test_it_exchanges_hands_only_for_a_better_one(hand, theirs, move):
    own = village(hand=hand, courtyard="shield")
    assert choice(position("skill", own, village(unseen=theirs), subject="shield")) == move


def test_it_does_not_pass_a_full_courtyard_away():
    own = village(courtyard="clam drum ox shrimp turtle")
    assert choice(position("effect", own, subject="generals")) == "skip"


def test_at_anothers_gong_it_gives_the_card_that_it_can_spare():
    own = village(hand="drum shield", courtyard="axe blade")
    view = position("pass", own, turn=1, waiting=[1, 0], subject="gong")
    assert choice(view) == "give drum"


def test_it_claims_the_achievement_that_it_may_not_earn_again():
    earned = ["debut", "all-out"]
    view = position("claim", village(), achievements=earned, earned=earned)
    assert choice(view) == "claim all-out"


def test_in_the_finale_three_small_troupes_beat_a_centipede():
    own = village(hand="clam fan gong", courtyard="axe blade drum flag lion-head ox shield turtle")
    assert last_turn_score(position("finale", own)) == 3 + 5 + 5


def test_in_the_finale_an_achievement_tips_the_balance():
    own = village(hand="clam fan gong", courtyard="axe blade drum flag lion-head ox shield turtle")
    assert last_turn_score(position("finale", own, achievements=["crowd"])) == 12 + 3


@pytest.mark.parametrize("seed", range(6))
def test_no_way_to_play_the_finale_scores_more(seed):
    cards = renao.new_game("dintao", 6, seed)
    dealt = [card for seat in range(6) for card in cards.view(seat).hand]
    own = village(hand=dealt[0], courtyard=" ".join(dealt[1:9]))
    view = position("finale", own, volunteers=" ".join(dealt[9:12]))
    root = view.sample(0)
    root.play(f"play {dealt[0]}")

    @cache
    def most(forms):
        state = root.copy()
        for form in forms:
            state.play(form)
        more = [move for move in state.legal_moves() if move != "end"]
        return max([state.scores()[0], *(most(forms | {form}) for form in more)])

    assert last_turn_score(view) == most(frozenset())


@pytest.mark.parametrize("phase", ["form", "finale"])
def test_a_troupe_is_completed_with_elites_and_volunteers(phase):
    view = position(phase, village(courtyard="drum drum* flag gong"), volunteers="flag")
    assert complete_move(view, "form jumping-drum").startswith("form jumping-drum drum* ")
    assert complete_move(view, "form jumping-drum gong") == "form jumping-drum gong drum* +flag"


def test_a_troupe_is_completed_from_a_hoard():
    state = renao.replay(HOARD)
    move = complete_move(state.view(state.to_move), "form centipede")
    assert state.next_words(move) == []
    assert move.count("*") >= 4

"""What a Dintao player is told before a move, against what the engine then does."""

import pytest

from renao.core.hidden import Hidden
from renao.core.view import altered
from renao.games.dintao.present.facts import FACTS
from tests.engine.games import positions_of, records
from tests.engine.positions import play, position, rehearsal

CART_DRUM = "form cart-drum clappers fan"
GOLDEN_LION = "form golden-lion lion-head lion-guide"


def guide(state):
    return state.view(state.to_move).guide()


def places(state):
    return [pile.cards() for pile in state.machine.piles]


def is_called_after(state, *moves):
    state = play(state.copy(), *moves)
    if state.machine.phase.value == "effect":
        state.play("skip")
    return play(state, "end").view(None).caller is not None


@pytest.mark.parametrize("cards_to_call", [2, 3])
@pytest.mark.parametrize("last_turn", [0, 1])
@pytest.mark.parametrize("deck", ["", "ox", "ox gong", "ox gong flag"])
@pytest.mark.parametrize("volunteers", ["fan axe", "fan axe drum"])
def test_a_troupe_is_warned_of_just_when_it_is_what_ends_the_game(
    cards_to_call, last_turn, deck, volunteers
):
    rules = {"cards_to_call": cards_to_call, "last_turn": last_turn}
    state = position(courtyard="clappers fan", volunteers=volunteers, deck=deck, rules=rules)
    fewest = guide(state).ending_troupes.get("cart-drum")
    for move in (CART_DRUM, "form cart-drum clappers +fan"):
        is_warned = fewest is not None and move.count("+") >= fewest
        assert is_warned == (is_called_after(state, move) and not is_called_after(state))


def test_no_troupe_is_warned_of_once_the_end_is_certain():
    how = {"courtyard": "clappers fan clappers fan", "rules": {"cards_to_call": 2}}
    assert guide(play(position(**how), CART_DRUM, "skip")).ending_troupes == {}
    assert guide(position(phase="finale", **how)).ending_troupes == {}


def card_with(skill):
    return next(name for name, card in FACTS.cards.items() if card.skill == skill)


@pytest.mark.parametrize("deck", range(6))
@pytest.mark.parametrize("volunteers", ["fan axe", "fan axe drum"])
@pytest.mark.parametrize(
    ("courtyard", "moves", "use"),
    [
        ("", [f"play {card_with('draw')}"], "use"),
        ("", [f"play {card_with('sift')}"], "use"),
        ("axe blade shield", ["form song-jiang axe blade shield"], "use"),
        ("lion-head lion-guide", [GOLDEN_LION], f"use {card_with('extra-card')}"),
        ("lion-head lion-guide", [GOLDEN_LION, f"use {card_with('draw')}"], "use"),
    ],
    ids=["draw", "sift", "song-jiang", "golden-lion", "draw-in-golden-lion"],
)
def test_a_power_is_warned_of_just_when_it_is_what_empties_the_deck(
    deck, volunteers, courtyard, moves, use
):
    state = position(
        hand=f"{card_with('draw')} {card_with('sift')} {card_with('extra-card')}",
        courtyard=courtyard,
        volunteers=volunteers,
        deck=" ".join(["crab", "carp", "clam", "squid", "snipe"][:deck]),
        phase="form" if courtyard else "rehearse",
    )
    play(state, *moves)
    used = play(state.copy(0), use)
    while used.machine.phase.value != "form":
        used.play(used.legal_moves()[-1])
    ends = is_called_after(used) and not is_called_after(state, "skip")
    assert guide(state).power_ends_game == ends


def test_a_summons_is_warned_of_only_for_sea_creatures_that_the_player_knows_of():
    state = rehearsal(hand="dragon", hands=["crab"], volunteers="fan axe drum", deck="ox")
    view = play(state, "play dragon").view(0)
    assert not view.guide().power_ends_game
    own, other, *rest = view.villages
    seen = altered(view, villages=[own, altered(other, hand=Hidden(1, ["crab"])), *rest])
    assert seen.guide().power_ends_game


@pytest.mark.parametrize(
    ("skill", "reason", "futile", "useful"),
    [
        ("draw", "deck", {"deck": ""}, {}),
        ("sift", "deck", {"deck": ""}, {"deck": "crab"}),
        ("trade", "other-hands", {}, {"hands": ["crab"]}),
        ("pass-right", "hands", {}, {"hands": ["crab"]}),
        ("exchange-hands", "hands", {}, {"hands": ["crab"]}),
        ("extra-card", "hand", {"hands": ["crab"]}, {"also": "crab"}),
        ("swap", "other-courtyards", {"courtyard": "crab"}, {"courtyards": ["crab"]}),
        ("swap", "alike", {"courtyards": [card_with("swap")]}, {"courtyards": ["crab"]}),
        ("summon", "sea-creatures", {}, {"hands": ["crab"]}),
        # Every sea creature is in sight; or else one may be in that hand, for all the player knows.
        ("summon", "sea-creatures", {"hands": ["ox"], "deck": ""}, {"hands": ["ox"]}),
    ],
)
def test_a_skill_that_would_do_nothing_says_why_before_and_after_its_card_is_played(
    skill, reason, futile, useful
):
    card = card_with(skill)

    def told(also="", **how):
        state = rehearsal(hand=f"{card} {also}", **how)
        return guide(state).futile.get(card), guide(play(state, f"play {card}")).futile.get(card)

    assert told(**futile) == (reason, reason)
    assert told(**useful) == (None, None)


@pytest.mark.parametrize(
    ("troupe", "reason", "useful"),
    [
        ("cart-drum clappers fan", "other-courtyards", {"courtyards": ["crab"]}),
        ("golden-lion lion-head lion-guide", "hand", {"hand": "crab"}),
        ("jumping-drum gong drum flag", "hands", {"hands": ["crab"]}),
        ("song-jiang axe blade shield", "volunteers", {"volunteers": "crab"}),
        ("bullfight farmer farmer ox ox", "courtyards", {"courtyards": ["crab"]}),
        (
            "generals general-fan general-xie general-gan general-liu",
            "courtyards",
            {"courtyards": ["crab"]},
        ),
    ],
)
def test_an_effect_that_would_do_nothing_says_why(troupe, reason, useful):
    name, _, cards = troupe.partition(" ")
    assert guide(play(position(courtyard=cards), f"form {troupe}")).futile == {name: reason}
    assert guide(play(position(courtyard=cards, **useful), f"form {troupe}")).futile == {}


def test_in_real_games_no_power_that_is_called_futile_moves_a_card():
    warned = 0
    for record in records("dintao"):
        for state in positions_of(record):
            if not state.is_over and state.view(None).subject in guide(state).futile:
                warned += 1
                for move in state.legal_moves():
                    encore = state.machine.encore  # its draw follows, whatever is chosen
                    assert encore or places(play(state.copy(), move)) == places(state)
    assert warned > 0

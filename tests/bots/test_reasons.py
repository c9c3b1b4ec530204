"""A reason is the consequence that differs most between two moves, with true figures."""

import random

import pytest

import renao
from renao import registry
from renao.bots.coach.comparison import Comparison
from renao.bots.coach.consequences import CALLED, Consequence, Marks
from renao.bots.coach.reasons import explain_hints, explain_pair
from renao.locales import LANGUAGES, catalogue
from renao.locales.translator import Translator
from tests.bots.playouts import made_up
from tests.engine.games import positions_of, seeded_record
from tests.engine.positions import finale, party, play, position, rehearsal
from tests.shared_suites import every_game_with_a_coach

NAMES = ["Ann", "Bo", "Mei", "Di", "Ed"]
VIEW = rehearsal(hand="ox fan axe", courtyards=["gong drum"]).view(0)
MOVES = ["play ox", "play fan", "play axe"]
OLD_MOVE = ("this", "played")
LION, DRUM = Consequence("forms", 0, "golden-lion"), Consequence("forms", 1, "jumping-drum")


def english(message, seat=0):
    return Translator("en", NAMES, seat).say(message)


def played_on(state, *moves, trials=24):
    view, game = state.view(state.to_move), registry.GAMES[state.game].coach
    return Comparison(view, moves, registry.make_expert, game, None, trials)


def counted(*by_move, trials=200, chances=(0.5, 0.5, 0.5)):
    """A comparison whose counts are given: for each move, a pattern by consequence."""

    class Idle:
        def play_out(self, view, options, trials):
            return made_up(view, [chances[: len(options)]] * trials)

    moves, game = MOVES[: len(by_move)], registry.GAMES["dintao"].coach
    comparison = Comparison(VIEW, moves, lambda *_: Idle(), game, None, trials)
    for move, patterns in zip(moves, by_move, strict=True):
        for consequence, pattern in patterns.items():
            comparison.counts[move][consequence] = (pattern * trials)[:trials]
    return comparison


def times(tenths):
    """In each half of the trials."""
    return [1] * 2 * tenths + [0] * 2 * (10 - tenths)


def why_better(comparison):
    return explain_pair(comparison, *MOVES[:2], OLD_MOVE, is_better=True)


def test_a_reason_names_the_rival_and_marks_the_cards_that_everyone_can_see():
    hint = why_better(counted({DRUM: times(1)}, {DRUM: times(6)}))
    assert english(hint.reason) == (
        "Bo is one card from a Jumping Drum, and soon forms it: "
        "6 times in 10 with your old move, but 1 time in 10 with this move"
    )
    assert hint.marks == Marks(1, {"courtyard:1": ["gong", "drum"]})


def test_what_speaks_for_the_better_move_comes_before_a_larger_difference_against_it():
    comparison = counted({LION: times(5), DRUM: times(9)}, {LION: times(2), DRUM: times(1)})
    assert english(why_better(comparison).reason).startswith("You soon form a Golden Lion: 5 times")


def test_the_figures_come_from_other_trials_than_those_that_picked_the_reason():
    picked_always_quoted_half = [1, 1, 1, 0]
    reason = why_better(counted({LION: picked_always_quoted_half}, {})).reason
    assert english(reason.args["here"]) == "5 times in 10"


def test_luck_alone_seldom_makes_a_reason():
    rng, troupes = random.Random(1), [troupe.name for troupe in VIEW.ruleset.troupes]

    def luck():
        every = [Consequence("forms", seat, name) for seat in range(3) for name in troupes]
        return {each: [rng.randrange(2) for _ in range(100)] for each in every}

    codes = [why_better(counted(luck(), luck(), trials=100)).reason.code for _ in range(20)]
    assert codes.count("coach.reason.close") >= 18


@pytest.mark.parametrize(("trials", "words"), [(200, "much the same"), (8, "too little time")])
def test_moves_are_called_close_only_after_enough_trials(trials, words):
    assert words in english(why_better(counted({}, {}, trials=trials)).reason)


@pytest.mark.parametrize("tenths", [(0, 0, 0), (8, 2, 2), (8, 8, 2), (8, 5, 2), (2, 8, 8)])
def test_three_hints_with_one_thing_to_say_get_three_reasons(tenths):
    hints = explain_hints(counted(*({LION: times(each)} for each in tenths)), MOVES)
    assert len({english(hint.reason) for hint in hints}) == 3
    assert sum("Golden Lion" in english(hint.reason) for hint in hints) <= 2
    assert any("Golden Lion" in english(hint.reason) for hint in hints) == any(tenths)


@pytest.mark.parametrize("trials", [8, 200])
@pytest.mark.parametrize("chances", [(0.5, 0.5, 0.5), (0.57, 0.51, 0.48)])
def test_hints_with_nothing_to_say_do_not_read_alike(trials, chances):
    hints = explain_hints(counted({}, {}, {}, trials=trials, chances=chances), MOVES)
    assert len({hint.reason.code for hint in hints}) == 3


def test_a_move_that_wins_less_often_is_not_called_close():
    comparison = counted({}, {}, chances=(0.78, 0.74))
    assert "wins less often than hint A" in english(explain_hints(comparison, MOVES[:2])[1].reason)
    assert "wins more often than your old move" in english(why_better(comparison).reason)


def test_a_hint_that_is_behind_says_what_it_loses_and_not_what_it_gains():
    by_move = {LION: times(10), DRUM: times(9)}, {DRUM: times(1)}
    _, second = explain_hints(counted(*by_move, chances=(0.72, 0.48)), MOVES[:2])
    assert english(second.reason) == (
        "You soon form a Golden Lion: every time with hint A, but never with this move"
    )


def test_a_hint_does_not_argue_for_one_that_is_further_down():
    comparison = counted({}, {}, {LION: times(9)}, chances=(0.82, 0.82, 0.71))
    assert "hint C" not in english(explain_hints(comparison, MOVES)[1].reason)


def test_a_second_hint_speaks_of_something_else_if_it_can():
    comparison = counted({DRUM: times(1)}, {DRUM: times(9), LION: times(8)})
    first, second = (english(hint.reason) for hint in explain_hints(comparison, MOVES[:2]))
    assert "Jumping Drum" in first
    assert second == "You soon form a Golden Lion: 8 times in 10 with this move, never with hint A"


def test_two_hints_are_not_each_said_to_be_like_the_other():
    hints = explain_hints(counted({LION: times(5)}, {LION: times(5)}), MOVES[:2])
    assert [english(hint.reason) for hint in hints] == [
        "You soon form a Golden Lion: 5 times in 10",
        "It turns out much the same as hint A",
    ]


def test_a_move_that_calls_the_end_says_so_and_so_does_the_move_that_beats_it():
    rules, form = {"cards_to_call": 2}, "form golden-lion lion-head lion-guide"
    state = position(
        courtyard="lion-head lion-guide", courtyards=["ox ox farmer farmer"], rules=rules
    )
    comparison = played_on(state, form, "end")
    calling, waiting = explain_hints(comparison, [form, "end"])
    called = "the end of the game is called, with Bo likeliest to win"
    assert english(calling.reason).startswith("Ends the game, with Bo likeliest to win. ")
    assert calling.marks.seat == 1
    assert "Ends the game" not in english(waiting.reason)
    better = explain_pair(comparison, "end", form, OLD_MOVE, is_better=True)
    assert english(better.reason).startswith(f"After your old move {called}")


def test_a_move_does_not_end_the_game_if_its_maker_can_still_decline_to():
    state = rehearsal(hand="lion-guide", courtyard="lion-head", rules={"cards_to_call": 2})
    comparison = played_on(state, move := "play lion-guide")
    comparison.counts[move][CALLED] = [1] * comparison.trials
    [hint] = explain_hints(comparison, [move])
    assert "Ends the game" not in english(hint.reason)


@pytest.mark.parametrize(
    ("courtyard", "volunteers", "words"),
    [
        ("lion-head", "ox gong drum", "Bo is one card from a Golden Lion, and soon forms it"),
        ("lion-head", "lion-guide ox gong", "With volunteers, Bo has the cards for a Golden Lion"),
        ("", "lion-head ox gong", "Bo soon forms a Golden Lion"),
    ],
)
def test_a_rival_s_distance_from_a_troupe_says_if_it_counts_volunteers(
    courtyard, volunteers, words
):
    view = rehearsal(hand="fan", courtyards=[courtyard], volunteers=volunteers).view(0)
    meaning = registry.GAMES["dintao"].coach.meaning(view, Consequence("forms", 1, "golden-lion"))
    assert english(meaning.words).startswith(words)


def test_forming_a_troupe_is_explained_by_its_points_and_not_by_forming_it():
    form = "form cart-drum clam fan"
    [hint] = explain_hints(played_on(finale(courtyard="clam fan"), form), [form])
    assert english(hint.reason) == "You score 3 points now"
    comparison = played_on(position(courtyard="clam fan"), form, "end", trials=100)
    better = explain_pair(comparison, form, "end", OLD_MOVE, is_better=True)
    assert "Cart Drum" not in english(better.reason)


def test_taking_a_card_is_explained_by_the_troupe_that_it_stops():
    yard = "general-fan general-xie general-gan general-liu"
    state = play(rehearsal(hand="blade", courtyards=[yard]), "play blade")
    comparison = played_on(state, swap := "use 0 blade 1 general-fan", "skip", trials=40)
    hint = explain_pair(comparison, swap, "skip", OLD_MOVE, is_better=True)
    assert english(hint.reason).startswith("Bo has the cards for a Generals troupe, and soon forms")
    assert sorted(hint.marks.cards["courtyard:1"]) == sorted(yard.split())


@pytest.mark.parametrize(
    ("cards", "kept", "words", "marks"),
    [
        (
            "purple-4 green-4",
            "",
            "After this move the game is over. You keep Unique this round: every time",
            Marks(None, {"played:3": ["unique"]}),
        ),
        (
            "purple-4 green-4",
            "unique unique",
            "You soon earn a bonus: every time with this move",
            Marks(),
        ),
        (
            "purple-9 blue-4",
            "",
            "Ann keeps Bet this round: every time with your old move, but never with this move",
            Marks(0, {"played:0": ["bet"]}),
        ),
    ],
)
def test_the_last_card_of_a_game_is_told_with_certainty(cards, kept, words, marks):
    state = party(
        hand=cards,
        market="yellow-5",
        played=["red-1 bet", "red-2 most", "blue-3 highest", "unique", "green-9 support"],
        kept=["bet " * 4, "", "", kept],
        turn=3,
        lap=2,
        round_number=10,
    )
    moves = [f"play {card} take yellow-5" for card in cards.split()]
    hint = explain_pair(played_on(state, *moves), *moves, OLD_MOVE, is_better=True)
    assert words in english(hint.reason, seat=3)
    assert hint.marks == marks


def test_a_rule_card_left_in_hand_is_counted_for_its_holder_alone():
    state = renao.new_game("ali", 4, seed=1)
    comparison = played_on(state, move := state.legal_moves()[0], trials=2)
    held = [each for each in comparison.counts[move] if each.kind == "holds"]
    assert {each.seat for each in held} == {state.to_move}
    assert "in hand for later rounds" in english(comparison.meaning(held[0]).words)


def test_a_move_has_one_chance_whatever_it_is_compared_with():
    state = renao.new_game("ali", 4, seed=1)
    move, *others = state.legal_moves()
    chances = {
        played_on(state, *moves, trials=4).chance(move)
        for moves in ([move], [others[0], move], [move, *others[1:3]])
    }
    assert len(chances) == 1


@every_game_with_a_coach
def test_all_that_is_counted_can_be_said_in_every_language_and_marks_only_cards_in_sight(game):
    said = {}
    for state in [each.copy() for each in positions_of(seeded_record(game, 4, 0))][:-1:4]:
        comparison = played_on(state, move := state.legal_moves()[0], trials=2)
        view = comparison.view
        when = comparison.game.when(view)
        said[when.code] = when
        for meaning in map(comparison.meaning, comparison.counts[move]):
            said[meaning.words.code] = meaning.words
            for place, cards in meaning.marks.cards.items():
                if place.startswith("hand"):
                    assert place in ("hand", f"hand:{view.seat}")
                    assert {*cards} <= {*view.hand}
    for language in LANGUAGES:
        assert all(Translator(language, NAMES, 0).say(each) for each in said.values())
    keys = {key for key in catalogue("en") if key.startswith((f"{game}.what.", f"{game}.when."))}
    assert len(keys & {*said}) > len(keys) / 2

"""Hints: which moves are shown, from what knowledge, and what is said for them."""

from collections import defaultdict

import orjson
import pytest

import renao
from renao import registry
from renao.bots.coach.chances import Calibration
from renao.bots.expert import Expert
from renao.bots.policy import SURE
from renao.bots.search import Playout
from renao.locales import LANGUAGES, catalogue
from renao.locales.translator import Translator
from tests.bots.coaching import quick_hints
from tests.bots.playouts import made_up
from tests.engine.games import HOARD, positions_of, records, seeded_record
from tests.engine.positions import finale, party, play, position, rehearsal
from tests.shared_suites import every_game_with_a_coach

NAMES = ["Ann", "Bo", "Mei", "Di", "Ed", "Fay"]


@every_game_with_a_coach
def test_hints_are_distinct_legal_moves_with_falling_chances_and_different_reasons(game):
    counts = set()
    for number, state in enumerate(positions_of(seeded_record(game, 4, 0))):
        if number % 12 == 0 and not state.is_over:
            hints = quick_hints(state.view(state.to_move))
            chances = [hint.win_chance for hint in hints]
            shown = [round(100 * chance) for chance in chances]
            assert shown == sorted(shown, reverse=True)
            assert 0 <= min(chances) <= max(chances) <= 1
            assert len({hint.move for hint in hints} & {*state.legal_moves()}) == len(hints)
            assert len({orjson.dumps(hint.reason) for hint in hints}) == len(hints)
            counts.add(len(hints))
    assert min(counts) >= 1
    assert max(counts) == 3


@pytest.mark.parametrize(
    ("rows", "shown"),
    [
        ([[1, 0.6, 0], [1, 0.4, 0]], [1, 0.4118, 0]),
        ([[1, 0.5, 0], [1, 0.5, 0]], [1, 0.5, 0]),  # a shared win that nothing can change
    ],
)
def test_a_chance_is_that_of_an_ordinary_player(monkeypatch, rows, shown):
    monkeypatch.setattr(Expert, "play_out", lambda _, view, *rest: made_up(view, rows))
    monkeypatch.setattr(registry.GAMES["ali"].coach, "calibration", Calibration(odds=0.7))
    hints = quick_hints(renao.new_game("ali", 4, seed=1).view(0))
    assert [hint.win_chance for hint in hints] == shown


def test_of_moves_that_show_the_same_chance_the_one_that_scores_comes_first(monkeypatch):
    view, form = finale(courtyard="clam fan").view(0), "form cart-drum clam fan"
    play_out = Expert.play_out

    def nearly_won(expert, view, options, trials):
        chances = [0.998 if each.startswith("form") else 0.999 for each in options]
        return [
            [
                Playout(each.moved, each.turn_over, each.end, round(chance * SURE))
                for each, chance in zip(row, chances, strict=True)
            ]
            for row in play_out(expert, view, options, trials)
        ]

    monkeypatch.setattr(Expert, "play_out", nearly_won)
    first, *_, last = quick_hints(view, "end")
    assert (sorted(first.move.split()), last.move) == (sorted(form.split()), "end")


def test_in_a_lost_game_the_first_hint_still_takes_the_point():
    state = party(
        hand="red-1 red-2 yellow-1 blue-9",
        played=["yellow-2 bet", "red-3 most", "red-4 support", "yellow-5 highest", "unique"],
        kept=["bet bet bet most most most"],
        market="green-1",
        turn=4,
        lap=2,
        round_number=10,
    )
    view = state.view(4)
    for move in view.legal_moves():
        assert move in [hint.move for hint in quick_hints(view, move)]
    best = quick_hints(view)[0]
    assert (best.move, best.win_chance) == ("play blue-9 take green-1", 0)


def test_twins_get_the_same_hints():
    ours, theirs = (
        rehearsal(hand="ox fan axe", hands=hands, volunteers="clam")
        for hands in (["gong drum", "flag"], ["dragon crab", "farmer"])
    )
    assert quick_hints(ours.view(0)) == quick_hints(theirs.view(0))


def test_a_hint_is_for_a_seat_that_is_waited_for():
    for seat in (1, None):
        with pytest.raises(renao.RenaoError) as caught:
            registry.hints(renao.new_game("ali", seed=1).view(seat))
        assert caught.value.code == "bot.not-waited-for"


def test_with_no_time_the_hoard_still_gets_a_hint():
    state = renao.replay(HOARD)
    best, *_ = registry.hints(state.view(state.to_move), seconds=0)
    assert state.next_words(best.move) == []


@every_game_with_a_coach
def test_every_move_has_a_label_in_every_language(game):
    reasons, lines = registry.GAMES[game].coach, defaultdict(list)
    cases = records(game)
    for record in cases if game == "dintao" else cases[:2]:
        for state, move in zip(positions_of(record), record["moves"], strict=False):
            label = reasons.label(state.view(state.to_move), move)
            lines[label.code].append(label)
    for language in LANGUAGES:
        say = Translator(language, NAMES, 0).say
        assert not any("{" in say(line) for same in lines.values() for line in same[:20])
    labels = {key for key in catalogue("en") if key.startswith(f"{game}.move.")}
    assert labels - {"ali.move.play"} <= set(lines)  # that needs the rule cards to run out


@pytest.mark.parametrize(
    ("state", "move", "label"),
    [
        (rehearsal(hand="lion-head gong"), "play lion-head", "Play the Lion Head"),
        (
            play(rehearsal(hand="blade", courtyards=["", "ox ox farmer"]), "play blade"),
            "use 2 farmer 0 blade",
            "Swap your Blade for Mei's Farmer",
        ),
        (
            position(courtyard="clam fan*"),
            "form cart-drum clam fan*",
            "Form a Cart Drum with Clam, elite Fan",
        ),
        (
            play(rehearsal(hand="gong axe blade clam", hands=["ox"]), "play gong", "use"),
            "give clam",
            "Give the Clam to Mei",
        ),
        (finale(hand="ox"), "end", "End your turn"),
        (
            party(hand="purple-4", market="yellow-5"),
            "play purple-4 take yellow-5",
            "Play purple 4 and take yellow 5",
        ),
    ],
)
def test_a_move_in_words(state, move, label):
    words = registry.GAMES[state.game].coach.label(state.view(0), move)
    assert Translator("en", NAMES, 0).say(words) == label

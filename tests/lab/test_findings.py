"""The report's findings, on games whose bias is known."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from renao.core.statistics import SuccessCount
from renao.games.dintao.present.facts import FACTS
from renao.lab.balance import BalanceAccumulator
from renao.lab.estimates import Timings
from renao.lab.experiment import GameResult
from renao.lab.findings import findings
from renao.lab.matchup import Matchup, SeatResult
from renao.locales import LANGUAGES
from renao.locales.translator import Translator


def balance(games, seed=0, *, bots=("easy",) * 4, edges=None, decisive=None, turns=40):
    """Every troupe scores, and so goes with winning. `edges` favours seats or bots."""
    rng, setting = random.Random(seed), Matchup.read("dintao", bots, {})
    accumulator, seats, edges = BalanceAccumulator(setting, seed), range(len(bots)), edges or {}
    for game in range(games):
        names = setting.seating(game)
        formed = {name: [seat for seat in seats if rng.random() < 0.3] for name in FACTS.troupes}
        scores = [
            sum(4 if name == decisive else 1 for name in formed if seat in formed[name])
            + edges.get(seat, 0)
            + edges.get(names[seat], 0)
            for seat in seats
        ]
        top = max(scores)
        results = [
            SeatResult(name, Fraction(score == top, scores.count(top)), score, Timings())
            for name, score in zip(names, scores, strict=True)
        ]
        counts = [SuccessCount("troupe", name, len(bots), formed[name]) for name in formed]
        length = turns + rng.randrange(9)
        accumulator.add(GameResult(game, results, length, 100, counts, Counter(), None))
    return accumulator.balance()


def told(*balances, stands_out=True, language="en"):
    found = findings(balances, Translator(language))
    return [each.text for each in found if each.stands_out == stands_out]


def test_a_fair_game_has_no_finding_though_intervals_miss_by_luck():
    fair = [balance(60, seed) for seed in range(40)]
    ends = [seat.win_share.interval for each in fair for seat in each.seats]
    assert any(not low <= 0.25 <= high for low, high in ends)
    assert [text for each in fair for text in told(each)] == []
    assert [text for pair in zip(fair[::2], fair[1::2], strict=True) for text in told(*pair)] == []


def test_a_fair_game_is_said_to_be_so_however_long_the_run():
    fair = balance(2000)
    assert all(each.win_share.interval[0] > 0.25 for each in fair.feats)
    seats, troupes = told(fair, stands_out=False)
    assert seats.startswith("No seat wins clearly more or less than its fair share of 25.0%.")
    assert troupes.endswith("None stands out from that.")


def test_a_seat_with_an_edge_is_named_with_its_figure():
    biased = balance(300, edges={2: 1})
    share = f"{biased.seats[2].win_share.mean:.1%}"
    assert f"Seat 2 wins {share} of its games, clearly more than a fair 25.0%." in told(biased)


def test_a_weaker_bot_is_named_and_no_seat_is_blamed():
    first, second = told(balance(400, bots=("easy", "easy", "random"), edges={"random": -1}))
    assert first.startswith("easy wins ")
    assert second.startswith("random wins ")
    assert second.endswith("clearly less than a fair 33.3%.")


def test_a_troupe_that_decides_games_stands_out_from_the_rest():
    biased = balance(300, decisive="centipede")
    [share] = [each.win_share.mean for each in biased.feats if each.name == "centipede"]
    [text] = told(biased)
    assert f" Centipede ({share:.1%}) is clearly above that." in text


def test_a_comparison_says_what_changed_or_that_nothing_did():
    first, longer = balance(100), balance(100, 1, turns=50)
    [text] = told(first, longer)
    before, after = first.turns.mean, longer.turns.mean
    assert text.endswith(f"Turns in a game rises from {before:.2f} in A to {after:.2f} in B.")
    assert "No figure differs clearly between A and B." in told(first, first, stands_out=False)


def test_a_smaller_table_s_larger_share_of_wins_is_no_change():
    changes = told(balance(300), balance(300, bots=("easy",) * 2))
    assert changes
    assert [text for text in changes if "wins" in text.lower()] == []


def test_too_few_games_are_said_to_be_too_few_whatever_they_show():
    rigged = balance(29, edges={0: 100})
    assert told(rigged) == []
    assert told(rigged, stands_out=False) == [
        "29 games are too few to tell anything from chance. Play at least 30, with --games."
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_findings_are_whole_sentences_in_each_language(language):
    pair = balance(200), balance(200, edges={0: 2}, decisive="centipede")
    found = findings(pair, Translator(language))
    assert {each.stands_out for each in found} == {True, False}
    assert all(each.text.endswith((".", "。")) for each in found)

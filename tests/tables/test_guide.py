"""The troupe guide that goes to a Dintao player, against what the engine lets them form."""

import random
from collections import Counter

from renao.games.dintao.present.facts import FACTS
from tests.engine.games import conformance, opening, records
from tests.engine.positions import position

BOX = [name for name, card in FACTS.cards.items() for _ in range(card.copies)]


def deals():
    """A courtyard, a hand and volunteers, mostly of cards for one troupe so that many are close."""
    rng = random.Random(0)
    for troupe in list(FACTS.troupes) * 60:
        cards = [card for card in BOX if troupe in FACTS.cards[card].troupes or rng.random() < 0.1]
        rng.shuffle(cards)
        own, held = rng.randrange(7), rng.randrange(4)
        yield cards[3 : 3 + own], cards[3 + own : 3 + own + held], cards[:3]


def table(courtyard, hand, volunteers):
    return position(
        courtyard=" ".join(courtyard), hand=" ".join(hand), volunteers=" ".join(volunteers)
    )


def formable(state):
    return set(state.next_words("form")) if "form" in state.next_words() else set()


def test_the_guide_says_ready_just_when_the_engine_does():
    seen = set()
    for courtyard, hand, volunteers in deals():
        state = table(courtyard, hand, volunteers)
        troupes = state.view(0).guide().troupes
        ready = {name for name, progress in troupes.items() if progress.ready}
        with_hand = {name for name, progress in troupes.items() if progress.ready_with_hand}
        assert ready == formable(state)
        assert with_hand == formable(table(courtyard + hand, [], volunteers))
        seen |= ready
    assert seen == set(FACTS.troupes)


def test_each_place_holds_a_card_that_is_there_and_fits_it():
    for courtyard, hand, volunteers in deals():
        piles = {"courtyard": courtyard, "hand": hand, "volunteers": volunteers}
        for name, progress in table(courtyard, hand, volunteers).view(0).guide().troupes.items():
            fillers = [filler for filler in progress.places if filler]
            for source, pile in piles.items():
                assert Counter(f.card for f in fillers if f.source == source) <= Counter(pile)
            for place, filler in zip(FACTS.troupes[name].places, progress.places, strict=True):
                if filler is not None:
                    card = FACTS.cards[filler.card]
                    sea = ["sea-creature"] if card.sea_creature else []
                    assert place in card.roles + card.colours + sea


def test_a_ready_line_up_is_one_that_the_engine_accepts():
    for courtyard, hand, volunteers in deals():
        for name, progress in table(courtyard, hand, volunteers).view(0).guide().troupes.items():
            if progress.ready_with_hand:
                state = table(courtyard if progress.ready else courtyard + hand, [], volunteers)
                cards = ["+" * (f.source == "volunteers") + f.card for f in progress.places]
                state.play(" ".join(["form", name, *cards]))
                assert state.view(0).villages[0].troupes[0].name == name


def test_a_spectator_has_no_guide():
    assert position().view(None).guide() is None


def test_the_guide_foretells_whose_cards_a_pass_brings():
    passes = ("hands-left", "courtyards-right", "pass")
    seen = set()
    for case in conformance("dintao"):
        state, foretold = opening(case["record"]), {}
        for move in case["record"]["moves"]:
            seat, before = state.to_move, len(state.journal)
            if passing := state.view(seat).guide().passing:
                foretold[seat] = passing
            state.play(move)
            for event in state.events(None, before):
                if event.kind not in passes:
                    continue
                pairs = {
                    (int(flow.source[-1]), int(flow.target[-1]))
                    for flow in event.flows
                    if flow.count
                }
                for viewer, passing in foretold.items():
                    givers = {giver for giver, taker in pairs if taker == viewer}
                    assert givers == {passing.giver} - {None}
                    assert {taker for giver, taker in pairs if giver == viewer} <= {passing.taker}
                    seen.add(event.kind)
            if state.machine.phase.value != "pass":
                foretold.clear()
    assert seen == set(passes)


def test_the_guide_says_what_each_troupe_added_to_its_score():
    formed = 0
    for record in records("dintao"):
        state, added = opening(record), [[] for _ in record["players"]]
        for move in record["moves"]:
            seat, before = state.to_move, state.scores()
            assert state.view(seat).guide().troupe_points == added
            state.play(move)
            if move.startswith("form"):
                added[seat].append(state.scores()[seat] - before[seat])
                formed += 1
    assert formed > 0

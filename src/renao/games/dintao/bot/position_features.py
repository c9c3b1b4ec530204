"""How a seat stands in Dintao, from its own hand and what lies open."""

from typing import Final

from mypy_extensions import i64

from renao.bots.features import Scorer
from renao.core import bits
from renao.core.pile import Pile
from renao.games.dintao.bot import features
from renao.games.dintao.bot.coverage import NOTHING, Coverage
from renao.games.dintao.bot.features import VillageFeatures
from renao.games.dintao.bot.near_troupes import outs, points_ready
from renao.games.dintao.bot.prospects import holding
from renao.games.dintao.rules import words
from renao.games.dintao.rules.board import Board
from renao.games.dintao.rules.lineup import can_form
from renao.games.dintao.rules.troupes import Troupe
from renao.games.dintao.ruleset import PRINTED_CARDS_TO_CALL, TROUPE_KINDS

_TROUPES: Final[i64] = len(TROUPE_KINDS)


def note_village(
    scorer: Scorer, village: VillageFeatures, board: Board, seat: i64, stage: i64
) -> None:
    hand, courtyard = board.hands[seat], board.courtyards[seat]
    scorer.note(village.pace, stage, place(board, seat), board.players - 2)
    scorer.note(village.deck, board.deck.size // 3)
    scorer.note(village.sizes, hand.size, courtyard.size)
    _note_cards(scorer, village, 0, hand)
    _note_cards(scorer, village, 1, courtyard)
    _note_cards(scorer, village, 2, board.volunteers)
    rehearsed = NOTHING.plus(courtyard)
    held = rehearsed.plus(hand)
    in_reach = held.plus(board.volunteers)
    anywhere = _note_rivals(scorer, village, board, seat, stage, in_reach)
    for troupe in range(_TROUPES):
        played, reached = rehearsed.filled(troupe), in_reach.filled(troupe)
        scorer.note(village.holding, troupe, played, held.filled(troupe) - played)
        scorer.note(village.reach, troupe, reached, anywhere.filled(troupe) - reached)
    _note_outlook(scorer, village, board, seat, stage, in_reach)
    if board.ruleset.has_house_rules:
        _note_house_rules(scorer, village, board, seat, in_reach)
    rest = board.achievements.kinds()
    while rest:
        prize, rest = bits.lowest(rest) - words.DEBUT, bits.but_lowest(rest)
        scorer.note(village.prize, prize, len(board.troupes[seat]), courtyard.size)


def _note_outlook(
    scorer: Scorer,
    village: VillageFeatures,
    board: Board,
    seat: i64,
    stage: i64,
    in_reach: Coverage,
) -> None:
    troupes, cards = board.ruleset.troupes, holding(board, seat)
    ready = points_ready(troupes, cards, board.volunteers)
    lead = board.score(seat) + ready - best_in_sight(board, seat, board.volunteers)
    scorer.note(village.ready, stage, ready // 2)
    scorer.note(village.outlook, stage, lead // 2 + 12)
    for index in range(_TROUPES):
        troupe = troupes[index]
        if in_reach.filled(index) + 1 == troupe.size:
            wanted = outs(troupe, cards, board.volunteers)
            if wanted:
                lying: i64 = 1 if wanted & in_other_courtyards(board, seat) else 0
                scorer.note(village.outs, index, (_unseen(board, seat, wanted) + 1) // 2, lying)


def _unseen(board: Board, seat: i64, kinds: i64) -> i64:
    """The seat can count these, though not where each is."""
    unseen = board.deck.count_all(kinds)
    for hand in board.hands:
        if hand.owner != seat:
            unseen += hand.count_all(kinds)
    return unseen


def in_other_courtyards(board: Board, seat: i64) -> i64:
    kinds: i64 = 0
    for courtyard in board.courtyards:
        if courtyard.owner != seat:
            kinds |= courtyard.kinds()
    return kinds


def best_in_sight(board: Board, seat: i64, volunteers: Pile) -> i64:
    """The most points that another seat has, with those that are ready in its courtyard."""
    best: i64 = 0
    for courtyard in board.courtyards:
        if courtyard.owner != seat:
            ready = points_ready(board.ruleset.troupes, courtyard, volunteers)
            best = max(best, board.score(courtyard.owner) + ready)
    return best


def _note_house_rules(
    scorer: Scorer, village: VillageFeatures, board: Board, seat: i64, in_reach: Coverage
) -> None:
    rules = board.ruleset
    changed = [not rules.has_skills, not rules.has_effects, rules.equal_turns]
    for rule, is_on in enumerate([*changed, rules.volunteers_fill_gaps]):
        if is_on:
            scorer.note(village.house_rule, rule, place(board, seat))
    for index, troupe in enumerate(rules.troupes):
        if troupe.points != troupe.kind.printed_points:
            scorer.note(village.repriced, index, in_reach.filled(index), repricing(troupe))


def repricing(troupe: Troupe) -> i64:
    """From 0, far fewer points than printed, to 4, far more."""
    return (troupe.points - troupe.kind.printed_points + 7) // 3


def _note_rivals(
    scorer: Scorer,
    village: VillageFeatures,
    board: Board,
    seat: i64,
    stage: i64,
    anywhere: Coverage,
) -> Coverage:
    """This gives back `anywhere` with their courtyards added."""
    score, volunteers = board.score(seat), NOTHING.plus(board.volunteers)
    best: i64 = 0
    most_finished: i64 = 0
    for step in range(1, board.players):
        other = (seat + step) % board.players
        side: i64 = 0 if step == 1 else 2 if step == board.players - 1 else 1
        courtyard, finished = board.courtyards[other], toward_call(board, other)
        theirs, their_reach = board.score(other), volunteers.plus(courtyard)
        scorer.note(village.rival_sizes, side, board.hands[other].size, courtyard.size)
        scorer.note(village.rival_race, side, finished, lead_of(theirs, score))
        for troupe in range(_TROUPES):
            filled = their_reach.filled(troupe)
            if filled > volunteers.filled(troupe):
                scorer.note(village.rival_troupe, side, troupe, filled)
        anywhere = anywhere.plus(courtyard)
        best, most_finished = max(best, theirs), max(most_finished, finished)
    scorer.note(village.score, stage, score)
    scorer.note(village.lead, stage, score - best + 15)
    scorer.note(village.finished, toward_call(board, seat), most_finished)
    return anywhere


def _note_cards(scorer: Scorer, village: VillageFeatures, where: i64, pile: Pile) -> None:
    rest = pile.kinds()
    while rest:
        scorer.note(village.cards, where, bits.lowest(rest))
        rest = bits.but_lowest(rest)


def note_readiness(scorer: Scorer, board: Board, seat: i64) -> None:
    """What the seat could form with all its cards, and with one more card played."""
    ready = largest(board, holding(board, seat), board.volunteers)
    soon: i64 = 0
    rest = board.hands[seat].kinds() if ready else 0
    while rest:
        soon = max(soon, largest_with(board, seat, bits.lowest(rest)))
        rest = bits.but_lowest(rest)
    scorer.note(features.READY, ready, soon, place(board, seat))


def largest(board: Board, cards: Pile, volunteers: Pile) -> i64:
    """1 more than the index of the last troupe that the cards can form, or 0."""
    count = _TROUPES
    while count and not can_form(board.ruleset.troupes[count - 1], cards, volunteers):
        count -= 1
    return count


def largest_with(board: Board, seat: i64, card: i64) -> i64:
    cards = board.courtyards[seat].copy()
    cards.add(card)
    return largest(board, cards, board.volunteers)


def toward_call(board: Board, seat: i64) -> i64:
    """The cards in troupes that would leave the seat as far from 開館 in the printed game."""
    return board.finished[seat].size + PRINTED_CARDS_TO_CALL - board.ruleset.cards_to_call


def lead_of(theirs: i64, ours: i64) -> i64:
    """From 0, far behind, to 6, far ahead."""
    return (theirs - ours + 14) // 4


def place(board: Board, seat: i64) -> i64:
    return (seat + board.players - board.turn) % board.players

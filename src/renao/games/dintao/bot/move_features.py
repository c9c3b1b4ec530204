"""The features of each thing that one seat could do in Dintao."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.features import Scorer
from renao.core import bits
from renao.core.pile import NOBODY, Pile
from renao.core.words import Move
from renao.games.dintao.bot import features, lineups, position_features, powers
from renao.games.dintao.bot.coverage import NOTHING, Coverage
from renao.games.dintao.bot.features import VillageFeatures
from renao.games.dintao.bot.near_troupes import outs, points_ready
from renao.games.dintao.bot.prospects import holding, turns_left
from renao.games.dintao.rules import grammar, scoring, words
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.choices import seats_to_name
from renao.games.dintao.rules.troupes import Effect
from renao.games.dintao.ruleset import TROUPE_KINDS

_TROUPES: Final[i64] = len(TROUPE_KINDS)
_CARD_BITS: Final = 6


def _context(phase: Phase) -> VillageFeatures:
    if phase is Phase.REHEARSE:
        return features.PLAYING
    return features.FORMING if phase is Phase.FORM or phase is Phase.FINALE else features.USING


@final
class MoveFeatures:
    def __init__(self, board: Board, seat: i64, scorer: Scorer) -> None:
        self.board = board
        self.seat = seat
        self.scorer = scorer
        self.hand = board.hands[seat]
        self.courtyard = board.courtyards[seat]
        self.rehearsed = NOTHING.plus(self.courtyard)
        self.held = self.rehearsed.plus(self.hand)
        self.in_reach = self.held.plus(board.volunteers)
        self.stage = turns_left(board)
        position_features.note_village(scorer, _context(board.phase), board, seat, self.stage)
        scorer.set_context()

    def card_to_play(self) -> i64:
        board, scorer = self.board, self.scorer
        extra: i64 = 1 if board.phase is Phase.SKILL else 0
        stage, ready = self.stage, self._largest(holding(board, self.seat))
        helped = self.rehearsed.plus(board.volunteers)
        rest = self.hand.kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            power = powers.FIRST_EFFECT if extra else powers.of_card(board, card)
            formed = position_features.largest_with(board, self.seat, card) if ready else 0
            scorer.note(features.PLAY, card, extra)
            scorer.note(features.PLAY_STAGE, power, stage, self.hand.size - 2)
            scorer.note(features.PLAY_FORMS, formed, stage)
            scorer.note(features.PLAY_READY, power, ready, formed)
            if formed:
                self._note_calling(formed - 1)
            self._note_next_card(card, power, helped)
            self.rehearsed.note_gain(scorer, features.PLAY_JOINS, card, helped)
            self.held.note_loss(scorer, features.PLAY_NEEDED, card, self.in_reach)
            kept = self.hand.kinds() & ~bits.bit(card)
            while kept:
                scorer.note(features.PLAY_KEEPS, power, powers.of_card(board, bits.lowest(kept)))
                kept = bits.but_lowest(kept)
            if power in (powers.EXCHANGE, powers.SUMMON):
                scorer.note(features.PLAY_EDGE, power, powers.edge(board, self.seat, power))
            elif power == powers.SWAP:
                self._note_swaps_on_offer(helped)
            scorer.offer(card)
        return scorer.pick()

    def _note_calling(self, index: i64) -> None:
        board, seat = self.board, self.seat
        ready = points_ready(board.ruleset.troupes, holding(board, seat), board.volunteers)
        rival = position_features.best_in_sight(board, seat, board.volunteers)
        finished = position_features.toward_call(board, seat) + board.ruleset.troupes[index].size
        lead = board.score(seat) + ready - rival
        self.scorer.note(features.PLAY_CALLS, finished, lead // 3 + powers.EVEN)

    def _note_next_card(self, card: i64, power: i64, helped: Coverage) -> None:
        """The troupes that the courtyard would be a card short of, which a skill may bring."""
        board, played, kept = self.board, self.courtyard.copy(), self.hand.copy()
        played.add(card)
        kept.remove(card)
        elsewhere = position_features.in_other_courtyards(board, self.seat)
        for index in range(_TROUPES):
            troupe = board.ruleset.troupes[index]
            if troupe.size > 2 and helped.filled(index) + 2 >= troupe.size:
                wanted = outs(troupe, played, board.volunteers)
                if wanted:
                    where: i64 = 2 if wanted & kept.kinds() else 0
                    if wanted & elsewhere:
                        where += 1
                    self.scorer.note(features.PLAY_THEN, power, index, where)

    def _note_swaps_on_offer(self, helped: Coverage) -> None:
        anywhere = helped
        for courtyard in self.board.courtyards:
            if courtyard is not self.courtyard:
                anywhere = anywhere.plus(courtyard)
        for troupe in range(_TROUPES):
            filled = helped.filled(troupe)
            self.scorer.note(
                features.PLAY_TO_SWAP, troupe, filled, anywhere.filled(troupe) - filled
            )

    def wants_to_use(self) -> bool:
        scorer, power = self.scorer, powers.at_hand(self.board)
        scorer.offer(words.SKIP)
        scorer.note(features.USE_EDGE, power, powers.edge(self.board, self.seat, power))
        scorer.note(features.USE_SIZES, power, self.hand.size, self.courtyard.size)
        scorer.note(features.USE_READY, power, self._largest(holding(self.board, self.seat)))
        self._note_courtyard_to_come(power)
        scorer.offer(words.USE)
        return scorer.pick() == words.USE

    def _note_courtyard_to_come(self, power: i64) -> None:
        board = self.board
        if powers.effect_of(power) is Effect.COURTYARDS_RIGHT:
            then = NOTHING.plus(board.courtyards[board.left_of(self.seat)]).plus(self.hand)
        elif power == powers.EXCHANGE:
            then = self.rehearsed
        else:
            return
        then = then.plus(board.volunteers)
        for troupe in range(_TROUPES):
            now = self.in_reach.filled(troupe)
            self.scorer.note(features.USE_GAINS, troupe, now, then.filled(troupe))

    def player_to_name(self) -> i64:
        board, scorer, power = self.board, self.scorer, powers.at_hand(self.board)
        rest = seats_to_name(board, self.seat)
        while rest:
            other, rest = bits.lowest(rest), bits.but_lowest(rest)
            scorer.note(
                features.AIM_HAND, board.hands[other].size, 1 if power == powers.EXCHANGE else 0
            )
            scorer.note(features.AIM_LEAD, power, self._lead_of(other))
            scorer.note(features.AIM_PLACE, power, self._place_of(other), board.hands[other].size)
            theirs = NOTHING.plus(board.courtyards[other])
            theirs.note_all(scorer, features.AIM_TROUPES, theirs.plus(self.hand))
            scorer.offer(other)
        return scorer.pick()

    def courtyard_card_to_name(self) -> tuple[i64, i64]:
        """Its owner and the card: to recall, to poach, or to get by a swap."""
        board, scorer, power = self.board, self.scorer, powers.at_hand(self.board)
        helped = self.rehearsed.plus(board.volunteers)
        for owner in range(board.players):
            if owner == self.seat and power != powers.RECALL:
                continue
            theirs, lead = NOTHING.plus(board.courtyards[owner]), self._lead_of(owner)
            their_reach, place = theirs.plus(board.volunteers), self._place_of(owner)
            rest = board.courtyards[owner].kinds()
            while rest:
                card, rest = bits.lowest(rest), bits.but_lowest(rest)
                if owner == self.seat:
                    theirs.note_loss(scorer, features.RECALL_OWN, card, their_reach)
                else:
                    theirs.note_loss(scorer, features.TAKE_DENIES, card, their_reach)
                    scorer.note(features.AIM_LEAD, power, lead)
                    scorer.note(features.AIM_PLACE, power, place, board.hands[owner].size)
                if power == powers.RECALL:
                    scorer.note(features.AIM_OWN, card, 1 if owner == self.seat else 0)
                else:
                    self._note_taking(card, helped, by_swap=power == powers.SWAP)
                scorer.offer(owner << _CARD_BITS | card)
        picked = scorer.pick()
        return picked >> _CARD_BITS, picked & (bits.bit(_CARD_BITS) - 1)

    def _note_taking(self, card: i64, helped: Coverage, *, by_swap: bool) -> None:
        self.scorer.note(features.TAKE, card, 1 if by_swap else 0)
        self.held.note_gain(self.scorer, features.TAKE_NEEDED, card, self.in_reach)
        if by_swap:
            self.rehearsed.note_gain(self.scorer, features.TAKE_JOINS, card, helped)
            self.scorer.note(
                features.TAKE_FORMS, position_features.largest_with(self.board, self.seat, card)
            )

    def card_to_pay(self, owner: i64, taken: i64) -> i64:
        """From the seat's courtyard, in a swap for the card `taken` from `owner`'s."""
        board, scorer = self.board, self.scorer
        ours, theirs = self.courtyard.copy(), board.courtyards[owner].copy()
        ours.add(taken)
        theirs.remove(taken)
        rehearsed, left = NOTHING.plus(ours), NOTHING.plus(theirs)
        held, their_reach = rehearsed.plus(self.hand), left.plus(board.volunteers)
        in_reach, ready = held.plus(board.volunteers), self._largest(ours)
        rest = self.courtyard.kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            ours.remove(card)
            scorer.note(features.PART_FORMS, self._largest(ours) if ready else 0, self.stage)
            ours.add(card)
            scorer.note(features.PART, card, 1)
            scorer.note(features.PART_TO, 1 + self._place_of(owner), self._lead_of(owner))
            held.note_loss(scorer, features.PART_NEEDED, card, in_reach)
            rehearsed.note_loss(scorer, features.PART_BREAKS, card, in_reach)
            left.note_gain(scorer, features.PART_HELPS, card, their_reach)
            scorer.offer(card)
        return scorer.pick()

    def card_to_part_with(self, source: Pile, receiver: i64) -> i64:
        """`source` is the hand or the courtyard, or what is left of it."""
        scorer, rehearsed = self.scorer, source.zone is self.courtyard.zone
        held = NOTHING.plus(source).plus(self.hand if rehearsed else self.courtyard)
        theirs = NOTHING if receiver == NOBODY else NOTHING.plus(self.board.courtyards[receiver])
        their_reach = theirs.plus(self.board.volunteers)
        rest = source.kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            scorer.note(features.PART, card, 1 if rehearsed else 0)
            held.note_loss(scorer, features.PART_NEEDED, card, self.in_reach)
            if rehearsed:
                self.rehearsed.note_loss(scorer, features.PART_BREAKS, card, self.in_reach)
            if receiver != NOBODY:
                theirs.note_gain(scorer, features.PART_HELPS, card, their_reach)
                scorer.note(features.PART_TO, 0, self._lead_of(receiver))
            scorer.offer(card)
        return scorer.pick()

    def troupe_or_end(self) -> Move:
        board, scorer = self.board, self.scorer
        options: list[Move] = []
        for opening in lineups.openings(board, self.courtyard, board.volunteers, Move()):
            form = lineups.ways(board, self.courtyard, board.volunteers, opening, 1)[0]
            self._note_forming(form)
            scorer.offer(len(options))
            options.append(form)
        if board.phase is not Phase.FINALE:
            scorer.offer(len(options))
            options.append(Move(words.END, 1))
        return options[scorer.pick()]

    def _note_forming(self, form: Move) -> None:
        board, scorer = self.board, self.scorer
        index, troupe = words.troupe_index(grammar.troupe_word(form)), board.troupe_of(form)
        last = board.phase is Phase.FINALE
        spending = features.FORM_SPENDS_LAST if last else features.FORM_SPENDS
        own: i64 = 0
        for at in range(grammar.member_count(form)):
            if not words.is_volunteer(grammar.member(form, at)):
                own += 1
                self.held.note_loss(scorer, spending, grammar.member(form, at), self.in_reach)
        scorer.note(features.FORM, index, self.stage, troupe.size - own)
        if troupe.points != troupe.kind.printed_points:
            scorer.note(features.FORM_POINTS, index, position_features.repricing(troupe))
        left = lineups.Leftovers(self.courtyard, board.volunteers, form)
        elites = scoring.elites_in(form)
        scorer.note(
            features.FORM_ELITES,
            elites,
            position_features.largest(board, left.courtyard, left.volunteers),
        )
        if last:
            return
        kept = NOTHING.plus(left.courtyard).plus(self.hand)
        kept.note_all(scorer, features.FORM_KEEPS, kept.plus(left.volunteers))
        rival: i64 = 0
        for other in board.others_clockwise(self.seat):
            rival = max(rival, board.score(other))
        lead = board.score(self.seat) + troupe.points - rival
        finished = position_features.toward_call(board, self.seat) + troupe.size
        scorer.note(features.FORM_CALLS, finished, lead // 3 + powers.EVEN)
        scorer.note(
            features.FORM_EDGE,
            index,
            powers.edge(self.board, self.seat, powers.FIRST_EFFECT + index),
        )
        scorer.note(features.FORM_LEAVES, index, self.hand.size, self.courtyard.size - own)
        self._note_outlook(form, index, finished)

    def _note_outlook(self, form: Move, index: i64, finished: i64) -> None:
        board, seat, scorer = self.board, self.seat, self.scorer
        troupes, cards = board.ruleset.troupes, holding(board, seat)
        left = lineups.Leftovers(cards, board.volunteers, form)
        before = points_ready(troupes, cards, board.volunteers)
        after = scoring.points_for(board, form) + points_ready(
            troupes, left.courtyard, left.volunteers
        )
        rival = position_features.best_in_sight(board, seat, left.volunteers)
        denied = position_features.best_in_sight(board, seat, board.volunteers) - rival
        scorer.note(features.FORM_OUTLOOK, finished, (board.score(seat) + after - rival) // 2 + 7)
        scorer.note(features.FORM_COSTS, index, (before - after + 3) // 2)
        scorer.note(features.FORM_DENIES, self.stage, (denied + 2) // 3)

    def _lead_of(self, other: i64) -> i64:
        return position_features.lead_of(self.board.score(other), self.board.score(self.seat))

    def _place_of(self, other: i64) -> i64:
        return (other + self.board.players - self.seat - 1) % self.board.players

    def _largest(self, cards: Pile) -> i64:
        return position_features.largest(self.board, cards, self.board.volunteers)

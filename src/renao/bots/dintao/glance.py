"""One seat's quick look at a Dintao table: the traits of each thing that it could do."""

from typing import Final, final

from mypy_extensions import i64

from renao.bots.dintao import lineups, powers, scene, traits
from renao.bots.dintao.finale import points_of
from renao.bots.dintao.prospects import holding, turns_left
from renao.bots.dintao.spread import NOTHING, Spread
from renao.bots.menu import Menu
from renao.core import bits
from renao.core.pile import NOBODY, Pile
from renao.core.words import Move
from renao.games.dintao import words
from renao.games.dintao.board import Board, Phase
from renao.games.dintao.choices import seats_to_name
from renao.games.dintao.troupes import TROUPES, Effect

_TROUPES: Final[i64] = len(TROUPES)
_CARD_BITS: Final = 6


@final
class Glance:
    def __init__(self, board: Board, seat: i64, menu: Menu) -> None:
        self.board = board
        self.seat = seat
        self.menu = menu
        self.hand = board.hands[seat]
        self.courtyard = board.courtyards[seat]
        self.rehearsed = NOTHING.plus(self.courtyard)
        self.held = self.rehearsed.plus(self.hand)
        self.in_reach = self.held.plus(board.volunteers)
        self.stage = turns_left(board)
        scene.note_village(menu, traits.OWN, board, seat, self.stage)
        menu.set_scene()

    def card_to_play(self) -> i64:
        board, menu = self.board, self.menu
        extra: i64 = 1 if board.phase is Phase.SKILL else 0
        stage, ready = self.stage, self._largest(holding(board, self.seat))
        helped = self.rehearsed.plus(board.volunteers)
        rest = self.hand.kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            power = powers.FIRST_EFFECT if extra else powers.OF_CARD[card]
            formed = scene.largest_with(board, self.seat, card) if ready else 0
            menu.note(traits.PLAY, card, extra)
            menu.note(traits.PLAY_STAGE, power, stage, self.hand.size - 2)
            menu.note(traits.PLAY_FORMS, formed, stage)
            menu.note(traits.PLAY_READY, power, ready, formed)
            self.rehearsed.note_gain(menu, traits.PLAY_JOINS, card, helped)
            self.held.note_loss(menu, traits.PLAY_NEEDED, card, self.in_reach)
            kept = self.hand.kinds() & ~bits.bit(card)
            while kept:
                menu.note(traits.PLAY_KEEPS, power, powers.OF_CARD[bits.lowest(kept)])
                kept = bits.but_lowest(kept)
            if power in (powers.EXCHANGE, powers.SUMMON):
                menu.note(traits.PLAY_EDGE, power, powers.edge(board, self.seat, power))
            elif power == powers.SWAP:
                self._note_swaps_on_offer(helped)
            menu.offer(card)
        return menu.pick()

    def _note_swaps_on_offer(self, helped: Spread) -> None:
        anywhere = helped
        for courtyard in self.board.courtyards:
            if courtyard is not self.courtyard:
                anywhere = anywhere.plus(courtyard)
        for troupe in range(_TROUPES):
            filled = helped.filled(troupe)
            self.menu.note(traits.PLAY_TO_SWAP, troupe, filled, anywhere.filled(troupe) - filled)

    def wants_to_use(self) -> bool:
        menu, power = self.menu, powers.at_hand(self.board)
        menu.offer(words.SKIP)
        menu.note(traits.USE_EDGE, power, powers.edge(self.board, self.seat, power))
        menu.note(traits.USE_SIZES, power, self.hand.size, self.courtyard.size)
        menu.note(traits.USE_READY, power, self._largest(holding(self.board, self.seat)))
        self._note_courtyard_to_come(power)
        menu.offer(words.USE)
        return menu.pick() == words.USE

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
            self.menu.note(traits.USE_GAINS, troupe, now, then.filled(troupe))

    def player_to_name(self) -> i64:
        board, menu, power = self.board, self.menu, powers.at_hand(self.board)
        rest = seats_to_name(board, self.seat)
        while rest:
            other, rest = bits.lowest(rest), bits.but_lowest(rest)
            menu.note(
                traits.AIM_HAND, board.hands[other].size, 1 if power == powers.EXCHANGE else 0
            )
            menu.note(traits.AIM_LEAD, power, self._lead_of(other))
            menu.note(traits.AIM_PLACE, power, self._place_of(other), board.hands[other].size)
            theirs = NOTHING.plus(board.courtyards[other])
            theirs.note_all(menu, traits.AIM_TROUPES, theirs.plus(self.hand))
            menu.offer(other)
        return menu.pick()

    def courtyard_card_to_name(self) -> tuple[i64, i64]:
        """Its owner and the card: to recall, to poach, or to get by a swap."""
        board, menu, power = self.board, self.menu, powers.at_hand(self.board)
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
                    theirs.note_loss(menu, traits.RECALL_OWN, card, their_reach)
                else:
                    theirs.note_loss(menu, traits.TAKE_DENIES, card, their_reach)
                    menu.note(traits.AIM_LEAD, power, lead)
                    menu.note(traits.AIM_PLACE, power, place, board.hands[owner].size)
                if power == powers.RECALL:
                    menu.note(traits.AIM_OWN, card, 1 if owner == self.seat else 0)
                else:
                    self._note_taking(card, helped, by_swap=power == powers.SWAP)
                menu.offer(owner << _CARD_BITS | card)
        picked = menu.pick()
        return picked >> _CARD_BITS, picked & (bits.bit(_CARD_BITS) - 1)

    def _note_taking(self, card: i64, helped: Spread, *, by_swap: bool) -> None:
        self.menu.note(traits.TAKE, card, 1 if by_swap else 0)
        self.held.note_gain(self.menu, traits.TAKE_NEEDED, card, self.in_reach)
        if by_swap:
            self.rehearsed.note_gain(self.menu, traits.TAKE_JOINS, card, helped)
            self.menu.note(traits.TAKE_FORMS, scene.largest_with(self.board, self.seat, card))

    def card_to_pay(self, owner: i64, taken: i64) -> i64:
        """From the seat's courtyard, in a swap for the card `taken` from `owner`'s."""
        board, menu = self.board, self.menu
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
            menu.note(traits.PART_FORMS, self._largest(ours) if ready else 0, self.stage)
            ours.add(card)
            menu.note(traits.PART, card, 1)
            menu.note(traits.PART_TO, 1 + self._place_of(owner), self._lead_of(owner))
            held.note_loss(menu, traits.PART_NEEDED, card, in_reach)
            rehearsed.note_loss(menu, traits.PART_BREAKS, card, in_reach)
            left.note_gain(menu, traits.PART_HELPS, card, their_reach)
            menu.offer(card)
        return menu.pick()

    def card_to_part_with(self, source: Pile, receiver: i64) -> i64:
        """`source` is the hand or the courtyard, or what is left of it."""
        menu, rehearsed = self.menu, source.zone is self.courtyard.zone
        held = NOTHING.plus(source).plus(self.hand if rehearsed else self.courtyard)
        theirs = NOTHING if receiver == NOBODY else NOTHING.plus(self.board.courtyards[receiver])
        their_reach = theirs.plus(self.board.volunteers)
        rest = source.kinds()
        while rest:
            card, rest = bits.lowest(rest), bits.but_lowest(rest)
            menu.note(traits.PART, card, 1 if rehearsed else 0)
            held.note_loss(menu, traits.PART_NEEDED, card, self.in_reach)
            if rehearsed:
                self.rehearsed.note_loss(menu, traits.PART_BREAKS, card, self.in_reach)
            if receiver != NOBODY:
                theirs.note_gain(menu, traits.PART_HELPS, card, their_reach)
                menu.note(traits.PART_TO, 0, self._lead_of(receiver))
            menu.offer(card)
        return menu.pick()

    def troupe_or_end(self) -> Move:
        board, menu = self.board, self.menu
        options: list[Move] = []
        for opening in lineups.openings(self.courtyard, board.volunteers, Move()):
            form = lineups.ways(self.courtyard, board.volunteers, opening, 1)[0]
            self._note_forming(form)
            menu.offer(len(options))
            options.append(form)
        if board.phase is not Phase.FINALE:
            menu.offer(len(options))
            options.append(Move(words.END, 1))
        return options[menu.pick()]

    def _note_forming(self, form: Move) -> None:
        board, menu = self.board, self.menu
        index, troupe = form.word(1) - words.FIRST_TROUPE, words.troupe_named(form.word(1))
        last = board.phase is Phase.FINALE
        spending = traits.FORM_SPENDS_LAST if last else traits.FORM_SPENDS
        own: i64 = 0
        for at in range(2, form.length):
            if not words.is_volunteer(form.word(at)):
                own += 1
                self.held.note_loss(menu, spending, form.word(at), self.in_reach)
        menu.note(traits.FORM, index, self.stage, troupe.size - own)
        left = lineups.Leftovers(self.courtyard, board.volunteers, form)
        elites = points_of(form) - troupe.points
        menu.note(traits.FORM_ELITES, elites, scene.largest(left.courtyard, left.volunteers))
        if last:
            return
        kept = NOTHING.plus(left.courtyard).plus(self.hand)
        kept.note_all(menu, traits.FORM_KEEPS, kept.plus(left.volunteers))
        rival: i64 = 0
        for other in board.others_clockwise(self.seat):
            rival = max(rival, board.score(other))
        lead = board.score(self.seat) + troupe.points - rival
        finished = board.finished[self.seat].size + troupe.size
        menu.note(traits.FORM_CALLS, finished, lead // 3 + powers.EVEN)
        menu.note(
            traits.FORM_EDGE, index, powers.edge(self.board, self.seat, powers.FIRST_EFFECT + index)
        )
        menu.note(traits.FORM_LEAVES, index, self.hand.size, self.courtyard.size - own)

    def _lead_of(self, other: i64) -> i64:
        return scene.lead_of(self.board.score(other), self.board.score(self.seat))

    def _place_of(self, other: i64) -> i64:
        return (other + self.board.players - self.seat - 1) % self.board.players

    def _largest(self, cards: Pile) -> i64:
        return scene.largest(cards, self.board.volunteers)

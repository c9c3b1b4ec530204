"""What a seat can see of Dintao."""

from dataclasses import dataclass
from typing import Literal, Self

from renao.core import bits, moves
from renao.core.chance import Chance
from renao.core.hidden import Hidden
from renao.core.memory import Memory
from renao.core.pile import NOBODY
from renao.core.ruleset import shared
from renao.core.view import View, altered
from renao.core.visibility import Determinizer, Visibility
from renao.core.words import NO_WORD, Move, move_of
from renao.games.dintao.present.card_sources import card_sources
from renao.games.dintao.present.guide import DintaoGuide
from renao.games.dintao.present.passing import passing_for
from renao.games.dintao.present.progress import guide_for
from renao.games.dintao.present.warnings import ending_troupes, futile_powers, power_ends_game
from renao.games.dintao.rules import scoring
from renao.games.dintao.rules.board import Board, Phase
from renao.games.dintao.rules.cards import ALL_VILLAGERS, Skill
from renao.games.dintao.rules.troupes import Effect
from renao.games.dintao.rules.turns import Dintao
from renao.games.dintao.rules.words import VOCABULARY, troupe_index
from renao.games.dintao.ruleset import (
    BULLFIGHT_TOLL,
    DintaoRuleset,
)

_FINALE = Phase.FINALE.value


@dataclass(frozen=True)
class FormedTroupe:
    name: str
    cards: list[str]  # as the move named them: a volunteer has a `+`


@dataclass(frozen=True)
class Village:
    """One player's part of the table."""

    hand: Hidden
    courtyard: list[str]
    troupes: list[FormedTroupe]
    achievements: list[str]


@dataclass(frozen=True)
class DintaoView(View):
    game: Literal["dintao"]
    villages: list[Village]
    deck: int
    volunteers: list[str]
    discards: list[str]
    achievements: list[str]  # face up
    phase: str
    subject: str | None  # the card or troupe whose skill or effect is under way
    partner: int | None  # in a trade
    owed: int  # how many cards to discard
    answer: str | None  # this seat's secret move, while others are still choosing theirs
    encore: bool  # a Golden Lion's draw is still to come
    formed_this_turn: int
    earned: list[str]  # this turn
    caller: int | None  # of 開館
    last_turns: int  # of the finale, yet to begin
    turn_number: int = 1  # every player's turn counts

    @property
    def hand(self) -> list[str]:
        return [] if self.seat is None else self.villages[self.seat].hand.known

    @property
    def ruleset(self) -> DintaoRuleset:
        return shared(DintaoRuleset, self.options)

    @property
    def power(self) -> Skill | Effect | None:
        """The skill or effect that is on offer."""
        if self.subject is None:
            return None
        subject = VOCABULARY.ids[self.subject]
        if self.phase == Phase.SKILL.value:
            return self.ruleset.skills[subject]
        if self.phase == Phase.EFFECT.value:
            return self.ruleset.troupes[troupe_index(subject)].effect
        return None

    @classmethod
    def in_the_open(cls, visible: Visibility) -> Self:
        board = visible.machine
        assert isinstance(board, Board)
        seats = range(board.players)
        return cls(
            **visible.basics(),
            breakdown=[scoring.breakdown(board, seat) for seat in seats],
            villages=[_village(board, visible, seat) for seat in seats],
            deck=board.deck.size,
            volunteers=visible.cards(board.volunteers),
            discards=visible.cards(board.discards),
            achievements=visible.cards(board.achievements),
            phase=board.phase.value,
            subject=None if board.subject == NO_WORD else VOCABULARY.names[board.subject],
            partner=None if board.partner == NOBODY else board.partner,
            owed=board.owed,
            answer=None,
            encore=board.encore,
            formed_this_turn=board.formed_this_turn,
            earned=VOCABULARY.spell(bits.members(board.earned)),
            caller=None if board.caller == NOBODY else board.caller,
            last_turns=board.last_turns,
            turn_number=board.turn_number,
        )

    def seen_by(self, visible: Visibility) -> Self:
        board, seat = visible.machine, visible.seat
        assert isinstance(board, Board)
        villages = [
            altered(village, hand=visible.hidden(hand)) if visible.knows_into(hand) else village
            for village, hand in zip(self.villages, board.hands, strict=True)
        ]
        answer = None if seat is None else board.answers[seat]
        spelt = None if answer is None else VOCABULARY.write(answer)
        return altered(self, seat=seat, villages=villages, answer=spelt)

    def guide(self) -> DintaoGuide | None:
        if self.seat is None:
            return None
        ruleset, own = self.ruleset, self.villages[self.seat]
        cards = tuple(own.courtyard), tuple(own.hand.known), tuple(self.volunteers)
        guide = guide_for(ruleset, *cards)
        is_finale = self.phase == _FINALE
        if self.seat not in self.waiting and self.answer is None:
            return altered(guide, brings_power=False) if is_finale else guide
        power = self.power
        return altered(
            guide,
            sources=[*card_sources(self, self.seat, power)],
            power=power and f"{self.phase}.{power.value}",
            brings_power=not is_finale and power is not Skill.EXTRA_CARD,
            passing=passing_for(self, self.seat, power),
            ending_troupes=ending_troupes(self, self.seat),
            power_ends_game=power_ends_game(self, self.seat, power),
            troupe_points=[
                [scoring.points_under(ruleset, _form(troupe)) for troupe in village.troupes]
                for village in self.villages
            ],
            futile=futile_powers(self, self.seat, power),
        )

    def memory(self) -> Memory:
        return {f"hand:{seat}": village.hand.known for seat, village in enumerate(self.villages)}

    def determinize(self, chance: Chance) -> Dintao:
        board = Dintao(self.players, self.ruleset, chance)
        self._lay_out_cards(board)
        board.turn, board.waiting = self.turn, bits.mask_of(self.waiting)
        board.phase = Phase(self.phase)
        board.subject = NO_WORD if self.subject is None else VOCABULARY.ids[self.subject]
        board.partner = NOBODY if self.partner is None else self.partner
        board.owed, board.encore = self.owed, self.encore
        board.formed_this_turn = self.formed_this_turn
        board.earned = bits.mask_of(VOCABULARY.look_up(self.earned))
        board.caller = NOBODY if self.caller is None else self.caller
        board.last_turns, board.turn_number = self.last_turns, self.turn_number
        for seat in bits.members(_asked(board) & ~board.waiting):
            if seat == self.seat and self.answer is not None:
                board.answers[seat] = _move(self.answer)
            else:
                board.answers[seat] = moves.random_move(board, seat, chance)
        return board

    def _lay_out_cards(self, board: Board) -> None:
        determinizer, villagers = Determinizer(board, ALL_VILLAGERS), ALL_VILLAGERS.kinds()
        determinizer.put(board.volunteers, self.volunteers)
        determinizer.put(board.discards, self.discards)
        board.achievements.fill(VOCABULARY.look_up(self.achievements))
        for seat, village in enumerate(self.villages):
            determinizer.put_hidden(board.hands[seat], village.hand, villagers)
            determinizer.put(board.courtyards[seat], village.courtyard)
            board.claimed[seat].fill(VOCABULARY.look_up(village.achievements))
            for troupe in village.troupes:
                determinizer.put(board.finished[seat], [card.lstrip("+") for card in troupe.cards])
                board.troupes[seat].append(_form(troupe))
        determinizer.put_hidden(board.deck, Hidden(self.deck, []), villagers)
        determinizer.deal_unseen()


def _move(text: str) -> Move:
    return move_of(VOCABULARY.look_up(text.split()))


def _form(troupe: FormedTroupe) -> Move:
    return move_of(VOCABULARY.look_up(["form", troupe.name, *troupe.cards]))


def _asked(board: Board) -> int:
    """A mask of the seats that share the decision at hand, whether or not they have answered."""
    if board.phase is Phase.PASS:
        return board.seats_with_hand()
    if board.phase is Phase.STAMPEDE:
        return board.holding_more_than(BULLFIGHT_TOLL, board.courtyards)
    return 0


def _village(board: Board, visible: Visibility, owner: int) -> Village:
    forms = [VOCABULARY.spell(form.words()) for form in board.troupes[owner]]
    return Village(
        hand=visible.hidden(board.hands[owner]),
        courtyard=visible.cards(board.courtyards[owner]),
        troupes=[FormedTroupe(name, cards) for _, name, *cards in forms],
        achievements=visible.cards(board.claimed[owner]),
    )

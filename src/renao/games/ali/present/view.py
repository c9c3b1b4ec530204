"""What a seat can see of Ali's Party."""

from dataclasses import dataclass
from typing import Literal, Self

from renao.core import bits
from renao.core.chance import Chance
from renao.core.hidden import Hidden
from renao.core.memory import Memory
from renao.core.messages import Message
from renao.core.ruleset import shared
from renao.core.view import View, altered
from renao.core.visibility import Determinizer, Visibility
from renao.games.ali.present.guide import AliGuide
from renao.games.ali.rules import conditions, scoring, verdicts
from renao.games.ali.rules.board import Board, Supply
from renao.games.ali.rules.cards import ALL_CARDS, NUMBER_CARDS, VOCABULARY
from renao.games.ali.rules.rounds import Ali
from renao.games.ali.ruleset import AliRuleset


@dataclass(frozen=True)
class SupplyView:
    """One type of card. After a reshuffle, everyone knows what is in the deck."""

    deck: Hidden
    discards: list[str]
    hands: list[Hidden]

    def seen_by(self, visible: Visibility, supply: Supply) -> "SupplyView":
        """This open view, with what the viewer knows. The two share the rest."""
        hands = [
            visible.hidden(pile) if visible.knows_into(pile) else hand
            for hand, pile in zip(self.hands, supply.hands, strict=True)
        ]
        deck = visible.hidden(supply.deck) if visible.knows_into(supply.deck) else self.deck
        return SupplyView(deck, self.discards, hands)


@dataclass(frozen=True)
class Verdict:
    """How a played rule card stands, were the round to end now."""

    holds: bool
    reason: Message


@dataclass(frozen=True)
class AliView(View):
    game: Literal["ali"]
    numbers: SupplyView
    rules: SupplyView
    market: list[str]
    played: list[list[str]]  # this round: by seat, and then the dummies
    kept: list[list[str]]
    total: int  # of the numbers on the table
    verdicts: list[Verdict | None]  # None until the cards that a condition is about are played
    round: int
    rounds: int
    lap: int
    starter: int
    # The seats, best first: by score, then by the tie-break. A saved view may not have them.
    standings: list[int] | None = None

    @property
    def hand(self) -> list[str]:
        if self.seat is None:
            return []
        return self.numbers.hands[self.seat].known + self.rules.hands[self.seat].known

    @classmethod
    def in_the_open(cls, visible: Visibility) -> Self:
        board = visible.machine
        assert isinstance(board, Board)
        per_three = board.ruleset.bonus_per_three
        return cls(
            **visible.basics(),
            breakdown=[scoring.breakdown(pile, per_three) for pile in board.kept],
            numbers=_supply(board.numbers, visible),
            rules=_supply(board.rules, visible),
            market=visible.cards(board.market),
            played=[visible.cards(pile) for pile in board.played],
            kept=[visible.cards(pile) for pile in board.kept],
            total=conditions.total(board.on_table() & NUMBER_CARDS),
            verdicts=[_verdict(board, owner) for owner in range(board.players)],
            round=board.round,
            rounds=board.rounds,
            lap=board.lap,
            starter=board.starter(),
            standings=sorted(range(board.players), key=board.rank, reverse=True),
        )

    def seen_by(self, visible: Visibility) -> Self:
        board = visible.machine
        assert isinstance(board, Board)
        numbers = self.numbers.seen_by(visible, board.numbers)
        rules = self.rules.seen_by(visible, board.rules)
        return altered(self, seat=visible.seat, numbers=numbers, rules=rules)

    def guide(self) -> AliGuide:
        played = VOCABULARY.look_up(self.played[self.turn])
        if not played:
            return AliGuide("any", self._only_duplicates())
        return AliGuide("rule" if bits.has(NUMBER_CARDS, played[0]) else "number", [])

    def _only_duplicates(self) -> list[str]:
        """The viewer's rule cards, if it is their turn and every one is on the table already."""
        if self.seat is None or self.seat not in self.waiting:
            return []
        rules = set(self.rules.hands[self.seat].known)
        return sorted(rules) if rules <= set().union(*self.played) else []

    def memory(self) -> Memory:
        known = {}
        for name, supply in (("number", self.numbers), ("rule", self.rules)):
            known[f"{name}-deck"] = supply.deck.known
            known |= {f"{name}-hand:{seat}": hand.known for seat, hand in enumerate(supply.hands)}
        return known

    def determinize(self, chance: Chance) -> Ali:
        board = Ali(self.players, shared(AliRuleset, self.options), chance)
        board.turn, board.waiting = self.turn, bits.mask_of(self.waiting)
        board.round, board.lap = self.round, self.lap
        determinizer = Determinizer(board, ALL_CARDS)
        determinizer.put(board.market, self.market)
        for pile, names in zip(board.played + board.kept, self.played + self.kept, strict=True):
            determinizer.put(pile, names)
        for supply, seen in ((board.numbers, self.numbers), (board.rules, self.rules)):
            determinizer.put(supply.discards, seen.discards)
            for hand, hidden in zip(supply.hands, seen.hands, strict=True):
                determinizer.put_hidden(hand, hidden, supply.kinds)
            determinizer.put_hidden(supply.deck, seen.deck, supply.kinds)
        determinizer.deal_unseen()
        return board


def _supply(supply: Supply, visible: Visibility) -> SupplyView:
    hands = [*map(visible.hidden, supply.hands)]
    return SupplyView(visible.hidden(supply.deck), visible.cards(supply.discards), hands)


def _verdict(board: Board, owner: int) -> Verdict | None:
    if not conditions.can_judge(board, owner):
        return None
    return Verdict(conditions.holds(board, owner), verdicts.verdict(board, owner))

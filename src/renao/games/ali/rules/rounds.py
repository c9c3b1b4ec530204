"""Ali's Party from set-up to final score: the market, the two laps, the dummies and the verdict."""

from typing import final

from renao.core import bits
from renao.core.messages import Message
from renao.core.pile import NOBODY, Pile
from renao.core.types import Count, Points, Seat, SeatSet, Word
from renao.core.words import NO_WORD, Move, WordSet
from renao.games.ali.rules import cards, conditions, refusals, scoring, verdicts
from renao.games.ali.rules.board import Board, Supply
from renao.games.ali.ruleset import CHAIRS, NUMBERS_IN_HAND, RULES_IN_HAND


@final
class Ali(Board):
    def set_up(self) -> None:
        box = cards.ALL_CARDS.copy()
        box.pour(cards.NUMBER_CARDS, self.numbers.deck)
        box.pour(cards.RULE_CARDS, self.rules.deck)
        for seat in range(self.players):
            self._draw("deal", self.numbers, self.numbers.hands[seat], NUMBERS_IN_HAND)
            self._draw("deal", self.rules, self.rules.hands[seat], RULES_IN_HAND)
        self._start_round()

    def offer(self, seat: Seat, move: Move, words: WordSet) -> None:
        """`play CARD take CARD`, or just `play CARD` when there is none to take."""
        if move.length == 0:
            words.add(cards.PLAY)
        elif move.length == 1:
            words.add_all(self.playable(seat))
        elif move.last() == cards.TAKE:
            words.add_all(self.takeable(cards.played_in(move)))
        elif not cards.has_take(move) and self.takeable(cards.played_in(move)):
            words.add(cards.TAKE)

    def apply(self, seat: Seat, move: Move) -> None:
        card = cards.played_in(move)
        hand = self.supply_of(card).hands[seat]
        if self.journal is not None and bits.has(self.on_table(), card):
            self.announce("reveal", seat)  # a duplicate rule is legal only if the hand has no other
            self.show(hand)
        self.announce("play", seat)
        self.move(card, hand, self.played[seat])
        if cards.has_take(move):
            self.announce("take", seat)
            self.move(move.last(), self.market, hand)
        self._ask(self.left_of(seat))
        if self.turn != self.starter():
            return
        if self.lap == 1:
            self._finish_first_lap()
        else:
            self._finish_round()

    def _ask(self, seat: Seat) -> None:
        self.turn, self.waiting = seat, bits.bit(seat)

    def _draw(self, why: str, supply: Supply, target: Pile, count: Count) -> None:
        """The discards become the deck only when a card must be drawn and the deck is empty."""
        count -= self.deal(why, supply.deck, target, count)
        if count > 0 and supply.discards.size > 0:
            self.announce("reshuffle-numbers" if supply is self.numbers else "reshuffle-rules")
            self.move_all(supply.discards, supply.deck)
            self.deal(why, supply.deck, target, count)

    def _start_round(self) -> None:
        self.lap = 1
        self._ask(self.starter())
        if self.journal is not None:
            self.journal.announce("round", self.turn, NOBODY, NO_WORD, {"round": self.round})
        self._draw("market", self.numbers, self.market, self.players)
        self._draw("market", self.rules, self.market, self.players)

    def _finish_first_lap(self) -> None:
        dummies = CHAIRS - self.players
        if dummies >= 1:
            self._draw("dummy", self.numbers, self.played[self.players], 1)
        if dummies == 2:
            self._draw("dummy", self.rules, self.played[self.players], 1)
        self.lap = 2

    def _finish_round(self) -> None:
        if CHAIRS - self.players == 2:
            self._draw("dummy", self.numbers, self.played[self.players + 1], 1)
        self._judge()
        self.announce("clear")
        for pile in self.played:
            self.move_all(pile, self.numbers.discards, cards.NUMBER_CARDS)
            self.move_all(pile, self.rules.discards)
        if self.round == self.rounds:
            self.announce("over")
            self.waiting = 0
        else:
            self.round += 1
            self._start_round()

    def _judge(self) -> None:
        """Everyone is judged before any card leaves the table, since `support` looks at others."""
        keepers: SeatSet = 0
        for seat in range(self.players):
            if conditions.holds(self, seat):
                keepers |= bits.bit(seat)
            self._tell_verdict(seat, bits.has(keepers, seat))
        self.announce("keep")
        for seat in range(self.players):
            if bits.has(keepers, seat):
                self.move_all(self.played[seat], self.kept[seat], cards.RULE_CARDS)

    def _tell_verdict(self, seat: Seat, kept: bool) -> None:
        if self.journal is not None:
            rule, reason = conditions.rule_of(self, seat), verdicts.verdict(self, seat)
            self.journal.announce(
                "kept" if kept else "lost", seat, NOBODY, rule, {"reason": reason}
            )

    def score(self, seat: Seat) -> Points:
        return scoring.score(self.kept[seat], self.ruleset.bonus_per_three)

    def rank(self, seat: Seat) -> Points:
        return scoring.rank(self.kept[seat], self.ruleset.bonus_per_three)

    def hides_choices(self, seat: Seat) -> bool:
        return True

    def explain(self, seat: Seat, words: list[Word], at: int) -> Message:
        return refusals.explain(self, seat, words, at)

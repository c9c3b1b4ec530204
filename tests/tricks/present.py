"""Tricks as a seat sees it, as the terminal tells it, and as the lab counts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from renao.core import bits
from renao.core.chance import Chance
from renao.core.hidden import Hidden
from renao.core.memory import Memory
from renao.core.messages import Message, message
from renao.core.options import Options
from renao.core.ruleset import shared
from renao.core.statistics import SuccessCount
from renao.core.terminal_text import Row, Section
from renao.core.view import ScoreLine, View, altered
from renao.core.visibility import Determinizer, Visibility
from tests.tricks.rules import ALL_CARDS, ANIMALS, Tricks, TricksRuleset


@dataclass(frozen=True)
class TricksFacts:
    ranking: list[str]  # from the weakest


def facts_for(options: Options) -> TricksFacts:
    return TricksFacts(ANIMALS[:: -1 if shared(TricksRuleset, options).smallest_wins else 1])


@dataclass(frozen=True)
class TricksView(View):
    game: Literal["tricks"]
    deck: Hidden
    hands: list[Hidden]
    played: list[list[str]]
    taken: list[list[str]]

    @property
    def hand(self) -> list[str]:
        return [] if self.seat is None else self.hands[self.seat].known

    @classmethod
    def in_the_open(cls, visible: Visibility) -> Self:
        machine = visible.machine
        assert isinstance(machine, Tricks)
        return cls(
            **visible.basics(),
            breakdown=[[ScoreLine("score.taken", pile.size, pile.size)] for pile in machine.taken],
            deck=visible.hidden(machine.deck),
            hands=[visible.hidden(hand) for hand in machine.hands],
            played=[visible.cards(pile) for pile in machine.played],
            taken=[visible.cards(pile) for pile in machine.taken],
        )

    def seen_by(self, visible: Visibility) -> Self:
        machine, seat = visible.machine, visible.seat
        assert isinstance(machine, Tricks)
        return altered(self, seat=seat, hands=[visible.hidden(hand) for hand in machine.hands])

    def memory(self) -> Memory:
        return {f"hand:{seat}": hand.known for seat, hand in enumerate(self.hands)}

    def determinize(self, chance: Chance) -> Tricks:
        world = Tricks(self.players, shared(TricksRuleset, self.options), chance)
        world.turn, world.waiting = self.turn, bits.mask_of(self.waiting)
        determinizer = Determinizer(world, ALL_CARDS)
        for pile, cards in zip(world.played + world.taken, self.played + self.taken, strict=True):
            determinizer.put(pile, cards)
        for pile, hidden in zip([*world.hands, world.deck], [*self.hands, self.deck], strict=True):
            determinizer.put_hidden(pile, hidden, ALL_CARDS.kinds())
        determinizer.deal_unseen()
        return world


class TricksTerminalText:
    def table(self, view: View) -> list[Row]:
        assert isinstance(view, TricksView)
        rows = [
            Row(
                message("text.player", seat=seat),
                [message("tricks.text.seat", points=view.scores[seat], played=_cards(cards))],
            )
            for seat, cards in enumerate(view.played)
        ]
        return [*rows, Row(message("tricks.text.hand"), [_cards(view.hand)])]

    def question(self, view: View, words: list[str]) -> Message:
        return message("tricks.text.question")

    def choice(self, view: View, words: list[str]) -> Row:
        return Row(_cards(words[-1:]), [])

    def label(self, view: View, move: str) -> Message:
        return message("tricks.move.play", card=move.split()[-1])

    def rules(self, options: Options) -> list[Section]:
        return [(message("tricks.rules", ranking=facts_for(options).ranking), [])]

    def colour(self, card: str) -> str | None:
        return None


def _cards(cards: list[str]) -> Message:
    return message("tricks.text.cards", cards=cards, count=len(cards))


class TricksStatistics:
    def turns(self, view: View, moves: Sequence[str]) -> int:
        return len(moves)

    def success_counts(self, view: View, moves: Sequence[str]) -> list[SuccessCount]:
        return []

"""The contract between a game's rules and everything that runs them."""

from abc import abstractmethod
from typing import Any

from mypy_extensions import i64

from renao.core import bits
from renao.core.capacity import check_at_most
from renao.core.chance import Chance
from renao.core.journal import Journal
from renao.core.messages import Message
from renao.core.options import Options
from renao.core.pile import EVERY_CARD, NOBODY, Pile, Zone
from renao.core.ruleset import Ruleset
from renao.core.types import Card, CardSet, Count, Points, Seat, SeatSet, Word
from renao.core.words import NO_WORD, Move, Vocabulary, WordSet


class Machine:
    """A position between two moves, over word ids.

    A game subclasses this with a constructor that takes its own `Ruleset`, lays out its piles and
    fills in the abstract methods. Its rules move cards with the methods below, which keep the
    journal if there is one.
    """

    def __init__(self, players: Count, ruleset: Ruleset, chance: Chance) -> None:
        self.players = players
        self._ruleset = ruleset
        self.chance = chance
        self.journal: Journal | None = None
        self.piles: list[Pile] = []
        self.turn: Seat = 0
        self.waiting: SeatSet = 0  # those with a decision to make; none once it is over

    @property
    def options(self) -> Options:
        return self._ruleset.options

    @abstractmethod
    def vocabulary(self) -> Vocabulary: ...

    @abstractmethod
    def set_up(self) -> None:
        """Fill the decks, deal, and go on to the first decision."""

    @abstractmethod
    def offer(self, seat: Seat, move: Move, words: WordSet) -> None:
        """Add each word that can follow `move` and still end legally: none if it is whole.

        It may depend only on what `seat` can see.
        """

    @abstractmethod
    def apply(self, seat: Seat, move: Move) -> None:
        """Carry out a whole, legal move and go on to the next decision."""

    @abstractmethod
    def explain(self, seat: Seat, words: list[Word], at: int) -> Message:
        """Why `words[at]` is not on offer or, if the words end there, why more are needed."""

    @abstractmethod
    def score(self, seat: Seat) -> Points: ...

    @abstractmethod
    def progress(self) -> tuple[Any, ...]:
        """All that the game keeps outside its piles, as plain values that later play spares."""

    @abstractmethod
    def resume(self, progress: tuple[Any, ...]) -> None: ...

    @abstractmethod
    def hides_choices(self, seat: Seat) -> bool:
        """Whether hidden cards could give `seat` more than one move, for all that others know."""

    def rank(self, seat: Seat) -> i64:
        """The highest rank wins: the score, and any tie-breaks."""
        return self.score(seat)

    def standard_floor(self, move: Move) -> Word:
        """Where the order of words is free: the lowest next word in the standard spelling."""
        return 0

    def left_of(self, seat: Seat) -> Seat:
        """The next seat in playing order."""
        if seat + 1 == self.players:
            return 0
        return seat + 1

    def right_of(self, seat: Seat) -> Seat:
        return seat - 1 if seat > 0 else self.players - 1

    def seats_but(self, seat: Seat) -> SeatSet:
        return bits.without(bits.between(0, self.players), bits.bit(seat))

    def others_clockwise(self, seat: Seat) -> list[Seat]:
        return [(seat + step) % self.players for step in range(1, self.players)]

    def to_move(self) -> Seat:
        """The first seat waited for, from the one whose turn it is. The game must not be over."""
        seat = self.turn
        while not bits.has(self.waiting, seat):
            seat = self.left_of(seat)
        return seat

    def waited_for(self) -> list[Seat]:
        """In the order that a record lists their moves."""
        seats = [self.turn, *self.others_clockwise(self.turn)]
        return [seat for seat in seats if bits.has(self.waiting, seat)]

    def leaders(self) -> list[Seat]:
        ranks = [self.rank(seat) for seat in range(self.players)]
        best = max(ranks)
        return [seat for seat in range(self.players) if ranks[seat] == best]

    def new_pile(self, zone: Zone, owner: Seat = NOBODY) -> Pile:
        pile = Pile(zone, owner)
        pile.number = len(self.piles)
        self.piles.append(pile)
        return pile

    def new_piles(self, zone: Zone, owners: Count) -> list[Pile]:
        return [self.new_pile(zone, owner) for owner in range(owners)]

    def start_journal(self) -> Journal:
        check_at_most(len(self.piles), bits.WIDTH, "piles")
        secret: i64 = 0
        for pile in self.piles:
            if pile.zone.secret:
                secret |= bits.bit(pile.number)
        places = [pile.place() for pile in self.piles]
        self.journal = Journal(self.vocabulary().names, places, secret)
        return self.journal

    def announce(
        self, kind: str, seat: Seat = NOBODY, other: Seat = NOBODY, word: Word = NO_WORD
    ) -> None:
        """Begin an event. Cards that move before the next one belong to it."""
        if self.journal is not None:
            self.journal.announce(kind, seat, other, word)

    def lift(self, card: Card, source: Pile, target: Pile) -> None:
        """The first half of `move`, for cards that must all leave before any arrives."""
        source.remove(card)
        if self.journal is not None:
            self.journal.moved(card, source, target)

    def move(self, card: Card, source: Pile, target: Pile) -> None:
        self.lift(card, source, target)
        target.add(card)

    def move_all(self, source: Pile, target: Pile, kinds: CardSet = EVERY_CARD) -> i64:
        return self._pour(source, target, target, kinds)

    def move_each(self, sources: list[Pile], targets: list[Pile]) -> None:
        """Whole piles change places at the same instant."""
        in_the_air = [Pile() for _ in sources]
        for index, source in enumerate(sources):
            self._pour(source, in_the_air[index], targets[index], EVERY_CARD)
        for index, target in enumerate(targets):
            in_the_air[index].pour(EVERY_CARD, target)

    def _pour(self, source: Pile, into: Pile, bound_for: Pile, kinds: CardSet) -> i64:
        if self.journal is None or not source.kinds() & kinds:
            return source.pour(kinds, into)
        cards = source.cards(kinds)
        moved = source.pour(kinds, into)
        for card in cards:
            self.journal.moved(card, source, bound_for)
        return moved

    def show(self, pile: Pile) -> None:
        """Everyone sees a secret pile, which stays where it is."""
        if self.journal is not None:
            for card in pile.cards():
                self.journal.moved(card, pile, pile, shown=True)

    def move_blind(self, source: Pile, target: Pile) -> None:
        """Move a card picked by chance from a pile that is not empty."""
        card = self.chance.pick(source)
        if self.journal is not None:
            self.journal.draws.append(self.vocabulary().names[card])
        self.move(card, source, target)

    def deal(self, why: str, deck: Pile, target: Pile, count: Count) -> Count:
        """Draw `count` cards, or as many as the deck has, and say how many that was."""
        count = min(count, deck.size)
        if count > 0:
            self.announce(why, target.owner)
        full = target.size + count
        while target.size < full:
            self.move_blind(deck, target)
        return count

    def copy(self, chance: Chance) -> "Machine":
        """The same position, with no journal."""
        twin = type(self)(self.players, self._ruleset, chance)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Machine") -> None:
        """Take the position of one with the same players and rules. The journal is not told."""
        for index, pile in enumerate(other.piles):
            self.piles[index].copy_from(pile)
        self.turn, self.waiting = other.turn, other.waiting
        self.resume(other.progress())

    def __reduce__(self) -> tuple[object, ...]:
        piles = [pile.cards() for pile in self.piles]
        position = (piles, self.turn, self.waiting, self.progress(), self.journal)
        return type(self), (self.players, self._ruleset, self.chance), position

    def __setstate__(self, position: tuple[Any, ...]) -> None:
        piles, self.turn, self.waiting, progress, self.journal = position
        for pile, cards in zip(self.piles, piles, strict=True):
            pile.fill(cards)
        self.resume(progress)

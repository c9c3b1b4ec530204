"""What one seat may know. A view is built by listing that, never by deleting secrets."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self, TypeVar

from renao.core.chance import Chance, seeded
from renao.core.machine import Machine
from renao.core.memory import Memory
from renao.core.options import Value
from renao.core.pile import Pile
from renao.core.state import State

Part = TypeVar("Part")


def altered(part: Part, **changes: object) -> Part:
    """As `dataclasses.replace`, at a tenth of the cost: a table does this for every viewer."""
    twin = object.__new__(type(part))
    twin.__dict__.update(part.__dict__, **changes)
    return twin


@dataclass(frozen=True)
class Hidden:
    """A secret pile: its size, and the cards that are certainly in it (all, if it is yours)."""

    size: int
    known: list[str]


@dataclass(frozen=True)
class ScoreLine:
    """`count` of `item`, a catalogue key under the game's name, gave `points` in all."""

    item: str
    count: int
    points: int


@dataclass(frozen=True)
class View(ABC):
    game: str
    seat: int | None  # None for a spectator
    players: int
    options: dict[str, Value]
    turn: int
    waiting: list[int]
    scores: list[int]
    breakdown: list[list[ScoreLine]]
    winners: list[int]

    @classmethod
    def of(cls, machine: Machine, seat: int | None, memory: Memory) -> Self:
        return cls.in_the_open(machine).seen_by(machine, seat, memory)

    @classmethod
    @abstractmethod
    def in_the_open(cls, machine: Machine) -> Self:
        """What a passer-by sees: of a secret pile, only the size."""

    @abstractmethod
    def seen_by(self, machine: Machine, seat: int | None, memory: Memory) -> Self:
        """This open view, with what the viewer holds and remembers. The two share the rest."""

    @abstractmethod
    def imagine(self, chance: Chance) -> Machine:
        """A position that gives this view, with whatever is unseen dealt by `chance`."""

    @abstractmethod
    def memory(self) -> Memory: ...

    def guide(self) -> object:
        """A dataclass of whatever helps a person to read this view, if the game has one."""
        return None

    @property
    def is_over(self) -> bool:
        return not self.waiting

    @property
    def to_move(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def sample(self, seed: int | None = None) -> State:
        """One of the games that this could be a view of. It can be played on, but has no record."""
        machine = self.imagine(seeded(seed))
        machine.start_journal().recall(self.seat, self.memory())
        return State(machine, type(self), None)

    def legal_moves(self) -> list[str]:
        """This seat's moves: none unless it is waited for."""
        return self.sample(0).legal_moves(self.seat) if self.seat in self.waiting else []

    def next_words(self, start: str = "") -> list[str]:
        """As `State.next_words`, for this seat."""
        return self.sample(0).next_words(start, self.seat) if self.seat in self.waiting else []


class Lens:
    """Reads a machine's piles on behalf of one viewer."""

    def __init__(
        self, machine: Machine, seat: int | None = None, memory: Memory | None = None
    ) -> None:
        self._machine = machine
        self._spell = machine.vocabulary().spell
        self._seat = seat
        self._memory = memory or {}

    def basics(self) -> dict[str, Any]:
        """The fields that every view has, but for the game's own `breakdown`."""
        machine = self._machine
        return {
            "game": machine.vocabulary().game,
            "seat": self._seat,
            "players": machine.players,
            "options": dict(machine.options),
            "turn": machine.turn,
            "waiting": machine.waited_for(),
            "scores": [machine.score(seat) for seat in range(machine.players)],
            "winners": [] if machine.waiting else machine.leaders(),
        }

    def cards(self, pile: Pile) -> list[str]:
        if pile.zone.secret and pile.owner != self._seat:
            raise PermissionError(f"seat {self._seat} may not look into {pile.place()}")
        return self._spell(pile.cards())

    def hidden(self, pile: Pile) -> Hidden:
        if pile.owner == self._seat:
            return Hidden(pile.size, self.cards(pile))
        return Hidden(pile.size, list(self._memory.get(pile.place(), ())))

    def knows_into(self, pile: Pile) -> bool:
        return pile.owner == self._seat or bool(self._memory.get(pile.place()))


class Dealer:
    """Lays a view back out: the cards that it shows, and then the rest of the box at random."""

    def __init__(self, machine: Machine, box: Pile) -> None:
        self._machine = machine
        self._unseen = box.copy()
        self._unfilled: list[tuple[Pile, int, int]] = []

    def put(self, pile: Pile, names: Sequence[str]) -> None:
        for card in self._machine.vocabulary().look_up(names):
            self._unseen.remove(card)
            pile.add(card)

    def put_hidden(self, pile: Pile, hidden: Hidden, kinds: int) -> None:
        """`kinds` is a mask of the cards that the pile can hold."""
        self.put(pile, hidden.known)
        self._unfilled.append((pile, hidden.size, kinds))

    def deal_unseen(self) -> None:
        stock = Pile()
        for pile, size, kinds in self._unfilled:
            self._unseen.pour(kinds, stock)
            if stock.size == size - pile.size:
                stock.pour(kinds, pile)
            while pile.size < size:
                self._machine.move_blind(stock, pile)
            stock.pour(kinds, self._unseen)

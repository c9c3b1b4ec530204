"""What one seat may know. A view is built by listing that, never by deleting secrets."""

from abc import abstractmethod
from dataclasses import asdict, dataclass
from typing import Any, Self, TypeVar

from renao.core.chance import Chance, seeded
from renao.core.machine import Machine
from renao.core.memory import Memory
from renao.core.options import Value
from renao.core.printable import Printable
from renao.core.state import State
from renao.core.visibility import Visibility

Part = TypeVar("Part")


def altered(part: Part, **changes: object) -> Part:
    """As `dataclasses.replace`, at a tenth of the cost: a table does this for every viewer."""
    twin = object.__new__(type(part))
    twin.__dict__.update(part.__dict__, **changes)
    return twin


@dataclass(frozen=True)
class ScoreLine:
    """`count` of `item`, a catalogue key under the game's name, gave `points` in all."""

    item: str
    count: int
    points: int


@dataclass(frozen=True)
class View(Printable):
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
    def of(cls, machine: Machine, seat: int | None) -> Self:
        visible = Visibility(machine, seat, machine.journal)
        return cls.in_the_open(Visibility(machine)).seen_by(visible)

    @classmethod
    @abstractmethod
    def in_the_open(cls, visible: Visibility) -> Self:
        """What a passer-by sees: of a secret pile, only the size."""

    @abstractmethod
    def seen_by(self, visible: Visibility) -> Self:
        """This open view, with what the viewer holds and remembers. The two share the rest."""

    @abstractmethod
    def determinize(self, chance: Chance) -> Machine:
        """A position that gives this view, with whatever is unseen dealt by `chance`."""

    @abstractmethod
    def memory(self) -> Memory: ...

    def guide(self) -> object:
        """A dataclass of whatever helps a person to read this view, if the game has one.

        For one viewer in one game, it is always of the same class, or always None.
        """
        return None

    @property
    def is_over(self) -> bool:
        return not self.waiting

    @property
    def to_move(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def _shown(self) -> Self:
        return self

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def sample(self, seed: int | None = None) -> State:
        """One of the games that this could be a view of. It can be played on, but has no record."""
        machine = self.determinize(seeded(seed))
        machine.start_journal().recall(self.seat, self.memory())
        return State(machine, type(self), None)

    def legal_moves(self) -> list[str]:
        """This seat's moves: none unless it is waited for."""
        return self.sample(0).legal_moves(self.seat) if self.seat in self.waiting else []

    def next_words(self, start: str = "") -> list[str]:
        """As `State.next_words`, for this seat."""
        return self.sample(0).next_words(start, self.seat) if self.seat in self.waiting else []

"""A game in progress, in strings: the face of the engine that programs use."""

from itertools import takewhile
from typing import TYPE_CHECKING, Any, Self

from renao.core import moves
from renao.core.chance import Chance, seeded
from renao.core.errors import IllegalMove, RenaoError
from renao.core.events import Event
from renao.core.journal import Journal
from renao.core.machine import Machine
from renao.core.messages import excerpt, message
from renao.core.printable import Printable
from renao.core.words import Move

if TYPE_CHECKING:
    from renao.core.view import View

RECORD_FORMAT = 1


class State(Printable):
    """The whole truth of one game. Give players and bots a `view`, never this.

    Methods that take a `seat` default to `to_move`. Name one where several are waited for.
    """

    def __init__(self, machine: Machine, view_type: type["View"], names: list[str] | None) -> None:
        """Without `names`, the game has no known past and so no record."""
        self.machine = machine
        self._view_type = view_type
        self._names = names
        self._moves: list[Move] = []
        # Answers to a decision that several seats share, in the record's order of seats.
        self._answers: dict[int, Move | None] = {}

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"seat {self.to_move} to move"
        return f"<State of {self.game}, {self.players} players, {status}>"

    def _shown(self) -> "View":
        """No hand, since a program may print its state where players can read it."""
        return self.view(None)

    @property
    def game(self) -> str:
        return self.machine.vocabulary().game

    @property
    def players(self) -> int:
        return self.machine.players

    @property
    def is_over(self) -> bool:
        return self.machine.waiting == 0

    @property
    def to_move(self) -> int | None:
        """The first seat waited for in the record's order, or `None` once the game is over."""
        return None if self.is_over else self.machine.to_move()

    @property
    def waiting(self) -> list[int]:
        """Every seat that may move now."""
        return self.machine.waited_for()

    @property
    def is_half_answered(self) -> bool:
        """Several seats share the decision at hand, and some have made theirs."""
        return bool(self._answers)

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """Each distinct move once. There can be tens of thousands; `next_words` stays small."""
        if not self.machine.waiting or (seat is not None and seat not in self.waiting):
            return []
        return moves.legal(self.machine, self._mover(seat))

    def next_words(self, start: str = "", seat: int | None = None) -> list[str]:
        """The words that can follow `start` and still end legally: none if it is a whole move."""
        seat, vocabulary = self._mover(seat), self.machine.vocabulary()
        move = moves.begin(self.machine, seat, vocabulary.read(start))
        return vocabulary.spell(moves.offered(self.machine, seat, move).words())

    def forced_move(self, seat: int | None = None) -> str | None:
        """The seat's only move, if everyone at the table can tell that it has no other."""
        return moves.forced(self.machine, self._mover(seat))

    def play(self, move: str, seat: int | None = None) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        seat, waiting = self._mover(seat), self.machine.waiting
        if not isinstance(move, str):
            raise IllegalMove(message("move.not-text", given=excerpt(move)))
        if waiting == 1 << seat and not self._answers:
            self._moves.append(moves.play(self.machine, seat, move))
            return
        answers = self._answers or dict.fromkeys(self.waiting)
        answers[seat] = moves.play(self.machine, seat, move)
        self._answers = answers
        if None not in answers.values():
            self._moves += self._answers_in_order()
            self._answers = {}

    def playout(self) -> int:
        """Finish the game with random moves and say how many that took. The record is lost."""
        if not self.is_over:
            self.machine.journal = self._names = None
        return moves.play_out(self.machine)

    def scores(self) -> list[int]:
        """Each seat's points so far."""
        return [self.machine.score(seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """The winning seats; none until the game is over."""
        return self.machine.leaders() if self.is_over else []

    def view(self, seat: int | None) -> "View":
        """What a seat can see and remember. `None` is a spectator."""
        return self._view_type.of(self.machine, self._viewer(seat))

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """What a seat has seen happen, leaving out the first `since` events."""
        seat = self._viewer(seat)
        return self.journal.events(seat, since)

    @property
    def journal(self) -> Journal:
        if self.machine.journal is None:
            raise RenaoError(message("state.no-record"))
        return self.machine.journal

    def record(self) -> dict[str, Any]:
        """The game so far, ready for JSON. It tells every secret, and nothing of the future."""
        if self._names is None:
            raise RenaoError(message("state.no-record"))
        write = self.machine.vocabulary().write
        return {
            "format": RECORD_FORMAT,
            "game": self.game,
            "players": self._names.copy(),
            "options": dict(self.machine.options),
            "moves": [write(move) for move in self._moves + self._answers_in_order()],
            "draws": self.journal.draws.copy(),
        }

    def copy(self, seed: int | None = None) -> Self:
        """An independent game that continues the same random stream, unless given a seed."""
        return self.fork(self.machine.chance.copy() if seed is None else seeded(seed))

    def fork(self, chance: Chance) -> Self:
        machine = self.machine
        twin = type(self)(machine.copy(chance), self._view_type, self._names)
        twin.machine.journal = None if machine.journal is None else machine.journal.copy()
        twin._moves = self._moves.copy()
        twin._answers = self._answers.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def _answers_in_order(self) -> list[Move]:
        """A record cannot skip a seat, so an answer joins it after those that come before."""
        return [move for move in takewhile(bool, self._answers.values()) if move]

    def _mover(self, seat: int | None) -> int:
        if not self.machine.waiting:
            raise IllegalMove(message("move.game-over"))
        if seat is None:
            return self.machine.to_move()
        if seat not in self.waiting:
            raise IllegalMove(message("move.not-your-turn", seat=self.machine.to_move()))
        return int(seat)  # compiled code takes no look-alike, such as a NumPy integer

    def _viewer(self, seat: int | None) -> int | None:
        if seat is None:
            return None
        if seat not in range(self.players):
            reason = message("state.no-such-seat", given=excerpt(seat), last=self.players - 1)
            raise RenaoError(reason)
        return int(seat)

"""Many games that each take one word at a time, with their observations side by side."""

from typing import Any, final

from mypy_extensions import i64

from renao.core.chance import Chance
from renao.core.encoding import Encoding
from renao.core.machine import Machine
from renao.core.words import Move, WordSet

Ending = tuple[int, list[int], list[int]]  # a row, its winners and its scores


@final
class Lockstep:
    """`cells`, `masks` and `movers` have a row for each game, about the seat that is to move."""

    def __init__(self, blank: Machine, encoding: Encoding, chances: list[Chance]) -> None:
        """`blank` has not been set up."""
        self._blank = blank
        self._encoding = encoding
        self._words: i64 = len(blank.vocabulary().names)
        self._offered = WordSet()
        self._empty_row = bytearray(int(encoding.stride))
        self.machines = [self._deal(chance) for chance in chances]
        self.moves = [Move() for _ in chances]
        self.cells = bytearray(len(chances) * encoding.stride)
        self.masks = bytearray(len(chances) * self._words)
        self.movers = bytearray(len(chances))
        for row in range(len(chances)):
            self.begin_move(row)

    def __reduce__(self) -> tuple[object, ...]:
        games = self.machines, self.moves, self.cells, self.masks, self.movers
        return Lockstep, (self._blank, self._encoding, []), games

    def __setstate__(self, games: tuple[Any, ...]) -> None:
        self.machines, self.moves, self.cells, self.masks, self.movers = games

    def first_illegal(self, words: list[int]) -> i64:
        """The first row whose word is not on offer, or else the number of rows."""
        row: i64 = 0
        for word in words:
            if not (0 <= word < int(self._words) and self.masks[row * self._words + word]):
                break
            row += 1
        return row

    def step(self, words: list[int]) -> list[Ending]:
        """Each word must be on offer. A game that ends is dealt again."""
        ended: list[Ending] = []
        self.masks = bytearray(len(self.masks))
        rows: i64 = len(words)
        for row in range(rows):
            machine, move = self.machines[row], self.moves[row]
            seat = machine.to_move()
            move.push(words[row])
            if self._offer(row, machine, seat, move):
                self._encoding.add_last_word(self.cells, row * self._encoding.stride, move)
                continue
            _prefetch(machine)
            machine.apply(seat, move)
            if not machine.waiting:
                scores = [machine.score(each) for each in range(machine.players)]
                ended.append((row, [*machine.leaders()], [*scores]))
                self._deal_again(machine)
            self.begin_move(row)
        return ended

    def begin_move(self, row: i64) -> None:
        machine, move, size = self.machines[row], self.moves[row], self._encoding.stride
        seat, journal = machine.to_move(), machine.journal
        assert journal is not None
        move.clear()
        self.cells[row * size : (row + 1) * size] = self._empty_row
        self._encoding.write_position(self.cells, row * size, machine, seat, journal.known(seat))
        self._offer(row, machine, seat, move)
        if self.movers[row] != seat:
            self.movers[row] = seat
            journal.forget_events()  # or the games would not fit in the processor's cache

    def _offer(self, row: i64, machine: Machine, seat: i64, move: Move) -> bool:
        """Marks the words that can follow, and says whether there are any."""
        offered = self._offered
        machine.offer(seat, move, offered)
        if offered.is_empty():
            return False
        while not offered.is_empty():
            self.masks[row * self._words + offered.take_lowest()] = 1
        return True

    def _deal(self, chance: Chance) -> Machine:
        machine = self._blank.copy(chance)
        journal = machine.start_journal()
        for seat in range(machine.players):
            journal.recall(seat, {})
        machine.set_up()
        return machine

    def _deal_again(self, machine: Machine) -> None:
        """In place, since new objects take time to make and end up scattered over memory."""
        assert machine.journal is not None
        machine.journal.forget_all()
        machine.copy_from(self._blank)
        machine.set_up()


def _prefetch(machine: Machine) -> None:
    """Read in one loop, the piles reach the processor's cache together and not one by one."""
    for pile in machine.piles:
        pile.kinds()

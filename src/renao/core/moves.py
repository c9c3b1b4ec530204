"""Whole moves, built from the machine's one step: which words may come next."""

from mypy_extensions import i64

from renao.core.chance import Chance
from renao.core.errors import IllegalMove
from renao.core.machine import Machine
from renao.core.words import Move, WordSet


def offered(machine: Machine, seat: i64, move: Move) -> WordSet:
    words = WordSet()
    machine.offer(seat, move, words)
    return words


def begin(machine: Machine, seat: i64, words: list[i64]) -> Move:
    """The words as the start of a legal move, or `IllegalMove`."""
    move = Move()
    for at, word in enumerate(words):
        if not offered(machine, seat, move).has(word):
            raise IllegalMove(machine.explain(seat, words, at))
        move.push(word)
    return move


def whole(machine: Machine, seat: i64, words: list[i64]) -> Move:
    """The words as a whole legal move, or `IllegalMove`."""
    move = begin(machine, seat, words)
    if not offered(machine, seat, move).is_empty():
        raise IllegalMove(machine.explain(seat, words, len(words)))
    return move


def legal(machine: Machine, seat: i64, limit: i64 = -1) -> list[str]:
    """Each distinct move once, in its standard spelling; no more than `limit`, if given."""
    found: list[str] = []
    _collect(machine, seat, Move(), "", found, limit)
    return found


def _collect(
    machine: Machine, seat: i64, move: Move, spelt: str, found: list[str], limit: i64
) -> None:
    words = offered(machine, seat, move)
    if words.is_empty():
        found.append(spelt)
        return
    floor, vocabulary = machine.standard_floor(move), machine.vocabulary()
    while not words.is_empty() and len(found) != limit:
        word = words.take_lowest()
        if word >= floor:
            longer = spelt + vocabulary.spaced[word] if move.length else vocabulary.names[word]
            move.push(word)
            _collect(machine, seat, move, longer, found, limit)
            move.pop()


def forced(machine: Machine, seat: i64) -> str | None:
    """The seat's only move, if everyone at the table can tell that it has no other."""
    if machine.hides_choices(seat):
        return None
    moves = legal(machine, seat, 2)
    return moves[0] if len(moves) == 1 else None


def play(machine: Machine, seat: i64, text: str) -> Move:
    """Carry out a move that is written out, or raise `IllegalMove` and change nothing."""
    move = whole(machine, seat, machine.vocabulary().read(text))
    machine.apply(seat, move)
    return move


def finish_at_random(
    machine: Machine, seat: i64, move: Move, chance: Chance, words: WordSet
) -> None:
    """Complete `move`, each word on offer being as likely as another. `words` is scratch space."""
    while True:
        words.clear()
        machine.offer(seat, move, words)
        if words.is_empty():
            return
        move.push(
            words.take_lowest() if words.is_single() else words.at(chance.below(words.size()))
        )


def random_move(machine: Machine, seat: i64, chance: Chance) -> Move:
    move = Move()
    finish_at_random(machine, seat, move, chance, WordSet())
    return move


def play_out(machine: Machine) -> i64:
    """Finish the game with random moves, and say how many that took."""
    move, words = Move(), WordSet()
    played: i64 = 0
    while machine.waiting:
        seat = machine.to_move()
        move.clear()
        finish_at_random(machine, seat, move, machine.chance, words)
        machine.apply(seat, move)
        played += 1
    return played

"""What the adapters share: a view as numbers and as text, and the rewards."""

from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from renao.core import encoding, moves
from renao.core.chance import seeded
from renao.core.encoding import Encoding
from renao.core.errors import IllegalMove, RenaoError
from renao.core.machine import Machine
from renao.core.messages import excerpt, message
from renao.core.state import State
from renao.core.view import View
from renao.core.words import Move, Vocabulary
from renao.locales import printing
from renao.registry import GAMES, find_game

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


def words(game: str) -> list[str]:
    """The game's words. An action is an index into this list."""
    return find_game(game).vocabulary.names.copy()


def layout(game: str) -> dict[str, tuple[slice, tuple[int, ...]]]:
    """Where each named block lies in an observation, and its shape."""
    return {
        block.name: (
            slice(block.start, block.start + block.rows * block.width),
            (block.width,) if block.rows == 1 else (block.rows, block.width),
        )
        for block in find_game(game).require_encoding().blocks
    }


def observation(view: View, start: str = "") -> Observation:
    """What the adapters show a seat that has this view, and has said `start` of its move."""
    world, seat, move = _read_start(view, start)
    encoding, journal = GAMES[view.game].require_encoding(), world.start_journal()
    journal.recall(seat, view.memory())
    position = encoding.position(world, seat, journal.known(seat))
    return as_observation(encoding, encoding.with_words(position, move))


def action_mask(view: View, start: str = "") -> Mask:
    """A 1 for each word that can follow `start`. With none, the move is whole."""
    world, seat, move = _read_start(view, start)
    if seat not in view.waiting:
        return np.zeros(len(world.vocabulary().names), np.int8)
    return np.frombuffer(encoding.mask(world, seat, move), np.int8)


def _read_start(view: View, start: str) -> tuple[Machine, int, Move]:
    """Any world with this view will do, since only what the seat can see is read from it."""
    if view.seat is None:
        raise RenaoError(message("envs.spectator"))
    if not isinstance(start, str):
        raise IllegalMove(message("move.not-text", given=excerpt(start)))
    world = view.determinize(seeded(0))
    said = world.vocabulary().read(start)
    if said and view.seat not in view.waiting:
        raise IllegalMove(message("bot.not-waited-for"))
    return world, view.seat, moves.begin(world, view.seat, said)


def position_of(state: State, seat: int) -> bytearray:
    """The same counts as from the seat's view, without the cost of building that."""
    encoding = GAMES[state.game].require_encoding()
    return encoding.position(state.machine, seat, state.journal.known(seat))


def as_observation(encoding: Encoding, cells: bytearray) -> Observation:
    if any(cells[encoding.size :]):
        return as_observations(encoding, cells).reshape(-1)
    return np.frombuffer(cells, np.uint8, encoding.size).astype(np.float32)  # the quick way


def as_observations(encoding: Encoding, cells: bytearray) -> Observation:
    """A row for each of those that lie end to end."""
    rows, scores = np.frombuffer(cells, np.uint8).reshape(-1, encoding.stride), encoding.scores
    seen, high_bytes = rows[:, : encoding.size].astype(np.float32), rows[:, encoding.size :]
    if high_bytes.any():
        seen[:, scores.start : scores.start + scores.width] += 256 * high_bytes.astype(np.float32)
    return seen


def bounds(encoding: Encoding, machine: Machine) -> Observation:
    """The most that each count can be under the machine's options."""
    highs = [encoding.highest(block, machine) for block in encoding.blocks]
    lengths = [block.rows * block.width for block in encoding.blocks]
    return np.array(highs, np.float32).repeat(lengths)


def word_of(action: SupportsIndex, vocabulary: Vocabulary) -> int:
    count = len(vocabulary.names)
    try:
        word = index(action)
    except TypeError:
        word = -1
    if not 0 <= word < count:
        raise IllegalMove(message("envs.no-action", given=excerpt(action), last=count - 1))
    return word


def extended(state: State, move: Move, action: SupportsIndex) -> Move:
    """The mover's move with one more word, or `IllegalMove`."""
    machine = state.machine
    seat, word = machine.to_move(), word_of(action, machine.vocabulary())
    if not moves.offered(machine, seat, move).has(word):
        raise IllegalMove(machine.explain(seat, [*move.words(), word], move.length))
    longer = move.copy()
    longer.push(word)
    return longer


def rewards(state: State) -> list[float]:
    """The winners share 1."""
    winners = state.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]


def agents(players: int) -> list[str]:
    return [f"player_{seat}" for seat in range(players)]


def table_text(view: View) -> str:
    return printing.table_text(view, agents(view.players))

"""Sources of chance. A deck has no order: each draw asks one of these to pick from a pile."""

import secrets
from hashlib import blake2b
from typing import Final, final

from mypy_extensions import i64

from renao.core import bits
from renao.core.errors import BadRecord
from renao.core.messages import excerpt, message
from renao.core.pile import Pile
from renao.core.words import Vocabulary, tidy

# Multiply-with-carry in base 2**31. MULTIPLIER * 2**31 - 1 is a safe prime, so the period is
# about 2**60, and the state stays under 2**62, where compiled and plain Python agree.
_MULTIPLIER: Final = 1_791_400_068
_BASE_BITS: Final = 31
_BASE_MASK: Final = 0x7FFFFFFF
_STATES: Final = (_MULTIPLIER << _BASE_BITS) - 2


class Chance:
    """The operating system's randomness: nothing to predict and no seed to steal."""

    def __reduce__(self) -> tuple[object, ...]:
        return Chance, ()

    def below(self, limit: i64) -> i64:
        return secrets.randbelow(limit)

    def pick(self, pile: Pile) -> i64:
        """One card of a pile that is not empty, each copy as likely as any other."""
        return pile.at(self.below(pile.size))

    def copy(self) -> "Chance":
        """A source that goes on as this one would, without affecting it."""
        return self


@final
class SeededChance(Chance):
    def __init__(self, state: i64) -> None:
        self._state = state

    def __reduce__(self) -> tuple[object, ...]:
        return SeededChance, (self._state,)

    def below(self, limit: i64) -> i64:
        state = _MULTIPLIER * (self._state & _BASE_MASK) + (self._state >> _BASE_BITS)
        self._state = state
        return (((state ^ (state >> _BASE_BITS)) & _BASE_MASK) * limit) >> _BASE_BITS

    def copy(self) -> Chance:
        return SeededChance(self._state)


def seeded(seed: object, stream: str = "game") -> SeededChance:
    """The same numbers for a seed on any machine; `None` takes a fresh seed.

    Streams keep a game and a bot that were given the same seed from sharing their luck.
    """
    text = secrets.token_hex() if seed is None else str(seed)
    digest = blake2b(f"{stream} {text}".encode(), digest_size=16).digest()
    return SeededChance(1 + int.from_bytes(digest) % _STATES)


@final
class ProbingChance(Chance):
    """Gives `cards` in turn, and then notes the next pile to be drawn from: a chance node.

    From there on its picks mean nothing, so it is for a copy that will be thrown away.
    """

    def __init__(self, cards: list[i64]) -> None:
        self._cards = cards
        self._used = 0
        self.next_pile: Pile | None = None

    def pick(self, pile: Pile) -> i64:
        if self._used < len(self._cards):
            self._used += 1
            return self._cards[self._used - 1]
        if self.next_pile is None:
            self.next_pile = pile.copy()
        return bits.lowest(pile.kinds())


@final
class ScriptedChance(Chance):
    """Plays back recorded draws, and refuses one that could not have happened."""

    def __init__(self, vocabulary: Vocabulary, draws: list[str]) -> None:
        self._vocabulary = vocabulary
        self._draws = draws
        self._used = 0

    def pick(self, pile: Pile) -> i64:
        if self._used == len(self._draws):
            raise BadRecord(message("record.too-few-draws", number=self._used + 1))
        name = self._draws[self._used]
        self._used += 1
        if name not in self._vocabulary.ids:
            name = tidy(name)
        card = self._vocabulary.ids.get(name)
        if card is None:
            raise BadRecord(message("record.unknown-draw", number=self._used, draw=excerpt(name)))
        if not pile.has(card):
            raise BadRecord(message("record.impossible-draw", number=self._used, draw=name))
        return card

    def check_used_up(self) -> None:
        if self._used < len(self._draws):
            spare = excerpt(tidy(self._draws[self._used]))
            raise BadRecord(message("record.too-many-draws", number=self._used + 1, draw=spare))

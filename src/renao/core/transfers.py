"""What a journal is made of. A long game has thousands, so they are small and hold no cycles."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from renao.core.messages import Argument
from renao.core.pile import NOBODY
from renao.core.words import NO_WORD


@final
@mypyc_attr(acyclic=True)
class Transfer:
    """One card's journey, between places that are named by their numbers."""

    def __init__(self, card: i64, source: i64, target: i64, left: i64, witnesses: i64) -> None:
        self.card = card
        self.source = source
        self.target = target
        self.left = left  # how many cards stayed behind
        self.witnesses = witnesses  # a mask of those who saw which card it was

    def __reduce__(self) -> tuple[object, ...]:
        return Transfer, (self.card, self.source, self.target, self.left, self.witnesses)

    def goes_with(self, other: "Transfer") -> bool:
        return (
            self.source == other.source
            and self.target == other.target
            and self.witnesses == other.witnesses
        )


@final
@mypyc_attr(acyclic=True)
class Heading:
    """An event's kind and arguments, and the index at which its transfers start.

    The usual arguments are numbers, since most events are never read. `more` has any others.
    """

    def __init__(
        self,
        kind: str,
        start: i64,
        seat: i64,
        other: i64,
        word: i64,
        more: dict[str, Argument] | None,
    ) -> None:
        self.kind = kind
        self.start = start
        self.seat = seat
        self.other = other
        self.word = word
        self.more = more

    def __reduce__(self) -> tuple[object, ...]:
        return Heading, (self.kind, self.start, self.seat, self.other, self.word, self.more)

    def args(self, names: list[str]) -> dict[str, Argument]:
        args: dict[str, Argument] = {}
        if self.seat != NOBODY:
            args["seat"] = self.seat
        if self.other != NOBODY:
            args["other"] = self.other
        if self.word != NO_WORD:
            args["name"] = names[self.word]
        if self.more is not None:
            args.update(self.more)
        return args

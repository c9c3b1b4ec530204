"""How a view shows a secret pile."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hidden:
    """A secret pile: its size, and the cards that are certainly in it (all, if it is yours)."""

    size: int
    known: list[str]

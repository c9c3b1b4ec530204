"""What the tables need of a database."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Row(NamedTuple):
    number: int  # from 1, with no gaps
    at: float  # seconds since 1970
    body: str


class Taken(Exception):
    """The table already has an entry with that number."""


class Unavailable(Exception):
    """The database cannot be reached or written."""


class Store(Protocol):
    async def append(self, code: str, rows: Sequence[Row]) -> None:
        """Add all of the rows durably, or none."""

    async def read(self, code: str, after: int = 0) -> list[Row]:
        """The table's rows past that number, in order."""

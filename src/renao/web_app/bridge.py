"""What `web/src/app/web-app/` hands to Python. Nearly all is text, which crosses cheaply."""

from collections.abc import Awaitable
from typing import Literal, Protocol

Outcome = Literal["stored", "taken", "unavailable", "unsure"]


class Port(Protocol):
    """Messages both ways, in order."""

    def send(self, text: str) -> None: ...

    def receive(self) -> Awaitable[str | None]:
        """None once either end has closed."""

    def close(self) -> None: ...


class Buffer(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Database(Protocol):
    """Rows are JSON, as `[[number, at, body], …]`. A read that fails gives None."""

    def append(self, logs: str) -> Awaitable[Outcome]:
        """All of them or none. They are JSON, as `{code: rows, …}`."""

    def erase(self, codes: str) -> Awaitable[bool]:
        """All of them or, if it gives False, perhaps none. A list of codes is JSON too."""

    def read(self, code: str, after: int) -> Awaitable[str | None]: ...

    def newest(self) -> Awaitable[str | None]:
        """Every code, from the one that was opened last."""

    def having(self, codes: str, body: str) -> Awaitable[str | None]:
        """Those of the codes that have this very entry."""

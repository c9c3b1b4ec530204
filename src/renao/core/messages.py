"""Things to tell a person, as codes that the catalogues put into each language."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Message:
    code: str
    args: Mapping[str, "int | str | list[str] | Message"] = field(default_factory=dict)


Argument = int | str | list[str] | Message


def message(code: str, /, **args: Argument) -> Message:
    return Message(code, args)


def excerpt(value: object, limit: int = 80) -> str:
    """A user's value, short enough to quote back to them."""
    text = value if isinstance(value, str) else repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"

"""Errors that a user can cause. Each says why as a `Message`, so any client can translate it."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from renao.core.messages import Argument, Message


class RenaoError(ValueError):
    # The package sets this to its English catalogue, which the rules may not import.
    wording: ClassVar[Callable[[Message], str]] = repr

    def __init__(self, reason: "Message | RenaoError") -> None:
        if isinstance(reason, RenaoError):  # as Gymnasium's `AsyncVectorEnv` raises a worker's
            reason = reason.reason
        super().__init__(reason)
        self.reason: Message = reason

    @property
    def code(self) -> str:
        return self.reason.code

    @property
    def arguments(self) -> Mapping[str, Argument]:
        return self.reason.args

    def __str__(self) -> str:
        return RenaoError.wording(self.reason)


class IllegalMove(RenaoError):
    """The rules do not allow this move now."""


class BadRecord(RenaoError):
    """The record cannot be read or replayed."""


class BadSetup(RenaoError):
    """No such game, bot, option or number of players."""

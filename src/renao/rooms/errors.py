from renao.core.errors import RenaoError
from renao.core.messages import Argument, Message, excerpt
from renao.rooms.store import Unavailable, Unsure


class Refused(RenaoError):
    """The table will not do that."""


class NotFound(Refused):
    """There is no such table or game."""


class Busy(Refused):
    """There is no room for that work just now."""


class Forbidden(RenaoError):
    """Not for this asker, or not from where the request came."""


class TooLarge(RenaoError):
    """The request is past a stated size."""


class TooSlow(RenaoError):
    """The request did not arrive in time."""


class TooMany(RenaoError):
    """The request is past a stated rate or number."""

    def __init__(self, reason: Message, seconds: float = 5) -> None:
        super().__init__(reason)
        self.seconds = seconds  # after which it is worth trying again


def refused(code: str, /, **args: Argument) -> Refused:
    return Refused(Message(f"table.{code}", args))


def not_found(code: str) -> NotFound:
    return NotFound(Message("table.not-found", {"code": excerpt(code, 12)}))


def not_stored(error: Unavailable) -> Refused:
    return refused("not-confirmed" if isinstance(error, Unsure) else "not-saved")

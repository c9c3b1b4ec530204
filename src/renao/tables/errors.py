from renao.core.errors import RenaoError
from renao.core.messages import Argument, Message
from renao.tables.store import Unavailable, Unsure


class Refused(RenaoError):
    """The table will not do that."""


class NotFound(Refused):
    """There is no such table or game."""


class Busy(Refused):
    """There is no room for that work just now."""


def refused(code: str, /, **args: Argument) -> Refused:
    return Refused(Message(f"table.{code}", args))


def not_stored(error: Unavailable) -> Refused:
    return refused("not-confirmed" if isinstance(error, Unsure) else "not-saved")
